import pytest

from tests.support.campaigns import ANN, BOB, CAT, Outing
from voiceform.runtime.campaigns.ledger import MOST_TROUBLES


class Killed(BaseException):
    pass


def test_an_attempt_is_stored_before_it_is_dialled_and_callbacks_may_beat_the_reply(service, twilio):
    twilio.calls.on_placed = lambda call: call.callee(service.app).report("busy")
    assert Outing(service).results == ["busy"]


@pytest.mark.parametrize("mishap", [lambda twilio: twilio.bad_gateway(), lambda twilio: twilio.hang(0)])
def test_a_call_of_unknown_fate_is_settled_by_a_listing(service, twilio, mishap):
    mishap(twilio)
    outing = Outing(service, by="call,call", retry_after="1s")
    assert outing.wait(minutes=1).results == [None] and len(twilio.calls.placed) == 1
    twilio.calls.placed[0].status = "no-answer"
    assert outing.wait(seconds=25).results == ["no_answer", None]


def test_a_call_of_unknown_fate_can_be_picked_up(service, twilio):
    twilio.bad_gateway()
    outing = Outing(service)
    outing.complete()
    assert (outing.results, outing.dispositions) == (["answered"], ["completed"])


def test_one_empty_listing_proves_nothing_and_an_earlier_call_is_not_taken_for_this_one(service, twilio):
    outing = Outing(service, by="call,call", retry_after="1s")
    outing.callee().report("busy")
    twilio.fail(20500)
    assert outing.wait(seconds=30).results == ["busy", None]
    assert outing.wait(minutes=2).results == ["busy", "lost"]
    assert len(twilio.calls.placed) == 1 and outing.status.state == "done"


def test_a_listing_that_fails_is_not_an_empty_one(service, twilio):
    twilio.fail(20500, times=7)
    assert Outing(service).wait(seconds=110).results == [None]


def test_a_process_that_dies_while_dialling_leaves_the_call_to_be_found(start, twilio):
    service = start()
    dialler = service.runtime.campaigns.tracker.dialler
    place = dialler.place

    def place_and_die(order):
        place(order)
        raise Killed

    dialler.place = place_and_die
    with pytest.raises(Killed):
        Outing(service)
    twilio.calls.placed[0].status = "busy"
    other = start()
    other.wait(seconds=15)
    other.runtime.campaigns.run_due()
    assert len(twilio.calls.placed) == 1
    assert other.runtime.campaigns.page("spring")[0].attempts[0].result == "busy"


def test_callbacks_that_are_doubled_late_or_out_of_order_change_nothing(service):
    outing = Outing(service, by="call,call,call", retry_after="1s")
    first = outing.callee()
    for status in ("no-answer", "no-answer", "ringing"):
        first.report(status)
    outing.wait(seconds=2)
    first.report("no-answer")
    assert outing.wait(seconds=5).results == ["no_answer", None]


def test_a_429_is_backed_off_from_and_costs_no_attempt(service, twilio):
    twilio.fail(20429, times=2)
    outing = Outing(service).wait(seconds=2)
    assert (len(twilio.requests), outing.contact.attempts) == (2, 0)
    assert outing.wait(seconds=1).contact.attempts == 1 and len(twilio.calls.placed) == 1


@pytest.mark.parametrize(
    ("by", "code", "why"),
    [
        ("call", 21210, "not one of this Twilio account's"),
        ("call", 21215, "geo permissions"),
        ("call", 20003, "TWILIO_AUTH_TOKEN"),
        ("call", 29999, "error 29999"),
        ("text", 21408, "geo permissions"),
    ],
)
def test_an_error_that_only_the_owner_can_fix_pauses_and_uses_up_nobody(service, twilio, by, code, why):
    twilio.fail(code)
    outing = Outing(service, ANN, BOB, by=by).wait(hours=1)
    assert outing.status.state == "paused" and why in outing.status.campaign.why
    assert outing.dispositions == ["pending", "pending"] and outing.contact.attempts == 0
    outing.campaigns.resume("spring")
    outing.wait(seconds=1)
    assert len(twilio.calls.placed + twilio.messages) == 2 and outing.status.campaign.why is None


def test_a_text_that_the_carrier_later_refuses_as_unregistered_pauses_too(service, twilio):
    outing = Outing(service, by="text")
    service.webhook(twilio.messages[0]["StatusCallback"], MessageStatus="undelivered", ErrorCode="30034")
    assert "10DLC" in outing.status.campaign.why and outing.results == ["undelivered"]
    outing.campaigns.resume("spring")
    assert outing.wait(seconds=1).results == ["undelivered", "texted"]


def test_a_trial_accounts_refusal_pauses_and_costs_no_attempt(service, twilio):
    twilio.account["type"] = "Trial"
    outing = Outing(service, by="text")
    assert "upgrade it" in outing.status.campaign.why and outing.contact.attempts == 0


def test_an_opt_out_that_comes_by_callback_ends_the_contacts_attempts(service, twilio):
    outing = Outing(service, by="text,call,text")
    service.webhook(twilio.messages[0]["StatusCallback"], MessageStatus="failed", ErrorCode="21610")
    assert outing.wait(days=3).dispositions == ["opted_out"]
    assert (len(twilio.messages), twilio.calls.placed) == (1, [])


def test_an_invalid_number_is_tried_once_and_stops_nobody_else(service, twilio):
    twilio.calls.refusals[ANN] = 21211
    outing = Outing(service, ANN, CAT, by="call,call")
    assert outing.dispositions == ["invalid", "in_progress"]


def test_calls_that_never_reach_this_server_pause_the_campaign(service, twilio):
    twilio.calls.on_placed = lambda call: setattr(call, "status", "completed")
    outing = Outing(service, *(f"+120255501{each}" for each in range(20, 40)), at_once=1).wait(minutes=10)
    assert len(twilio.calls.placed) == MOST_TROUBLES and "VOICEFORM_PUBLIC_URL" in outing.status.campaign.why
