"""What a notification says. It is put together as it is sent, so that no answer sits in the outbox."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from voiceform.dialogue.inputs import Arrival, Words
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.render import sms
from voiceform.dialogue.render.statements import written_reference
from voiceform.language import Locale, locale_for
from voiceform.runtime.readout import Readout, ReadoutLine, by_entry
from voiceform.runtime.sender import Refused
from voiceform.runtime.transactions import Transactions
from voiceform.store import owner_posts, submissions
from voiceform.store.database import Db
from voiceform.store.outbox import Message
from voiceform.store.owner_posts import OwnerPost
from voiceform.store.records import Record
from voiceform.understand import is_urgent

Event = Literal["submitted", "urgent", "cancellation", "unanswered", "refused", "photo"]

MAX_TEXT = 300  # characters: two segments in GSM-7


@dataclass(frozen=True)
class Notice:
    id: str
    record: Record
    urgent_words: str | None
    refusal: OwnerPost | None

    @classmethod
    def of(cls, transactions: Transactions, message: Message) -> "Notice":
        with transactions.database.read() as db:
            record = submissions.get(db, message.session_id or "", transactions.clock())
            if record is None:
                raise Refused("erased")
            tries = owner_posts.of_session(db, record.id) if record.delivery == "refused" else []
            return cls(message.body, record, urgent_words(db, record), owner_posts.late_refusal(tries))

    @property
    def event(self) -> str:
        return self.id.partition("_")[0]

    def as_json(self) -> bytes:
        """The only form that holds sensitive values, as an export does."""
        record = self.record
        at = record.completed_at if self.event == "submitted" else None
        payload = {
            "type": f"session.{self.event}",
            "timestamp": (at or record.last_input_at).isoformat(timespec="seconds"),
            "data": record.as_json() | {"urgent_words": self.urgent_words},
        }
        return json.dumps(payload, ensure_ascii=False).encode()

    def subject(self) -> str:
        title, code = self._readout.title, written_reference(self.record.reference)
        phrase = "notice_late_refusal" if self.event == "refused" else f"notice_{self.event}"
        return _one_line(self._locale.say(phrase, title=title, code=code))

    def as_text(self) -> str:
        """What matters most comes first, since the end may be cut off."""
        values = self._worded([line for line in self._values() if not line.is_secret])
        text = "\n".join([self.subject(), *map(_one_line, self._alerts()), *values])
        return sms.thrifty(text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 3] + "...")

    def as_mail(self) -> str:
        parts = [[self.subject(), *map(_one_line, self._alerts())], list(self._worded(self._values()))]
        if report := self.record.report:
            problems = [f"- {each.field}: {_one_line(each.problem)}" for each in report.problems]
            parts.append([self._locale.say("notice_audit"), _one_line(report.summary), *problems])
        parts.append([f"voiceform log {self.record.id}"])
        return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"

    @property
    def _locale(self) -> Locale:
        return locale_for(self.record.form.languages[0])

    @cached_property
    def _readout(self) -> Readout:
        return Readout(self.record)

    def _alerts(self) -> Iterator[str]:
        record, say, readout = self.record, self._locale.say, self._readout
        if number := record.number or record.mobile:
            yield say("notice_number", number=number)
        if record.outcome not in (None, "completed"):
            yield say("notice_outcome", outcome=record.outcome)
        if self.refusal:
            yield say("notice_call_back", labels=readout.label(self.refusal.refused or ""))
            yield from filter(None, [self.refusal.reason])
        elif record.delivery in ("pending", "failed"):
            yield say("notice_not_taken")
        yield from (say("notice_alert", note=note) for note in reversed(readout.alerts))
        if self.urgent_words:
            yield say("notice_said", words=self.urgent_words)
        yield from (say("notice_said", words=remark.text) for remark in record.remarks)
        if record.unresolved:
            yield say("notice_call_back", labels=", ".join(map(readout.label, record.unresolved)))

    def _values(self) -> list[ReadoutLine]:
        told = {*self.record.unresolved, *self.record.declined}
        lines = (*self._readout.known, *self._readout.lines)
        return [line for line in lines if line.value is not None or line.path in told]

    def _worded(self, lines: list[ReadoutLine]) -> Iterator[str]:
        """An entry of a repeat group takes one line."""
        for entry, of_entry in by_entry(lines):
            pairs = [_one_line(f"{line.label}: {self._value(line)}") for line in of_entry]
            yield from [f"{_one_line(entry)} - {'; '.join(pairs)}"] if entry else pairs

    def _value(self, line: ReadoutLine) -> str:
        record, say = self.record, self._locale.say
        if line.is_secret:
            return MASK
        if line.path in record.declined:
            return say(f"{record.declined[line.path]}_label")
        if line.value is None:
            return say("notice_unresolved", words=record.unresolved[line.path])
        return say("notice_unconfirmed", value=line.value) if line.path in record.unconfirmed else line.value


def urgent_words(db: Db, record: Record) -> str | None:
    if not (record.urgent and record.form.urgent):
        return None
    # What a page sent is in the answers alone.
    inputs = [turn.input for turn in submissions.turns_of(db, record)]
    said = [input.text for input in inputs if isinstance(input, Words | Arrival)]
    typed = [answer.words for answer in record.answers.values()]
    locale, phrases = locale_for(record.language), record.form.urgent.all_words
    alarms = (words for words in (*reversed(said), *typed) if is_urgent(words, phrases, locale))
    return next(alarms, None)


def _one_line(text: str) -> str:
    """So that a respondent's words can pass for neither a header nor another answer."""
    return " ".join(text.split())
