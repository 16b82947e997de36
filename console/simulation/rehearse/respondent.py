"""A simulated caller. They are told what is being asked about, and have to hear everything else."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from console.simulation.fixtures.fixture import SAMPLE_PHOTO, FixtureStep
from console.simulation.rehearse import listen
from console.simulation.rehearse.answer_key import AnswerKey
from console.simulation.rehearse.habits import DROPPED, HANG_UP, Habits, press, say
from console.simulation.rehearse.intent import Intent
from console.simulation.rehearse.personas import Persona
from voiceform.dialogue.menus import MORE_KEY
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form
from webhooks.simulator import Standing

_PATIENCE = 4  # tries at one answer, or noes to the summary, before hanging up


class SimulatedCaller:
    def __init__(
        self, form: Form, persona: Persona, answer_key: AnswerKey, context: Context, random: Random
    ) -> None:
        self.form, self.persona, self.context = form, persona, context
        self.intent = Intent(form, answer_key)
        self.asked: Counter[str] = Counter()  # how often each field's question came
        self.tries: Counter[str] = Counter()  # how often it got a proper answer
        self.missed_corrections: Counter[str] = Counter()
        self._habits = Habits(persona, self.intent, context, random)
        self._locale = context.locale
        self._just_corrected: str | None = None
        self._to_correct: list[Field] = []
        self._noes = 0
        self._picked: set[Value] = set()  # on earlier pages of a menu
        self._pages = 0
        self._owes_a_photo = False

    @property
    def answer_key(self) -> AnswerKey:
        return self.intent.answer_key

    def next(self, last: FixtureStep, session: Standing) -> FixtureStep | None:
        """What they do after that step, or None once they have finished or given up."""
        self._take_in(last, session)
        if last.transfer:
            return FixtureStep(action="transfer_ends", value="no-answer")
        if last.note == DROPPED:
            return FixtureStep(action="call", value="vouched")
        if last.ends or last.action in ("hang_up", "text"):
            sends, self._owes_a_photo = self._owes_a_photo and session.status == "completed", False
            return FixtureStep(action="text", photos=[SAMPLE_PHOTO]) if sends else None
        rest, self._habits.rest = self._habits.rest, ""
        if rest and last.awaits == "more":
            return say(rest)
        if correction := self._habits.late_correction(session):
            self._just_corrected, step = correction
            return step
        return self._habits.removal(session) or self._reply(last, session)

    def _take_in(self, last: FixtureStep, session: Standing) -> None:
        self.intent.watch(last)
        self._owes_a_photo |= "photo_by_text" in last.tells
        if (group := self._habits.removing_from) and session.offer != "remove_entry":
            self.missed_corrections[group] += 1
            self._habits.removing_from = None
        path, self._just_corrected = self._just_corrected, None
        if path and session.answers.get(path) != self.answer_key.values[path]:
            self.missed_corrections[path] += 1

    def _reply(self, last: FixtureStep, session: Standing) -> FixtureStep:
        field = self.intent.field_at(session.asking) if session.asking else None
        menu = last.hear[-1] if last.hear else ""
        match session.awaiting:
            case "answer" if field:
                self.asked[field.name] += not self._pages and last.awaits != "more"
                return self._habits.instead_of_answering(field, session) or self._answer(field, menu)
            case "read_back":
                if self._misread(session.reading_back, last, session):
                    return self._agree(False)
                return self._habits.instead_of_agreeing("a read-back") or self._agree(True)
            case "summary":
                return self._judge_summary(self._misread(session.answers, last, session))
            case "field" if self._to_correct:
                labels = [each.title(self._locale) for each in self.form.every_field]
                return self._find(self._to_correct[0].title(self._locale), labels, menu)
            case "language":
                return press(str(self.form.languages.index(self._locale.tag) + 1))
            case "offer" if group := self._habits.removing_from:
                self.intent.answer_key = self.answer_key.without_first_entry(self.form, group)
                self._habits.removing_from = None
                return self._agree(True)
            case "offer":
                return self._agree(session.offer == ("cancel" if self.intent.has_given_up else "resume"))
            case "way_out":
                return self._find(self._locale.say("command_go_on"), [], menu)
        return HANG_UP

    def _answer(self, field: Field, menu: str) -> FixtureStep:
        if field.name not in self.answer_key.values:
            self.tries[field.name] += 1
            why = self.answer_key.declined.get(field.name)
            return (
                say(self._locale.say(f"{why}_label" if why else "command_skip"))
                if self._has_patience(field)
                else HANG_UP
            )
        value = listen.as_it_sounds(field, self.answer_key.values[field.name], self._locale)
        tries = self.tries[field.name] = self.tries[field.name] + (not self._pages)
        if not self._has_patience(field):
            return HANG_UP
        words = field.spoken(value, self.context)
        if tries > 1 and not field.menu(self._locale) and (keys := self._offered([words], menu)):
            return press(keys[words])  # "Which do you mean?"
        if (self.persona.keys or tries > 1) and (step := self._by_keys(field, value, menu)):
            return step
        if tries == 1:
            return say(self._habits.in_own_words(field, words))
        return say(field.spelled(value, self.context) if tries > 2 else words)

    def _by_keys(self, field: Field, value: Value, menu: str) -> FixtureStep | None:
        labels = {item.value: item.label for item in field.menu(self._locale)}
        if not labels:
            keys = field.to_keys(value, self.context)
            return press(f"{keys}#") if keys else None
        if isinstance(value, bool):
            return press("1" if value else "2")
        if not isinstance(value, list):
            return self._find(labels[value], list(labels.values()), menu)
        offered = self._offered(list(labels.values()), menu)
        here = {one: offered[labels[one]] for one in value if labels[one] in offered}
        self._picked |= here.keys()
        if self._picked < set(value) and self._turn_the_page(len(labels), menu):
            return press("".join(here.values()) + MORE_KEY + "#")
        self._picked, self._pages = set(), 0
        return press("".join(here.values()) + "#") if here else None

    def _find(self, label: str, labels: list[str], menu: str) -> FixtureStep:
        """Press the key that was given for this label, or the one for more options."""
        key = self._offered([label, *labels], menu).get(label)
        if key is None and self._turn_the_page(len(labels), menu):
            return press(MORE_KEY)
        self._pages = 0
        return press(key) if key else say(label)

    def _turn_the_page(self, options: int, menu: str) -> bool:
        self._pages += 1
        return self._pages <= options // 8 + 1 and bool(self._offered([self._locale.say("more")], menu))

    def _misread(self, paths: Iterable[str], last: FixtureStep, session: Standing) -> list[Field]:
        """The answers that were said back, and are audibly not what was meant."""
        held, meant = session.answers, self.answer_key.values
        return [
            field
            for field in map(self.intent.field_at, paths)
            if not self.intent.means(field.name, held[field.name])
            and listen.sounds_wrong(last.hear, field, held[field.name], meant.get(field.name), self.context)
        ]

    def _judge_summary(self, misread: list[Field]) -> FixtureStep:
        # After a correction, only what has changed is read again.
        self._to_correct = [
            *self._to_correct[1:],
            *(each for each in misread if each not in self._to_correct[1:]),
        ]
        if not self._to_correct:
            return self._habits.instead_of_agreeing("the summary") or self._agree(True)
        self._noes += 1
        return HANG_UP if self._noes > _PATIENCE else self._agree(False)

    def _agree(self, agrees: bool) -> FixtureStep:
        if self.persona.keys:
            return press("1" if agrees else "2")
        return say(self._locale.say("yes" if agrees else "no"))

    def _offered(self, labels: list[str], menu: str) -> dict[str, str]:
        return listen.keys_on_offer(menu, labels, self._locale)

    def _has_patience(self, field: Field) -> bool:
        return self.tries[field.name] <= _PATIENCE + 1
