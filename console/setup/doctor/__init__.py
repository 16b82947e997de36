"""Checks everything between a caller and the owner. Only what is configured is contacted."""

from collections.abc import Iterator

from console.setup.account import Account
from console.setup.doctor import database, local, notifications, owner_system, streaming, telephony
from console.setup.doctor.diagnosis import Diagnosis, failed
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.settings import Settings


def examine() -> Iterator[tuple[str, Diagnosis]]:
    """Each diagnosis with its subject. A check that raises a VoiceformError has failed."""
    try:
        settings = Settings.load()
    except VoiceformError as error:
        yield "Settings", failed(f"{error}\nCorrect it in the environment or in .env.")
        return
    # The checks are generators, so each sees what those before it have added to these.
    forms: list[Form] = []
    accounts: list[Account] = []
    checks = {
        "Settings": local.check_settings(settings),
        "Database": database.check_database(settings),
        "Forms": local.check_forms(settings, forms),
        "Public URL": telephony.check_server(settings, forms),
        "Streaming": streaming.check_streaming(settings, forms),
        "Twilio": telephony.check_account(settings, accounts),
        "Number": (each for one in accounts for each in telephony.check_numbers(settings, one, forms)),
        "Model": local.check_models(settings),
        "Notify": notifications.check_notifications(settings, forms),
        "System": owner_system.check_system(settings, forms),
        "Quotas": owner_system.check_quotas(settings, forms),
    }
    for subject, check in checks.items():
        try:
            yield from ((subject, each) for each in check)
        except VoiceformError as error:
            yield subject, failed(str(error))
