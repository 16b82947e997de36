"""All that the dialogue remembers between turns, and the only code that changes it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from dataclasses import field as default
from typing import Literal, TypeVar

from voiceform.dialogue.agent_messages import Failed, Report
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.outreach import Outreach, Pickup
from voiceform.dialogue.questions import AskOwner, Question
from voiceform.dialogue.slot_table import SlotTable
from voiceform.dialogue.slots import (
    Answer,
    Known,
    LookedUp,
    Open,
    Reopened,
    Requested,
)
from voiceform.forms import Path, PathParts, parts_of

RemarkKind = Literal["question", "statement", "refused", "stale", "cancel_earlier", "late", "photo"]

T = TypeVar("T")

MAX_REMARKS = 50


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
class State(SlotTable):
    language: str
    reference: str
    remarks: tuple[Remark, ...] = ()
    submitted: bool = False
    outcome: str | None = None
    undelivered: bool = False  # `submit_to` had not taken the submission when the session closed
    alarms: int = 0  # times that the owner has been alerted
    alerted: tuple[Path, ...] = ()  # by these notes
    seed: str = ""  # for the order of shuffled options
    failed_checks: int = 0
    refusals: int = 0  # by the owner's system
    places: tuple[str, ...] = ()  # taken in these quotas
    removals: tuple[tuple[int, Path], ...] = ()  # of entries, each with `changes` once it had gone
    last_words: str = ""  # the owner's, from `submit_to` or a full quota

    awaiting: dict[Channel, Question] = default(default_factory=dict)
    summarised: dict[Channel, int] = default(default_factory=dict)  # `changes` at the last summary
    turns: int = 0  # picks among a phrase's wordings
    manner: Manner = Manner()
    unvouched_since: int | None = None  # `changes` when the latest caller joined, if nobody vouches for them

    audit: Audit | None = None
    followed_up_at: int | None = None  # `changes` when the Auditor's doubts were taken up
    scripted: bool = False  # the fallback has run, so no agent is consulted
    link_sent: bool = False
    mobile: str | None = None  # keyed in by a caller whose own number takes no texts
    outreach: Outreach | None = None

    def copy(self) -> "State":
        own = State(**vars(self))
        own.slots, own.awaiting, own.summarised = dict(self.slots), dict(self.awaiting), dict(self.summarised)
        return own

    @property
    def is_over(self) -> bool:
        """Someone who has opted out of messages can still come back to the form."""
        return self.submitted or self.outcome not in (None, "opted_out")

    @property
    def status(self) -> Literal["in_progress", "completed", "ended"]:
        return "completed" if self.submitted else "ended" if self.outcome else "in_progress"

    @property
    def is_dialled(self) -> bool:
        """Whether we placed the latest call."""
        return self.outreach is not None and self.outreach.pickup is not None

    @property
    def urgent(self) -> bool:
        return self.alarms > 0

    @property
    def heard_urgent_words(self) -> bool:
        return self.alarms > len(self.alerted)

    @property
    def is_consulting(self) -> bool:
        return any(question.is_a_wait for question in self.awaiting.values())

    @property
    def is_delivering(self) -> bool:
        return any(question.about == AskOwner(None) for question in self.awaiting.values())

    @property
    def is_asking_owner(self) -> bool:
        return any(isinstance(question.about, AskOwner) for question in self.awaiting.values())

    @property
    def awaits_a_photo(self) -> bool:
        return self.status != "ended" and any(isinstance(slot, Requested) for slot in self.slots.values())

    def moved(self, path: Path, since: int) -> Path | None:
        """What a path of that time is called now. None if its entry has been removed."""
        own = parts_of(path)
        for change, removed in self.removals:
            group, entry, _ = parts_of(removed)
            if change > since and group == own.group and entry <= own.entry:
                if entry == own.entry:
                    return None
                own = own._replace(entry=own.entry - 1)
        return own.path

    def renumbered(self, by_path: Mapping[Path, T], since: int) -> dict[Path, T]:
        return {now: each for path, each in by_path.items() if (now := self.moved(path, since))}

    # Changes to the slots that reach further

    def refuse(self, path: Path, why: str) -> None:
        """The owner's system will not have this answer, so it is asked for next."""
        self._replace(path, Reopened(refusal=why))
        self.refusals += 1

    def remove_entry(self, group: str, removed: int) -> None:
        """Later entries move up, and so do the answers to whether there is another."""
        self.changes += 1
        self.removals += ((self.changes, PathParts(group, removed, "").path),)
        self.slots, self.summarised = self.renumbered(self.slots, self.changes - 1), {}
        # A reply from the owner's system is on its way, and is checked against the values when it comes.
        self.awaiting = {
            channel: replace(question, under=None)
            for channel, question in self.awaiting.items()
            if isinstance(question.about, AskOwner)
        }

    def _settle(self, path: Path, answer: Answer) -> None:
        super()._settle(path, answer)
        self.remarks = tuple(each for each in self.remarks if not _is_taken_by(each, answer))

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
        if not facts.items() <= vars(self.manner).items():
            self.manner = replace(self.manner, **facts)

    # The session

    def speak(self, language: str) -> None:
        self.language = language

    def admit_caller(self, *, vouched: bool) -> None:
        self.unvouched_since, self.manner = None if vouched else self.changes, Manner()
        if not vouched:  # tries hold an earlier caller's words
            self.leave_as_it_was()
            self.remarks = tuple(replace(each, offered=True) for each in self.remarks)
            self.slots = {path: slot for path, slot in self.slots.items() if not isinstance(slot, Open)}

    def vouch_for_caller(self) -> None:
        self.unvouched_since = None

    def reach_out(self, outreach: Outreach | None) -> None:
        self.outreach = outreach

    def note_pickup(self, pickup: Pickup | None) -> None:
        self.outreach = self.outreach and replace(self.outreach, pickup=pickup)

    def reach_voicemail(self, pickup: Pickup) -> None:
        """Whatever was made of the machine's greeting is undone."""
        for path in [path for path, answer in self.answers.items() if answer.change > pickup.changes]:
            self.take_back(path)
        self.slots = {path: slot for path, slot in self.slots.items() if not isinstance(slot, Open)}
        self.remarks = self.remarks[: pickup.remarks]
        self.failed_checks = pickup.failed_checks
        ended = replace(pickup, by="voicemail")
        self.outreach = self.outreach and replace(self.outreach, pickup=ended, message_left=True)

    def fail_check(self, times: int = 1) -> None:
        self.failed_checks += times

    def hold_places(self, quotas: tuple[str, ...]) -> None:
        self.places = quotas

    def add_remark(self, remark: Remark) -> None:
        is_new = all((each.kind, each.text) != (remark.kind, remark.text) for each in self.remarks)
        if is_new and len(self.remarks) < MAX_REMARKS:
            self.remarks += (remark,)

    def mark_offered(self, remark: Remark) -> None:
        self.remarks = tuple(replace(each, offered=True) if each is remark else each for each in self.remarks)

    def raise_alarm(self, note: Path | None = None) -> None:
        self.alarms += 1
        self.alerted += (note,) if note else ()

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
        gave = {name for slot in self.slots.values() if isinstance(slot, LookedUp) for name in slot.gave}
        known = {
            path: slot for path, slot in self.slots.items() if isinstance(slot, Known) and path not in gave
        }
        self.slots, self.awaiting, self.summarised = dict(known), {}, {}
        self.audit = self.followed_up_at = None

    def submit(self, applicable: Collection[Path], outcome: str, *, delivered: bool = True) -> None:
        self.leave_as_it_was()
        self.slots = {
            path: slot
            for path, slot in self.slots.items()
            if isinstance(slot, Known) or (path in applicable and not isinstance(slot, Open))
        }
        self.awaiting = {}
        self.submitted, self.outcome, self.undelivered = True, outcome, not delivered

    def deliver(self, known: Mapping[str, Answer]) -> None:
        """The owner's system has taken the submission after all, and given these values."""
        self.slots |= {name: Known(value) for name, value in known.items()}
        self.undelivered = False

    def keep_last_words(self, text: str) -> None:
        self.last_words = text

    def end(self, outcome: str) -> None:
        self.outcome = outcome


def _is_taken_by(remark: Remark, answer: Answer) -> bool:
    text = remark.text.casefold().strip(" .。")
    return remark.kind in ("statement", "refused") and text in str(answer.value).casefold()
