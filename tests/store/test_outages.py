"""When PostgreSQL goes away, and comes back."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from benchmarks.postgres import running_postgres
from tests.support.database_proxy import DatabaseProxy
from tests.support.service import eventually
from voiceform.store import turns
from voiceform.store.postgres import link, transactions
from webhooks.simulator import OUR_NUMBER, THEIR_NUMBER
from webhooks.simulator.verbs import TwilioWouldRefuse

SORRY = "Sorry, something went wrong"
NEXT = "4 people. Which day?"


@pytest.fixture
def proxy(postgres, monkeypatch):
    monkeypatch.setattr(link, "RESTART_SECONDS", 0.3)
    with closing(DatabaseProxy(postgres)) as proxy:
        yield proxy


def health(service):
    return service.app.test_client().get("/healthz").status_code


def on_a_call(service, number=THEIR_NUMBER):
    caller = service.caller(number=number)
    caller.dial()
    return caller


@pytest.mark.parametrize("how", ["stop", "hang"])
def test_callers_hear_the_apology_and_go_on_when_it_returns(proxy, start, how):
    service = start(db=proxy.url, background=True, db_connections=2)
    callers = [on_a_call(service, f"+120255501{each}") for each in range(10, 18)]
    assert health(service) == 200
    getattr(proxy, how)()
    with ThreadPoolExecutor(8) as pool:  # the simulator gives up on a webhook when Twilio would
        assert all(heard.text.startswith(SORRY) for heard in pool.map(lambda each: each.say("four"), callers))
    assert health(service) == 503
    proxy.resume()
    eventually(lambda: health(service) == 200)
    assert all(caller.say("four").text.endswith(NEXT) for caller in callers)

    heard = []
    service.runtime.database.listen("chime", heard.append)
    start().runtime.database.announce("chime", "at noon")
    eventually(lambda: heard == ["at noon"])


@pytest.mark.parametrize(("fault", "kept"), [("reply lost", 1), ("hangs", 1), ("never arrives", 0)])
def test_a_commit_of_unknown_fate_doubles_no_answer(proxy, start, monkeypatch, fault, kept):
    service = start(db=proxy.url)
    caller = on_a_call(service)
    with monkeypatch.context() as patch:
        patch.setattr(transactions, "WRITE_SECONDS", 2)
        proxy.at_commit = fault
        assert caller.say("four").text.startswith(SORRY)
    assert service.count("answers") == kept
    assert caller.say("four").text.endswith(NEXT)
    assert (service.count("turns"), service.answers()) == (2, {"guests": "4"})


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_streamed_call_hears_the_apology_and_is_streamed_again(proxy, start, monkeypatch, is_kept):
    service = start(db=proxy.url, calls="stream")
    caller = on_a_call(service)
    save = turns.save

    def save_and_go_away(db, turn):
        monkeypatch.setattr(turns, "save", save)
        save(db, turn)
        proxy.at_commit, proxy.stops_at_commit = "reply lost" if is_kept else "never arrives", True

    monkeypatch.setattr(turns, "save", save_and_go_away)
    assert caller.is_streaming and caller.say("four").text.startswith(SORRY)
    assert start().count("answers") == is_kept
    proxy.resume()
    eventually(lambda: health(service) == 200)
    assert caller.say("four").text.endswith(NEXT) and caller.is_streaming
    caller.say("Friday")
    assert (service.count("turns"), len(service.answers())) == (3, 2)


def test_nor_does_it_double_a_text(proxy, start):
    service = start(db=proxy.url)
    text = {"MessageSid": "SM1", "From": THEIR_NUMBER, "To": OUR_NUMBER, "Body": "hi"}
    take = service.runtime.texts.take

    def take_and_lose_the_reply(*arguments):
        take(*arguments)
        proxy.at_commit, service.runtime.texts.take = "reply lost", take

    service.runtime.texts.take = take_and_lose_the_reply
    with pytest.raises(TwilioWouldRefuse, match="503"):
        service.webhook("/sms/booking", **text)
    service.webhook("/sms/booking", **text)  # as Twilio does, at the fallback URL
    service.wait(seconds=1)
    assert (service.count("turns"), len(service.texts())) == (1, 1)


def test_connections_that_were_closed_in_the_pool_cost_no_apology(postgres, start):
    caller = on_a_call(start())
    with psycopg.connect(postgres) as admin:
        assert admin.execute("""
            SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name = 'voiceform'
        """).fetchall()
    assert caller.say("four").text.endswith(NEXT)


def test_nor_does_a_short_restart(proxy, start, monkeypatch, caplog):
    monkeypatch.setattr(link, "RESTART_SECONDS", 10)
    caller = on_a_call(start(db=proxy.url))
    proxy.stop()
    eventually(lambda: "Cannot use the database" in caplog.text)
    threading.Timer(0.5, proxy.resume).start()
    assert caller.say("four").text.endswith(NEXT)


def test_a_lock_that_another_program_keeps_gets_the_apology(postgres, start):
    caller = on_a_call(start())
    with psycopg.connect(postgres) as other:
        other.execute("LOCK TABLE sessions")
        assert caller.say("four").text.startswith(SORRY)
    assert caller.say("four").text.endswith(NEXT)


@pytest.mark.postgres
def test_a_real_server_that_crashes_loses_no_answer_and_its_password_is_not_logged(start, caplog):
    with running_postgres() as server:
        service = start(db=server.url, background=True)
        caller = on_a_call(service)
        assert caller.say("four").text.endswith(NEXT)
        server.stop("immediate")
        assert caller.say("Friday").text.startswith(SORRY) and health(service) == 503
        server.start()
        eventually(lambda: health(service) == 200)
        assert not caller.say("Friday").text.startswith(SORRY) and len(service.answers()) == 2
        service.runtime.close()
    assert "the database is back" in caplog.text
    assert server.url.split(":")[2].partition("@")[0] not in caplog.text


def test_a_transaction_has_no_round_trip_but_its_statements_and_what_its_writes_need(proxy, start):
    database = start(db=proxy.url, db_connections=1).runtime.database

    def round_trips(*statements):
        for _ in range(8):  # by when each has been prepared
            proxy.round_trips.clear()
            with database.read_then_write() as db:
                for sql in statements:
                    db.execute(sql, ["x"])
        assert not any(b"counters" in each for each in proxy.round_trips)
        return len(proxy.round_trips)

    read, write = "SELECT count FROM counters WHERE name = ?", "DELETE FROM counters WHERE name = ?"
    assert (round_trips(read, read), round_trips(read, write)) == (2, 4)
