import sqlite3
import tracemalloc
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.support.campaigns import ANN, SURVEY, Outing, survey
from tests.support.pictures import png
from voiceform.store import photos
from voiceform.store.postgres.contents import PostgresContents
from voiceform.store.sqlite.contents import SqliteContents

STORED = Path(__file__).parents[1] / "runtime" / "stored"


@pytest.fixture(params=["file", pytest.param("server", marks=pytest.mark.postgres)])
def target(request):
    return "moved/copy.db" if request.param == "file" else request.getfixturevalue("another_postgres")


@pytest.fixture
def move(run):
    return lambda source, target: run("move-db", target, env={"VOICEFORM_DB": str(source)})


def add_photo(service, content):
    session_id = service.column("SELECT id FROM sessions")[0]
    return service.runtime.transactions.run(
        lambda tx: photos.add(tx.db, session_id, "image/png", content, tx.now)
    )


def is_untouched(target):
    if not target.startswith("postgres"):
        return list(Path().glob("moved/*")) == []
    with psycopg.connect(target) as db:
        return not db.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchall()


def test_everything_moves_there_and_back_and_goes_on(start, twilio, move, target):
    def serving(db):
        return start(SURVEY, db=db, **survey(twilio))

    old = serving("old.db")
    outing = Outing(old, ANN, "+12025550112")
    outing.complete()
    caller = outing.picked_up("+12025550112")
    caller.say("yes")
    photo_id = add_photo(old, png(note=bytes(range(256))))
    with old.runtime.database.write() as db:
        db.execute("UPDATE sessions SET rowid = rowid + 50, serial = serial + 50")
        db.execute("UPDATE sqlite_sequence SET seq = 9000000000 WHERE name = 'turns'")
    before, exported = old.dump(), old.export("--partial")
    old.runtime.close()

    said = move("old.db", target)
    assert "2 sessions and 1 photo" in said.stdout and "Warning" not in said.output
    assert move(target, "back.db").exit_code == 0
    for place in (target, "back.db"):
        new = serving(place)
        assert new.export("--partial") == exported
        assert place == target or new.dump() == before
        with new.runtime.database.read() as db:
            assert photos.content(db, photo_id) == png(note=bytes(range(256)))
        reply = new.webhook(caller.phone.verbs[0].action, CallSid=caller.phone.call_sid, SpeechResult="north")
        assert b"<Hangup" in reply.body and len(new.export()) == 2
        new.text("hi")
        assert new.column("SELECT serial FROM sessions ORDER BY 1") == [51, 52, 53]
        assert new.column("SELECT max(id) FROM turns") == [9_000_000_002]


@pytest.mark.parametrize("stored", sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
def test_a_file_of_an_earlier_format_moves_whole_and_is_left_as_it_was(start, move, target, stored):
    with closing(sqlite3.connect("old.db")) as db:
        db.executescript(stored.read_text())
    before = Path("old.db").read_bytes()
    assert move("old.db", target).exit_code == 0
    assert Path("old.db").read_bytes() == before and list(Path().glob("old.db-*")) == []
    old, new = start(db="old.db"), start(db=target)
    assert new.export("--partial") == old.export("--partial") != []
    reply = new.webhook("/voice/booking/turn?after=15", CallSid="CA" + "2" * 32, Digits="1")
    assert b"Which day?" in reply.body


def test_a_target_that_is_not_empty_is_refused_and_a_running_server_is_pointed_out(start, move, target):
    service = start(db="old.db")
    service.text("hi")
    assert "a server seems to be running" in move("old.db", target).output
    service.text("four")
    again = move("old.db", target)
    assert again.exit_code == 1 and "is not empty" in again.stderr
    assert start(db=target).answers() == {}
    assert "a server seems to be running" in move(target, "third.db").output


def test_mistaken_names_lose_nothing(start, move):
    start(db="old.db").runtime.close()
    Path("notes.txt").write_text("precious")
    assert "is not a database" in move("old.db", "notes.txt").stderr
    assert "is the database itself" in move("old.db", "old.db").stderr
    assert "is not empty" in move("old.db", "forms/../old.db").stderr
    assert "is not empty" in move("old.db", "forms").stderr
    assert "There is no database" in move("missing.db", "new.db").stderr
    assert "Nothing was copied" in move("notes.txt", "new.db").stderr
    assert Path("notes.txt").read_text() == "precious" and not Path("new.db").exists()


@pytest.mark.parametrize("fault", ["a row is lost", "a value is changed"])
def test_a_copy_that_differs_is_not_kept(start, move, target, monkeypatch, fault):
    start(db="old.db").text("hi", "four")
    engine = PostgresContents if target.startswith("postgres") else SqliteContents
    add = engine.add

    def add_badly(self, table, rows):
        if table.name == "answers":
            changed = [[value if value != "4" else "5" for value in row] for row in rows]
            rows = [] if fault == "a row is lost" else changed
        add(self, table, rows)

    monkeypatch.setattr(engine, "add", add_badly)
    assert "The copy of answers differs" in move("old.db", target).stderr
    assert is_untouched(target)


def test_photos_are_streamed_and_a_nul_is_no_obstacle(start, move, another_postgres):
    service = start(db="old.db")
    service.text("hi", "four")
    for _ in range(30):
        add_photo(service, bytes(2_000_000))
    with service.runtime.database.write() as db:
        db.execute("UPDATE answers SET words = ?", ["fo\0ur"])
    tracemalloc.start()
    results = [move("old.db", another_postgres), move(another_postgres, "back.db")]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert all("30 photos" in each.stdout for each in results) and peak < 35_000_000
    assert start(db="back.db").column("SELECT words FROM answers") == ["fo\ufffdur"]
