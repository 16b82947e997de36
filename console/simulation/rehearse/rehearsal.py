"""Casts the respondents, and puts each one's call through the real webhooks."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from random import Random

from agents.scripted import RecordingModel
from console.simulation.fixtures.fixture import MAX_STEPS, Step
from console.simulation.player import Player
from console.simulation.rehearse import listen
from console.simulation.rehearse.answer_keys import Truth, Truths
from console.simulation.rehearse.homophones import homophones
from console.simulation.rehearse.personas import COOPERATIVE, PERSONAS, Persona
from console.simulation.rehearse.respondent import Respondent
from console.simulation.sandbox import Stage
from voiceform.fields import Field, Value
from voiceform.forms import Form
from voiceform.language import locale_for
from webhooks.simulator import Caller, SimulatorError, TwilioWouldRefuse

MAX_EXTRA_CALLS = 60  # to reach the branches that the personas did not

_FRUITLESS = 3  # sets of answers in a row that reach nothing new, before the search ends


@dataclass(frozen=True)
class Role:
    persona: Persona
    language: str
    truth: Truth
    seed: int


@dataclass(frozen=True)
class Call:
    role: Role
    player: Player
    asked: Counter[str]  # how often each field's question came
    tries: Counter[str]  # how often it got a proper answer
    error: str | None  # what Twilio would have refused

    @property
    def stored(self) -> dict[str, Value]:
        return self.player.result().answers

    @property
    def is_completed(self) -> bool:
        return self.player.result().status == "completed"

    @property
    def wrong(self) -> list[str]:
        form, meant = self.player.form, self.role.truth.expected
        return [
            n for n, v in self.stored.items() if n not in meant or not _is_same(form.by_name[n], v, meant[n])
        ]

    @property
    def missing(self) -> list[str]:
        """Of a call that broke off, only those that were asked."""
        stored = self.stored
        lacking = [name for name in self.role.truth.expected if name not in stored]
        return lacking if self.is_completed else [name for name in lacking if self.tries[name]]

    @property
    def is_right(self) -> bool:
        return self.is_completed and not (self.wrong or self.missing or self.error)


def cast(form: Form, now: datetime, seed: int, rounds: int) -> tuple[list[Role], list[str]]:
    """The roles, and the fields that none of them reaches."""
    random = Random(seed)
    truths = {tag: Truths(form, form.context(tag, now), random) for tag in form.languages}
    first = form.languages[0]
    for each in truths.values():
        each.unreached = truths[first].unreached

    def role(
        persona: Persona, tag: str, wanted: dict[str, Value] | None = None, *, extra: bool = False
    ) -> Role:
        return Role(persona, tag, truths[tag].next(wanted, may_end_early=extra), random.getrandbits(32))

    roles = [
        role(persona, form.languages[index % len(form.languages)])
        for index, persona in enumerate(PERSONAS * rounds)
    ]
    roles += [role(COOPERATIVE, tag) for tag in form.languages[len(roles) :]]
    roles += [role(COOPERATIVE, tag, wanted) for tag in form.languages for wanted in _traps(form, tag)]
    unreached, fruitless, limit = truths[first].unreached, 0, len(roles) + MAX_EXTRA_CALLS
    while unreached and fruitless < _FRUITLESS and len(roles) < limit:
        before = len(unreached)
        extra = role(COOPERATIVE, first, extra=True)
        fruitless = fruitless + 1 if len(unreached) == before else 0
        roles += [] if fruitless else [extra]
    return roles, list(unreached)


def perform(
    roles: list[Role], on: Stage, model: RecordingModel | None, progress: Callable[[float], None]
) -> Iterator[Call]:
    """`progress` is told how many calls are done, in fractions."""
    for index, role in enumerate(roles):
        context = on.form.context(role.language, on.clock())
        respondent = Respondent(on.form, role.persona, role.truth, context, Random(role.seed))
        player = Player(Caller(on.app, on.form.id), on.form, model, on)
        step: Step | None = Step(action="call", number=f"+1202555{101 + index:04}")
        error = None
        try:
            while step and len(player.steps) < MAX_STEPS:
                played = player.play(step)
                step = respondent.next(played, player.session) if player.session else None
                progress(index + min(len(respondent.tries) / (len(role.truth.expected) + 1), 1))
        except (SimulatorError, TwilioWouldRefuse) as refusal:
            error = str(refusal)
        yield Call(role, player, respondent.asked, respondent.tries, error)


def _traps(form: Form, language: str) -> Iterator[dict[str, Value]]:
    """For each field with options that sound alike, an answer that means the later one."""
    locale = locale_for(language)
    for field in form.fields:
        for group in homophones(field.menu(locale), locale)[:1]:
            yield {field.name: [str(group[1].value)] if field.takes_several else group[1].value}


def _is_same(field: Field, stored: Value, meant: Value) -> bool:
    """Capitals and punctuation in words are the recogniser's choice, and not the caller's."""
    if isinstance(stored, str) and isinstance(meant, str) and (" " in meant or field.takes_any_words):
        return listen.gist(stored) == listen.gist(meant)
    return stored == meant
