"""Who may be texted: opt-outs, landlines, and the guards against SMS pumping. Refusals are `causes`."""

from voiceform.phone_numbers import country_of_number, takes_no_texts
from voiceform.runtime.transactions import Transaction
from voiceform.settings import Settings
from voiceform.store import counters, opt_outs, outbox, secrets, tasks
from voiceform.store.database import Database
from voiceform.store.outbox import Message, Purpose

_TODAY = "texts"
_FROM_A_CALL: tuple[Purpose, ...] = ("link", "photo request")  # whose caller ID may be forged


class TextingRules:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._settings = settings
        self._key = secrets.get(database, "opt_outs")

    def ban(self, tx: Transaction, text: Message) -> str | None:
        """Why this text must not go, caps aside."""
        number = text.recipient
        if not text.sender:
            return "no_sender"
        if self.has_opted_out(tx, number, text.trial):
            return "opted_out"
        if text.purpose == "notification":
            return None  # the owner chose this number, and must hear of every submission
        if text.purpose != "reply" and (takes_no_texts(number) or outbox.is_known_landline(tx.db, number)):
            return "landline"
        if text.purpose == "invitation" and self.is_on_do_not_call(tx, number):
            return "do_not_call"
        return None if text.trial or self.allows_country(number, text.sender) else "country"

    def allows_country(self, number: str, sender: str) -> bool:
        allowed = [each.upper() for each in self._settings.sms_countries] or [country_of_number(sender) or ""]
        return country_of_number(number) in allowed

    def is_on_do_not_call(self, tx: Transaction, number: str) -> bool:
        return opt_outs.is_forbidden(tx.db, self.disguised(number, trial=False))

    def objection(self, tx: Transaction, text: Message) -> str | None:
        """Why this text could not be queued now. Nothing is written."""
        if (cause := self.ban(tx, text)) or text.trial or text.purpose == "notification":
            return cause
        settings, sent = self._settings, outbox.sent_since(tx.db, text.recipient, tx.now - counters.DAY)
        if (
            text.purpose in _FROM_A_CALL
            and sum(sent.get(each, 0) for each in _FROM_A_CALL) >= settings.links_per_number
        ):
            return "links_per_number"
        if sum(sent.values()) >= settings.texts_per_number:
            return "texts_per_number"
        return "texts_per_day" if counters.get(tx.db, _TODAY, tx.now) >= settings.texts_per_day else None

    def objection_to_inviting(self, tx: Transaction, number: str, sender: str, trial: bool) -> str | None:
        return self.objection(tx, Message(None, "text", "invitation", number, sender, "", trial))

    def admit(self, tx: Transaction, text: Message) -> str | None:
        """As `objection`; and if there is none, the text is counted."""
        if text.purpose != "notification":  # it has no cap, and turns would deadlock on the owner's number
            self.lock_number(tx, text.recipient, text.trial)
        if (cause := self.objection(tx, text)) or text.trial:
            return cause
        if text.purpose == "notification":
            counters.take(tx.db, _TODAY, tx.now)
        elif not counters.take(tx.db, _TODAY, tx.now, limit=self._settings.texts_per_day):
            return "texts_per_day"
        return None

    def lock_number(self, tx: Transaction, number: str, trial: bool) -> None:
        counters.lock_number(tx.db, self.disguised(number, trial), tx.now)

    def has_opted_out(self, tx: Transaction, number: str, trial: bool) -> bool:
        return opt_outs.has(tx.db, self.disguised(number, trial))

    def opt_out(self, tx: Transaction, number: str, trial: bool) -> None:
        opt_outs.add(tx.db, self.disguised(number, trial))
        self.block_queued(tx, number, trial, "opted_out")

    def opt_in(self, tx: Transaction, number: str, trial: bool) -> None:
        opt_outs.remove(tx.db, self.disguised(number, trial))

    def block_queued(self, tx: Transaction, number: str, trial: bool, cause: str | None) -> None:
        for text in outbox.end_queued(tx.db, number, trial, "blocked", tx.now, cause):
            tasks.cancel(tx.db, "text", str(text.id))

    def disguised(self, number: str, trial: bool) -> str:
        return secrets.disguise(self._key, f"trial {number}" if trial else number)
