"""A session as its owner sees it, live or long expired."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import InstanceOf

from voiceform.dialogue.agent_messages import Failed, Report
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.slots import Answer
from voiceform.dialogue.state import Audit, Remark
from voiceform.fields import Decline, Field, Value
from voiceform.forms import Form, Plan
from voiceform.language import locale_for
from voiceform.store.hindsight import Hindsight

Status = Literal["in_progress", "completed", "ended", "expired"]
Delivery = Literal["delivered", "pending", "failed", "refused"]
Standing = Literal["answered", "unresolved", "dont_know", "refused", "unanswered"]
Offered = dict[str, tuple[tuple[str, str], ...]]  # the values and labels that each look-up gave


@dataclass(frozen=True)
class Correction:
    """The owner changed an answer. This is how the field stood before."""

    change: int  # `State.changes` once it had been made
    field: str
    at: datetime
    stood: Standing
    was: Value | None  # never a sensitive value
    words: str  # the respondent's
    channel: Channel | None  # on which the respondent had answered, if it was their answer

    def as_json(self) -> dict[str, Any]:
        return {
            "field": self.field,
            "at": _iso(self.at),
            "stood": self.stood,
            "was": self.was,
            "words": self.words,
        }


@dataclass(frozen=True)
class Record:
    id: str
    revision: int
    form: Form  # the version that the session used, with the fields that have been marked sensitive since
    reference: str
    status: Status
    has_stopped: bool  # it is in progress, but its call has ended or it has gone quiet
    outcome: str | None
    trial: bool
    channel: Channel  # the one that it began on
    language: str
    number: str | None
    our_number: str | None
    mobile: str | None
    started_at: datetime
    last_input_at: datetime
    completed_at: datetime | None
    asking: str | None  # where an unfinished session stands
    answers: dict[str, Answer]  # by path: those that apply, in the form's order, sensitive ones included
    plan: InstanceOf[Plan]
    known: dict[str, Value]
    declined: dict[str, Decline]
    seed: str
    unconfirmed: list[str]  # answers that were still to be read back, and so may have been misheard
    remarks: tuple[Remark, ...]
    unresolved: dict[str, str]  # the respondent's words, by field
    audit: Audit | None
    fallback: Failed | None
    urgent: bool
    alerts: tuple[str, ...]  # the notes that raised one
    unanswered: bool  # it was handed over, and nobody picked up
    offered: Offered
    delivery: Delivery | None  # to `submit_to`
    corrections: list[Correction]
    hindsight: InstanceOf[Hindsight] | None  # if there are such fields

    @property
    def counts_from(self) -> datetime:
        """The moment for which its conditions and calculations are worked out."""
        return self.completed_at or self.last_input_at

    def field_at(self, path: str) -> Field:
        """With the options that this respondent was offered, in their order."""
        field = self.form.field_at(path)
        if not (field.options_source or field.is_shuffled):
            return field
        source = self.form.path_of(field.options_source or "", path)
        return field.with_options(self.offered.get(source or ""), self.seed)

    @property
    def standing(self) -> str:
        """The status as its owner would put it."""
        return "unfinished" if self.has_stopped else self.status

    @property
    def values(self) -> dict[str, Value]:
        return {name: answer.value for name, answer in self.answers.items()}

    @property
    def order(self) -> dict[str, list[Value]]:
        """The order in which each shuffled choice's options were offered."""
        locale = locale_for(self.language)
        shuffled = (self.field_at(field.name) for field in self.plan.fields if field.is_shuffled)
        return {field.name: [item.value for item in field.menu(locale)] for field in shuffled}

    @property
    def report(self) -> Report | None:
        """The Auditor's report, unless an answer has changed since."""
        audit = self.audit
        changes = [
            *(each.change for each in self.answers.values()),
            *(each.change for each in self.corrections),
        ]
        if audit is None or any(change > audit.as_of for change in changes):
            return None
        return audit.report

    def as_json(self) -> dict[str, Any]:
        """What an export's line and a webhook's `data` hold."""
        report = self.report
        return {
            "id": self.id,
            "status": self.status,
            "outcome": self.outcome,
            "answers": self.plan.answers,
            "known": self.known,
            "declined": self.declined,
            "order": self.order,
            "alerts": list(self.alerts),
            "delivery": self.delivery,
            "form": self.form.id,
            "form_version": self.form.version,
            "reference": self.reference,
            "channel": self.channel,
            "language": self.language,
            "from_number": self.number,
            "started_at": _iso(self.started_at),
            "completed_at": self.completed_at and _iso(self.completed_at),
            "urgent": self.urgent,
            "unconfirmed": self.unconfirmed,
            "unresolved": self.unresolved,
            "remarks": [remark.text for remark in self.remarks],
            "audit": report
            and {
                "summary": report.summary,
                "problems": [{"field": each.field, "problem": each.problem} for each in report.problems],
            },
            "fallback": self.fallback and self.fallback.cause,
            "trial": self.trial,
            "corrections": [each.as_json() for each in self.corrections],
        }


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
