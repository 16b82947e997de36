"""Two people on one phone, and what a failed identity check means for the next call."""

import pytest

from tests.support.receivers import Receiver
from tests.support.reminders import ANN, BOB, REMINDER, get, post, reminders
from voiceform.runtime.invitations import Invitations, Invitee
from voiceform.store import sessions
from webhooks.simulator import OUR_NUMBER, THEIR_NUMBER

ANNS_REPLIES = ("April 23 1980", "yes", "2")
BOBS_REPLIES = ("November 30 1975", "no", "0")
GUESSES = ("May 1 1990", "May 2 1990", "May 3 1990")


@pytest.fixture
def defaults(twilio):
    return reminders(twilio)


@pytest.fixture
def both(service):
    return post(service).json["id"], post(service, known=BOB).json["id"]


def greeted(twilio):
    return [name for text in twilio.messages for name in ("Ann", "Bob") if f"Hello, {name}" in text["Body"]]


def test_the_second_is_texted_when_the_first_has_finished_even_by_another_process(
    start, service, twilio, both
):
    assert post(service, known=BOB | {"first_name": "Cy"}).json["waiting"] == {"reason": "number_in_use"}
    service.wait(hours=1)
    service.text(*ANNS_REPLIES[:2])
    service.wait(minutes=10)
    assert greeted(twilio) == ["Ann"]
    service.text(ANNS_REPLIES[2])
    start(now=service.now).runtime.tick()
    assert greeted(twilio) == ["Ann", "Bob"]
    service.text(*BOBS_REPLIES)
    assert [get(service, each).json["answers"]["guests"] for each in both] == [2, 0]


@pytest.mark.parametrize("ticks_first", [True, False])
def test_the_first_ones_thanks_is_no_answer_of_the_seconds(service, twilio, both, ticks_first):
    service.text(*ANNS_REPLIES)
    if ticks_first:
        service.wait(seconds=1)
    service.text("thank you!")
    service.wait(seconds=1)
    assert "Bob" in greeted(twilio) and service.column("SELECT failed_checks FROM sessions") == [0, 0]


def test_a_late_change_to_the_first_session_does_not_hide_the_second(service, both):
    service.text(*ANNS_REPLIES)
    service.wait(seconds=1)
    service.wait(seconds=5)
    with service.runtime.transactions.begin() as tx:  # as an audit does
        first = sessions.get(tx.db, both[0], tx.now)
        sessions.save(tx.db, first, first.state, "page", tx.now)
    service.text(*BOBS_REPLIES)
    assert get(service, both[1]).json["status"] == "completed"


def test_silence_keeps_the_phone_only_until_the_form_would_expire(service, twilio, both):
    service.wait(hours=23)
    assert greeted(twilio) == ["Ann"]
    service.wait(hours=2)
    service.text(*BOBS_REPLIES)
    assert [get(service, each).json["status"] for each in both] == ["expired", "completed"]


def test_a_link_that_loses_the_phone_still_opens(service, twilio):
    link = post(service, "link").json["link"]
    post(service, known=BOB)
    service.wait(hours=25)
    assert greeted(twilio) == ["Bob"] and service.client.get(link).status_code == 200


def test_the_second_waits_for_the_morning_though_a_call_came_meanwhile(service, twilio, both):
    service.wait(hours=11)
    service.text(*ANNS_REPLIES, "thanks")
    service.wait(minutes=1)
    caller = service.caller(vouched=True)
    assert "Bob" in caller.dial().text
    caller.hang_up()
    service.wait(hours=5)
    assert greeted(twilio) == ["Ann"]
    service.wait(hours=5)
    assert greeted(twilio) == ["Ann", "Bob"]


def test_words_that_may_be_the_first_ones_fill_nothing_in(service, twilio, both):
    service.wait(hours=11)
    service.text(*ANNS_REPLIES, "sorry, I meant April 24 1980")
    assert greeted(twilio) == ["Ann", "Bob"] and service.column("SELECT failed_checks FROM sessions") == [
        0,
        0,
    ]


def test_a_caller_gets_the_one_whose_turn_it_is_and_may_start_it_over(service, both):
    service.text(*ANNS_REPLIES[:2])
    caller = service.caller(vouched=True)
    caller.dial()
    caller.say("start over")
    for words in ("April 23rd 1980", "no", "three"):
        caller.say(words)
    assert get(service, both[0]).json["answers"] == {"dob": "1980-04-23", "coming": False, "guests": 3}
    assert service.count("sessions") == 2


@pytest.mark.parametrize("reply", ["STOP", "wrong number"])
def test_nobody_else_is_texted_on_a_phone_that_wants_none(service, twilio, both, reply):
    service.text(reply)
    service.wait(minutes=1)
    assert greeted(twilio) == ["Ann"] and get(service, both[1]).json["status"] == "expired"
    assert service.count("tasks") == 0


def test_failed_checks_pass_the_phone_on_but_not_to_the_same_person(service, twilio):
    first, again, other = (post(service, known=known).json["id"] for known in (ANN, ANN, BOB))
    service.text(*GUESSES)
    service.wait(minutes=1)
    assert greeted(twilio) == ["Ann", "Bob"]
    service.text(*BOBS_REPLIES)
    assert [get(service, each).json["outcome"] for each in (first, again, other)] == [
        "unverified",
        None,
        "completed",
    ]


def test_a_new_call_or_text_after_failed_checks_knows_nothing(service):
    post(service)
    service.text(*GUESSES)
    service.texts()
    service.text("hello", "April 23 1980")
    caller = service.caller(vouched=True)
    heard = caller.dial().text + caller.say("April 23rd 1980").text + " ".join(service.texts())
    assert "Ann" not in heard and "March" not in heard and service.export() == []


def test_a_look_up_gives_a_new_session_no_new_guesses_for_a_day(start):
    with Receiver(*[{"known": ANN}] * 4) as owner:
        service = start(
            REMINDER.replace("fields:\n", f"fields:\n  - {{name: who, type: lookup, url: '{owner.url}'}}\n")
        )
        service.text("hello", *GUESSES)
        service.wait(hours=20)
        service.text("hello", ANNS_REPLIES[0])
        assert [each["outcome"] for each in service.export("--partial")] == ["unverified"] * 2
        service.wait(hours=5)
        service.text("reminder", *ANNS_REPLIES)
        assert len(service.export()) == 1


def test_a_link_outranks_a_session_that_a_bare_hello_began(service):
    service.text("hello")
    created = post(service, "link").json
    service.text("hello", *ANNS_REPLIES)
    assert get(service, created["id"]).json["status"] == "completed"


@pytest.mark.parametrize("way", ["text", "link"])
def test_a_trial_waits_for_nobody_and_leaves_the_real_queue_alone(service, twilio, both, way):
    invitations, form = Invitations(service.runtime), service.runtime.forms.get("reminder")
    with service.runtime.transactions.begin() as tx:
        trial = invitations.open_trial(tx, form, Invitee(THEIR_NUMBER, known=BOB), way, OUR_NUMBER)
    service.text(*["hello"] * (way == "link"), *BOBS_REPLIES, trial=True)
    service.wait(minutes=10)
    assert get(service, trial.id).json["status"] == "completed" and greeted(twilio) == ["Ann"]
