"""Checks everything between a caller and the owner. Only what is configured is contacted."""

from collections.abc import Iterator

from console.setup.doctor import local, models, notifications, telephony
from console.setup.doctor.finding import Finding
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.settings import Settings

__all__ = ["Finding", "examine"]


def examine() -> Iterator[Finding]:
    try:
        settings = Settings.load()
    except VoiceformError as error:
        yield Finding("failed", "Settings", f"{error}\nCorrect it in the environment or in .env.")
        return
    yield from local.check_settings(settings)
    yield from local.check_database(settings)
    forms: list[Form] = yield from local.check_forms(settings)
    yield from telephony.check_server(settings, forms)
    yield from telephony.check_twilio(settings, forms)
    yield from models.check_models(settings)
    yield from notifications.check_notifications(settings, forms)
