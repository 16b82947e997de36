import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlite_utils

from voiceform.settings import Settings
from voiceform.store.database import StoreError
from voiceform.store.sqlite import SqliteDatabase, connections
from voiceform.store.sqlite.migrations import migrations


def test_a_new_database_is_private_and_durable(tmp_path):
    with closing(SqliteDatabase(tmp_path / "new.db")) as opened, opened.write() as db:
        pragmas = [
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "secure_delete")
        ]
    assert pragmas == ["wal", 2, 1]
    assert stat.S_IMODE((tmp_path / "new.db").stat().st_mode) == 0o600


def test_several_processes_can_start_on_a_new_database_at_once(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        opened = list(pool.map(SqliteDatabase, [tmp_path / "new.db"] * 6))
    with opened[0].read() as db:
        assert db.table("_sqlite_migrations").count == len(
            migrations.pending(sqlite_utils.Database(memory=True))
        )
    for each in opened:
        each.close()


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(SqliteDatabase(path)) as opened, opened.write() as db:
        db.table("_sqlite_migrations").insert(
            {"migration_set": "voiceform", "name": "m999", "applied_at": ""}
        )
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        SqliteDatabase(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_gets_a_message(tmp_path):
    (tmp_path / "notes.db").write_text("shopping list " * 100)
    with pytest.raises(StoreError, match="VOICEFORM_DB"):
        SqliteDatabase(tmp_path / "notes.db")


@pytest.mark.sqlite
def test_healthz_tells_the_truth(start, monkeypatch):
    monkeypatch.setattr(connections, "WAIT_SECONDS", 0.01)
    service = start()

    def health():
        response = service.app.test_client().get("/healthz")
        return response.status_code, response.json["database"], response.json["forms"]

    assert health() == (200, "ok", "ok")
    with closing(sqlite3.connect(service.settings.db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert health() == (503, "failing", "ok")
    (service.settings.forms / "booking.yaml").write_text("title: [")
    assert health() == (200, "ok", "degraded")
    (service.settings.forms / "booking.yaml").unlink()
    assert health() == (503, "ok", "failing")


DAMAGE = {
    "pages": lambda whole: whole[:40960] + b"\xa5" * (len(whole) - 40960),
    "schema": lambda whole: whole[:100] + b"\xa5" * 3996 + whole[4096:],
    "cut short": lambda whole: whole[: len(whole) // 2],
    "not text": lambda whole: whole.replace(b"four", b"\xff\xfeur"),
    "not JSON": lambda whole: whole.replace(b'"kind"', b'"kind '),
}


@pytest.mark.parametrize("kind", DAMAGE)
@pytest.mark.sqlite
def test_a_damaged_database_is_explained_by_every_command(service, kind):
    caller = service.caller()
    caller.dial()
    caller.say("four")
    service.runtime.close()
    service.settings.db.write_bytes(DAMAGE[kind](service.settings.db.read_bytes()))
    assert "It is damaged" in service.run("log", "last").stderr
    for command in ("export booking --partial", "fixture last", "forget +12025550143 --yes", "backup b.db"):
        result = service.run(*command.split())  # a traceback would be raised here
        assert result.exit_code == 0 or "VOICEFORM_DB" in result.stderr


@pytest.mark.sqlite
def test_a_database_that_is_damaged_under_a_server_fails_its_health_and_callers_hear_an_apology(service):
    service.runtime.database.checkpoint()
    service.settings.db.write_bytes(DAMAGE["pages"](service.settings.db.read_bytes()))
    with closing(sqlite3.connect(service.settings.db)) as other:
        other.execute("PRAGMA user_version = 1")  # so that no connection trusts its cache
    assert service.client.get("/healthz").json["database"] == "failing"
    assert b"<Say" in service.webhook("/voice/booking", CallSid="CA1", From="+12025550143").body


NUMBERS = [name for name, field in Settings.model_fields.items() if field.annotation in (int, int | None)]


@pytest.mark.parametrize("name", NUMBERS)
def test_a_numeric_setting_is_refused_by_name_or_works(start, run, name):
    variable = Settings.variable(name)
    assert f"{variable}: " in run("log", "last", env={variable: "9" * 30}).stderr
    most = next(rule.le for rule in Settings.model_fields[name].metadata if hasattr(rule, "le"))
    service = start(**{name: most})
    service.text("hi", "4")
    service.chat("booking")
    service.wait(minutes=1)
    assert service.column("SELECT id FROM tasks") == []
    assert service.answers() == {"guests": "4"}
