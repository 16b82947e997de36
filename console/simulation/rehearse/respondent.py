"""A simulated caller. They are told which field is being asked, and have to hear everything else."""

from collections import Counter
from random import Random

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.rehearse import listen
from console.simulation.rehearse.answer_keys import AnswerKey
from console.simulation.rehearse.personas import PHRASINGS, Persona, Phrasing
from voiceform.dialogue.menus import MORE_KEY
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form
from webhooks.simulator import Standing

_PATIENCE = 4  # tries at one answer, or noes to the summary, before hanging up
_DROPPED = "The call drops."
_HANG_UP = FixtureStep(action="hang_up")


class SimulatedCaller:
    def __init__(
        self, form: Form, persona: Persona, answer_key: AnswerKey, context: Context, random: Random
    ) -> None:
        self.form, self.persona, self.answer_key, self.context = form, persona, answer_key, context
        self.asked: Counter[str] = Counter()  # how often each field's question came
        self.tries: Counter[str] = Counter()  # how often it got a proper answer
        self._random = random
        self._locale = context.locale
        self._phrasing = PHRASINGS.get(context.locale.language, Phrasing())
        self._distracted: set[str] = set()  # fields at which a habit has already cost a turn
        self._to_correct: list[Field] = []
        self._noes = 0
        self._picked: set[Value] = set()  # on earlier pages of a menu
        self._pages = 0
        self._has_hung_up = False

    def next(self, last: FixtureStep, session: Standing) -> FixtureStep | None:
        """What they do after that step, or None once they have finished or given up."""
        if last.transfer:
            return FixtureStep(action="transfer_ends", value="no-answer")
        if last.ends or last.action == "hang_up":
            return FixtureStep(action="call", value="vouched") if last.note == _DROPPED else None
        field = self.form.by_name.get(session.asking or "")
        menu = last.hear[-1] if last.hear else ""
        match session.awaiting:
            case "answer" if field:
                self.asked[field.name] += not self._pages
                return self._habit(field, session) or self._answer(field, menu)
            case "read_back" if field:
                return self._agree(self._sounds_right(field, last.hear))
            case "summary":
                return self._judge_summary(last.hear)
            case "field" if self._to_correct:
                labels = [each.title(self._locale) for each in self.form.fields]
                return self._find(self._to_correct[0].title(self._locale), labels, menu)
            case "language":
                return _press(str(self.form.languages.index(self._locale.tag) + 1))
            case "offer":  # yes to going on from the last call, no to a link
                return self._agree(last.action == "call")
            case "way_out":
                return self._find(self._locale.say("command_go_on"), [], menu)
        return _HANG_UP

    def _habit(self, field: Field, session: Standing) -> FixtureStep | None:
        persona, chance = self.persona, self._random.random()
        is_halfway = len(session.answers) >= max(len(self.answer_key.expected) // 2, 1)
        if persona.hangs_up and is_halfway and not self._has_hung_up:
            self._has_hung_up = True
            return FixtureStep(action="hang_up", note=_DROPPED)
        if field.name in self._distracted:
            return None
        self._distracted.add(field.name)
        if chance < persona.silences:
            return FixtureStep(action="silence")
        if chance < persona.chatter / 3 and self._phrasing.asides:
            return _say(self._random.choice(self._phrasing.asides))
        if chance < persona.noise:
            # A wrong value is fair only where the caller gets to hear it.
            is_read_back = (
                field.read_back_at_once and field.confirm is None and field.name in self.answer_key.values
            )
            return _say(self._slip(field) if is_read_back else self._random.choice(self._phrasing.noises))
        return None

    def _answer(self, field: Field, menu: str) -> FixtureStep:
        if field.name not in self.answer_key.values:
            self.tries[field.name] += 1
            return _say(self._locale.say("command_skip")) if self._has_patience(field) else _HANG_UP
        value = listen.as_it_sounds(field, self.answer_key.values[field.name], self._locale)
        tries = self.tries[field.name] = self.tries[field.name] + (not self._pages)
        if not self._has_patience(field):
            return _HANG_UP
        words = field.spoken(value, self.context)
        if tries > 1 and not field.menu(self._locale) and (keys := self._offered([words], menu)):
            return _press(keys[words])  # "Which do you mean?"
        if (self.persona.keys or tries > 1) and (step := self._by_keys(field, value, menu)):
            return step
        return _say(field.spelled(value, self.context) if tries > 2 else self._in_own_words(field, words))

    def _by_keys(self, field: Field, value: Value, menu: str) -> FixtureStep | None:
        labels = {item.value: item.label for item in field.menu(self._locale)}
        if not labels:
            keys = field.to_keys(value, self.context)
            return _press(f"{keys}#") if keys else None
        if isinstance(value, bool):
            return _press("1" if value else "2")
        if not isinstance(value, list):
            return self._find(labels[value], list(labels.values()), menu)
        offered = self._offered(list(labels.values()), menu)
        here = {one: offered[labels[one]] for one in value if labels[one] in offered}
        self._picked |= here.keys()
        if self._picked < set(value) and self._turn_the_page(len(labels), menu):
            return _press("".join(here.values()) + MORE_KEY + "#")
        self._picked, self._pages = set(), 0
        return _press("".join(here.values()) + "#") if here else None

    def _find(self, label: str, labels: list[str], menu: str) -> FixtureStep:
        """Press the key that was given for this label, or the one for more options."""
        key = self._offered([label, *labels], menu).get(label)
        if key is None and self._turn_the_page(len(labels), menu):
            return _press(MORE_KEY)
        self._pages = 0
        return _press(key) if key else _say(label)

    def _turn_the_page(self, options: int, menu: str) -> bool:
        self._pages += 1
        return self._pages <= options // 8 + 1 and bool(self._offered([self._locale.say("more")], menu))

    def _in_own_words(self, field: Field, words: str) -> str:
        chance, phrasing = self._random.random(), self._phrasing
        if field.takes_any_words or self.tries[field.name] > 1:  # there, chatter would be part of the answer
            return words
        if chance < self.persona.chatter:
            return self._random.choice(phrasing.chatter).format(answer=words)
        if chance < self.persona.slips and not field.takes_several and (slip := self._slip(field)) != words:
            return self._random.choice(phrasing.corrections).format(slip=slip, answer=words)
        return words

    def _slip(self, field: Field) -> str:
        return field.spoken(field.sample(self._random, self.context), self.context)

    def _sounds_right(self, field: Field, lines: list[str]) -> bool:
        meant = self.answer_key.values.get(field.name)
        return meant is not None and listen.read_back_is_right(lines, field, meant, self.context)

    def _judge_summary(self, lines: list[str]) -> FixtureStep:
        misread = listen.misread_in_summary(lines, self.form, self.answer_key.expected, self.context)
        # After a correction, only what has changed is read again.
        self._to_correct = [*self._to_correct[1:], *misread]
        self._noes += bool(self._to_correct)
        return _HANG_UP if self._noes > _PATIENCE else self._agree(not self._to_correct)

    def _agree(self, agrees: bool) -> FixtureStep:
        if self.persona.keys:
            return _press("1" if agrees else "2")
        return _say(self._locale.say("yes" if agrees else "no"))

    def _offered(self, labels: list[str], menu: str) -> dict[str, str]:
        return listen.keys_on_offer(menu, labels, self._locale)

    def _has_patience(self, field: Field) -> bool:
        return self.tries[field.name] <= _PATIENCE + 1


def _say(words: str) -> FixtureStep:
    return FixtureStep(action="say", value=words)


def _press(keys: str) -> FixtureStep:
    return FixtureStep(action="press", value=keys)
