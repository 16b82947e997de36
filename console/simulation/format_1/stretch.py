"""An answer with its read-backs. Those may have come or gone, so replies are compared a stretch at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.format_1.recorded_reply import RecordedReply
from console.simulation.own_words import OwnWords, not_among, simplified_lines


@dataclass
class Stretch:
    start: int
    asked: str | None  # the field that was being asked when it began
    question: list[str]  # and in which words
    notes: frozenset[str] = frozenset()  # said before it began; whether one is said again is wording
    expected: list[tuple[FixtureStep, RecordedReply]] = field(default_factory=list)
    got: list[tuple[FixtureStep, OwnWords]] = field(default_factory=list)
    was_missed: bool = False  # the fixture asked again for what is now understood

    def reasons(self) -> Iterator[str]:
        """Each way in which it differs, besides built-in wording and read-backs."""
        (step, reply), (got, own) = self.expected[-1], self.got[-1]
        lines = [line for _, each in self.expected for line in each.lines]
        told = list(
            dict.fromkeys(text for _, each in self.got for text in each.told if text not in self.notes)
        )
        # A question that is put again has been compared already.
        is_new = got.asks != self.asked or own.question != self.question
        question = own.question if own.is_asked and is_new and not reply.read_back else []
        for text in not_among(lines, told, question):
            yield f'The fixture does not have "{text}"'
        for line in (line for _, each in self.expected for line in each.other_words(self._known(told))):
            yield f'This is no longer said: "{line}"'
        if sorted(told, key=lambda text: lines.index(text) if text in lines else 0) != told:
            yield "The form's texts come in another order."
        if question and own.options and not reply.offers(own.options):
            yield "The options differ."
        if reply.is_summary != (got.awaits == "summary") and not reply.read_back:
            yield "The summary comes at another point."
        if ("<link>" in lines) != any("link" in each.tells for each, _ in self.got):
            yield "The link is sent at another point."
        if (step.ends, step.transfer, step.see) != (got.ends, got.transfer, got.see):
            yield "It ends in another way."

    def _known(self, told: list[str]) -> list[str]:
        """The owner's and the model's texts that the fixture may have here."""
        is_repeated = self.was_missed or self.got[-1][1].question == self.question
        follow_ups = [
            str(turn["orchestrator"].get("ask", {}).get("question", ""))
            for step, _ in self.expected
            for turn in step.model
            if is_repeated and isinstance(turn.get("orchestrator", {}).get("ask"), dict)
        ]
        return [
            *told,
            *self.notes,
            *(text for _, own in self.got for text in (*own.facts, *own.question)),
            *(self.question if self.was_missed else ()),
            *simplified_lines(follow_ups),
        ]
