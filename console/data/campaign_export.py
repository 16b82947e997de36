"""A campaign's contacts, with their histories and answers, in pieces, so that memory stays flat."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from console.data.campaign_report import attempt_in_words, moment
from console.data.export import json_line
from console.data.export.as_csv import as_csv
from console.data.export.as_xlsx import as_xlsx
from console.data.export.columns import Cell, field_columns
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.runtime.campaigns.status import CampaignStatus, ContactHistory
from voiceform.runtime.runtime import Runtime
from voiceform.store import form_versions, sensitive_names, submissions
from voiceform.store.records import Record

_OWN = (
    "row",
    "phone",
    "disposition",
    "reason",
    "attempts",
    "history",
    "next_attempt_at",
    "session",
    "outcome",
)


def export(runtime: Runtime, name: str, format: str) -> Iterator[bytes]:
    """`format` is a key of the usual export's MEDIA_TYPES. Only the workbook has a sheet of rates."""
    status = runtime.campaigns.status(name)
    form = form_of(runtime, status)
    people = ((each, _record(runtime, each)) for each in runtime.campaigns.contacts(name))
    if format == "jsonl":
        return (json_line(contact_json(each) | _values(form, each, record)) for each, record in people)
    known, answers = (
        [each.name for each in form.known if not form.is_secret(each.name)],
        field_columns(form, form.fields),
    )
    headings = [*_OWN, *(f"known.{each}" for each in known), *(f"answers.{each}" for each in answers)]
    rows = (
        [
            *_own_cells(each, record, form.timezone),
            *(_cell(each.contact.known.get(value)) for value in known),
            *(cell(record, "") if record else None for cell in answers.values()),
        ]
        for each, record in people
    )
    if format == "csv":
        return as_csv(headings, rows)
    figures: dict[str, Cell] = {
        **{str(key): count for key, count in status.counts.items()},
        "erased": status.erased,
        **status.rates,
    }
    sheets = [("Contacts", headings), ("Counts and rates", ["figure", "value"])]
    return as_xlsx(sheets, _on_two_sheets(rows, figures))


def status_json(runtime: Runtime, name: str) -> Iterator[bytes]:
    """One object, whose last key is the contacts."""
    status = runtime.campaigns.status(name)
    campaign, settings = status.campaign, status.campaign.settings
    summary = {
        "name": campaign.name,
        "form": campaign.form_id,
        "state": status.state,
        "stopped": campaign.state == "stopped",
        "reason": campaign.why,
        "started_at": _iso(campaign.created_at),
        "next_attempt_at": _iso(status.next_at),
        "from": settings.sender,
        "by": settings.by,
        "retry_after_seconds": [each.total_seconds() for each in settings.retry_after],
        "hours": settings.hours.root,
        "at_once": settings.at_once,
        "consent": settings.consent,
        "total": campaign.listed,
        "counts": status.counts,
        "erased": status.erased,
        "rates": status.rates,
        "results": [vars(each) for each in status.attempts],
    }
    yield json.dumps(summary)[:-1].encode() + b', "contacts": [\n'
    for at, each in enumerate(runtime.campaigns.contacts(name)):
        yield b"," * bool(at) + json_line(contact_json(each))
    yield b"]}\n"


def contact_json(history: ContactHistory) -> dict[str, Any]:
    contact = history.contact
    return {
        "phone": contact.number,
        "disposition": contact.disposition,
        "attempts": contact.attempts,
        "session": contact.session_id,
        "row": contact.list_row,
        "reason": contact.reason,
        "next_attempt_at": _iso(contact.due_at),
        "history": [
            {
                "by": each.way,
                "at": _iso(each.started_at),
                "result": each.result or ("unknown" if each.stage == "unknown" else "under_way"),
                "asked_for": each.was_asked_for,
                "seconds": each.seconds,
                "call": each.carrier_id,
            }
            for each in history.attempts
        ],
    }


def form_of(runtime: Runtime, status: CampaignStatus) -> Form:
    """As it was when the campaign began."""
    served = runtime.forms.get(status.campaign.form_id)
    with runtime.transactions.read() as tx:
        return sensitive_names.applied(tx.db, form_versions.get(tx.db, status.campaign.form_version), served)


def _record(runtime: Runtime, history: ContactHistory) -> Record | None:
    if history.contact.session_id is None:
        return None
    with runtime.transactions.read() as tx:
        return submissions.get(tx.db, history.contact.session_id, tx.now)


def _values(form: Form, history: ContactHistory, record: Record | None) -> dict[str, Any]:
    line = record.as_json() if record else {}
    known = {name: value for name, value in history.contact.known.items() if not form.is_secret(name)}
    return {"outcome": line.get("outcome"), "known": known, "answers": line.get("answers", {})}


def _own_cells(history: ContactHistory, record: Record | None, zone: str) -> list[Cell]:
    contact = history.contact
    story = (
        f"{moment(each.started_at, zone)} {each.way}: {attempt_in_words(each)}" for each in history.attempts
    )
    due = contact.due_at and contact.due_at.astimezone(ZoneInfo(zone)).replace(tzinfo=None, microsecond=0)
    standing: list[Cell] = [contact.disposition, contact.reason, contact.attempts, "\n".join(story), due]
    return [
        contact.list_row,
        contact.number,
        *standing,
        contact.session_id,
        record.outcome if record else None,
    ]


def _on_two_sheets(rows: Iterator[list[Cell]], figures: dict[str, Cell]) -> Iterator[tuple[int, list[Cell]]]:
    yield from ((0, row) for row in rows)
    yield from ((1, [name, value]) for name, value in figures.items())


def _cell(value: Value | None) -> Cell:
    return ", ".join(value) if isinstance(value, list) else value


def _iso(at: datetime | None) -> str | None:
    return at.isoformat(timespec="seconds") if at else None
