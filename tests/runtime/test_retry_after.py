"""The owner's server says when to come back."""

import time
from email.utils import formatdate

import pytest

from tests.support.knowing import BOOKED, FREE, book, marks, tables
from tests.support.receivers import Receiver, busy
from tests.support.service import FORM, boiler_visit
from voiceform.retry_after import LONGEST_WAIT, retry_after

NOON = "Tue, 02 Mar 2027 12:00:00 GMT"


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio)


@pytest.mark.parametrize(
    ("asked", "seconds"),
    [
        (" 120 ", 120),
        ("Tue, 02 Mar 2027 12:10:00 GMT", 600),
        ("Tuesday, 02-Mar-27 12:10:00 GMT", 600),
        ("Mon, 01 Mar 2027 12:00:00 GMT", 0),
        ("Fri, 31 Dec 9999 23:59:59 GMT", LONGEST_WAIT),
        pytest.param("9" * 5000, LONGEST_WAIT, id="endless"),
        (f"Tue, 02 Mar {'9' * 30} 12:10:00 GMT", None),
        ("-5", None),
        ("soon", None),
        ("", None),
    ],
)
def test_it_is_seconds_or_a_date_and_capped(asked, seconds):
    assert retry_after({"Retry-After": asked, "Date": NOON}) == seconds


@pytest.mark.parametrize("as_a_date", [False, True])
def test_a_notification_waits_as_long_as_it_is_told(start, as_a_date):
    with Receiver(busy(formatdate(time.time() + 3600, usegmt=True) if as_a_date else "3600")) as receiver:
        service = start(FORM + f"notify: {{webhook: ['{receiver.url}']}}")
        service.call()
        service.wait(minutes=58)
        assert len(receiver.posts) == 1
        service.wait(minutes=2)
    assert service.messages("notification")[0].status == "delivered"


def test_a_submission_waits_after_the_callers_try_and_after_each_later_one(start):
    with Receiver(FREE, busy("600"), busy("1200", 503), BOOKED) as receiver:
        service, posts = start(tables(receiver.url)), []
        book(service)
        for minutes in (9, 1, 19, 1):
            service.wait(minutes=minutes)
            posts.append(len(receiver.posts))
    assert posts == [2, 3, 3, 4] and service.export()[0]["delivery"] == "delivered"


def test_a_short_wait_is_sat_out_once_while_the_caller_holds(start):
    with Receiver(busy("0"), FREE, busy("0"), BOOKED) as receiver:
        assert "Booked as" in book(start(tables(receiver.url))).text
    assert (len(receiver.ids), len(set(receiver.ids))) == (4, 2)


@pytest.mark.parametrize("waits", [["60"], ["0", "0"]])
def test_a_look_up_that_would_keep_the_caller_longer_fails(start, waits):
    with Receiver(*map(busy, waits), FREE) as receiver:
        service = start(tables(receiver.url))
        caller = service.caller()
        caller.dial()
        caller.say("four")
    assert len(receiver.posts) == len(waits) and "lookup_failed" in marks(service)
