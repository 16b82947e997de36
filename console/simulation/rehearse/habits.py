"""What a simulated caller does besides giving a plain answer."""

from random import Random

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.rehearse.intent import Intent
from console.simulation.rehearse.personas import Persona
from console.simulation.rehearse.phrasings import PHRASINGS, Phrasing
from voiceform.fields import Context, Field, Value
from voiceform.language import Utterance
from webhooks.simulator import Standing

DROPPED = "The call drops."
HANG_UP = FixtureStep(action="hang_up")

_TRIES_AT_LEAVING = 2
_SAMPLES = 10  # to find a slip that the form would take


class Habits:
    def __init__(self, persona: Persona, intent: Intent, context: Context, random: Random) -> None:
        self._persona, self._intent, self._context, self._random = persona, intent, context, random
        self._form, self._meant = intent.form, intent.answer_key.expected
        self._phrasing = PHRASINGS.get(context.locale.language, Phrasing())
        self._distracted: set[str] = set()  # questions at which a habit has already cost a turn
        self._has_hung_up = False
        self._tries_at_leaving = 0
        self.rest = ""  # of an answer that broke off

    def instead_of_answering(self, field: Field, session: Standing) -> FixtureStep | None:
        persona, phrasing, chance = self._persona, self._phrasing, self._random.random()
        if step := self._leave(len(session.answers)):
            return step
        if field.name in self._distracted:
            return None
        self._distracted.add(field.name)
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
        answer = self._spoken(self._form.by_name[path], self._meant[path])
        return path, say(self._random.choice(self._phrasing.late_corrections).format(answer=answer))

    def in_own_words(self, field: Field, words: str) -> str:
        persona, phrasing, chance = self._persona, self._phrasing, self._random.random()
        if field.takes_any_words:  # there, anything more would be part of the answer
            return words
        if chance < persona.chatter:
            return self._random.choice(phrasing.chatter).format(answer=words)
        if chance < persona.questions / 2 and (questions := self._questions()):
            return phrasing.with_question.format(answer=words, question=self._random.choice(questions))
        if (
            chance < persona.late_slips
            and phrasing.late_corrections
            and (slip := self._slip(field)) is not None
        ):
            self._intent.slips[field.name] = slip
            return self._spoken(field, slip)
        if chance < persona.slips and not field.takes_several:
            slipped = self._spoken(field, self._sample(field))
            if slipped != words:
                return self._random.choice(phrasing.corrections).format(slip=slipped, answer=words)
        return words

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
        form, meant = self._form, self._meant
        is_last = list(meant)[-1:] == [field.name] and not form.summary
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
            values = meant | {field.name: slip}
            is_valid = not any(
                form.problem(form.by_name[path], values[path], values, self._context) for path in values
            )
            if slip != meant[field.name] and is_valid and form.applicable(values) == form.applicable(meant):
                return slip
        return None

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
