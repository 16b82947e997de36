import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlite_utils

from voiceform.store.database import StoreError
from voiceform.store.sqlite import Database, connections
from voiceform.store.sqlite.migrations import migrations


def test_a_new_database_is_private_and_durable(tmp_path):
    with closing(Database(tmp_path / "new.db")) as opened, opened.write() as db:
        pragmas = [
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "secure_delete")
        ]
    assert pragmas == ["wal", 2, 1]
    assert stat.S_IMODE((tmp_path / "new.db").stat().st_mode) == 0o600


def test_several_processes_can_start_on_a_new_database_at_once(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        opened = list(pool.map(Database, [tmp_path / "new.db"] * 6))
    with opened[0].read() as db:
        assert db.table("_sqlite_migrations").count == len(
            migrations.pending(sqlite_utils.Database(memory=True))
        )
    for each in opened:
        each.close()


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.db"
    with closing(Database(path)) as opened, opened.write() as db:
        db.table("_sqlite_migrations").insert(
            {"migration_set": "voiceform", "name": "m999", "applied_at": ""}
        )
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        Database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_gets_a_message(tmp_path):
    (tmp_path / "notes.db").write_text("shopping list " * 100)
    with pytest.raises(StoreError, match="VOICEFORM_DB"):
        Database(tmp_path / "notes.db")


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
