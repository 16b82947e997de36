"""However the URL is written, its password is never shown. Nothing listens on these tests' port."""

import socket
import traceback
from pathlib import Path

import pytest

from app import create_app
from voiceform.errors import VoiceformError
from voiceform.settings import Settings

URLS = [
    "postgresql://ann:hunter@HOST/forms",
    "postgres://ann:hunter%40two%2F@HOST/forms?sslmode=disable",
    " PostgreSQL://ann@HOST/forms?password=hunter&sslpassword=two",
    "postgresql://ann:hunter@two@HOST/forms",
    "postgresql://ann:hunter/two@HOST/forms",
    "postgresql://ann:hunter?two@HOST/forms",
    "postgresql://ann:hunter%two@HOST/forms",
    "postgresql://ann:hunter%FFtwo@HOST/forms",
    "postgresql://ann:hunter/forms",
    "postgresql://HOST?password=hunter@two",
    "postgresql://HOST/forms?password=hunter&two",
    "postgresql://HOST/forms&password=hunter",
    "postgresql:/ann:hunter@HOST/forms",
    "postgresql//ann:hunter@HOST/forms",
    "'postgresql://ann:hunter@HOST/forms'",
    "postgresql+psycopg://ann:hunter@HOST/forms",
    "mysql://ann:hunter@HOST/forms",
    "host=127.0.0.1 password=hunter",
]


@pytest.fixture
def nowhere():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unlistening.getsockname()[1]}"


@pytest.mark.parametrize("url", URLS)
def test_no_error_shows_the_password(url, nowhere, run, caplog):
    url = url.replace("HOST", nowhere)
    with pytest.raises((VoiceformError, ValueError)) as raised:
        create_app(Settings.isolated(db=url))
    shown = "".join(traceback.format_exception(raised.value)) + caplog.text
    for command in ("log last", "backup", "move-db copy.db"):
        result = run(*command.split(), env={"VOICEFORM_DB": url})
        assert result.exit_code == 1 and "VOICEFORM_DB" in result.stderr
        shown += result.output
    shown += run("move-db", url).output + run("move-db", "voiceform.db", url).output
    assert "hunter" not in shown and "two" not in shown.replace("network", "")
    assert list(Path().iterdir()) == []


def test_nor_do_the_settings_or_doctor(nowhere, run):
    url = f"postgresql://ann:hunter@{nowhere}/forms?password=hunter"
    settings = Settings.isolated(db=url)
    assert str(settings.db) == f"postgresql://ann@{nowhere}/forms" and settings.db.with_password == url
    shown = run("doctor", env={"VOICEFORM_DB": url}).output
    assert "Cannot use the database" in shown
    assert "hunter" not in f"{shown} {settings!r} {settings.model_dump()}"


@pytest.mark.parametrize("path", ["postgres.db", "data/postgresql/forms.db", "a@b:c.db"])
def test_a_path_is_still_a_file(path):
    assert Settings.isolated(db=path).db == Settings.isolated(db=Path(path)).db == Path(path)
