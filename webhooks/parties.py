"""Who is on the other end, from a webhook's parameters."""

import re
from collections.abc import Mapping

from voiceform.store.sessions import Party

# ANONYMOUS, RESTRICTED, BLOCKED, UNKNOWN and UNAVAILABLE, spelled on a keypad.
_HIDDEN = frozenset({"+266696687", "+7378742833", "+2562533", "+8656696", "+86282452253"})
_E164 = re.compile(r"\+[1-9][0-9]{6,14}")


def respondent(parameters: Mapping[str, str], *, has_twilio: bool) -> Party:
    theirs, ours = parameters.get("From", ""), parameters.get("To", "")
    if is_outbound(parameters):
        theirs, ours = ours, theirs
    return Party(
        number=theirs if is_a_number(theirs) else None,
        our_number=ours if ours.lstrip("+").isdecimal() else None,
        trial=parameters.get("Simulated") == "true" or not has_twilio,
    )


def transfer_caller_id(parameters: Mapping[str, str], other_number: str | None) -> str | None:
    """None shows the caller's own number. Where that is withheld, Twilio fails the transfer without ours."""
    if is_a_number(parameters.get("From", "")):
        return None
    return next(filter(is_a_number, (parameters.get("To", ""), other_number or "")), None)


def is_a_number(address: str) -> bool:
    return bool(_E164.fullmatch(address)) and address not in _HIDDEN


def is_outbound(parameters: Mapping[str, str]) -> bool:
    return parameters.get("Direction", "").startswith("outbound")


def is_vouched_for(parameters: Mapping[str, str]) -> bool:
    return is_outbound(parameters) or parameters.get("StirVerstat") == "TN-Validation-Passed-A"


def is_a_machine(parameters: Mapping[str, str]) -> bool:
    return parameters.get("AnsweredBy", "").startswith(("machine", "fax"))
