"""What counts as a photo, and for how long one is kept."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.pictures import NOT_PICTURES, PICTURES, PNG, png
from tests.support.service import form_of
from voiceform.dialogue.inputs import PageSent, Words
from voiceform.runtime import photos
from voiceform.runtime.photos import PhotoRefused, check
from voiceform.settings import MAX_PHOTO_BYTES
from voiceform.store import sessions
from webhooks.simulator import THEIR_NUMBER

FORM = form_of(
    "{name: damaged, type: yes_no, label: Damaged}",
    "{name: picture, type: photo, max: 2, ask_if: damaged}",
    "{name: rooms, type: integer}",
)
MARK = b"only-in-this-picture"
MARKED = png(note=MARK * 1000)  # over several of the database's pages


def take(service, input, *files, channel="sms"):
    """One turn of the latest session. `input` makes it from the files' ids."""
    (session_id,) = service.column("SELECT id FROM sessions ORDER BY serial DESC LIMIT 1")
    with service.runtime.transactions.begin() as tx:
        ids = tuple(service.runtime.photos.add(tx, session_id, check(each)) for each in files)
        service.runtime.turns.take(tx, sessions.get(tx.db, session_id, tx.now), channel, input(ids))
    return list(ids)


def send(service, *files):
    return take(service, lambda ids: Words("", ids), *files)


def stored(service):
    return set(service.column("SELECT id FROM photos"))


@pytest.fixture
def service(start):
    service = start(FORM, retention_days=30)
    service.text("hi", "yes")
    return service


@pytest.mark.parametrize(("media_type", "content"), PICTURES, ids=[each for each, _ in PICTURES])
def test_a_picture_is_known_by_its_content(media_type, content):
    assert check(content).media_type == media_type


@pytest.mark.parametrize("kind", NOT_PICTURES)
def test_anything_else_is_refused(kind):
    with pytest.raises(PhotoRefused, match="not_a_picture"):
        check(NOT_PICTURES[kind])


def test_the_size_limit_is_exact():
    assert check(PNG.ljust(MAX_PHOTO_BYTES)).media_type == "image/png"
    with pytest.raises(PhotoRefused, match="too_large"):
        check(PNG.ljust(MAX_PHOTO_BYTES + 1))


@pytest.mark.sqlite
def test_a_backup_holds_the_bytes(service):
    (photo_id,) = send(service, MARKED)
    assert service.run("backup", "copy.db").exit_code == 0
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("SELECT id, content FROM photos").fetchall() == [(photo_id, MARKED)]


@pytest.mark.parametrize(
    "erase",
    [lambda service: service.run("forget", THEIR_NUMBER, "--yes"), lambda service: service.wait(days=31)],
    ids=["forget", "retention"],
)
def test_erasing_a_session_leaves_no_byte_of_its_photos(service, erase):
    send(service, MARKED)
    assert MARK in service.stored_bytes()
    erase(service)
    assert stored(service) == set()
    assert MARK not in service.stored_bytes()


def test_photos_outlast_the_working_state(service):
    ids = send(service, PNG)
    service.wait(days=2)
    assert stored(service) == set(ids)


def test_those_past_the_most_are_not_kept(service):
    assert set(send(service, PNG, PNG, PNG)[:2]) == stored(service)


def test_one_that_is_not_wanted_is_not_kept(start):
    service = start(FORM)
    service.text("hi", "no")
    send(service, PNG)
    assert stored(service) == set()


def test_starting_over_deletes_them(service):
    send(service, PNG)
    service.text("start over", "yes")
    assert stored(service) == set()


def test_those_of_a_question_that_no_longer_applies_go_when_the_form_is_sent(service):
    send(service, PNG)
    take(service, lambda ids: PageSent({"damaged": ["no"], "rooms": ["2"]}), channel="page")
    assert service.submissions("booking") == [{"damaged": False, "rooms": 2}]
    assert stored(service) == set()


def test_those_of_a_removed_entry_go_with_it(start):
    service = start(form_of("{name: items, type: repeat, fields: [{name: picture, type: photo}]}"))
    service.text("hi")
    entries = {"items[1]": ["yes"], "items[2]": ["yes"]}

    def two_entries(ids):
        return PageSent(
            entries, photos={"items[1].picture": ids[:1], "items[2].picture": ids[1:]}, stays=True
        )

    ids = take(service, two_entries, PNG, PNG, channel="page")
    assert stored(service) == set(ids)
    take(service, lambda ids: PageSent({}, removes="items[1]"), channel="page")
    assert stored(service) == set(ids[1:])


def test_a_session_has_only_so_much_room(service, monkeypatch):
    monkeypatch.setattr(photos, "MAX_SESSION_BYTES", len(PNG) + 1)
    send(service, PNG)
    with pytest.raises(PhotoRefused, match="no_room"):
        send(service, PNG)


def test_so_has_a_day(start):
    service, large = start(FORM, photo_mb_per_day=1), PNG.ljust(600_000)
    service.text("hi", "yes")
    send(service, large)
    service.wait(hours=2)
    service.text("hi", "yes", number="+12025550177")
    with pytest.raises(PhotoRefused, match="no_room"):
        send(service, large)
    service.wait(hours=23)
    send(service, large)
    assert len(stored(service)) == 2


def test_one_that_waits_behind_a_look_up_is_kept(start):
    look_up = "{name: found, type: lookup, url: 'https://owner.example/find', send: [rooms]}"
    service = start(form_of("{name: rooms, type: integer}", look_up, "{name: picture, type: photo}"))
    session_id = service.text("hi", trial=True).session().id
    with service.runtime.transactions.begin() as tx:
        session, turns = sessions.get(tx.db, session_id, tx.now), service.runtime.turns
        turns.take(tx, session, "sms", Words("two"))
        photo_id = service.runtime.photos.add(tx, session_id, check(PNG))
        assert turns.take(tx, session, "sms", Words("", (photo_id,)))[0].status == "queued"
    assert (stored(service), service.answers()["picture"]) == ({photo_id}, f'["{photo_id}"]')
