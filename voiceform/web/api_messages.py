"""What the API takes and gives. These models check each request, and the OpenAPI document is made of them."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictFloat, StrictInt, StrictStr

from voiceform.store.records import Delivery, Status

MAX_BYTES = 100_000
MAX_KEY = 255

Scalar = StrictStr | StrictBool | StrictInt | Annotated[StrictFloat, Field(allow_inf_nan=False)]
Number = Annotated[str, Field(max_length=40, examples=["+12025550143"])]


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SessionRequest(_Body):
    by: Literal["link", "text", "call"]
    to: Number | None = Field(
        default=None,
        description="Needed, except by link. There, a call or text from it takes up the session too.",
    )
    sender: Number | None = Field(
        default=None, alias="from", description="By text or call. Default: VOICEFORM_SMS_FROM."
    )
    known: dict[str, Scalar | list[Scalar] | None] | None = Field(
        default=None, description="The form's known values, by name. Dates are YYYY-MM-DD."
    )
    language: str | None = Field(
        default=None, max_length=40, description="One of the form's, such as en-US or en."
    )


class Waiting(_Body):
    """The first text will be sent, or the call placed, later."""

    reason: Literal["number_in_use", "quiet_hours"]
    until: datetime | None = Field(default=None, description="When the quiet hours end.")


class SessionCreated(_Body):
    id: str
    link: str | None = Field(default=None, description="Only by link. Whoever has it can fill the form in.")
    waiting: Waiting | None = None
    missing: list[str] | None = Field(
        default=None, description="Known values that the form needs and did not get."
    )


class ExportLine(BaseModel):
    """A session, as `voiceform export` gives it. Later releases may add keys."""

    model_config = ConfigDict(extra="allow")

    id: str
    status: Status
    outcome: str | None
    answers: dict[str, Any]
    known: dict[str, Any]
    declined: dict[str, str]
    order: dict[str, list[Any]]
    alerts: list[str]
    delivery: Delivery | None
    form: str
    form_version: str
    reference: str
    channel: str
    language: str
    from_number: str | None
    started_at: str = Field(json_schema_extra={"format": "date-time"})
    completed_at: str | None = Field(json_schema_extra={"format": "date-time"})
    urgent: bool
    unconfirmed: list[str]
    unresolved: dict[str, str]
    remarks: list[str]
    audit: dict[str, Any] | None
    fallback: str | None
    trial: bool
    corrections: list[dict[str, Any]]


class ApiError(_Body):
    error: str = Field(description="A code that stays the same, such as invalid or opted_out.")
    message: str
    problems: dict[str, str] | None = Field(
        default=None, description="By the value's name, such as known.visit."
    )
    id: str | None = Field(
        default=None, description="The session, if one was made before its text was refused."
    )
