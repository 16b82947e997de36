"""The words that simulated callers put around an answer, or say in its place."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Phrasing:
    """The defaults are for a language that an owner has added, in which callers give bare answers."""

    chatter: tuple[str, ...] = ("{answer}",)
    corrections: tuple[str, ...] = ("{answer}",)
    late_corrections: tuple[str, ...] = ()  # at the next question
    asides: tuple[str, ...] = ()
    noises: tuple[str, ...] = ("...",)
    checks: tuple[str, ...] = ()  # questions about the call itself
    questions: tuple[str, ...] = ()
    about: tuple[str, ...] = ()  # questions about the topic of one of the form's facts
    with_question: str = "{answer}. {question}"
    false_starts: tuple[str, ...] = ()
    to_someone_else: tuple[str, ...] = ()
    giving_up: tuple[str, ...] = ()
    entry_correction: str = ""  # of the second
    entry_removal: str = ""  # of the first


PHRASINGS = {
    "en": Phrasing(
        chatter=("Oh, let me see, {answer}.", "Well, {answer}, thanks.", "Um, I'd say {answer}."),
        corrections=("{slip}, sorry, I mean {answer}.", "{slip}, no wait, {answer}."),
        late_corrections=(
            "Sorry, I meant {answer}.",
            "Actually, make that {answer}.",
            "Oh wait, I meant {answer}.",
        ),
        asides=("Hang on a second.", "Why do you need that?", "Sorry, could you repeat that?"),
        noises=("Uh.", "Um, uh.", "..."),
        checks=("Can you hear me?", "Am I talking to a robot?", "Sorry, who is this?"),
        questions=("Do you take credit cards?", "Will I get a confirmation?"),
        about=("Can you tell me about {topic}?",),
        false_starts=("Um, so it's", "Well, I think it's, uh", "I'd say, um"),
        to_someone_else=("Hang on, let me ask my wife.", "Honey, can you turn that down?", "Sorry, not you."),
        giving_up=("Never mind, forget it.", "You know what, I don't want to do this anymore."),
        entry_correction="No, the second one is {answer}.",
        entry_removal="Please remove the first one.",
    ),
    "ja": Phrasing(
        chatter=("えーと、{answer}です。", "あのー、{answer}でお願いします。"),
        corrections=("{slip}、じゃなくて、{answer}です。", "{slip}、あ、間違えました、{answer}です。"),
        late_corrections=("すみません、やっぱり{answer}でお願いします。", "あ、間違えました、{answer}です。"),
        asides=("ちょっと待ってください。", "もう一度お願いします。"),
        noises=("えー。", "…"),
        checks=("もしもし、聞こえますか？", "ロボットですか？", "どちら様ですか？"),
        questions=("カードは使えますか？", "確認の連絡はもらえますか？"),
        about=("{topic}について教えてもらえますか？",),
        with_question="{answer}です。{question}",
        false_starts=("えーと、それは", "あの、たぶん"),
        to_someone_else=("ちょっと妻に聞いてみます。", "すみません、こっちの話です。"),
        giving_up=("もういいです、やめます。", "やっぱりやめておきます。"),
        entry_correction="いえ、2番目は{answer}です。",
        entry_removal="1番目を削除してください。",
    ),
    "es": Phrasing(
        chatter=("Pues, a ver, {answer}.", "Eh, {answer}, gracias."),
        corrections=("{slip}, perdón, quiero decir {answer}.",),
        late_corrections=("Perdón, quería decir {answer}.", "Espere, mejor {answer}."),
        asides=("Un momento, por favor.", "¿Puede repetir?"),
        noises=("Eh.", "..."),
        checks=("¿Me oye?", "¿Es usted un robot?", "¿Con quién hablo?"),
        questions=("¿Aceptan tarjetas?", "¿Me van a mandar una confirmación?"),
        about=("¿Qué me puede decir sobre {topic}?",),
        false_starts=("Pues, es que", "Eh, creo que"),
        to_someone_else=("Espere, le pregunto a mi mujer.", "Cariño, ¿puedes bajar la tele?"),
        giving_up=("Déjelo, ya no quiero seguir.", "Olvídelo."),
        entry_correction="No, el segundo es {answer}.",
        entry_removal="Quite el primero.",
    ),
    "fr": Phrasing(
        chatter=("Euh, alors, {answer}.", "Eh bien, {answer}, merci."),
        corrections=("{slip}, pardon, je veux dire {answer}.",),
        late_corrections=("Pardon, je voulais dire {answer}.", "En fait, plutôt {answer}."),
        asides=("Un instant, s'il vous plaît.", "Pouvez-vous répéter ?"),
        noises=("Euh.", "..."),
        checks=("Vous m'entendez ?", "Vous êtes un robot ?", "Qui est à l'appareil ?"),
        questions=("Est-ce que vous prenez la carte ?", "Est-ce que je recevrai une confirmation ?"),
        about=("Pouvez-vous me renseigner sur {topic} ?",),
        false_starts=("Euh, alors c'est", "Je pense que, euh"),
        to_someone_else=("Attendez, je demande à ma femme.", "Chéri, tu peux baisser le son ?"),
        giving_up=("Laissez tomber.", "Finalement, je ne veux pas continuer."),
        entry_correction="Non, le deuxième, c'est {answer}.",
        entry_removal="Supprimez le premier.",
    ),
    "de": Phrasing(
        chatter=("Äh, also, {answer}.", "Ähm, {answer}, danke."),
        corrections=("{slip}, Entschuldigung, ich meine {answer}.",),
        late_corrections=("Entschuldigung, ich meinte {answer}.", "Moment, doch lieber {answer}."),
        asides=("Einen Moment, bitte.", "Können Sie das wiederholen?"),
        noises=("Äh.", "..."),
        checks=("Hören Sie mich?", "Sind Sie ein Roboter?", "Mit wem spreche ich?"),
        questions=("Nehmen Sie Kreditkarten?", "Bekomme ich eine Bestätigung?"),
        about=("Was können Sie mir zu {topic} sagen?",),
        false_starts=("Äh, also das ist", "Ich glaube, ähm"),
        to_someone_else=("Moment, ich frage kurz meine Frau.", "Schatz, kannst du das leiser machen?"),
        giving_up=("Vergessen Sie es.", "Ich möchte doch nicht weitermachen."),
        entry_correction="Nein, der zweite ist {answer}.",
        entry_removal="Bitte den ersten entfernen.",
    ),
}
