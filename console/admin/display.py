"""Stored things in the owner's words. Templates know this module as `display`."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import phonenumbers
from babel import Locale

from console.terminal import counted
from voiceform.dialogue.inputs import printable
from voiceform.dialogue.render.statements import written_reference
from voiceform.forms import Form
from voiceform.runtime.readout import in_general
from voiceform.store.attention import CALL_BACKS, MOST_COUNTED
from voiceform.store.outbox import Message
from voiceform.store.records import Record

CHANNELS = {"voice": "Call", "sms": "Text", "chat": "Chat", "page": "Page"}
STATUSES = {
    "completed": "Submitted",
    "in_progress": "In progress",
    "unfinished": "Unfinished",
    "ended": "Ended",
    "expired": "Expired",
}
READ_BY = {
    "keypad": "keyed in",
    "rule": "read by rule",
    "model": "read by the model",
    "page": "filled in",
    "known": "known",
    "owner": "by the owner",
    "calculated": "calculated",
}
MARKS = {
    "urgent": "Urgent",
    "unanswered": "Nobody picked up",
    "no_operator": "Asked for a person",
    "cancellation": "Wants to cancel",
    "refused": "Refused: call back",
    "unverified": "Not verified",
    "unresolved": "Unresolved",
    "unfinished": "Unfinished",
    "not_taken": "Not in your system",
    "undelivered": "Not delivered",
    "lookup_failed": "Look-up failed",
    "audit_problems": "Audit problems",
    "audit_failed": "Audit failed",
    "remarks": "Remarks",
}
DECLINES = {"dont_know": "Does not know", "refused": "Would rather not say"}
REMARKS = {
    "question": "Asked, and got no answer",
    "statement": "Mentioned",
    "refused": "Turned down by the Reviewer",
    "stale": "In reply to a question that was settled",
    "cancel_earlier": "Wants to cancel something",
    "photo": "Sent a picture",
    "late": "Sent too late, and not saved",
}
CAUSES = {
    "cap": "Too many tries",
    "timeout": "Model too slow",
    "outage": "Model outage",
    "setup": "Model set-up",
    "blocked": "Blocked by the provider",
    "budget": "Call limit reached",
}
AGENTS = {
    "orchestrator": "Orchestrator",
    "quickcheck": "QuickCheck",
    "reviewer": "Reviewer",
    "auditor": "Auditor",
}


def title(form: Form) -> str:
    return in_general(form, form.title.say(form.languages[0]))


def form_names(ids: Iterable[str], forms: Mapping[str, Form]) -> dict[str, str]:
    """For choosing among forms. An id tells apart those that share a title, and names one that is gone."""
    titles = {id: title(form) for id, form in forms.items()}
    uses = Counter(titles.values())
    names = {id: name if uses[name] == 1 else f"{name} ({id})" for id, name in titles.items()}
    return {id: names.get(id, id) for id in ids}


def purpose(form: Form) -> str:
    return in_general(form, form.purpose.say(form.languages[0])) if form.purpose else ""


def status(record: Record) -> str:
    return STATUSES[record.standing]


def tone(mark: str) -> str:
    """A style's class."""
    return "bad" if mark == "urgent" else "warn" if mark in CALL_BACKS else "accent"


def language(tag: str) -> str:
    return str(Locale("en").languages.get(tag.partition("-")[0], tag))


def languages(form: Form) -> str:
    return ", ".join(dict.fromkeys(map(language, form.languages)))


def outcome(word: str) -> str:
    return word[:1].upper() + word[1:].replace("_", " ")


def disposition(word: str) -> str:
    """A contact stays `in_progress` between one call and the next."""
    return "Begun" if word == "in_progress" else outcome(word)


def reference(digits: str) -> str:
    return written_reference(digits)


def phone_number(number: str) -> str:
    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return number
    return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def day(moment: datetime, zone: str) -> str:
    local = moment.astimezone(ZoneInfo(zone))
    return f"{local.day} {local:%b %Y}"


def recent_day(moment: datetime, now: datetime, zone: str) -> str:
    ago = now.astimezone(ZoneInfo(zone)).date() - moment.astimezone(ZoneInfo(zone)).date()
    return {0: "Today", 1: "Yesterday"}.get(ago.days) or day(moment, zone)


def clock(moment: datetime, zone: str, pattern: str = "%H:%M %Z") -> str:
    return moment.astimezone(ZoneInfo(zone)).strftime(pattern)


def count(number: int, noun: str = "") -> str:
    return counted(number, noun) if noun else f"{number:,}"


def waiting(sessions: int) -> str:
    return f"{MOST_COUNTED - 1}+" if sessions >= MOST_COUNTED else str(sessions)


def percent(fraction: float) -> str:
    """Never rounded to none or all, which would hide the few that an owner is looking for."""
    if 0 < fraction < 0.01:
        return "<1%"
    return ">99%" if 0.99 < fraction < 1 else f"{fraction:.0%}"


def seconds(amount: float) -> str:
    return f"{amount:.2f}".rstrip("0").rstrip(".") + " s"


def recipient(message: Message) -> str:
    if message.kind == "webhook":  # the rest of a URL is often its only secret
        return urlsplit(message.recipient).hostname or ""
    return phone_number(message.recipient) if message.kind == "text" else message.recipient


def indented(data: object) -> str:
    return printable(json.dumps(data, ensure_ascii=False, indent=2))
