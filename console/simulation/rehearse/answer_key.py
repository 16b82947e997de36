"""What one respondent means to answer, and what should come of it."""

from dataclasses import dataclass, replace
from dataclasses import field as default
from datetime import datetime

from voiceform.fields import Decline, Field, Value
from voiceform.forms import Form, Path, Plan, parts_of


@dataclass(frozen=True)
class AnswerKey:
    values: dict[Path, Value]  # also known values, and answers to fields that should not be asked
    expected: dict[Path, Value]  # what should be stored
    impossible: frozenset[Path]  # fields for which no valid answer was found
    now: datetime | None = None
    outcome: str = "completed"
    declined: dict[Path, Decline] = default(default_factory=dict)
    offered: dict[str, tuple[tuple[str, str], ...]] = default(default_factory=dict)  # by look-up

    def field_at(self, form: Form, path: Path) -> Field:
        """With the options that a look-up gives it."""
        field = form.field_at(path)
        if field.options_source is None:
            return field
        return field.changed(shuffle=False).with_options(self.offered.get(field.options_source), "")

    def plan(self, form: Form) -> Plan:
        return form.plan(self.values, self.now)

    def worked_out(self, form: Form) -> "AnswerKey":
        """With what should come of its values."""
        plan = self.plan(form)
        asked = [each.name for each in plan.fields if each.takes_answer and each.is_reported]
        expected = {path: self.values[path] for path in asked if path in self.values}
        declined = {path: why for path, why in self.declined.items() if path in plan.paths}
        return replace(self, expected=expected, declined=declined, outcome=plan.outcome)

    def without_first_entry(self, form: Form, group: str) -> "AnswerKey":
        values = {
            parts._replace(entry=parts.entry - 1).path if parts.group == group else path: value
            for path, value in self.values.items()
            if (parts := parts_of(path))[:2] != (group, 1)
        }
        if (counter := counter_of(form, group)) and isinstance(count := values.get(counter), int):
            values[counter] = count - 1
        return replace(self, values=values).worked_out(form)


def counter_of(form: Form, group: str) -> str | None:
    """The field whose answer is the group's number of entries."""
    count = form.item_at(group).expressions.get("count")
    name = count.passed_on if count else None
    return name if name and name in form.by_name and form.by_name[name].takes_answer else None
