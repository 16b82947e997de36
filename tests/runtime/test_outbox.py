from functools import partial

import pytest

from tests.support.twilio_api import FakeTwilio
from voiceform.store import causes


def ask_for_link(service, **phone):
    caller = service.caller(**phone)
    caller.dial()
    return caller.say("text me the link").text


def statuses(service):
    return service.column("SELECT status FROM outbox ORDER BY id")


def test_a_sent_link_is_not_kept_in_the_clear(service):
    ask_for_link(service)
    token = service.texts()[0].rpartition("/l/")[2]
    assert len(token) == 32
    assert token.encode() not in service.stored_bytes()


@pytest.mark.parametrize(
    "order", [("sent", "delivered"), ("delivered", "sent", "queued"), ("delivered", "failed")]
)
def test_a_final_state_stays_final(service, order):
    ask_for_link(service)
    for status in order:
        service.webhook(service.twilio.messages[0]["StatusCallback"], MessageSid="SM1", MessageStatus=status)
    assert statuses(service) == ["delivered"]


def test_a_number_that_proves_to_be_a_landline_is_not_promised_another_text(service):
    ask_for_link(service)
    service.webhook(
        service.twilio.messages[0]["StatusCallback"], MessageStatus="undelivered", ErrorCode="30006"
    )
    assert service.column("SELECT cause FROM outbox") == ["landline"]
    assert service.messages("link")[0].error == "not a mobile number (error 30006)"
    assert "I can't text this number" in ask_for_link(service)


def test_a_429_is_retried_later_and_texts_keep_their_order(service):
    service.twilio.fail(20429)
    texter = service.caller()
    texter.text("hi")
    texter.text("4")
    assert service.texts() == []
    service.wait(seconds=2)
    assert [text.splitlines()[-1] for text in service.texts()] == ["How many?", "Which day?"]


def test_a_send_with_an_unknown_outcome_is_not_sent_again(service):
    service.twilio.fail(20500)
    ask_for_link(service)
    service.wait(hours=1)
    assert statuses(service) == ["unknown"]
    assert len(service.twilio.requests) == 1


def test_a_refused_connection_surely_sent_nothing_and_is_retried(start):
    with FakeTwilio() as gone:
        url = gone.url
    service = start(twilio_api_url=url)
    ask_for_link(service)
    assert statuses(service) == ["queued"]


def test_a_crash_while_sending_makes_the_text_unknown(service, monkeypatch):
    def die(message):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setitem(service.runtime.outbox.couriers, "text", die)
        service.caller().text("hi")
    service.wait(minutes=1)
    assert (statuses(service), service.texts()) == (["unknown"], [])


def test_an_opt_out_that_only_twilio_knew_of_is_remembered(service):
    service.twilio.fail(21610)
    ask_for_link(service)
    assert "I can't text this number" in ask_for_link(service)


def test_an_opt_out_that_comes_by_callback_stops_what_is_queued_until_start(service):
    texter = service.text("hi")
    service.twilio.fail(20429)
    texter.text("4")
    report = partial(service.webhook, service.twilio.messages[0]["StatusCallback"], MessageStatus="failed")
    report(ErrorCode="21610")
    service.wait(minutes=1)
    assert (statuses(service), len(service.texts())) == (["failed", "blocked"], 1)
    assert "I can't text this number" in ask_for_link(service)

    texter.text("START")
    report(ErrorCode="21610")  # Twilio delivers it twice
    assert "I'll try to text" in ask_for_link(service)


def test_an_account_that_may_not_text_is_told_what_it_lacks(service):
    service.twilio.account["type"] = "Trial"
    ask_for_link(service)
    assert "upgrade it (error 572006)" in service.messages("link")[0].error
    service.twilio.account["type"], service.twilio.has_compliance_profile = "Full", False
    ask_for_link(service, number="+12025550141")
    assert any(
        "compliance profile" in causes.in_words(each) for each in service.column("SELECT cause FROM outbox")
    )


@pytest.mark.parametrize("number", ["+447400123456", "+18765550123"])
def test_only_the_senders_country_is_texted_by_default(service, number):
    assert "I can't text this number" in ask_for_link(service, number=number)
    service.caller(number=number).text("hi")
    assert (statuses(service), service.texts()) == (["blocked"], [])


def test_other_countries_can_be_allowed(start):
    service = start(sms_countries="us, gb")
    ask_for_link(service, number="+447400123456")
    assert len(service.texts()) == 1


def test_links_are_capped_per_number_and_per_day(start):
    service = start(links_per_number=2, texts_per_day=3)
    for number in ["+12025550141"] * 3 + ["+12025550142", "+12025550143"]:
        ask_for_link(service, number=number)
    assert [text["To"][-1] for text in service.twilio.messages] == ["1", "1", "2"]
    service.wait(hours=25)
    assert "I'll try to text" in ask_for_link(service, number="+12025550141")


def test_a_trial_sends_nothing_real(service):
    caller = service.caller(trial=True)
    assert caller.text("hi")[0].endswith("How many?")
    caller.text("STOP")
    assert service.twilio.requests == []
    assert "I'll try to text" in ask_for_link(service)


def stop_while_sending(service, monkeypatch, *, code):
    send = service.runtime.outbox.couriers["text"]

    def courier(message):
        monkeypatch.setitem(service.runtime.outbox.couriers, "text", send)
        service.text("STOP")
        return send(message)

    service.twilio.fail(code)
    monkeypatch.setitem(service.runtime.outbox.couriers, "text", courier)
    service.text("hi")


def test_a_stop_that_comes_while_twilio_says_429_ends_the_retries(service, monkeypatch):
    stop_while_sending(service, monkeypatch, code=20429)
    service.wait(minutes=10)
    assert (statuses(service), service.column("SELECT cause FROM outbox")) == (["blocked"], ["opted_out"])
    assert len(service.twilio.requests) == 1


def test_a_country_that_is_no_longer_allowed_gets_no_retry(start):
    before = start(sms_countries="us, gb")
    before.twilio.fail(20429)
    before.text("hi", number="+447400123456")
    after = start()
    after.wait(minutes=1)
    assert (statuses(after), after.texts()) == (["blocked"], [])


def test_a_text_that_a_stop_blocked_does_not_hold_up_the_reply_to_start(service):
    service.twilio.fail(20429)
    service.text("hi", "STOP", "START")
    assert len(service.texts()) == 1
