"""The kinds of people who call."""

from dataclasses import dataclass

from console.simulation.owner_script import urls
from voiceform.fields import RepeatField
from voiceform.forms import Form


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

    # These come only to a form that gives them the occasion.
    is_someone_else: bool = False
    fails_a_check_once: bool = False
    declines: bool = False
    corrects_an_entry: bool = False
    removes_an_entry: bool = False
    finds_the_system_down: bool = False
    meets_a_full_quota: bool = False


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


def personas_for(form: Form) -> list[Persona]:
    has_a_check = any(each.verify for each in form.every_field)
    has_a_group = any(isinstance(each, RepeatField) for each in form.fields)
    occasions = {
        Persona("someone else", is_someone_else=True): has_a_check,
        Persona("second try", fails_a_check_once=True): has_a_check,
        Persona("declines", declines=True): any(each.allow for each in form.every_field),
        Persona("corrects an entry", corrects_an_entry=True): has_a_group,
        Persona("removes an entry", removes_an_entry=True): has_a_group,
        Persona("system down", finds_the_system_down=True): bool(urls(form)),
        Persona("over quota", meets_a_full_quota=True): bool(form.quotas),
    }
    return [*PERSONAS, *(persona for persona, has_occasion in occasions.items() if has_occasion)]
