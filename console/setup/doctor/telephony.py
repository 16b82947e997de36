"""The way in: the Twilio account, its numbers, and the public URL that they call."""

import re
import secrets
from collections.abc import Iterator
from urllib.parse import quote, unquote

import requests
from twilio.request_validator import RequestValidator

from console.setup.account import SERVICES_UNSEEN, Account, TwilioNumber, public_url, why_unfit
from console.setup.doctor.diagnosis import Diagnosis, failed, off, ok, warning
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.settings import Settings

_TIMEOUT_SECONDS = 10


def check_server(settings: Settings, forms: list[Form]) -> Iterator[Diagnosis]:
    if not settings.has_twilio:
        yield off("It is not needed without Twilio.")
        return
    base = public_url(settings)
    if problem := why_unfit(settings) or _probe(base, forms[0].id if forms else "none", settings):
        raise VoiceformError(problem)
    yield ok(f"{base} took a signed request.")
    if base.startswith("http://"):
        yield warning("Answers travel to it unencrypted. Use an https:// address.")


def check_account(settings: Settings, working: list[Account]) -> Iterator[Diagnosis]:
    if not settings.has_twilio:
        needed = "Real calls need TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN."
        yield off(f"Not set, so the simulator stands in. {needed}")
        return
    account = Account(settings)
    status, is_trial = account.standing()
    working.append(account)
    if status != "active":
        yield failed(f"The account is {status}. See its billing in Twilio's console.")
    elif is_trial:
        yield failed(
            "A trial account cannot run a form: Twilio ends its calls after 10 webhooks, transfers none, and "
            "refuses our texts. Upgrade it in Twilio's console."
        )
    else:
        yield ok("The account is active.")


def check_numbers(settings: Settings, account: Account, forms: list[Form]) -> Iterator[Diagnosis]:
    numbers = account.numbers()
    if settings.public_url:
        diverted = account.diverted_texts(settings.public_url)
        yield from _check_routes(numbers, settings.public_url, [form.id for form in forms], diverted or {})
        if diverted is None:
            yield warning(SERVICES_UNSEEN)
    sender = settings.sms_from or ""
    if sender.startswith("+") and not any(each.e164 == sender and each.takes_texts for each in numbers):
        cause = f"VOICEFORM_SMS_FROM is {sender}, which this account cannot text from."
        yield failed(f"{cause} Choose one that it can.")


def _probe(base: str, form_id: str, settings: Settings) -> str | None:
    """Posts a signed status callback for an unknown call, which begins no session."""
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


def _check_routes(
    numbers: list[TwilioNumber], base: str, served: list[str], diverted: dict[str, str]
) -> Iterator[Diagnosis]:
    ours = {number: form_id for number in numbers if (form_id := _form_of(number, base)) is not None}
    if not numbers:
        yield failed("The account has no number. Get one in Twilio's console.")
    elif not ours:
        fix = _connect(served[0] if len(served) == 1 else "", numbers[0] if len(numbers) == 1 else None)
        yield failed(f"No number of the account points at {base}. {fix}")
    for number, form_id in ours.items():
        if problem := _problem_with(number, base, form_id, served) or diverted.get(number.e164):
            yield failed(f"{number.e164}: {problem}")
        else:
            yield ok(f"{number.e164} points at {form_id or 'every form, by keyword'}.")


def _problem_with(number: TwilioNumber, base: str, form_id: str, served: list[str]) -> str | None:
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


def _connect(form_id: str, number: TwilioNumber | None) -> str:
    return f"Run: voiceform connect {form_id or 'FORM'} --number {number.e164 if number else 'NUMBER'}"


def _form_of(number: TwilioNumber, base: str) -> str | None:
    """None if the number leads elsewhere, and empty if a keyword picks the form."""
    for name in ("voice_url", "sms_url"):
        if match := re.match(rf"{re.escape(base)}/(?:voice|sms)\b/?([^/?#]*)", number.setting(name)):
            return unquote(match[1])
    return None
