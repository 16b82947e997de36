"""A session as a piece of work: who it was, what happened in plain words, and what to do about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby

from console.admin import display
from console.data.transcript import transcript
from voiceform.dialogue.privacy import MASK
from voiceform.fields import HtmlInput
from voiceform.runtime.notify.notice import urgent_words
from voiceform.runtime.readout import OWNERS_LANGUAGE, Readout, ReadoutLine
from voiceform.store import attention, outbox, owner_posts
from voiceform.store.database import Db
from voiceform.store.marks import Kind, Mark
from voiceform.store.records import Record

_NAMES = ("name", "given-name", "family-name")  # as a page's `autocomplete` has them

_NOBODY_TO_RING = "They left no number. See whether the transcript says who they are."
_ADVICE: dict[Kind, str] = {
    "urgent": "Ring them now.",
    "unanswered": "Call them back.",
    "no_operator": "Call them back.",
    "cancellation": "Find what they mean and cancel it, then tell them. They know that it still stands.",
    "refused": "Call them back and agree on something else.",
    "unverified": "Check who they are by another way, before you tell them anything.",
    "unresolved": "Ring and ask them again.",
    "unfinished": "Call them back to finish it.",
    "not_taken": "The answers are kept here. Send it again, or enter it yourself.",
    "undelivered": "See that they hear of it another way. A notification can be sent again.",
    "lookup_failed": "Check their answers against your system.",
    "audit_problems": "Check these answers with them.",
    "audit_failed": "Read the answers over yourself.",
    "remarks": "Get back to them if it needs an answer.",
}
_NEEDS_A_NUMBER = ("urgent", "unanswered", "no_operator", "refused", "unresolved", "unfinished")


@dataclass(frozen=True)
class Happening:
    kind: Kind
    at: datetime
    is_handled: bool
    told: list[tuple[str, str]]  # sentences, each perhaps followed by words that were said
    advice: str


class WorkItem:
    def __init__(self, db: Db, record: Record, marks: list[Mark]) -> None:
        self.record, self.readout, self._db = record, Readout(record, OWNERS_LANGUAGE), db
        self.open_ids = [mark.id for mark in marks if not mark.handled_at]
        self.handled_ids = [mark.id for mark in marks if mark.handled_at]
        self.values = [
            line
            for line in (*self.readout.known, *self.readout.lines)
            if line.value is not None and not line.is_secret
        ]
        by_state = sorted(marks, key=lambda mark: bool(mark.handled_at))
        runs = groupby(by_state, lambda mark: (mark.kind, bool(mark.handled_at)))
        self._first_kind = by_state[0].kind if marks else None
        self._quoted: set[str] = set()
        self.happenings = [self._happening(list(run)) for _, run in runs]

    @property
    def band(self) -> str:
        kinds = {each.kind for each in self.happenings if not each.is_handled}
        if "urgent" in kinds:
            return "urgent"
        return "check" if kinds.isdisjoint(attention.CALL_BACKS) else "call_back"

    @property
    def name(self) -> str:
        named = [line for line in self.values if self._input(line).attributes.get("autocomplete") in _NAMES]
        return " ".join(dict.fromkeys(line.value or "" for line in named if not line.entry))

    @cached_property
    def numbers(self) -> list[str]:
        """The one that they used, and any that they gave."""
        record = self.record
        given = [record.plan.value_at(line.path) for line in self.values if self._input(line).kind == "tel"]
        return list(dict.fromkeys(str(each) for each in (record.number, record.mobile, *given) if each))

    def _input(self, line: ReadoutLine) -> HtmlInput:
        form = self.record.form
        return line.field.html_input(form.context(form.languages[0], self.record.last_input_at, aloud=False))

    def _happening(self, marks: list[Mark]) -> Happening:
        kind, is_handled = marks[0].kind, bool(marks[0].handled_at)
        advice = _NOBODY_TO_RING if kind in _NEEDS_A_NUMBER and not self.numbers else _ADVICE[kind]
        if kind == "unfinished" and self._first_kind != kind:  # there is a better reason to ring them
            advice = ""
        told = list(dict.fromkeys(self._told(kind, marks)))
        self._quoted |= {words for _, words in told}
        return Happening(kind, max(mark.raised_at for mark in marks), is_handled, told, advice)

    def _told(self, kind: Kind, marks: list[Mark]) -> Iterator[tuple[str, str]]:
        record, label = self.record, self.readout.label
        match kind:
            case "urgent":
                yield from map(self._alarm, marks)
            case "unanswered":
                yield "Their call was put through to a person, and nobody picked up.", ""
            case "no_operator":
                why = "were texted the number to call" if record.form.operator else "the form has no operator"
                yield f"They asked for a person, and {why}.", self._words(marks[-1])
            case "cancellation" | "remarks":
                yield from self._remarks(kind)
            case "unverified":
                yield "They failed the identity check three times, and were told nothing.", ""
            case "unresolved":
                yield from self._unresolved()
            case "unfinished":
                yield self._stop()
            case "audit_problems":
                problems = record.report.problems if record.report else ()
                yield from ((f"{label(each.field)}: {each.problem}", "") for each in problems)
            case "audit_failed":
                yield "The Auditor gave no report, so nothing has checked the answers together.", ""
            case _:
                yield from self._failures(kind, marks)

    def _alarm(self, mark: Mark) -> tuple[str, str]:
        record = self.record
        alerts = dict(zip(record.alerts, self.readout.alerts, strict=True))
        if mark.path in alerts:
            return "They reached the note:", alerts[mark.path]
        words = self._words(mark) or urgent_words(self._db, record)
        if words == MASK:
            return "They used an urgent word, in a reply that is hidden because it may be sensitive.", ""
        if words:
            return "They said:", words
        if alerts and not mark.turn_id:  # an older database did not keep which note it was
            return "They reached the note:", [*alerts.values()][-1]
        if record.unanswered:
            return "They were told that it went to you as urgent.", ""
        return "They used an urgent word.", ""

    def _remarks(self, kind: Kind) -> Iterator[tuple[str, str]]:
        """Without the words of an alarm, which are kept as a remark too."""
        for remark in self.record.remarks:
            is_ours = kind == "remarks" or remark.kind == "cancel_earlier"
            if is_ours and not any(remark.text in words for words in self._quoted):
                yield f"{display.REMARKS[remark.kind]}:" if kind == "remarks" else "They said:", remark.text

    def _unresolved(self) -> Iterator[tuple[str, str]]:
        for path, words in self.record.unresolved.items():
            yield f"“{self.readout.label(path)}” was left unanswered.{' They said:' if words else ''}", words
        if not self.record.unresolved:
            yield "The form ended for lack of an answer.", ""

    def _stop(self) -> tuple[str, str]:
        record = self.record
        is_asking = record.asking and record.asking not in record.answers
        where = f" at “{self.readout.label(record.asking or '')}”" if is_asking else ""
        return f"They stopped{where}, and the form was not sent.", ""

    def _failures(self, kind: Kind, marks: list[Mark]) -> Iterator[tuple[str, str]]:
        """Of the owner's system, and of messages."""
        label, posts = self.readout.label, owner_posts.of_session(self._db, self.record.id)
        if kind == "lookup_failed":
            for post in posts:
                if post.lookup and post.error:
                    yield f"The form went on without “{label(post.lookup)}”: {post.error}.", ""
        elif kind == "refused":
            refusal = owner_posts.late_refusal(posts)
            what, reason = (f"“{label(refusal.refused or '')}”", refusal.reason) if refusal else ("it", "")
            yield f"Your system refused {what} after they had gone.{' It said:' if reason else ''}", reason
        else:
            ids = {mark.message_id for mark in marks}
            for message in outbox.of_session(self._db, self.record.id):
                if message.id in ids:
                    yield _not_delivered(message), ""

    def _words(self, mark: Mark) -> str:
        return self._said.get(mark.turn_id or 0, "")

    @cached_property
    def _said(self) -> dict[int, str]:
        """By turn. They come from the transcript, and so are masked as it is."""
        return {line.turn_id: line.text for line in transcript(self._db, self.record) if line.kind == "words"}


def _not_delivered(message: outbox.Message) -> str:
    why = f": {message.error}." if message.error else "."
    if message.purpose == "submission":
        is_pending = message.status in outbox.WAITING
        return f"Your system has not taken it{' yet, and will be tried again' if is_pending else ''}{why}"
    verb = "may not have reached" if message.status == "unknown" else "did not reach"
    return f"The {message.purpose} {verb} {display.recipient(message)}{why}"
