"""What a notification says. It is put together as it is sent, so that no answer sits in the outbox."""

import json
from dataclasses import dataclass
from typing import Literal

from voiceform.dialogue.inputs import Arrival, Words
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.render import sms
from voiceform.dialogue.render.statements import written_reference
from voiceform.fields import Field
from voiceform.language import Locale, locale_for
from voiceform.runtime.sender import Refused
from voiceform.runtime.transactions import Transactions
from voiceform.store import submissions, turns
from voiceform.store.database import Db
from voiceform.store.outbox import Message
from voiceform.store.records import Record
from voiceform.understand import is_urgent

Event = Literal["submitted", "urgent", "cancellation"]

MAX_TEXT = 300  # characters: two segments in GSM-7


@dataclass(frozen=True)
class Notice:
    id: str
    record: Record
    urgent_words: str | None

    @classmethod
    def of(cls, transactions: Transactions, message: Message) -> "Notice":
        with transactions.database.read() as db:
            record = submissions.get(db, message.session_id or "", transactions.clock())
            if record is None:
                raise Refused("erased")
            return cls(message.body, record, _urgent_words(db, record))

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
        record, locale = self.record, self._locale
        title, code = record.form.title.say(locale.tag), written_reference(record.reference)
        return _one_line(locale.say(f"notice_{self.event}", title=title, code=code))

    def as_text(self) -> str:
        """What matters most comes first, since the end may be cut off."""
        answers = [self._line(field) for field in self._fields() if not field.sensitive]
        text = "\n".join([self.subject(), *self._alerts(), *answers])
        return sms.thrifty(text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 3] + "...")

    def as_mail(self) -> str:
        parts = [[self.subject(), *self._alerts()], [self._line(field) for field in self._fields()]]
        if report := self.record.report:
            problems = [f"- {each.field}: {_one_line(each.problem)}" for each in report.problems]
            parts.append([self._locale.say("notice_audit"), _one_line(report.summary), *problems])
        parts.append([f"voiceform log {self.record.id}"])
        return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"

    @property
    def _locale(self) -> Locale:
        return locale_for(self.record.form.languages[0])

    def _alerts(self) -> list[str]:
        record, locale, alerts = self.record, self._locale, []
        if number := record.number or record.mobile:
            alerts.append(locale.say("notice_number", number=number))
        if self.urgent_words:
            alerts.append(locale.say("notice_said", words=_one_line(self.urgent_words)))
        alerts += [locale.say("notice_said", words=_one_line(remark.text)) for remark in record.remarks]
        if labels := [record.form.by_name[name].title(locale) for name in record.unresolved]:
            alerts.append(locale.say("notice_call_back", labels=", ".join(labels)))
        return alerts

    def _fields(self) -> list[Field]:
        told = {*self.record.answers, *self.record.unresolved}
        return [field for field in self.record.form.fields if field.name in told]

    def _line(self, field: Field) -> str:
        record, locale = self.record, self._locale
        answer = record.answers.get(field.name)
        if field.sensitive:
            value = MASK
        elif answer is None:
            value = locale.say("notice_unresolved", words=record.unresolved[field.name])
        else:
            value = field.written(answer.value, record.form.context(locale.tag, record.last_input_at))
            value = (
                locale.say("notice_unconfirmed", value=value) if field.name in record.unconfirmed else value
            )
        return _one_line(f"{field.title(locale)}: {value}")


def _urgent_words(db: Db, record: Record) -> str | None:
    if not (record.urgent and record.form.urgent):
        return None
    # What a page sent is in the answers alone.
    inputs = [turn.input for turn in turns.of_session(db, record.id)]
    said = [input.text for input in inputs if isinstance(input, Words | Arrival)]
    typed = [answer.words for answer in record.answers.values()]
    locale, phrases = locale_for(record.language), record.form.urgent.all_words
    alarms = (words for words in (*reversed(said), *typed) if is_urgent(words, phrases, locale))
    return next(alarms, None)


def _one_line(text: str) -> str:
    """So that a respondent's words can pass for neither a header nor another answer."""
    return " ".join(text.split())
