"""Plans the calls, and puts each one through the real webhooks."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from random import Random

from agents.scripted import RecordingModel
from console.simulation.fixtures.fixture import MAX_STEPS, FixtureStep
from console.simulation.player import Player
from console.simulation.rehearse import listen
from console.simulation.rehearse.answer_keys import AnswerKey, AnswerKeys
from console.simulation.rehearse.homophones import homophones
from console.simulation.rehearse.personas import COOPERATIVE, PERSONAS, Persona
from console.simulation.rehearse.respondent import SimulatedCaller
from console.simulation.sandbox import Sandbox
from voiceform.fields import Field, Value
from voiceform.forms import Form
from voiceform.language import locale_for
from webhooks.simulator import Caller, SimulatorError, TwilioWouldRefuse

MAX_EXTRA_CALLS = 60  # to reach the branches that the personas did not

_MOST_WASTED = 3  # sets of answers in a row that reach nothing new, before the search ends


@dataclass(frozen=True)
class CallPlan:
    persona: Persona
    language: str
    answer_key: AnswerKey
    seed: int


@dataclass(frozen=True)
class RehearsedCall:
    plan: CallPlan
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
        form, meant = self.player.form, self.plan.answer_key.expected
        return [
            n for n, v in self.stored.items() if n not in meant or not _is_same(form.by_name[n], v, meant[n])
        ]

    @property
    def missing(self) -> list[str]:
        """Of a call that broke off, only those that were asked."""
        stored = self.stored
        lacking = [name for name in self.plan.answer_key.expected if name not in stored]
        return lacking if self.is_completed else [name for name in lacking if self.tries[name]]

    @property
    def is_right(self) -> bool:
        return self.is_completed and not (self.wrong or self.missing or self.error)


def plan_calls(form: Form, now: datetime, seed: int, rounds: int) -> tuple[list[CallPlan], list[str]]:
    """The plans, and the fields that none of them reaches."""
    random = Random(seed)
    answer_keys = {tag: AnswerKeys(form, form.context(tag, now), random) for tag in form.languages}
    first = form.languages[0]
    for each in answer_keys.values():
        each.unreached = answer_keys[first].unreached

    def plan(
        persona: Persona, tag: str, wanted: dict[str, Value] | None = None, *, extra: bool = False
    ) -> CallPlan:
        return CallPlan(
            persona, tag, answer_keys[tag].next(wanted, may_end_early=extra), random.getrandbits(32)
        )

    plans = [
        plan(persona, form.languages[index % len(form.languages)])
        for index, persona in enumerate(PERSONAS * rounds)
    ]
    plans += [plan(COOPERATIVE, tag) for tag in form.languages[len(plans) :]]
    plans += [
        plan(COOPERATIVE, tag, wanted) for tag in form.languages for wanted in _sound_alike_answers(form, tag)
    ]
    unreached, wasted, limit = answer_keys[first].unreached, 0, len(plans) + MAX_EXTRA_CALLS
    while unreached and wasted < _MOST_WASTED and len(plans) < limit:
        before = len(unreached)
        extra = plan(COOPERATIVE, first, extra=True)
        wasted = wasted + 1 if len(unreached) == before else 0
        plans += [] if wasted else [extra]
    return plans, list(unreached)


def make_calls(
    plans: list[CallPlan], box: Sandbox, model: RecordingModel | None, progress: Callable[[float], None]
) -> Iterator[RehearsedCall]:
    """`progress` is told how many calls are done, in fractions."""
    for index, plan in enumerate(plans):
        context = box.form.context(plan.language, box.clock())
        respondent = SimulatedCaller(box.form, plan.persona, plan.answer_key, context, Random(plan.seed))
        player = Player(Caller(box.app, box.form.id), box.form, model, box)
        step: FixtureStep | None = FixtureStep(action="call", number=f"+1202555{101 + index:04}")
        error = None
        try:
            while step and len(player.steps) < MAX_STEPS:
                played = player.play(step)
                step = respondent.next(played, player.session) if player.session else None
                progress(index + min(len(respondent.tries) / (len(plan.answer_key.expected) + 1), 1))
        except (SimulatorError, TwilioWouldRefuse) as refusal:
            error = str(refusal)
        yield RehearsedCall(plan, player, respondent.asked, respondent.tries, error)


def _sound_alike_answers(form: Form, language: str) -> Iterator[dict[str, Value]]:
    """For each field with options that sound alike, an answer that means the later one."""
    locale = locale_for(language)
    for field in form.fields:
        for group in homophones(field.menu(locale), locale)[:1]:
            yield {field.name: [str(group[1].value)] if field.takes_several else group[1].value}


def _is_same(field: Field, stored: Value, meant: Value) -> bool:
    """Capitals and punctuation in words are the recogniser's choice, and not the caller's."""
    if isinstance(stored, str) and isinstance(meant, str) and (" " in meant or field.takes_any_words):
        return listen.letters_only(stored) == listen.letters_only(meant)
    return stored == meant
