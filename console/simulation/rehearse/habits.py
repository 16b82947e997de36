"""What a simulated caller does besides giving a plain answer."""

from dataclasses import replace
from random import Random

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.rehearse.answer_key import AnswerKey, counter_of
from console.simulation.rehearse.intent import Intent
from console.simulation.rehearse.personas import Persona
from console.simulation.rehearse.phrasings import PHRASINGS, Phrasing
from voiceform.fields import Context, Field, Value
from voiceform.forms import parts_of
from voiceform.language import Utterance
from webhooks.simulator import Standing
from webhooks.simulator.relay.voice import spoken_words

DROPPED = "The call drops."
HANG_UP = FixtureStep(action="hang_up")

_TRIES_AT_LEAVING = 2
_SAMPLES = 10  # to find a slip that the form would take


class Habits:
    def __init__(self, persona: Persona, intent: Intent, context: Context, random: Random) -> None:
        self._persona, self._intent, self._context, self._random = persona, intent, context, random
        self._form = intent.form
        self._phrasing = PHRASINGS.get(context.locale.language, Phrasing())
        self._distracted: set[str] = set()  # questions at which a habit has already cost a turn
        self._talked_over: tuple[str | None, str | None] | None = None
        self._has_hung_up = False
        self._tries_at_leaving = 0
        self.rest = ""  # of an answer that broke off
        self._has_removed = False
        self.removing_from: str | None = None  # a group, until the removal has been confirmed

    @property
    def _meant(self) -> dict[str, Value]:
        return self._intent.answer_key.expected

    def instead_of_answering(self, field: Field, session: Standing) -> FixtureStep | None:
        persona, phrasing, chance = self._persona, self._phrasing, self._random.random()
        if step := self._leave(len(session.answers)):
            return step
        is_first_try = field.name not in self._distracted
        self._distracted.add(field.name)
        if field.verify and (persona.is_someone_else or (persona.fails_a_check_once and is_first_try)):
            return self._wrong_guess(field)
        if not is_first_try:
            return None
        if chance < persona.silences:
            return FixtureStep(action="silence")
        if chance < persona.noise:
            # A wrong value is fair only where the caller gets to hear it.
            is_read_back = field.read_back_at_once and field.confirm is None and field.name in self._meant
            return (
                say(self._spoken(field, self._sample(field)))
                if is_read_back
                else self._one_of(phrasing.noises)
            )
        if chance < persona.trails_off:
            return self._trail_off(field)
        if chance < persona.questions / 2:
            # Where any words will do, a question about the business may be just what the form is after.
            return self._one_of(phrasing.checks + (() if field.takes_any_words else self._questions()))
        if chance < persona.company:
            return self._one_of(phrasing.to_someone_else)
        return self._one_of(phrasing.asides) if chance < persona.chatter / 3 else None

    def over_the_prompt(self, step: FixtureStep, last: FixtureStep, session: Standing) -> FixtureStep:
        """Somewhere in the second half of the question. One that is put again is heard out."""
        is_again = last.after_words is not None and self._talked_over == (session.awaiting, session.asking)
        if (
            not self._persona.interrupts
            or is_again
            or step.action not in ("say", "press")
            or not session.lines
        ):
            return step
        self._talked_over = (session.awaiting, session.asking)
        *before, question = (len(spoken_words(line.text)) for line in session.lines)
        words = sum(before) + self._random.randint((question + 1) // 2, question)
        return step.model_copy(update={"after_words": words})

    def instead_of_agreeing(self, topic: str) -> FixtureStep | None:
        """At a read-back or the summary."""
        if topic in self._distracted:
            return None
        self._distracted.add(topic)
        if self._persona.questions:
            return self._one_of(self._questions())
        return self._one_of(self._phrasing.to_someone_else) if self._persona.company else None

    def late_correction(self, session: Standing) -> tuple[str, FixtureStep] | None:
        """The field whose slip has been taken, and the words that take it back."""
        slips = self._intent.slips
        if not slips:
            return None
        path, slip = slips.popitem()
        if session.sure.get(path) != slip:
            return None
        answer = self._spoken(self._intent.field_at(path), self._meant[path])
        if self._persona.corrects_an_entry:
            return path, say(self._phrasing.entry_correction.format(answer=answer))
        return path, say(self._random.choice(self._phrasing.late_corrections).format(answer=answer))

    def removal(self, session: Standing) -> FixtureStep | None:
        """Of a group's first entry, at the first question after the group."""
        if not (self._persona.removes_an_entry and self._phrasing.entry_removal) or self._has_removed:
            return None
        form, key, asked = self._form, self._intent.answer_key, session.asking
        for group, entries in key.plan(form).entries.items():
            is_past = session.awaiting == "summary" or (
                session.awaiting == "answer" and asked and form.position(asked)[0] > form.position(group)[0]
            )
            may_shrink = counter_of(form, group) or "count" not in form.item_at(group).expressions
            if (
                is_past
                and may_shrink
                and len(entries) > 1
                and self._is_valid(key.without_first_entry(form, group))
            ):
                self._has_removed, self.removing_from = True, group
                return say(self._phrasing.entry_removal)
        return None

    def in_own_words(self, field: Field, words: str) -> str:
        persona, phrasing, chance = self._persona, self._phrasing, self._random.random()
        if field.takes_any_words:  # there, anything more would be part of the answer
            return words
        if chance < persona.chatter:
            return self._random.choice(phrasing.chatter).format(answer=words)
        if chance < persona.questions / 2 and (questions := self._questions()):
            return phrasing.with_question.format(answer=words, question=self._random.choice(questions))
        is_second_entry = parts_of(field.name).entry == 2 and bool(phrasing.entry_correction)
        slips_now = chance < persona.late_slips or (persona.corrects_an_entry and is_second_entry)
        if slips_now and phrasing.late_corrections and (slip := self._slip(field)) is not None:
            self._intent.slips[field.name] = slip
            return self._spoken(field, slip)
        if chance < persona.slips and not field.takes_several:
            slipped = self._spoken(field, self._sample(field))
            if slipped != words:
                return self._random.choice(phrasing.corrections).format(slip=slipped, answer=words)
        return words

    def _wrong_guess(self, field: Field) -> FixtureStep:
        right = self._intent.answer_key.values[field.name]
        wrong = (
            each for each in (self._sample(field) for _ in range(_SAMPLES)) if not field.matches(each, right)
        )
        return next((say(self._spoken(field, each)) for each in wrong), say(self._phrasing.noises[0]))

    def _leave(self, answered: int) -> FixtureStep | None:
        half = len(self._meant) // 2
        if self._persona.hangs_up and answered >= max(half, 1) and not self._has_hung_up:
            self._has_hung_up = True
            return FixtureStep(action="hang_up", note=DROPPED)
        if self._persona.gives_up and answered >= half and self._phrasing.giving_up:
            self._intent.has_given_up = True
            self._tries_at_leaving += 1
            return (
                HANG_UP
                if self._tries_at_leaving > _TRIES_AT_LEAVING
                else self._one_of(self._phrasing.giving_up)
            )
        return None

    def _trail_off(self, field: Field) -> FixtureStep | None:
        """Within an answer that plainly lacks its end, such as a phone number; otherwise before it."""
        if field.name in self._meant and not field.takes_any_words:
            begun, _, rest = self._spoken(field, self._meant[field.name]).rpartition(", ")
            if begun and field.is_partial(Utterance(begun), self._context):
                self.rest = rest
                return say(begun)
        if step := self._one_of(self._phrasing.false_starts):
            self._intent.false_starts[field.name] = str(step.value)
        return step

    def _slip(self, field: Field) -> Value | None:
        """Another answer that leads the same way, where a bare correction at the next turn is clear."""
        form, meant, key = self._form, self._meant, self._intent.answer_key
        plan = key.plan(form)
        is_last = list(meant)[-1:] == [field.name] and (not form.summary or plan.ending)
        if field.read_back_at_once or field.confirm == "always":  # the slip would be caught there
            return None
        if (
            field.name not in meant
            or isinstance(meant[field.name], bool | list)
            or field.sensitive
            or is_last
        ):
            return None
        for slip in (self._sample(field) for _ in range(_SAMPLES)):
            slipped = replace(key, values=key.values | {field.name: slip})
            if (
                slip != meant[field.name]
                and self._is_valid(slipped)
                and slipped.plan(form).paths == plan.paths
            ):
                return slip
        return None

    def _is_valid(self, key: AnswerKey) -> bool:
        form, values = self._form, key.values
        return not any(
            form.problem(key.field_at(form, path), values[path], values, self._context)
            for path in key.expected
        )

    def _questions(self) -> tuple[str, ...]:
        """Some that the form's facts answer, if it has any, and some that they may not."""
        tag, phrasing = self._context.locale.tag, self._phrasing
        topics = [topic for fact in self._form.facts for topic in fact.topics(tag)[:1]]
        return (
            *phrasing.questions,
            *(each.format(topic=topic) for topic in topics for each in phrasing.about),
        )

    def _sample(self, field: Field) -> Value:
        return field.sample(self._random, self._context)

    def _spoken(self, field: Field, value: Value) -> str:
        return field.spoken(value, self._context)

    def _one_of(self, wordings: tuple[str, ...]) -> FixtureStep | None:
        return say(self._random.choice(wordings)) if wordings else None


def say(words: str) -> FixtureStep:
    return FixtureStep(action="say", value=words)


def press(keys: str) -> FixtureStep:
    return FixtureStep(action="press", value=keys)
