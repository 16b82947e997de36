"""What a step wants done in the world. The runtime does it, in the turn's transaction."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.dialogue.agent_messages import AuditRequest, Failed
from voiceform.dialogue.owner_messages import OwnerRequest
from voiceform.forms import Path, Quota


@dataclass(frozen=True)
class SendLink:
    to: str


@dataclass(frozen=True)
class ShowPage:
    """Move a chat to the plain form."""


@dataclass(frozen=True)
class Transfer:
    number: str


@dataclass(frozen=True)
class End:
    """Hang up once the prompts are spoken."""


@dataclass(frozen=True)
class Resume:
    """Move this call to the session that its number left unfinished."""


@dataclass(frozen=True)
class Submitted:
    pass


@dataclass(frozen=True)
class FlaggedUrgent:
    pass


@dataclass(frozen=True)
class PassedOn:
    """The respondent wants something that only the owner can do."""


@dataclass(frozen=True)
class NobodyAnswered:
    """A caller who was handed over did not get through."""


@dataclass(frozen=True)
class WantedPerson:
    """The respondent asked for a person and got nobody."""

    was_rung: bool  # or else the form has no operator, or they asked by text


@dataclass(frozen=True)
class OptOut:
    """Send nothing more to the respondent's number."""


@dataclass(frozen=True)
class CallBack:
    """Make the campaign's next attempt a call at this time."""

    at: datetime


@dataclass(frozen=True)
class AskForPhoto:
    to: str
    path: Path


@dataclass(frozen=True)
class PhotoAdded:
    """To a form that has been sent."""


@dataclass(frozen=True)
class CountPlace:
    """Take a place in a quota, or give one back. If it has filled meanwhile, the turn is stepped again."""

    quota: Quota
    change: int


@dataclass(frozen=True)
class DeliverLater:
    """Go on trying to get a submission to `submit_to`."""

    request: OwnerRequest


@dataclass(frozen=True)
class StartAudit:
    request: AuditRequest


@dataclass(frozen=True)
class FellBack:
    failure: Failed


Effect = (
    SendLink
    | ShowPage
    | Transfer
    | End
    | Resume
    | Submitted
    | FlaggedUrgent
    | PassedOn
    | NobodyAnswered
    | WantedPerson
    | OptOut
    | CallBack
    | AskForPhoto
    | PhotoAdded
    | CountPlace
    | DeliverLater
    | StartAudit
    | FellBack
)
