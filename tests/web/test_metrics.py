import re
from datetime import timedelta
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.model_server import ModelServer
from tests.support.service import booking
from voiceform.store import tasks
from voiceform.store.database import Conflict, StoreError

TOKEN = "a-token-for-prometheus"


@pytest.fixture
def defaults(twilio):
    return booking(twilio) | {"metrics_token": TOKEN}


def scrape(service, token=TOKEN):
    return service.client.get("/metrics", headers={"Authorization": f"Bearer {token}"})


def series(service):
    """By the name without its prefix, followed by the labels' values."""
    return {
        (sample.name.removeprefix("voiceform_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(scrape(service).text)
        for sample in family.samples
    }


def risen(service, name):
    return {key[1:]: value for key, value in series(service).items() if key[0] == name and value}


def test_only_the_token_opens_it_and_with_none_there_is_no_such_page(start):
    service = start(api_key="another-key")
    assert [scrape(service, each).status_code for each in (TOKEN, "another-key", "", "é")] == [
        200,
        *[401] * 3,
    ]
    assert service.client.get("/metrics").status_code == 401
    assert scrape(start(metrics_token=None), "").status_code == 404


def test_turns_are_counted_by_the_process_that_took_them_and_make_no_new_series(start):
    service, other = start(), start()
    before = series(service)
    caller = service.caller()
    caller.dial()
    caller.say("four")
    caller.hang_up()
    for _ in range(2):
        service.webhook("/sms/booking", MessageSid="SM1", From="+12025550177", To="+12025550100", Body="Hi")
    service.text("Hi", "4", trial=True)
    assert risen(service, "turns_total") == {("voice",): 3, ("sms",): 1}
    assert risen(service, "wait_seconds_count") == {("voice",): 2, ("sms",): 1}
    assert risen(other, "turns_total") == {}
    assert series(service).keys() == before.keys()


def test_a_turn_that_is_tried_again_counts_once(service, monkeypatch):
    count_turn, tries = service.runtime.metrics.count_turn, []

    def lose_the_first_race(*arguments):
        count_turn(*arguments)
        tries.append(1)
        if len(tries) == 1:
            raise Conflict("Another got there first.")

    monkeypatch.setattr(service.runtime.metrics, "count_turn", lose_the_first_race)
    service.caller().dial()
    assert (len(tries), risen(service, "turns_total")) == (2, {("voice",): 1})


def test_a_slow_model_shows_in_the_wait_and_a_failed_one_as_a_fallback(start):
    def fail_slowly(request):
        service.now = began + timedelta(seconds=3)
        return {"fail": "outage"}

    with ModelServer(fail_slowly) as model:
        service = start(**model.settings())
        began = service.now
        for trial in (False, True):
            caller = service.caller(trial=trial)
            caller.dial()
            caller.say("just me and Sam")
    assert risen(service, "fallbacks_total") == {("outage",): 1}
    assert risen(service, "wait_seconds_sum") == {("voice",): 3}


def test_a_failed_send_counts_once_and_one_that_will_be_retried_does_not(service, twilio):
    for last_digit, error in enumerate((20429, 20500, 21211)):
        twilio.fail(error)
        service.text("Hi", number=f"+1202555017{last_digit}")
    service.text("Hi", number="+447400123456")
    service.wait(seconds=2)
    for _ in range(2):
        service.webhook(twilio.messages[-1]["StatusCallback"], MessageStatus="undelivered")
    assert risen(service, "failed_sends_total") == {
        ("text", status): 1 for status in ("unknown", "failed", "blocked", "undelivered")
    }


def test_lag_is_how_long_a_task_could_have_run_and_has_not(service, twilio):
    twilio.fail(20429)
    service.text("Hi", "4")  # the first reply is due again in a second, and the second waits behind it
    service.now += timedelta(seconds=0.5)
    assert risen(service, "task_lag_seconds") == {}
    service.now += timedelta(seconds=40.5)
    assert risen(service, "task_lag_seconds") == {("text",): 40}
    service.wait(seconds=0)
    assert risen(service, "task_lag_seconds") == {}


def test_with_no_database_the_counts_are_still_served_and_no_old_lag_is(service, monkeypatch):
    def fail(*_, **__):
        raise StoreError("The database is away.")

    service.caller().dial()
    assert series(service)["database_up",] == 1
    monkeypatch.setattr(tasks, "ready_since", fail)
    now = series(service)
    assert (now["database_up",], now["turns_total", "voice"]) == (0, 1)
    assert ("task_lag_seconds", "text") not in now


def test_the_manual_names_every_metric_and_no_other(service):
    page = (Path(__file__).parents[2] / "docs/metrics.md").read_text()
    served = set(re.findall(r"^# TYPE (voiceform_\w+)(?<!_created) ", scrape(service).text, re.MULTILINE))
    assert set(re.findall(r"\bvoiceform_\w+?(?=_bucket|\b)", page)) == served
