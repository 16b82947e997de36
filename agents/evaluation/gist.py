"""What a reply meant, in one shape for a label, the Reviewer's verdict and the rules' reading."""

from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel, ConfigDict

from voiceform.dialogue.agent_messages import Commanded, Rejected, Verdict
from voiceform.dialogue.handlers.review import is_quoted
from voiceform.fields import Context, Field
from voiceform.forms import Form
from voiceform.understand import Reading


class Gist(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    values: dict[str, str] = {}  # in a label, free text lists only the words that it must hold
    command: str = ""
    earlier: bool = False  # "cancel" is about something arranged before
    fact: str = ""
    question: bool = False  # one that no fact answers

    def __str__(self) -> str:
        parts = [f"{name}={value}" for name, value in self.values.items()]
        parts += [self.command + " earlier" * self.earlier, self.fact and f"fact {self.fact}"]
        return ", ".join(filter(None, [*parts, "a question" * self.question])) or "no answer"

    @property
    def outline(self) -> tuple[object, ...]:
        """Everything but the values themselves."""
        return set(self.values), self.command, self.earlier, self.fact, self.question

    def without(self, held: Mapping[str, str]) -> Self:
        """Repeating an earlier answer changes nothing."""
        values = {name: value for name, value in self.values.items() if held.get(name) != value}
        return self.model_copy(update={"values": values})

    def wrong_values(self, label: Self, form: Form) -> list[str]:
        return [
            name
            for name, value in self.values.items()
            if name not in label.values or not _same(form.by_name[name], value, label.values[name])
        ]


def _same(field: Field, value: str, label: str) -> bool:
    if field.takes_any_words:
        return all(word in value.casefold() for word in label.casefold().split())
    return value.casefold() == label.casefold()


def gist_of_reading(reading: Reading, form: Form) -> Gist:
    return Gist(
        values={name: form.by_name[name].unparse(value) for name, value in reading.values.items()},
        command=reading.command.value if reading.command else "",
        earlier=reading.about_earlier,
        fact=reading.fact or "",
        question=bool(reading.question),
    )


def gist_of_verdict(verdict: Verdict, replies: list[str], form: Form, context: Context) -> Gist:
    """As in a session, a value counts only if it quotes the respondent and parses."""
    if isinstance(verdict, Rejected):
        return Gist()
    values = {}
    for claim in verdict.claims:
        field = form.by_name[claim.field]
        if is_quoted(claim.quote, replies) and (value := field.parse(claim.value, context)) is not None:
            values[field.name] = field.unparse(value)
    if isinstance(verdict, Commanded):
        earlier = (verdict.name, verdict.field) == ("cancel", "earlier")
        return Gist(values=values, command=verdict.name, earlier=earlier)
    return Gist(values=values, fact=verdict.fact, question=bool(verdict.question))
