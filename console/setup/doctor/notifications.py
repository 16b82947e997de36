"""What the forms' `notify` needs. Nothing is sent."""

from collections.abc import Iterator

from console.setup.doctor.diagnosis import Diagnosis, failed, ok, warning
from console.setup.doctor.owner_system import urls_of
from voiceform.forms import Form
from voiceform.runtime.notify import mail, posts
from voiceform.runtime.sender import NotSent, Refused
from voiceform.settings import Settings


def check_notifications(settings: Settings, forms: list[Form]) -> Iterator[Diagnosis]:
    if any(form.notify.text for form in forms) and not settings.sms_from:
        yield warning("A session on the web has no number of ours to text you from. Set VOICEFORM_SMS_FROM.")
    if settings.smtp_url or any(form.notify.email for form in forms):
        yield _mail(settings)
    if any(form.notify.webhook or urls_of(form) for form in forms):
        yield _posts(settings)


def _mail(settings: Settings) -> Diagnosis:
    try:
        mail.check(settings)
    except NotSent as error:
        return failed(f"No e-mail can be sent: {error}. Check VOICEFORM_SMTP_URL.")
    except Refused as error:
        return failed(f"No e-mail can be sent: {error}.")
    return ok("The mail server is ready for a message.")


def _posts(settings: Settings) -> Diagnosis:
    if settings.webhook_secret is None:
        return ok("`voiceform doctor --webhook-secret` prints the secret that signs posts.")
    try:
        posts.signer(settings.webhook_secret)
    except Refused as error:
        return failed(f"{error}. Correct it, or remove it to have one generated.")
    return ok("Posts are signed with VOICEFORM_WEBHOOK_SECRET.")
