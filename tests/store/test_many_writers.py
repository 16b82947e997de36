"""What SQLite's one writer would hide. Each server here is a service with connections of its own."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import psycopg
import pytest

from tests.support.campaigns import ANN, BOB, SURVEY, Outing, survey
from tests.support.pages import Page
from tests.support.service import eventually, form_of
from tests.webhooks.test_speech import reply
from voiceform.runtime.campaigns import dispatcher
from voiceform.store import calls
from voiceform.store.postgres import transactions
from webhooks.simulator import OUR_NUMBER, THEIR_NUMBER, Caller
from webhooks.speech import ENDPOINT

pytestmark = pytest.mark.postgres

OWNER = "+12025550199"


@pytest.fixture
def deadlocks(monkeypatch):
    """PostgreSQL breaks one only after a second, which a caller would hear."""
    found, explain = [], transactions.explain

    def noting(url, error):
        found.extend([error] * isinstance(error, psycopg.errors.DeadlockDetected))
        return explain(url, error)

    monkeypatch.setattr(transactions, "explain", noting)
    return found


def together(acts):
    ready = threading.Barrier(len(acts))

    def run(act):
        ready.wait()
        return act()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))


def once_during(monkeypatch, owner, name, act):
    """When `name` next returns, inside its transaction, another thread acts."""
    original = getattr(owner, name)

    def interrupted(*arguments, **options):
        monkeypatch.setattr(owner, name, original)
        result = original(*arguments, **options)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(act).result()
        return result

    monkeypatch.setattr(owner, name, interrupted)


def test_callers_and_texters_who_finish_together_fill_a_quota_exactly(start, twilio, deadlocks):
    extra = f'quotas: [{{limit: 18}}]\nnotify: {{text: ["{OWNER}"]}}'
    form = form_of("{name: rooms, type: integer}", extra=extra)
    servers = [start(form, sms_from=OUR_NUMBER) for _ in range(3)]
    people = [servers[at % 3].caller(number=f"+120255501{at + 10}") for at in range(24)]
    for caller, texter in zip(people[::2], people[1::2], strict=True):
        caller.dial()
        texter.text("hi")
    together([lambda at=at: (people[at].text if at % 2 else people[at].say)("four") for at in range(24)])
    servers[0].wait(seconds=1)
    assert Counter(servers[0].column("SELECT outcome FROM sessions")) == {"completed": 18, "over_quota": 6}
    assert sum(message["To"] == OWNER for message in twilio.messages) == 18
    assert deadlocks == []


def test_thirty_posts_to_one_session_are_all_kept(start, deadlocks):
    form = form_of(*(f"{{name: n{at}, type: integer}}" for at in range(31)))
    servers = [start(form) for _ in range(3)]
    link = servers[0].link("booking")
    clients = [servers[at % 3].app.test_client() for at in range(30)]
    pages = [Page(client, client.get(link)) for client in clients]
    together([lambda at=at: pages[at].send(**{f"n{at}": "7"}) for at in range(30)])
    assert (servers[0].answers(), deadlocks) == ({f"n{at}": "7" for at in range(30)}, [])


def test_a_line_that_is_freed_as_the_dispatcher_finds_none_is_used_at_once(start, twilio, monkeypatch):
    here, there = (start(SURVEY, **survey(twilio)) for _ in range(2))
    outing = Outing(here, ANN, BOB, at_once=1)
    hang_up = twilio.calls.placed[0].callee(there.app).report
    once_during(monkeypatch, dispatcher.attempts, "lines_in_use", lambda: hang_up("busy"))
    outing.campaigns.resume(outing.name)
    assert len(outing.wait(seconds=1).calls.placed) == 2


def test_a_wish_to_be_called_back_that_comes_as_the_campaign_finishes_is_kept(start, twilio, monkeypatch):
    here, there = (start(SURVEY, **survey(twilio)) for _ in range(2))
    outing, when_idle = Outing(here, ANN, by="text"), dispatcher._when_idle

    def ask_as_it_finishes(*arguments, **options):
        if (due := when_idle(*arguments, **options)) is None:
            monkeypatch.setattr(dispatcher, "_when_idle", when_idle)
            there.now = here.now
            with ThreadPoolExecutor(1) as pool:
                pool.submit(there.text, "call me tomorrow at noon", number=ANN).result()
        return due

    monkeypatch.setattr(dispatcher, "_when_idle", ask_as_it_finishes)
    # The contact is closed in one transaction, and the campaign found idle in the next.
    monkeypatch.setattr(dispatcher, "_AT_A_TIME", 1)
    assert outing.wait(hours=3).status.state == "running"
    assert len(outing.wait(days=1).calls.to(ANN)) == 1


def test_servers_that_dial_together_call_each_contact_once(start, twilio, deadlocks):
    options = survey(twilio)
    servers = [start(SURVEY, **options) for _ in range(3)]
    numbers = [f"+120255501{each}" for each in range(10, 34)]
    outing, ended = Outing(servers[0], *numbers, at_once=6), 0
    while placed := twilio.calls.placed[ended:]:
        assert len(placed) <= 6
        ended += len(placed)
        for _ in range(8):
            reports = [
                lambda at=at, call=call: call.callee(servers[at % 3].app).report("busy")
                for at, call in enumerate(placed)
            ]
            servers[1].now = servers[2].now = servers[0].now
            together([*reports, *(lambda each=each: each.wait(seconds=0.01) for each in servers)])
            placed = []
    assert [len(twilio.calls.to(number)) for number in numbers] == [1] * 24
    assert (set(outing.dispositions), deadlocks) == ({"unreachable"}, [])


def test_words_on_a_call_that_is_being_taken_over_do_not_answer_the_new_calls_question(start, monkeypatch):
    here, there = start(), start()
    old, new = here.caller(), there.caller()
    old.dial()
    old.say("four")
    new.dial()
    here.runtime.calls.recent.clear_away(
        here.now + timedelta(hours=1)
    )  # as if another server had taken those
    once_during(monkeypatch, calls, "awaiting", lambda: new.say("yes"))
    assert old.say("Friday").ended
    assert here.answers() == {"guests": "4"}


def test_a_turn_that_meets_forget_brings_nothing_back(start, monkeypatch):
    service = start()
    caller = service.caller()
    caller.dial()
    once_during(
        monkeypatch, service.runtime.turns, "step", lambda: start().run("forget", THEIR_NUMBER, "--yes")
    )
    assert caller.say("four").ended
    assert (service.count("answers"), THEIR_NUMBER in service.dump()) == (0, False)


def test_forget_says_what_is_left_and_compacting_clears_the_files(another_postgres, start, run):
    def on_disk():
        admin.execute("CHECKPOINT")
        files = """
            SELECT count(*) FROM pg_class WHERE relnamespace = 'public'::regnamespace
                AND position('2025550143'::bytea IN pg_read_binary_file(pg_relation_filepath(oid))) > 0
        """
        return admin.execute(files).fetchone()[0]

    service = start(db=another_postgres)
    service.text("hi", "four")
    with psycopg.connect(another_postgres, autocommit=True) as admin:
        said = service.run("forget", THEIR_NUMBER, "--yes").stdout
        assert "until a vacuum" in said and THEIR_NUMBER not in service.dump() and on_disk()
        assert service.run("forget", THEIR_NUMBER, "--compact").exit_code == 0
        assert not on_disk()


def test_a_recording_is_served_by_a_server_that_never_made_it(start, requests_mock, monkeypatch):
    def on_a_machine(name):
        Path(name).mkdir()
        monkeypatch.chdir(name)
        return start(speech="gtts")

    monkeypatch.setattr("webhooks.routes.stock_lines", lambda *_: [])
    requests_mock.post(ENDPOINT, text=reply(b"mp3!"))
    here, there = on_a_machine("one"), on_a_machine("other")

    def played():
        twiml = here.webhook("/voice/booking", CallSid="CA1", From=THEIR_NUMBER).body.decode()
        return "<Say" not in twiml and twiml.partition("<Play>")[2].partition("<")[0]

    assert there.client.get(eventually(played)).data == b"mp3!"
    assert not Path("voiceform-audio").exists()


@pytest.mark.parametrize("stream", [False, True])
def test_a_trial_call_goes_on_from_server_to_server(start, stream):
    servers = [start() for _ in range(3)]
    phone = servers[0].caller(trial=True, stream=stream).phone
    Caller(servers[0].app, phone).dial()
    for server, words in zip([*servers[1:], servers[0]], ["four", "Friday", "seven pm"], strict=True):
        Caller(server.app, phone).say(words)
    assert len(servers[0].answers()) == 3
