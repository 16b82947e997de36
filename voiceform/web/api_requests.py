"""Checks a request for a session, against its model and then against the form, and names each bad value."""

from datetime import datetime

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from werkzeug.exceptions import BadRequest

from voiceform.errors import VoiceformError
from voiceform.fields import DateField
from voiceform.fields.owner_addresses import full_phone_number
from voiceform.forms import Form
from voiceform.forms.known import read_known
from voiceform.forms.written_dates import dates_by_order
from voiceform.runtime.invitations import Invitee
from voiceform.web.api_messages import SessionRequest

_MOST_PROBLEMS = 50


class BadValues(VoiceformError):
    def __init__(self, problems: dict[str, str]) -> None:
        self.problems = {name[:100]: why for name, why in list(problems.items())[:_MOST_PROBLEMS]}
        super().__init__(" ".join(f"{name}: {why}" for name, why in self.problems.items()))


def parsed(body: bytes) -> SessionRequest:
    try:
        return SessionRequest.model_validate_json(body)
    except ValidationError as error:
        errors = error.errors()
    if errors[0]["type"] == "json_invalid":  # which includes nesting without end
        raise BadRequest(f"The body is not JSON: {errors[0]['ctx']['error']}.")
    raise BadValues(dict(map(_problem, errors)))


def invitee_of(asked: SessionRequest, form: Form, now: datetime) -> tuple[Invitee, str | None]:
    """With the number to send from, if one was given."""
    given = asked.known or {}
    known, bad = read_known(form, given, now)
    for field in form.known:
        if isinstance(field, DateField) and _is_unclear(given.get(field.name), now):
            bad[field.name] = "This is not one certain date. Write it as YYYY-MM-DD."
    problems = {f"known.{name}": why for name, why in bad.items()}
    to, sender = _number("to", asked.to, problems), _number("from", asked.sender, problems)
    if asked.by != "link" and asked.to is None:
        problems["to"] = f"A {asked.by} needs a number to go to."
    language = _language(asked.language, form) if asked.language else None
    if asked.language and not language:
        problems["language"] = f"The form is in {', '.join(form.languages)}."
    if problems:
        raise BadValues(problems)
    return Invitee(to, language, known), sender


def _problem(error: ErrorDetails) -> tuple[str, str]:
    """No message repeats the value, which may be sensitive."""
    place = error["loc"]
    if len(place) > 1:
        return f"{place[0]}.{place[1]}", "Give text, a number, true or false, or a flat list of them."
    if error["type"] == "extra_forbidden":
        return str(place[0]), "There is no such key. The keys are by, to, from, known and language."
    return str(place[0]) if place else "body", f"{error['msg']}."


def _is_unclear(given: object, now: datetime) -> bool:
    """One request has no column of dates to show whether the day or the month comes first."""
    days = None if given is None else dates_by_order(str(given), now.date())
    return days is not None and len(set(days.values())) != 1


def _number(name: str, given: str | None, problems: dict[str, str]) -> str | None:
    try:
        return None if given is None else full_phone_number(given)
    except ValueError:
        problems[name] = "This is not a full phone number. Give + and the country code, as in +12025550143."
        return None


def _language(given: str, form: Form) -> str | None:
    tag = given.strip().lower().replace("_", "-")
    exact = (each for each in form.languages if each.lower() == tag)
    near = (each for each in form.languages if each.partition("-")[0] == tag.partition("-")[0])
    return next(exact, None) or next(near, None)
