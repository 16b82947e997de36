"""Finds all that is stored about a phone number, however the owner typed it."""

from console.data.phone_numbers import e164
from console.terminal import counted
from voiceform.errors import VoiceformError
from voiceform.phone_numbers import country_of_number
from voiceform.settings import Settings
from voiceform.store import erasure, submissions
from voiceform.store.database import Db
from voiceform.store.erasure import Traces


def find_traces(db: Db, typed: str, settings: Settings) -> Traces:
    """A number with no country code is tried in each country that the service has to do with."""
    numbers = [e164(typed)]
    if numbers == [None]:
        numbers = [*(e164(typed, country) for country in _countries(db, settings)), e164(f"+{typed}")]
    found = [erasure.find(db, number) for number in dict.fromkeys(numbers) if number]
    if not found:
        raise VoiceformError(f'"{typed}" is not a phone number. Give + and the country code: +12025550143.')
    known = [traces for traces in found if traces.is_exact] or [traces for traces in found if traces][:1]
    if len(known) > 1:
        either = " or ".join(traces.number for traces in known)
        raise VoiceformError(f'"{typed}" could be {either}. Nothing was erased. Give the one that you mean.')
    return (known or found)[0]


def _countries(db: Db, settings: Settings) -> list[str]:
    forms = [form for id in submissions.form_ids(db) for form in submissions.versions(db, id, trials=True)]
    ours = [country_of_number(e164(number or "")) for number in (settings.sms_from, *erasure.our_numbers(db))]
    spoken = [tag.partition("-")[2] for form in forms for tag in form.languages]
    countries = (*ours, *settings.sms_countries, *spoken)
    return [*dict.fromkeys(country.upper() for country in countries if country)] or ["US"]


def describe(traces: Traces) -> str:
    found = f"{counted(len(traces.sessions), 'session')} and {counted(traces.messages, 'text')}"
    if places := traces.contacts + len(traces.listings):
        found += f", and {counted(places, 'row')} of campaigns' lists"
    if traces.mentions:
        found += f", and the number itself in {counted(len(traces.mentions), 'other session')}"
    return found


def from_other_numbers(db: Db, traces: Traces) -> list[str]:
    """A line for each session that would go although it may be somebody else's, who gave this number."""
    return [
        f"Session {session_id} of {form_id} came from another number, {number}, and gave this one. "
        f"It is erased too. `voiceform log {session_id}` shows it until then."
        for session_id, form_id, number in erasure.from_other_numbers(db, traces)
    ]
