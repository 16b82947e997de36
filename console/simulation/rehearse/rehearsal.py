"""Plans the calls, and puts each one through the real webhooks."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from random import Random

from agents.scripted import RecordingModel
from console.simulation.fixtures.fixture import MAX_STEPS, FixtureStep
from console.simulation.player import Player
from console.simulation.rehearse.answer_keys import AnswerKey, AnswerKeys
from console.simulation.rehearse.homophones import homophones
from console.simulation.rehearse.intent import WrongValue
from console.simulation.rehearse.personas import COOPERATIVE, PERSONAS, Persona
from console.simulation.rehearse.respondent import SimulatedCaller
from console.simulation.sandbox import Sandbox
from voiceform.fields import Value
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
    respondent: SimulatedCaller
    error: str | None  # what Twilio would have refused

    @property
    def stored(self) -> dict[str, Value]:
        """Without what was still to be read back."""
        return self.player.session.sure if self.player.session else {}

    @property
    def outcome(self) -> str:
        return self.player.result().outcome or "unfinished"

    @property
    def is_completed(self) -> bool:
        return self.player.result().status == "completed"

    @property
    def right(self) -> list[str]:
        meant, intent = self.plan.answer_key.expected, self.respondent.intent
        return [path for path, value in self.stored.items() if path in meant and intent.means(path, value)]

    @property
    def wrong(self) -> dict[str, WrongValue]:
        """What was stored as sure at any moment and was not meant, even if it was mended afterwards."""
        right = self.right
        left = {path: WrongValue(value, "") for path, value in self.stored.items() if path not in right}
        return left | self.respondent.intent.wrong

    @property
    def misses(self) -> Counter[str]:
        """By field, the plain answers and corrections that were not taken."""
        again = Counter({path: tries - 1 for path, tries in self.respondent.tries.items()})
        return again + self.respondent.missed_corrections

    @property
    def missing(self) -> list[str]:
        """Of a call that broke off, only those that were answered."""
        stored = self.stored
        lacking = [name for name in self.plan.answer_key.expected if name not in stored]
        return lacking if self.is_completed else [name for name in lacking if self.respondent.tries[name]]

    @property
    def ends_as_meant(self) -> bool:
        return self.outcome == "cancelled" if self.respondent.intent.has_given_up else self.is_completed

    @property
    def is_right(self) -> bool:
        return self.ends_as_meant and not (self.wrong or self.missing or self.error)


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
        for first_index in range(rounds)  # so that each kind speaks another language in the next round
        for index, persona in enumerate(PERSONAS, first_index)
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
        yield RehearsedCall(plan, player, respondent, error)


def _sound_alike_answers(form: Form, language: str) -> Iterator[dict[str, Value]]:
    """For each field with options that sound alike, an answer that means the later one."""
    locale = locale_for(language)
    for field in form.fields:
        for group in homophones(field.menu(locale), locale)[:1]:
            yield {field.name: [str(group[1].value)] if field.takes_several else group[1].value}
