"""What a simulated caller means, and which stored values were not that."""

from dataclasses import dataclass, field

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.rehearse.answer_key import AnswerKey
from console.simulation.rehearse.listen import is_same, letters_only
from voiceform.fields import Field, Value
from voiceform.forms import Form


@dataclass(frozen=True)
class WrongValue:
    value: Value
    words: str  # the input that stored it


@dataclass
class Intent:
    form: Form
    answer_key: AnswerKey
    slips: dict[str, Value] = field(default_factory=dict)  # said in earnest, and still to be corrected
    false_starts: dict[str, str] = field(default_factory=dict)  # a free answer may begin with one
    has_given_up: bool = False
    wrong: dict[str, WrongValue] = field(default_factory=dict)  # the first of each field, mended or not

    def field_at(self, path: str) -> Field:
        return self.answer_key.field_at(self.form, path)

    def watch(self, step: FixtureStep) -> None:
        """Note whatever this step made sure and should not have."""
        for path, value in step.stores.items():
            if value != self.slips.get(path) and not self.means(path, value):
                self.wrong.setdefault(path, WrongValue(value, str(step.value)))

    def means(self, path: str, value: Value) -> bool:
        asked, meant = self.field_at(path), self.answer_key.values.get(path)
        if asked.takes_photos:
            return True
        if meant is None:
            return False
        if asked.takes_any_words and path in self.false_starts:
            before, found, after = letters_only(str(value)).rpartition(letters_only(str(meant)) or " ")
            if found and not after:
                return before in letters_only(self.false_starts[path])
        return is_same(asked, value, meant)
