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

RemarkKind = Literal["question", "statement", "refused", "stale", "cancel_earlier", "late"]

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

    kind: RemarkKind
    text: str
    channel: Channel
    change: int  # `State.changes` at the time
    at: Path | None = None  # the field that was being asked
    offered: bool = False  # as the answer to a later question


@dataclass(frozen=True)
class Manner:
    """How the latest caller gives their answers."""

    has_spoken: bool = False
    has_keyed: bool = False
    knows_of_keys: bool = False
    declined_link: bool = False

    @property
    def keys_only(self) -> bool:
        return self.has_keyed and not self.has_spoken


@dataclass
class State:
    language: str
    reference: str
    slots: dict[Path, Slot] = default(default_factory=dict)
    changes: int = 0  # counts changes to the answers, so that a stale question or page shows
    remarks: tuple[Remark, ...] = ()
    submitted: bool = False
    outcome: str | None = None
    alarms: int = 0  # times that urgent words were heard

    awaiting: dict[Channel, Question] = default(default_factory=dict)
    summarised: dict[Channel, int] = default(default_factory=dict)  # `changes` at the last summary
    misses_in_a_row: int = 0
    turns: int = 0  # picks among a phrase's wordings
    manner: Manner = Manner()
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
    def is_over(self) -> bool:
        """Someone who has opted out of messages can still come back to the form."""
        return self.submitted or self.outcome not in (None, "opted_out")

    @property
    def status(self) -> Literal["in_progress", "completed", "ended"]:
        return "completed" if self.submitted else "ended" if self.outcome else "in_progress"

    @property
    def urgent(self) -> bool:
        return self.alarms > 0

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

    def settle(self, path: Path, answer: Answer) -> None:
        self.changes += 1
        self._settle(path, replace(answer, change=self.changes))

    def hold(
        self, path: Path, answer: Answer, *, before: Answer | None = None, offered: bool = False
    ) -> None:
        """Keep an answer until it has been read back."""
        self.changes += 1
        self.slots[path] = Pending(replace(answer, change=self.changes), self.tries(path), before, offered)
        self.understood()

    def confirm(self, path: Path) -> None:
        if answer := self.answer(path):
            self._settle(path, replace(answer, confirmed=True))

    def take_back(self, path: Path) -> None:
        """Drop an answer that was not confirmed. What it would have corrected stands, and is asked again."""
        slot = self.slot(path)
        if isinstance(slot, Pending) and slot.before:
            self._replace(path, Reopened(slot.before, tries=slot.tries))
        else:
            self.drop(path)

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
            self.take_back(path)
        slot = _standing(self.slot(path))
        without_answer = slot if isinstance(slot, Skipped | Unresolved) else None
        self.slots[path] = Reopened(self.answer(path), without_answer, doubt)

    def leave_as_it_was(self, *paths: Path) -> None:
        """Stop asking again for these fields, or with none given, for any."""
        for path in paths or list(self.slots):
            if isinstance(slot := self.slot(path), Reopened):
                self.slots[path] = _standing(slot)

    def _settle(self, path: Path, answer: Answer) -> None:
        self.slots[path] = Answered(answer)
        self.remarks = tuple(each for each in self.remarks if not _is_taken_by(each, answer))
        self.understood()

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

    def begin_turn(self) -> None:
        self.turns += 1
        if not self.is_over:
            self.outcome = None

    def note_manner(self, **facts: bool) -> None:
        self.manner = replace(self.manner, **facts)

    def understood(self) -> None:
        self.misses_in_a_row = 0

    def not_understood(self) -> None:
        self.misses_in_a_row += 1

    # The session

    def speak(self, language: str) -> None:
        self.language = language

    def admit_caller(self, *, vouched: bool) -> None:
        self.unvouched_since, self.manner = None if vouched else self.changes, Manner()
        if not vouched:  # tries hold an earlier caller's words
            self.leave_as_it_was()
            self.slots = {path: slot for path, slot in self.slots.items() if not isinstance(slot, Open)}

    def add_remark(self, remark: Remark) -> None:
        is_new = all((each.kind, each.text) != (remark.kind, remark.text) for each in self.remarks)
        if is_new and len(self.remarks) < MAX_REMARKS:
            self.remarks += (remark,)

    def mark_offered(self, remark: Remark) -> None:
        self.remarks = tuple(replace(each, offered=True) if each is remark else each for each in self.remarks)

    def raise_alarm(self) -> None:
        self.alarms += 1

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

    def take_over(self, other: "State") -> None:
        """Keep what a caller said before they chose to go on with this session."""
        self.alarms += other.alarms
        for remark in other.remarks:
            self.add_remark(remark)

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
        self.submitted, self.outcome = True, "completed"

    def end(self, outcome: str) -> None:
        self.outcome = outcome


def _is_taken_by(remark: Remark, answer: Answer) -> bool:
    text = remark.text.casefold().strip(" .。")
    return remark.kind in ("statement", "refused") and text in str(answer.value).casefold()


def _standing(slot: Slot) -> Slot:
    if not isinstance(slot, Reopened):
        return slot
    return Answered(slot.answer) if slot.answer else slot.without_answer or _UNTOUCHED
