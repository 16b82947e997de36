"""All that the dialogue remembers between turns, and the only code that changes it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from dataclasses import field as default
from typing import Literal

from voiceform.dialogue.agent_messages import Failed, Report
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.questions import Question
from voiceform.dialogue.slots import (
    Answer,
    Answered,
    Open,
    Path,
    Pending,
    Reopened,
    Skipped,
    Slot,
    Told,
    Tries,
    Unresolved,
)
from voiceform.fields import Value

MAX_REMARKS = 50

_UNTOUCHED = Open()


@dataclass(frozen=True)
class Audit:
    as_of: int
    report: Report | None = None
    failure: Failed | None = None


@dataclass(frozen=True)
class Remark:
    """Something asked or said that no field took."""

    kind: Literal["late"]  # it came after the form was sent
    text: str


@dataclass
class State:
    language: str
    reference: str
    slots: dict[Path, Slot] = default(default_factory=dict)
    changes: int = 0  # counts changes to the answers, so that a stale question or page shows
    remarks: tuple[Remark, ...] = ()
    submitted: bool = False
    urgent: bool = False

    awaiting: dict[Channel, Question] = default(default_factory=dict)
    summarised: dict[Channel, int] = default(default_factory=dict)  # `changes` at the last summary
    misses_in_a_row: int = 0
    unvouched_since: int | None = None  # `changes` when the latest caller joined, if nobody vouches for them

    audit: Audit | None = None
    followed_up_at: int | None = None  # `changes` when the Auditor's doubts were taken up
    scripted: bool = False  # the fallback has run, so no agent is consulted
    link_sent: bool = False
    mobile: str | None = None  # keyed in by a caller whose own number takes no texts

    def copy(self) -> "State":
        return replace(
            self, slots=dict(self.slots), awaiting=dict(self.awaiting), summarised=dict(self.summarised)
        )

    # What the slots tell

    def slot(self, path: Path) -> Slot:
        return self.slots.get(path, _UNTOUCHED)

    def answer(self, path: Path) -> Answer | None:
        slot = self.slot(path)
        return slot.answer if isinstance(slot, Answered | Pending | Reopened) else None

    def tries(self, path: Path) -> Tries:
        slot = self.slot(path)
        return slot.tries if isinstance(slot, Open | Pending | Reopened) else Tries()

    @property
    def answers(self) -> dict[Path, Answer]:
        return {path: answer for path in self.slots if (answer := self.answer(path))}

    @property
    def values(self) -> dict[Path, Value]:
        return {path: answer.value for path in self.slots if (answer := self.answer(path))}

    @property
    def unresolved(self) -> dict[Path, str]:
        standing = {path: _standing(slot) for path, slot in self.slots.items()}
        return {path: slot.words for path, slot in standing.items() if isinstance(slot, Unresolved)}

    @property
    def is_consulting(self) -> bool:
        return any(question.is_for_an_agent for question in self.awaiting.values())

    def is_open(self, path: Path) -> bool:
        """Whether nothing has come of the field yet."""
        return isinstance(_standing(self.slot(path)), Open)

    def is_wanted(self, path: Path) -> bool:
        return isinstance(self.slot(path), Open | Reopened)

    def is_pending(self, path: Path) -> bool:
        return isinstance(self.slot(path), Pending)

    def doubt(self, path: Path) -> str:
        slot = self.slot(path)
        return slot.doubt if isinstance(slot, Reopened) else ""

    # Changing a slot

    def record(self, path: Path, answer: Answer, *, pending: bool) -> None:
        self.changes += 1
        answer = replace(answer, change=self.changes)
        self.slots[path] = Pending(answer, self.tries(path)) if pending else Answered(answer)
        self.understood()

    def confirm(self, path: Path) -> None:
        if answer := self.answer(path):
            self.slots[path] = Answered(replace(answer, confirmed=True))
        self.understood()

    def note_tries(self, path: Path, tries: Tries) -> None:
        slot = self.slot(path)
        if isinstance(slot, Open | Pending | Reopened):
            self.slots[path] = replace(slot, tries=tries)

    def drop(self, path: Path) -> None:
        self._replace(path, Open(self.tries(path)))

    def skip(self, path: Path) -> None:
        self._replace(path, Skipped())

    def leave_unresolved(self, path: Path) -> None:
        held = self.answer(path)
        self._replace(path, Unresolved(held.words if held else self.tries(path).words))

    def tell(self, note: Path) -> None:
        self.slots[note] = Told(self.changes)

    def reopen(self, path: Path, doubt: str = "") -> None:
        if self.is_pending(path):
            self.drop(path)
        slot = _standing(self.slot(path))
        without_answer = slot if isinstance(slot, Skipped | Unresolved) else None
        self.slots[path] = Reopened(self.answer(path), without_answer, doubt)

    def leave_as_it_was(self, *paths: Path) -> None:
        """Stop asking again for these fields, or with none given, for any."""
        for path in paths or list(self.slots):
            if isinstance(slot := self.slot(path), Reopened):
                self.slots[path] = _standing(slot)

    def _replace(self, path: Path, slot: Slot) -> None:
        self.changes += self.answer(path) is not None
        self.slots[path] = slot

    # Questions

    def await_reply(self, channel: Channel, question: Question | None) -> None:
        if question:
            self.awaiting[channel] = question
        else:
            self.awaiting.pop(channel, None)

    def summarise(self, channel: Channel) -> None:
        self.summarised[channel] = self.changes

    def forget_summary(self, channel: Channel) -> None:
        """So that the next one is whole."""
        self.summarised.pop(channel, None)

    def understood(self) -> None:
        self.misses_in_a_row = 0

    def not_understood(self) -> None:
        self.misses_in_a_row += 1

    # The session

    def speak(self, language: str) -> None:
        self.language = language

    def admit_caller(self, *, vouched: bool) -> None:
        self.unvouched_since = None if vouched else self.changes
        if not vouched:  # tries hold an earlier caller's words
            self.leave_as_it_was()
            self.slots = {path: slot for path, slot in self.slots.items() if not isinstance(slot, Open)}

    def remark(self, remark: Remark) -> None:
        if remark not in self.remarks and len(self.remarks) < MAX_REMARKS:
            self.remarks += (remark,)

    def raise_alarm(self) -> None:
        self.urgent = True

    def start_audit(self) -> None:
        self.audit = Audit(self.changes)

    def finish_audit(self, outcome: Report | Failed) -> None:
        if self.audit:
            report, failure = (outcome, None) if isinstance(outcome, Report) else (None, outcome)
            self.audit = Audit(self.audit.as_of, report, failure)

    def follow_up(self) -> None:
        self.followed_up_at = self.changes

    def fall_back(self) -> None:
        self.scripted = True

    def send_link(self) -> None:
        self.link_sent = True

    def use_mobile(self, number: str) -> None:
        self.mobile = number

    def start_over(self) -> None:
        self.changes += 1
        self.slots, self.awaiting, self.summarised = {}, {}, {}
        self.audit = self.followed_up_at = None

    def submit(self, applicable: Collection[Path]) -> None:
        self.leave_as_it_was()
        self.slots = {
            path: slot
            for path, slot in self.slots.items()
            if path in applicable and not isinstance(slot, Open)
        }
        self.awaiting = {}
        self.submitted = True


def _standing(slot: Slot) -> Slot:
    if not isinstance(slot, Reopened):
        return slot
    return Answered(slot.answer) if slot.answer else slot.without_answer or _UNTOUCHED
