"""Requests that come at the same moment, each to a process of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.dialogue.conversation import form_of
from tests.runtime.test_agent_tasks import FORM, TWO, SlowModel
from tests.support.pages import Page
from tests.support.service import eventually
from voiceform.runtime.invitations import Invitee
from voiceform.runtime.list_invitations import ListInvitations
from voiceform.store import counters, secrets
from webhooks.simulator import OUR_NUMBER, THEIR_NUMBER


@pytest.fixture
def at_once(start):
    def at_once(act, **options):
        services, ready = [start(**options) for _ in range(4)], threading.Barrier(4)

        def run(index):
            ready.wait()
            return act(services[index], index)

        with ThreadPoolExecutor(4) as pool:
            return services[0], list(pool.map(run, range(4)))

    return at_once


def test_first_texts_open_one_session(at_once):
    service, _ = at_once(lambda service, _: service.text("hi"))
    assert service.column("SELECT count(*) FROM turns GROUP BY session_id") == [4]


def test_a_call_that_is_delivered_to_all_opens_one_session(at_once):
    def ring(service, _):
        return service.webhook("/voice/booking", CallSid="CA1", From="Anonymous", To=OUR_NUMBER).body

    service, replies = at_once(ring)
    assert len(set(replies)) == 1 and b"How many?" in replies[0]
    assert len(service.column("SELECT id FROM sessions")) == 1


def test_only_one_caller_joins_a_session_begun_by_text(at_once, service):
    service.text("hi")
    at_once(lambda service, _: service.caller().dial())
    assert service.column("SELECT count(*) FROM calls GROUP BY session_id") == [1] * 4


def test_a_person_is_invited_once(at_once):
    def invite(service, _):
        form = service.runtime.forms.get("booking")
        return ListInvitations(service.runtime, form, OUR_NUMBER, None).send(Invitee(THEIR_NUMBER), []).kind

    service, results = at_once(invite)
    assert sorted(results) == ["invited", "skipped", "skipped", "skipped"]
    assert len(service.texts()) == 1


def test_the_days_cap_on_texts_is_not_passed(at_once):
    service, _ = at_once(
        lambda service, index: service.text("hi", number=f"+1202555011{index}"), texts_per_day=2
    )
    assert len(service.texts()) == 2


def test_a_counter_gives_out_no_more_than_its_limit(at_once):
    def take(service, _):
        run = service.runtime.transactions.run
        return sum(run(lambda tx: counters.take(tx.db, "seats", tx.now, limit=10)) for _ in range(5))

    assert sum(at_once(take)[1]) == 10


def test_all_get_the_same_new_secret(at_once):
    assert len(set(at_once(lambda service, _: secrets.get(service.runtime.database, "new"))[1])) == 1


def test_no_answer_is_lost_when_pages_are_posted_together(at_once, start):
    forms = {"booking": form_of(*(f"name: n{index}, type: integer" for index in range(5)))}
    service = start(forms=forms)
    link = service.link("booking")
    pages = [Page(client, client.get(link)) for client in (start(forms=forms).client for _ in range(4))]
    at_once(lambda _, index: pages[index].send(**{f"n{index}": "7"}), forms=forms)
    assert service.answers() == {f"n{index}": "7" for index in range(4)}


def test_an_input_is_not_left_queued_behind_a_review_that_ends_meanwhile(start, monkeypatch):
    monkeypatch.setattr("voiceform.runtime.calls.WAIT_SECONDS", 0.01)
    model = SlowModel(TWO)
    service = start(forms=FORM, model=model, background=True)
    caller = service.caller()
    action = caller.dial().gather.action
    service.text("hi", "me and my wife")
    take = service.runtime.turns.take

    def take_after_the_review(*arguments):
        model.go.set()
        eventually(service.answers)
        return take(*arguments)

    monkeypatch.setattr(service.runtime.turns, "take", take_after_the_review)
    service.webhook(action, CallSid=caller.phone.call_sid, SpeechResult="repeat")
    assert set(service.column("SELECT status FROM turns")) == {"done"}
