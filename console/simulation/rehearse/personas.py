"""The kinds of people who call."""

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
    questions: float = 0  # asks one, in place of an answer or with it
    late_slips: float = 0  # says a wrong answer, and corrects it at the next question
    trails_off: float = 0
    company: float = 0  # talks to someone else
    hangs_up: bool = False  # halfway, and calls back
    gives_up: bool = False  # halfway


COOPERATIVE = Persona("cooperative")
PERSONAS = (
    COOPERATIVE,
    Persona("keypad only", keys=True),
    Persona("chatty", chatter=0.8),
    Persona("self-correcting", slips=0.6),
    Persona("often silent", silences=0.5),
    Persona("noisy line", noise=0.4),
    Persona("calls back", hangs_up=True),
    Persona("asks questions", questions=1),
    Persona("corrects late", late_slips=0.8),
    Persona("trails off", trails_off=0.7),
    Persona("not alone", company=0.7),
    Persona("gives up", gives_up=True),
)
