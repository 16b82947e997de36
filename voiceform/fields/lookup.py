"""A question for the owner's system rather than for the respondent."""

from typing import ClassVar, Literal

from voiceform.fields.base import Unasked
from voiceform.fields.owner_addresses import Url


class LookupField(Unasked):
    """Its value is true once it has succeeded."""

    is_reported: ClassVar[bool] = False

    type: Literal["lookup"] = "lookup"
    url: Url
    send: tuple[str, ...] = ()
