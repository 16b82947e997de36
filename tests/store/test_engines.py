"""What both engines promise, and what is PostgreSQL's own."""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from app import create_app
from tests.runtime.test_agent_tasks import FORM, TWO, SlowModel
from tests.support.service import eventually
from voiceform.dialogue.inputs import Words
from voiceform.runtime.tasks import TaskKind
from voiceform.settings import Settings
from voiceform.store import counters, tasks
from voiceform.store.database import Conflict, StoreError, scalar
from voiceform.store.engines import open_database
from voiceform.store.postgres.statements import translate
from voiceform.store.sessions import Party
from voiceform.store.tasks import Task

NOW = datetime(2027, 3, 2, 17, tzinfo=UTC)


def opened(url):
    return closing(open_database(Settings.isolated(db=url)))


@pytest.fixture
def database():
    with closing(open_database(Settings.load())) as database:
        yield database


def test_parameters_are_numbered_and_quoted_text_is_left_alone():
    named = translate("SELECT :a, ':b ? it''s', :c::text, :a LIKE '%x'")
    assert (named.sql, named.names) == (b"SELECT $1, ':b ? it''s', $2::text, $1 LIKE '%x'", ("a", "c"))
    assert translate("SELECT ?, '?', ?").sql == b"SELECT $1, '?', $2"
    statements = ["SELECT 1", "SELECT 1 FOR UPDATE", "WITH gone AS (DELETE FROM t) SELECT 1", "UPDATE t"]
    assert [translate(each).writes for each in statements] == [False, True, True, True]


def test_a_read_sees_one_moment(database):
    with database.read() as before:
        assert counters.get(before, "a", NOW) == 0
        with database.write() as db:
            counters.take(db, "a", NOW)
        assert counters.get(before, "a", NOW) == 0


def test_large_numbers_sums_and_the_order_of_keys_are_the_same(database):
    with database.write() as db:
        for name in ("b", "_", "B", "é", "a1", "a-2"):
            db.execute("INSERT INTO counters VALUES (?, ?, ?)", [name, 10**18, NOW])
    with database.read() as db:
        assert repr(scalar(db, "SELECT sum(count) FROM counters")) == repr(6 * 10**18)
        names = [name for (name,) in db.dialect.scan(db, "SELECT name FROM counters ORDER BY name")]
    assert names == sorted(names) and len(names) == 6


def test_a_nul_in_what_people_send_loses_no_answer(start):
    service = start("title: Notes\nsummary: false\nfields: [{name: note, type: text}]")
    page = service.open(service.link("booking")).send(note="one\0two")
    (submission,) = service.submissions("booking")
    assert (
        page.response.status_code < 400
        and submission["note"].startswith("one")
        and submission["note"].endswith("two")
    )
    assert b"<Say" in service.webhook("/voice/booking", CallSid="CA\0", From="+12025550143").body
    assert service.count("calls") == 1


def test_a_task_that_is_woken_while_it_runs_stays_due(database):
    rules, later = {"may_repeat": True, "in_order": False}, NOW + timedelta(hours=1)
    for until in (later, None):
        with database.write() as db:
            tasks.wake(db, Task("chime", "a", NOW))
            claimed = tasks.claim(db, "chime", NOW, later, **rules)
            tasks.wake(db, Task("chime", "a", later))
            assert not tasks.rest(db, claimed, until)
            assert tasks.rest(db, tasks.claim(db, "chime", NOW, later, **rules), until)
            assert tasks.earliest(db, ["chime"]) == until


def test_without_the_extra_the_error_names_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    said = run("log", "last", env={"VOICEFORM_DB": "postgresql://127.0.0.1:1/forms"}).stderr
    assert "pip install 'voiceform[postgres]'" in said


def test_servers_can_start_on_a_new_database_at_once(another_postgres):
    with ThreadPoolExecutor(6) as pool:
        databases = list(pool.map(open_database, [Settings.isolated(db=another_postgres)] * 6))
    for each in databases:
        with closing(each), each.write() as db:
            assert counters.take(db, "starts", NOW)


def test_a_database_from_a_newer_release_is_refused(another_postgres):
    with opened(another_postgres) as database, database.write() as db:
        db.execute("INSERT INTO _voiceform_migrations VALUES ('m999', now())")
    with pytest.raises(StoreError, match="newer release"):
        opened(another_postgres)


def test_commands_and_doctor_leave_a_new_database_as_it_is(another_postgres, run):
    env = {"VOICEFORM_DB": another_postgres}
    assert "There is no database at postgresql://" in run("log", "last", env=env).stderr
    assert "tables will be made" in " ".join(run("doctor", env=env).stdout.split())
    assert "pg_dump" in (backup := run("backup", env=env)).stderr and backup.exit_code == 1
    with psycopg.connect(another_postgres) as db:
        assert db.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall() == []


def test_a_transaction_that_goes_on_after_a_failed_statement_is_not_taken_for_committed(postgres, database):
    with pytest.raises(Conflict, match="A statement failed"), database.write() as db:
        db.execute("INSERT INTO opt_outs VALUES ('private')")
        with suppress(Conflict):
            db.execute("INSERT INTO opt_outs VALUES ('private')")
    with pytest.raises(Conflict) as clash, database.write() as db:
        db.execute("INSERT INTO opt_outs VALUES ('private'), ('private')")
    assert "private" not in str(clash.value)


def test_a_server_goes_on_when_a_newer_one_adds_a_column(another_postgres, start):
    service = start(db=another_postgres, db_connections=1)
    caller = service.text("hi", "four", "Friday")
    with psycopg.connect(another_postgres) as newer:
        for table in ("turns", "answers", "outbox", "tasks"):
            newer.execute(f"ALTER TABLE {table} ADD later text")
    caller.text("7 pm")
    service.wait(seconds=1)
    assert len(service.answers()) == 3 and len(service.texts()) == 4


def test_a_claim_skips_a_task_that_another_is_claiming(postgres, database):
    def claim(db):
        return tasks.claim(db, "chime", NOW, NOW + timedelta(hours=1), may_repeat=True, in_order=False).key

    with database.write() as db:
        for key in "ab":
            tasks.add(db, Task("chime", key, NOW))
    with database.write() as one, database.write() as other:
        assert (claim(one), claim(other)) == ("a", "b")


def test_the_clock_is_the_databases(postgres):
    """Its `clock_timestamp` is replaced by one that is an hour ahead."""
    with psycopg.connect(postgres, autocommit=True) as admin:
        admin.execute("""
            CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz
            RETURN pg_catalog.clock_timestamp() + '1 hour'
        """)
        settings = Settings.isolated(db=f"{postgres}?options=-csearch_path%3Dpublic,pg_catalog")
        with closing(create_app(settings, background=False).extensions["voiceform"]) as runtime:
            leases = []
            runtime.tasks.define(TaskKind("chime", lambda task: leases.append(task.lease_until)))
            runtime.tasks.add_alone("chime")
        admin.execute("DROP FUNCTION public.clock_timestamp")
    assert round((leases[0].timestamp() - time.time()) / 60) == 61


def test_many_threads_share_a_small_pool(postgres, start):
    service, ready = start(db_connections=2), threading.Barrier(128)

    def count(_):
        ready.wait()
        return service.runtime.transactions.run(lambda tx: counters.take(tx.db, "seats", tx.now, limit=100))

    with ThreadPoolExecutor(128) as pool:
        assert sum(pool.map(count, range(128))) == 100


def test_other_servers_are_woken_with_no_poll(postgres, start, monkeypatch):
    monkeypatch.setattr("voiceform.runtime.runtime._SWEEP_SECONDS", 3600)
    monkeypatch.setattr("voiceform.runtime.runtime._POLL_SECONDS", 3600)
    model = SlowModel(TWO)
    here, there = (
        start(forms=FORM, model=model, background=True, turn_seconds=120).runtime for _ in range(2)
    )

    form = here.forms.get("booking")
    opening = here.calls.answer(form, "CA1", Party(), vouched=False)
    turn = here.transactions.run(lambda tx: here.calls.take_in(tx, "CA1", "next", Words("me and Sam")))
    revisions = []
    there.turns.watchers.add(opening.session_id, revisions.append)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(there.pending.wait, turn, 60)
        eventually(lambda: there.pending._waiting)
        model.go.set()
        assert waiting.result(30).status == "done"
    eventually(lambda: revisions)

    ran = []
    there.tasks.define(TaskKind("chime", ran.append))
    here.transactions.run(lambda tx: tasks.add(tx.db, Task("chime", "a", tx.now)))
    here.tasks.offer("chime")
    eventually(lambda: ran)
