"""The way in: the Twilio account, its numbers, and the public URL that they call."""

import re
import secrets
from collections.abc import Iterator
from urllib.parse import quote, unquote

import requests
from twilio.request_validator import RequestValidator

from console.setup.account import Account, Number, public_url, why_unfit
from console.setup.doctor.finding import Finding
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.settings import Settings

_TIMEOUT_SECONDS = 10
_SERVER = "Public URL"


def check_server(settings: Settings, forms: list[Form]) -> Iterator[Finding]:
    if not settings.has_twilio:
        yield Finding("off", _SERVER, "It is not needed without Twilio.")
        return
    try:
        base = public_url(settings)
        problem = why_unfit(settings) or _knock(base, forms[0].id if forms else "none", settings)
    except VoiceformError as error:
        problem = str(error)
    yield (
        Finding("failed", _SERVER, problem)
        if problem
        else Finding("ok", _SERVER, f"{base} took a signed request.")
    )
    if not problem and base.startswith("http://"):
        yield Finding("warning", _SERVER, "Answers travel to it unencrypted. Use an https:// address.")


def check_twilio(settings: Settings, forms: list[Form]) -> Iterator[Finding]:
    if not settings.has_twilio:
        message = (
            "Not set, so the simulator stands in. Real calls need TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN."
        )
        yield Finding("off", "Twilio", message)
        return
    try:
        account = Account(settings)
        status, is_trial = account.standing()
        numbers = account.numbers()
    except VoiceformError as error:
        yield Finding("failed", "Twilio", str(error))
        return
    if status != "active":
        yield Finding("failed", "Twilio", f"The account is {status}. See its billing in Twilio's console.")
    elif is_trial:
        yield Finding("warning", "Twilio", "A trial account serves only numbers that you verify. Upgrade it.")
    else:
        yield Finding("ok", "Twilio", "The account is active.")
    if settings.public_url:
        yield from _check_numbers(numbers, settings.public_url, [form.id for form in forms])
    sender = settings.sms_from or ""
    if sender.startswith("+") and not any(each.e164 == sender and each.takes_texts for each in numbers):
        message = (
            f"VOICEFORM_SMS_FROM is {sender}, which this account cannot text from. Choose one that it can."
        )
        yield Finding("failed", "Number", message)


def _knock(base: str, form_id: str, settings: Settings) -> str | None:
    """Report the end of a call that never was: a signed webhook that begins no session."""
    url = f"{base}/voice/{quote(form_id)}/status"
    parameters = {"CallSid": f"CA{secrets.token_hex(16)}", "CallStatus": "completed"}
    signature = RequestValidator(settings.twilio_auth_token[0]).compute_signature(url, parameters)
    try:
        got = requests.post(
            url,
            parameters,
            headers={"X-Twilio-Signature": signature},
            timeout=_TIMEOUT_SECONDS,
            allow_redirects=False,
        )
    except requests.exceptions.SSLError:
        return (
            f"The certificate of {base} is not valid, and Twilio would refuse it. Use one from a public CA."
        )
    except requests.RequestException:
        return f"Nothing answers at {base}. Start `voiceform serve` and your tunnel, or correct the address."
    if got.status_code == 403:
        return (
            "The server refused a signed request. Restart it with the TWILIO_AUTH_TOKEN and "
            "VOICEFORM_PUBLIC_URL that are set here."
        )
    if got.is_redirect:
        return f"{base} redirects, which loses callers' keys. Set VOICEFORM_PUBLIC_URL to the final address."
    if got.status_code != 200 or b"<Response" not in got.content:
        return (
            f"{base} answered with HTTP {got.status_code}, but not as voiceform does. Check that "
            "`voiceform serve` is running, and that the tunnel or proxy leads to its port."
        )
    return None


def _check_numbers(numbers: list[Number], base: str, served: list[str]) -> Iterator[Finding]:
    ours = {number: form_id for number in numbers if (form_id := _form_of(number, base)) is not None}
    if not numbers:
        yield Finding("failed", "Number", "The account has no number. Get one in Twilio's console.")
    elif not ours:
        fix = _connect(served[0] if len(served) == 1 else "", numbers[0] if len(numbers) == 1 else None)
        yield Finding("failed", "Number", f"No number of the account points at {base}. {fix}")
    for number, form_id in ours.items():
        if problem := _problem_with(number, base, form_id, served):
            yield Finding("failed", "Number", f"{number.e164}: {problem}")
        else:
            yield Finding("ok", "Number", f"{number.e164} points at {form_id or 'every form, by keyword'}.")


def _problem_with(number: Number, base: str, form_id: str, served: list[str]) -> str | None:
    if overrides := number.overrides():
        return " ".join(overrides)
    if not form_id:
        return None
    if form_id not in served:
        return f"It points at {form_id}, which is not served. {_connect('', number)}"
    wrong = list(number.changes(base, form_id))
    # The owner may have given texts to another form, or to /sms, where the first word picks one.
    if any(number.texts_go_to(base, each) for each in served):
        wrong = [name for name in wrong if name not in ("sms_url", "sms_fallback_url")]
    return f"It has the wrong {', '.join(wrong)}. {_connect(form_id, number)}" if wrong else None


def _connect(form_id: str, number: Number | None) -> str:
    return f"Run: voiceform connect {form_id or 'FORM'} --number {number.e164 if number else 'NUMBER'}"


def _form_of(number: Number, base: str) -> str | None:
    """None if the number leads elsewhere, and empty if a keyword picks the form."""
    for name in ("voice_url", "sms_url"):
        if match := re.match(rf"{re.escape(base)}/(?:voice|sms)\b/?([^/?#]*)", number.setting(name)):
            return unquote(match[1])
    return None
