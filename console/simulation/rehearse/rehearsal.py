"""Plans the calls, and puts each one through the real webhooks."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle
from random import Random

from agents.scripted import RecordingModel
from console.simulation.fixtures.fixture import MAX_STEPS, FixtureStep, OwnerExchange
from console.simulation.owner_script import OwnerScript
from console.simulation.player import Player
from console.simulation.rehearse import surroundings
from console.simulation.rehearse.answer_key import AnswerKey
from console.simulation.rehearse.answer_keys import AnswerKeys
from console.simulation.rehearse.homophones import homophones
from console.simulation.rehearse.intent import WrongValue
from console.simulation.rehearse.personas import COOPERATIVE, Persona, personas_for
from console.simulation.rehearse.respondent import SimulatedCaller
from console.simulation.rehearse.surroundings import GivenByOwner
from console.simulation.sandbox import Sandbox
from console.simulation.stage import Stage, as_cells
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.language import locale_for
from webhooks.simulator import Caller, SimulatorError, TwilioWouldRefuse

MAX_EXTRA_CALLS = 60  # to reach the branches that the personas did not

_MOST_WASTED = 3  # sets of answers in a row that reach nothing new, before the search ends
_NOTHING_GIVEN = GivenByOwner()


@dataclass(frozen=True)
class CallPlan:
    persona: Persona
    language: str
    answer_key: AnswerKey
    seed: int
    replies: list[OwnerExchange]


@dataclass(frozen=True)
class RehearsedCall:
    plan: CallPlan
    player: Player
    respondent: SimulatedCaller
    error: str | None  # what Twilio would have refused

    @property
    def meant(self) -> AnswerKey:
        """As it stood in the end, which is without any entry that was removed."""
        return self.respondent.answer_key

    @property
    def stored(self) -> dict[str, Value]:
        """Without what was still to be read back, and without photos."""
        sure, form = self.player.session.sure if self.player.session else {}, self.player.form
        fields = map(form.field_at, sure)
        return {each.name: sure[each.name] for each in fields if each.is_reported and not each.takes_photos}

    @property
    def outcome(self) -> str:
        return self.player.result().outcome or "unfinished"

    @property
    def is_completed(self) -> bool:
        return self.player.result().status == "completed"

    @property
    def right(self) -> list[str]:
        meant, intent = self.meant.expected, self.respondent.intent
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
        declined, steps = self.player.result().declined, self.player.steps
        lacking = [name for name in self.meant.expected if name not in stored]
        lacking += [name for name, why in self.meant.declined.items() if declined.get(name) != why]
        if any(step.photos and not step.stores for step in steps):
            lacking += [each.name for each in self.meant.plan(self.player.form).fields if each.takes_photos][
                :1
            ]
        return lacking if self.is_completed else [name for name in lacking if self.respondent.tries[name]]

    @property
    def ends_as_meant(self) -> bool:
        return self.outcome == ("cancelled" if self.respondent.intent.has_given_up else self.meant.outcome)

    @property
    def is_right(self) -> bool:
        return self.ends_as_meant and not (self.wrong or self.missing or self.error)


def plan_calls(
    form: Form,
    now: datetime,
    seed: int,
    rounds: int,
    given: GivenByOwner = _NOTHING_GIVEN,
    *,
    stream: bool = False,
) -> tuple[list[CallPlan], list[str]]:
    """The plans, and the fields that none of them reaches."""
    random, unreached, moments = (
        Random(seed),
        {each.name for each in form.every_field},
        surroundings.moments(form, now),
    )
    answer_keys = {
        tag: cycle([AnswerKeys(form, form.context(tag, at), random, given, unreached) for at in moments])
        for tag in form.languages
    }

    def plan(
        persona: Persona, tag: str, wanted: Mapping[str, Value] = {}, *, extra: bool = False
    ) -> CallPlan:
        answer_key = next(answer_keys[tag]).next(persona, wanted, may_end_early=extra)
        replies = surroundings.replies(form, given, is_down=persona.finds_the_system_down)
        return CallPlan(persona, tag, answer_key, random.getrandbits(32), replies)

    plans = [
        plan(persona, form.languages[index % len(form.languages)])
        for first_index in range(rounds)  # so that each kind speaks another language in the next round
        for index, persona in enumerate(personas_for(form, stream=stream), first_index)
    ]
    plans += [plan(COOPERATIVE, tag) for tag in form.languages[len(plans) :]]
    plans += [
        plan(COOPERATIVE, tag, wanted) for tag in form.languages for wanted in _sound_alike_answers(form, tag)
    ]
    wasted, limit = 0, len(plans) + MAX_EXTRA_CALLS
    while unreached and wasted < _MOST_WASTED * len(moments) and len(plans) < limit:
        before = len(unreached)
        extra = plan(COOPERATIVE, form.languages[0], extra=True)
        wasted = wasted + 1 if len(unreached) == before else 0
        plans += [] if wasted else [extra]
    return plans, [each.name for each in form.every_field if each.name in unreached]


def make_calls(
    plans: list[CallPlan], box: Sandbox, model: RecordingModel | None, progress: Callable[[float], None]
) -> Iterator[RehearsedCall]:
    """`progress` is told how many calls are done, in fractions."""
    for index, plan in enumerate(plans):
        box.clock.now = plan.answer_key.now or box.clock.now
        context = box.form.context(plan.language, box.clock())
        respondent = SimulatedCaller(box.form, plan.persona, plan.answer_key, context, Random(plan.seed))
        player = Player(Caller(box.app, box.form.id), box.form, model, box, _stage(plan, box))
        # Every other caller is vouched for, and so hears the known values.
        vouched = "vouched" if box.form.known and index % 2 else ""
        step: FixtureStep | None = FixtureStep(
            action="call", value=vouched, number=f"+1202555{101 + index:04}"
        )
        error = None
        try:
            while step and len(player.steps) < MAX_STEPS:
                played = player.play(step)
                step = respondent.next(played, player.session) if player.session else None
                progress(index + min(len(respondent.tries) / (len(plan.answer_key.expected) + 1), 1))
        except (SimulatorError, TwilioWouldRefuse) as refusal:
            error = str(refusal)
        yield RehearsedCall(plan, player, respondent, error)


def _stage(plan: CallPlan, box: Sandbox) -> Stage:
    form, key = box.form, plan.answer_key
    known = as_cells(form, {each.name: key.values[each.name] for each in form.known})
    met = form.quotas_met(key.plan(form), finished=True) if plan.persona.meets_a_full_quota else []
    full = [quota.when for quota in met]
    return Stage(box.runtime, form, known, f"{plan.seed:x}", full, OwnerScript(plan.replies))


def _sound_alike_answers(form: Form, language: str) -> Iterator[dict[str, Value]]:
    """For each field with options that sound alike, an answer that means the later one."""
    locale = locale_for(language)
    for field in form.fields:
        for group in homophones(field.menu(locale), locale)[:1]:
            yield {field.name: [str(group[1].value)] if field.takes_several else group[1].value}
