"""Who may be texted: opt-outs, landlines, and the guards against SMS pumping."""

from functools import lru_cache

import phonenumbers
from phonenumbers import PhoneNumberType

from voiceform.runtime.work import Work, Workshop
from voiceform.settings import Settings
from voiceform.store import counters, opt_outs, outbox, secrets
from voiceform.store.outbox import Message

OPTED_OUT = "the number has opted out"
TEXTS_TODAY = "texts"

_NEVER_TEXTED = (PhoneNumberType.FIXED_LINE, PhoneNumberType.PREMIUM_RATE, PhoneNumberType.SHARED_COST)


class TextingRules:
    def __init__(self, shop: Workshop, settings: Settings) -> None:
        self._settings = settings
        self._key = secrets.get(shop.database, "opt_outs")

    def objection(self, work: Work, text: Message) -> str | None:
        """Why this text must not go, in words for the owner."""
        number = text.recipient
        if not text.sender:
            return "there is no number to send from: set VOICEFORM_SMS_FROM"
        if self.has_opted_out(work, number, text.trial):
            return OPTED_OUT
        if text.purpose == "notification":
            return None  # the owner chose this number, and must hear of every submission
        if text.purpose != "reply" and (_is_landline(number) or outbox.is_known_landline(work.db, number)):
            return outbox.LANDLINE
        return None if text.trial else self._pumping(work, text)

    def has_opted_out(self, work: Work, number: str, trial: bool) -> bool:
        return opt_outs.has(work.db, self.disguised(number, trial))

    def opt_out(self, work: Work, number: str, trial: bool) -> None:
        opt_outs.add(work.db, self.disguised(number, trial))
        outbox.block_waiting(work.db, number, trial, OPTED_OUT)

    def opt_in(self, work: Work, number: str, trial: bool) -> None:
        opt_outs.remove(work.db, self.disguised(number, trial))

    def disguised(self, number: str, trial: bool) -> str:
        return secrets.disguise(self._key, f"trial {number}" if trial else number)

    def _pumping(self, work: Work, text: Message) -> str | None:
        settings = self._settings
        if _country(text.recipient) not in self._countries(text.sender):
            return "the number's country is not in VOICEFORM_SMS_COUNTRIES"
        sent = outbox.sent_since(work.db, text.recipient, work.now - counters.DAY)
        if text.purpose == "link" and sent.get("link", 0) >= settings.links_per_number:
            return "VOICEFORM_LINKS_PER_NUMBER is used up"
        if sum(sent.values()) >= settings.texts_per_number:
            return "VOICEFORM_TEXTS_PER_NUMBER is used up"
        if counters.get(work.db, TEXTS_TODAY, work.now) >= settings.texts_per_day:
            return "VOICEFORM_TEXTS_PER_DAY is used up"
        return None

    def _countries(self, sender: str) -> set[str]:
        own = _country(sender)
        return {country.upper() for country in self._settings.sms_countries} or ({own} if own else set())


@lru_cache(maxsize=4096)
def _parsed(number: str) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(number) if number.startswith("+") else None
    except phonenumbers.NumberParseException:
        return None


def _country(number: str) -> str | None:
    """An unassigned number, such as a fictional one, counts for the main country of its calling code."""
    parsed = _parsed(number)
    if parsed is None:
        return None
    return phonenumbers.region_code_for_number(parsed) or phonenumbers.region_code_for_country_code(
        parsed.country_code or 0
    )


def _is_landline(number: str) -> bool:
    parsed = _parsed(number)
    return parsed is not None and phonenumbers.number_type(parsed) in _NEVER_TEXTED
