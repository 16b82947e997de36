from datetime import UTC, datetime, timedelta

import pytest

from tests.support.campaigns import ANN, BOB, NOON, SURVEY, Outing
from voiceform.runtime.campaigns.options import BadOption, read_settings
from voiceform.runtime.campaigns.service import Listed

COUNTS = SURVEY + '  - {name: books, type: integer, question: "How many books?", min: 0, max: 50}\n'
CHECKED = SURVEY.replace(
    "fields:\n", 'fields:\n  - {name: check, type: text, verify: ward, question: "Which ward?"}\n'
)


@pytest.mark.parametrize(
    ("now", "person", "first_at"),
    [
        (NOON - timedelta(hours=1), Listed("+12065550111"), NOON),  # 8 in Seattle
        (NOON, Listed(ANN, zone="Pacific/Honolulu"), NOON + timedelta(hours=2)),
        (datetime(2027, 3, 7, 15, tzinfo=UTC), Listed(ANN), datetime(2027, 3, 7, 17, tzinfo=UTC)),  # a Sunday
        (
            datetime(2027, 3, 14, 2, tzinfo=UTC),
            Listed(ANN),
            datetime(2027, 3, 14, 16, tzinfo=UTC),
        ),  # new clocks
        (
            NOON + timedelta(hours=8, seconds=-5),
            Listed(ANN),
            NOON + timedelta(hours=21),
        ),  # it would ring late
    ],
)
def test_nobody_is_dialled_outside_their_own_hours(start, now, person, first_at):
    outing = Outing(start(now=now), person)
    assert (outing.calls.placed, outing.contact.due_at) == ([], first_at)


def test_the_hours_are_checked_as_each_call_is_dialled(service):
    outing = Outing(service, ANN, BOB, at_once=1, hours="12:00-12:05")
    outing.wait(minutes=6).callee().report("no-answer")
    assert outing.wait(hours=23).calls.to(BOB) == [] and len(outing.wait(hours=1).calls.to(BOB)) == 1


def test_a_call_that_is_still_in_the_carriers_queue_when_the_hours_end_is_cancelled(service, twilio):
    twilio.calls.on_placed = lambda call: setattr(call, "status", "queued")
    assert Outing(service, hours="12:00-12:02").wait(minutes=3).results == ["cancelled"]


@pytest.mark.parametrize(
    ("form", "inputs"),
    [
        (SURVEY, ["9"]),
        (SURVEY, ["yes", "9"]),
        (SURVEY, ["yes", "take me off your list"]),
        (COUNTS, ["9"]),
        (COUNTS, ["yes", "*", "9"]),
        (COUNTS, ["yes", "north", "*9#"]),
    ],
)
def test_an_opt_out_works_at_any_point_and_holds_across_campaigns_and_channels(start, form, inputs):
    service = start(form)
    outing = Outing(service, by="call,call,text")
    callee = outing.picked_up()
    for each in inputs:
        heard = callee.say(each) if each[0].isalpha() else callee.press(each)
    assert heard.ended
    later = Outing(service, name="autumn", by="text,call").wait(days=2)
    assert outing.dispositions == later.dispositions == ["opted_out"]
    assert len(outing.calls.placed) == 1 and service.texts() == []


def test_the_key_that_is_offered_is_never_an_answer(start):
    service = start(COUNTS)
    callee = Outing(service).callee()
    assert "press star then 9" in callee.pick_up().text
    callee.say("yes")
    callee.say("north")
    callee.press("9#")
    assert service.submissions("survey")[0]["books"] == 9


def test_a_stop_by_text_ends_the_calls_even_of_a_phone_that_is_ringing(service):
    outing = Outing(service, by="call,call")
    service.text("STOP", number=ANN)
    heard = outing.callee().pick_up()
    assert heard.ended and "member" not in heard.text and "automated call" in heard.text
    assert outing.wait(days=1).dispositions == ["opted_out"] and len(outing.calls.placed) == 1


def test_a_number_gets_only_so_many_calls_in_all_campaigns(service):
    for name in "abc":
        Outing(service, name=name).callee().report("busy")
    capped = Outing(service, name="d")
    assert (capped.contact.disposition, capped.contact.reason) == ("unreachable", "calls_per_number")
    assert Outing(service, name="e", by="call,text").results == ["texted"]
    service.now += timedelta(days=31)
    assert len(Outing(service, name="f").calls.placed) == 4


def test_other_countries_and_premium_numbers_are_not_called(service):
    outing = Outing(service, "+442079460958", "+19005550111", hours="00:00-24:00")
    assert outing.calls.placed == []
    assert [each.contact.reason for each in outing.campaigns.contacts("spring")] == ["country", "premium"]


def test_whoever_picks_up_a_later_call_must_pass_the_check_again(start):
    person = Listed(ANN, known={"first_name": "Ann", "ward": "riverside"})
    outing = Outing(start(CHECKED), person, by="call,call")
    callee = outing.picked_up()
    assert "Ann" in callee.say("riverside").text
    callee.hang_up()
    heard = outing.wait(hours=2, seconds=1).callee().pick_up()
    assert "Which ward?" in heard.text and "Ann" not in heard.text


@pytest.mark.parametrize(
    "bad",
    [
        {"by": "call,fax"},
        {"by": ""},
        {"retry_after": "0s"},
        {"retry_after": "2 months"},
        {"retry_after": "2"},
        {"hours": "9-5"},
        {"hours": "09:00-09:00"},
        {"hours": "daytime"},
        {"at_once": "0"},
        {"at_once": "9" * 5000},
        {"sender": "555"},
    ],
)
def test_a_bad_setting_is_named(bad):
    with pytest.raises(BadOption) as error:
        read_settings(**{"sender": BOB} | bad)
    assert error.value.option == next(iter(bad)).replace("_", "-").replace("sender", "from")
