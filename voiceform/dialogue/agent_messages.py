"""What the dialogue asks of an agent, and what comes back.

A request is plain data and holds all that the agent may see, so it can be stored as a task,
and so that a `sensitive` value is kept from every model in one place: where requests are built.
"""

from dataclasses import dataclass
from typing import Literal

from voiceform.dialogue.channels import Channel


@dataclass(frozen=True)
class FormBrief:
    title: str
    purpose: str
    language: str  # the respondent's, such as ja-JP
    channel: Channel
    prohibited: tuple[str, ...] = ()
    now: str = ""  # "Friday 2027-03-05 18:30" in the form's time zone; empty when wording ahead of time


@dataclass(frozen=True)
class FieldBrief:
    name: str
    type: str
    label: str
    question: str  # the form's own
    value_format: str
    required: bool = True
    why: str = ""
    criteria: str = ""
    limits: str = ""  # such as "min 1, max 12"
    prohibited: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()  # value and label
    may_suggest: bool = False  # whether the Orchestrator may offer options of its own
    answer: str | None = None  # what is held so far


@dataclass(frozen=True)
class FactBrief:
    """What a fact is about. Its text is withheld, because a model only picks it."""

    name: str
    about: tuple[str, ...]


@dataclass(frozen=True)
class Exchange:
    question: str
    reply: str


@dataclass(frozen=True)
class WordRequest:
    form: FormBrief
    field: FieldBrief
    answered: tuple[FieldBrief, ...] = ()
    exchange: tuple[Exchange, ...] = ()  # about this field so far
    feedback: str = ""  # from the Reviewer or the Auditor
    asks_why: bool = False
    questions_left: int = 1  # how many small questions may still be put, this one included
    kind: Literal["word"] = "word"


@dataclass(frozen=True)
class ReviewRequest:
    form: FormBrief
    field: FieldBrief
    exchange: tuple[Exchange, ...]  # the last reply is the one under review
    others: tuple[FieldBrief, ...] = ()  # fields that the reply may also fill or correct
    facts: tuple[FactBrief, ...] = ()
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class AuditRequest:
    form: FormBrief
    fields: tuple[FieldBrief, ...]
    kind: Literal["audit"] = "audit"


Request = WordRequest | ReviewRequest | AuditRequest


@dataclass(frozen=True)
class Worded:
    """The Orchestrator's question, which QuickCheck has approved."""

    question: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class Claim:
    """A value that the Reviewer says the respondent gave. The dialogue checks it."""

    field: str
    value: str
    quote: str


@dataclass(frozen=True)
class Accepted:
    claims: tuple[Claim, ...]  # empty only beside a fact or a question
    fact: str = ""  # the name of the request's fact that they asked for
    question: str = ""  # a quote of what they asked that no fact answers


@dataclass(frozen=True)
class Rejected:
    feedback: str
    progress: bool = False  # the reply helped, and only more detail is needed


@dataclass(frozen=True)
class Commanded:
    name: str
    field: str = ""  # the one to change; or, with "cancel", "earlier" for something arranged before
    claims: tuple[Claim, ...] = ()  # answers given in the same reply


@dataclass(frozen=True)
class Problem:
    field: str
    problem: str


@dataclass(frozen=True)
class Report:
    summary: str
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Failed:
    """The agent gave no result. The reason is for the owner, and holds nothing that a respondent said."""

    cause: Literal["cap", "outage", "timeout", "setup", "blocked", "budget"]
    reason: str = ""


@dataclass(frozen=True)
class Interrupted:
    """The respondent's next input cannot wait for the agent, so the turn ends without it."""


Verdict = Accepted | Rejected | Commanded
Result = Worded | Verdict | Report | Failed | Interrupted
