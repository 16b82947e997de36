"""The schema, as the steps that build it. A released step never changes: add one after it."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path

from sqlite_utils import Database, Migrations

from voiceform.forms import Form
from voiceform.store.database import newer_release
from voiceform.store.sqlite.format_1 import upgraded_state

LEDGER = "_sqlite_migrations"

migrations = Migrations("voiceform")


def is_behind(connection: sqlite3.Connection, path: Path) -> bool:
    """Reads only, and refuses the file of a newer release."""
    known = {step.name for step in migrations.pending(Database(memory=True))}
    has_ledger = connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [LEDGER]).fetchone()
    rows = (
        connection.execute(f"SELECT name FROM {LEDGER} WHERE migration_set = 'voiceform'")
        if has_ledger
        else ()
    )
    applied = {name for (name,) in rows}
    if applied - known:
        raise newer_release(path)
    return applied != known


@migrations()
def m001_first_schema(db: Database) -> None:
    _run(db, "m001_first_schema")


@migrations()
def m002_tasks_and_codes(db: Database) -> None:
    _run(db, "m002_tasks_and_codes")


@migrations()
def m003_slots(db: Database) -> None:
    live = "SELECT id, state, source FROM sessions JOIN form_versions ON version = form_version WHERE live"
    for session_id, state, source in db.execute(live).fetchall():
        answers = {
            row["field"]: row for row in db.query("SELECT * FROM answers WHERE session_id = ?", [session_id])
        }
        notes = {field["name"] for field in json.loads(source)["fields"] if field["type"] == "note"}
        upgraded = json.dumps(upgraded_state(json.loads(state), answers, notes), ensure_ascii=False)
        db.execute("UPDATE sessions SET state = ? WHERE id = ?", [upgraded, session_id])
    db.execute("UPDATE sessions SET outcome = 'completed' WHERE status = 'completed'")
    # U+FFFC stood for a sensitive value in a read-back.
    db.execute("UPDATE turns SET reply = replace(reply, char(65532), '•••') WHERE instr(reply, char(65532))")


@migrations()
def m004_outcomes(db: Database) -> None:
    _run(db, "m004_outcomes")


@migrations()
def m005_streams(db: Database) -> None:
    db.execute("ALTER TABLE calls ADD stream_opened INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE calls ADD stream_closed INTEGER NOT NULL DEFAULT 0")


@migrations()
def m006_campaigns(db: Database) -> None:
    _run(db, "m006_campaigns")


@migrations()
def m007_several_servers(db: Database) -> None:
    _run(db, "m007_several_servers")


@migrations()
def m008_results(db: Database) -> None:
    _run(db, "m008_results")
    forms = {}
    for version, source in db.execute("SELECT version, source FROM form_versions ORDER BY serial").fetchall():
        with suppress(ValueError):  # damage is reported by whatever reads that session
            forms[version] = Form.restore(source)
    is_secret = {  # the latest version that has a name decides
        (form.id, name): name in form.secret_names for form in forms.values() for name in form.paths_by_name
    }
    secrets = [key for key in is_secret if is_secret[key]]
    db.conn.executemany("INSERT INTO sensitive_names VALUES (?, ?)", secrets)

    def search_text(version: str, path: str, value: str) -> str:
        with suppress(KeyError, ValueError):
            return forms[version].search_text(path, json.loads(value))
        return ""

    db.conn.create_function("search_text", 3, search_text)
    version = "SELECT form_version FROM sessions WHERE id = session_id"
    db.execute(f"UPDATE answers SET folded = search_text(({version}), field, value)")


@migrations()
def m009_marks(db: Database) -> None:
    _run(db, "m009_marks")


def _run(db: Database, name: str) -> None:
    """A statement at a time, since `executescript` would commit the migration's transaction."""
    script = (Path(__file__).parent / "schema" / f"{name}.sql").read_text("utf-8")
    for statement in script.split(";\n")[:-1]:
        db.execute(statement)
