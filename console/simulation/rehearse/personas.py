"""The kinds of people who call, and the words that they put around an answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Persona:
    """Each number is the chance of that habit at a question."""

    name: str
    keys: bool = False  # uses the keypad wherever keys can answer
    chatter: float = 0
    slips: float = 0  # says a wrong answer, and corrects it in the same breath
    silences: float = 0
    noise: float = 0  # the words are lost, or misheard
    hangs_up: bool = False  # halfway, and calls back


COOPERATIVE = Persona("cooperative")
PERSONAS = (
    COOPERATIVE,
    Persona("keypad only", keys=True),
    Persona("chatty", chatter=0.8),
    Persona("self-correcting", slips=0.6),
    Persona("often silent", silences=0.5),
    Persona("noisy line", noise=0.4),
    Persona("calls back", hangs_up=True),
)


@dataclass(frozen=True)
class Phrasing:
    chatter: tuple[str, ...] = ("{answer}",)
    corrections: tuple[str, ...] = ("{answer}",)
    asides: tuple[str, ...] = ()
    noises: tuple[str, ...] = ("...",)


# In a language that an owner has added, callers give bare answers.
PHRASINGS = {
    "en": Phrasing(
        ("Oh, let me see, {answer}.", "Well, {answer}, thanks.", "Um, I'd say {answer}."),
        ("{slip}, sorry, I mean {answer}.", "{slip}, no wait, {answer}."),
        ("Hang on a second.", "Why do you need that?", "Sorry, could you repeat that?"),
        ("Uh.", "Um, uh.", "..."),
    ),
    "ja": Phrasing(
        ("えーと、{answer}です。", "あのー、{answer}でお願いします。"),
        ("{slip}、じゃなくて、{answer}です。", "{slip}、あ、間違えました、{answer}です。"),
        ("ちょっと待ってください。", "もう一度お願いします。"),
        ("えー。", "…"),
    ),
    "es": Phrasing(
        ("Pues, a ver, {answer}.", "Eh, {answer}, gracias."),
        ("{slip}, perdón, quiero decir {answer}.",),
        ("Un momento, por favor.", "¿Puede repetir?"),
        ("Eh.", "..."),
    ),
    "fr": Phrasing(
        ("Euh, alors, {answer}.", "Eh bien, {answer}, merci."),
        ("{slip}, pardon, je veux dire {answer}.",),
        ("Un instant, s'il vous plaît.", "Pouvez-vous répéter ?"),
        ("Euh.", "..."),
    ),
    "de": Phrasing(
        ("Äh, also, {answer}.", "Ähm, {answer}, danke."),
        ("{slip}, Entschuldigung, ich meine {answer}.",),
        ("Einen Moment, bitte.", "Können Sie das wiederholen?"),
        ("Äh.", "..."),
    ),
}
