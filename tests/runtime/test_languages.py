"""An owner may remove a language that sessions have used."""

from pathlib import Path

import pytest

from tests.support.service import form_of
from voiceform.language import catalogue

FIELDS = [f"{{name: {name}, type: integer, question: '{name.title()}?'}}" for name in ("rooms", "age")]


def form_in(*languages):
    return form_of(*FIELDS, extra=f"languages: [{', '.join(languages)}]\nnotify: {{text: ['+12025550199']}}")


@pytest.fixture(params=[("en-US", "it-IT"), ("it-IT", "en-US"), ("it-IT",)], ids=" ".join)
def service(request, start):
    Path("forms").mkdir()
    Path("forms/it-IT.locale.yaml").write_text("phrases: {goodbye: Ciao.}")
    yield start(form_in(*request.param), admin_password="correct horse battery")
    forget_locale_files()


def forget_locale_files():
    """As a restart does."""
    catalogue._owners_data.clear()
    catalogue._owners_files.clear()


def remove_italian(service, start):
    with service.runtime.database.write() as db:
        db.execute("UPDATE sessions SET language = 'it-IT', state = replace(state, '\"en-US\"', '\"it-IT\"')")
    Path("forms/it-IT.locale.yaml").unlink()
    forget_locale_files()
    restarted = start(form_in("en-US"))
    restarted.texts()
    return restarted


def test_a_session_under_way_goes_on_by_every_channel(service, start):
    link = service.link("booking", "repeat")
    service.text("4 rooms")
    service = remove_italian(service, start)
    assert service.open(link).response.status_code == 200
    assert service.caller().dial().gather
    service.text("4", "4", "40")
    assert any("Your reference is" in text for text in service.texts())


@pytest.mark.parametrize("days", [2, 30])
def test_someone_who_once_used_it_can_start_again_and_the_owner_can_look_back(service, start, days):
    service.text("4 rooms")
    service = remove_italian(service, start)
    service.wait(days=days)
    assert service.run("log", "last").exit_code == 0
    assert service.run("export", "booking", "--partial", "--format", "csv").exit_code == 0
    service.text("hello")
    assert service.texts()[0].endswith("Rooms?")
