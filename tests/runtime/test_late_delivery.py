"""A submission that `submit_to` did not take while the respondent was there."""

import pytest

from tests.support.knowing import BOOKED, FREE, book, marks, tables
from tests.support.pictures import PNG
from tests.support.receivers import Receiver
from tests.support.service import PIN, boiler_visit, form_of


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio)


@pytest.mark.parametrize("hours", [0, 30], ids=["live", "expired"])
def test_it_is_retried_unchanged_and_a_late_success_is_kept(start, hours):
    with Receiver(FREE, 503, b"<html>", BOOKED) as receiver:
        first = start(tables(receiver.url))
        book(first)
        assert "not yet delivered to your system" in first.run("log").stdout
        assert [table for table in first.dump().splitlines() if PIN in table and "answers" not in table] == []
        first.runtime.close()

        service = start(tables(receiver.url))
        service.wait(minutes=1, hours=hours)
        assert marks(service) == ["not_taken"]
        service.wait(minutes=1)
        service.wait(hours=1)

    _, *tries = zip((body for body, _ in receiver.posts), receiver.ids, strict=True)
    assert (len(tries), len(set(tries))) == (3, 1)
    (line,) = service.export()
    assert (line["known"], line["delivery"], marks(service)) == ({"ticket": "K-7"}, "delivered", [])
    assert "ticket" not in line["answers"]


def test_a_photo_that_comes_between_two_tries_does_not_change_the_post(start):
    with Receiver(500, 500) as receiver:
        fields = ("{name: rooms, type: integer}", "{name: picture, type: photo}")
        service = start(form_of(*fields, extra=f"submit_to: {receiver.url}"))
        caller = service.caller()
        caller.dial()
        caller.say("four")
        service.wait(seconds=5)
        caller.text("", photos=[PNG])
        service.wait(minutes=1)
    assert len(service.export()[0]["answers"]["picture"]) == 1
    assert [body for body, _ in receiver.posts] == [receiver.posts[0][0]] * 3


def test_a_late_refusal_needs_a_call_back_and_the_owner_is_told(start):
    refusal = {"refuse": {"field": "slot", "say": f"Taken, for PIN {PIN}."}}
    with Receiver(FREE, 500, refusal) as receiver:
        service = start(tables(receiver.url, "notify: {text: ['+12025550177']}"))
        book(service)
        assert "Your system has not confirmed it." in service.texts()[0]
        for _ in range(3):
            service.wait(minutes=5)

    (text,) = service.texts()
    assert text.startswith("Refused by your system") and "call back about: Slot\nTaken, for PIN" in text
    log = service.run("log", "last").stdout
    assert "needs a call back" in log and PIN not in log + text
    assert (len(receiver.posts), marks(service), service.export()[0]["delivery"]) == (
        3,
        ["refused"],
        "refused",
    )


def test_the_owner_can_have_it_tried_now_and_again_once_the_tries_are_used_up(start):
    with Receiver(FREE, *[500] * 12, BOOKED) as receiver:
        service = start(tables(receiver.url))
        book(service)
        (message,) = service.messages("submission")
        service.runtime.outbox.redeliver(message.id)
        assert len(receiver.posts) == 3
        for _ in range(11):
            service.wait(hours=9)
        assert (service.export()[0]["delivery"], marks(service)) == ("failed", ["not_taken"])
        service.runtime.outbox.redeliver(message.id)
    assert (service.export()[0]["delivery"], len(set(receiver.ids[1:]))) == ("delivered", 1)


@pytest.mark.parametrize("trial, posts", [(False, 1), (True, 0)])
def test_a_hand_over_is_delivered_without_the_caller_waiting_for_it(start, trial, posts):
    with Receiver() as receiver:
        note = "{name: now, type: note, then: operator, operator: '+12025550199'}"
        service = start(form_of("{name: rooms, type: integer}", note, extra=f"submit_to: {receiver.url}"))
        caller = service.caller(trial=trial)
        caller.dial()
        assert caller.say("four").transfer == "+12025550199"
        service.wait(minutes=1)
    assert [body["data"]["values"] for body in receiver.bodies] == [{"rooms": 4}] * posts
