import logging
import sqlite3

import pytest

from tests.dialogue.conversation import BOOKING, TO_THE_SUMMARY, form_of
from voiceform.runtime.invitations import Invitee
from voiceform.runtime.list_invitations import ListInvitations
from voiceform.store.sqlite import connections
from voiceform.store.sqlite.wipe import wipe
from webhooks.simulator import HIDDEN, OUR_NUMBER, THEIR_NUMBER


def on_a_call(service, *utterances, **phone):
    caller = service.caller(**phone)
    caller.dial()
    for words in utterances:
        caller.say(words)
    return caller


def test_only_a_submitted_form_is_completed(service):
    on_a_call(service, *TO_THE_SUMMARY).hang_up()
    on_a_call(service, *TO_THE_SUMMARY, "yes", number="+12025550144")
    assert service.column("SELECT status FROM sessions ORDER BY serial") == ["in_progress", "completed"]


def test_a_repeated_delivery_changes_nothing_and_gets_the_same_reply(service):
    caller = service.caller()
    assert caller.dial().gather == caller.redeliver().gather
    assert caller.say("four").gather == caller.redeliver().gather
    assert service.column("SELECT count(*) FROM turns") == [2]


def test_an_answer_that_arrives_after_the_hang_up_is_kept(service):
    caller = on_a_call(service)
    waiting = caller.phone.verbs
    caller.hang_up()
    caller.phone.verbs = waiting
    caller.say("four")
    assert service.answers() == {"guests": "4"}


def test_a_status_callback_for_an_unknown_call_is_harmless(service):
    assert service.webhook("/voice/booking/status", CallSid="CA0", CallStatus="completed").status == 200
    assert service.column("SELECT id FROM sessions") == []


def test_on_an_outbound_call_the_person_is_the_one_called(service):
    on_a_call(service, "text me the link", outbound=True)
    assert [(text["To"], text["From"]) for text in service.twilio.messages] == [(THEIR_NUMBER, OUR_NUMBER)]


def test_an_answering_machine_is_not_interviewed(service):
    assert service.caller(outbound=True).dial(AnsweredBy="machine_start").ended


@pytest.mark.parametrize("number", [HIDDEN, "Anonymous", "", "client:ann"])
def test_a_hidden_caller_is_neither_texted_nor_resumed(service, number):
    caller = on_a_call(service, "four", "text me the link", "no", number=number)
    assert caller.dial().text.endswith("How many?")
    assert service.texts() == []


def test_calling_back_offers_to_go_on(service):
    caller = on_a_call(service, "four", vouched=True)
    caller.hang_up()
    assert "go on where you left off?" in caller.dial().text
    assert caller.press("1").text.endswith("Which day?")
    assert caller.redeliver().text.endswith("Which day?")
    heard = [caller.say(words) for words in TO_THE_SUMMARY[1:]]
    assert "4 people, on Friday" in heard[-1].text
    assert len(service.column("SELECT id FROM sessions")) == 1


def test_without_the_carriers_word_earlier_answers_are_named_only(service):
    caller = on_a_call(service, *TO_THE_SUMMARY)
    caller.dial()
    assert "earlier answers for guests, day," in caller.say("carry on").text
    assert caller.press("1").ended
    assert service.answers()["day"] == '"2027-03-05"'


def test_starting_over_leaves_another_caller_on_the_same_number_alone(service):
    first, second = on_a_call(service, "four"), on_a_call(service)
    assert second.press("2").text.endswith("How many?")
    second.say("six")
    assert first.say("Friday").text.endswith("March 5. What time?")
    assert sorted(service.column("SELECT value FROM answers WHERE field = 'guests'")) == ["4", "6"]


def test_nothing_is_offered_after_expiry(service):
    caller = on_a_call(service, "four")
    service.wait(hours=25)
    assert caller.dial().text.endswith("How many?")


def test_a_session_keeps_the_form_version_that_it_began_with(service):
    caller = on_a_call(service)
    (service.settings.forms / "booking.yaml").write_text(BOOKING.replace("Which day?", "When?"))
    assert caller.say("four").text.endswith("4 people. Which day?")
    assert on_a_call(service, number="+12025550144").say("four").text == "4 people. When?"


def test_the_operator_is_dialled_and_the_form_goes_on_if_nobody_answers(service):
    caller = on_a_call(service)
    assert caller.say("let me talk to a human").transfer == "+12025550199"
    assert caller.end_transfer("no-answer").text.endswith("How many?")


def test_markup_and_control_characters_stay_text(start):
    service = start(forms={"booking": form_of("name: note, type: text")})
    assert "<Hangup/> & more" in on_a_call(service).say("<Hangup/> \x00&\x0b more").text


def test_a_very_long_summary_still_fits_in_twiml(start):
    service = start(forms={"booking": form_of(*(f"name: note{n}, type: text" for n in range(70)))})
    caller = on_a_call(service, *["長い" * 150] * 69)
    assert caller.say("the end").text.endswith(("all correct?", "all of that right?"))


def test_a_call_has_a_time_limit(service):
    caller = on_a_call(service)
    service.wait(minutes=61)
    assert caller.say("four").ended
    assert service.answers() == {"guests": "4"}


def test_twilios_fallback_request_picks_the_call_up(service):
    assert on_a_call(service, "four").fall_back().text.endswith("Which day?")


def test_a_call_for_a_missing_form_is_told_so(service):
    assert "not in service" in service.caller("gone").dial().text


@pytest.mark.sqlite
def test_a_locked_database_gets_an_apology_and_the_call_goes_on(start, monkeypatch):
    monkeypatch.setattr(connections, "WAIT_SECONDS", 0.01)
    service = start()
    caller = on_a_call(service)
    other = sqlite3.connect(service.settings.db, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    assert caller.say("four").text.startswith("Sorry, something went wrong")
    other.close()
    assert caller.say("four").text.endswith("4 people. Which day?")


@pytest.mark.sqlite
def test_a_full_disk_gets_an_apology_the_operator_and_a_clear_log_line(start, caplog):
    service = start(forms={"booking": form_of("name: note, type: text", header='operator: "+12025550199"')})
    caller = on_a_call(service)
    wipe(service.runtime.database, compact=True)  # leaves no free page
    with service.runtime.database.write() as db:
        db.execute("PRAGMA max_page_count = 1")
    heard = [caller.say("a long story " * 150) for _ in range(3)]
    assert heard[0].text.startswith("Sorry")
    assert heard[2].transfer == "+12025550199"
    errors = [str(record.exc_info[1]) for record in caplog.records if record.levelno == logging.ERROR]
    assert "The disk is full" in errors[0]


@pytest.mark.parametrize("opening", ["text", "invitation", "a call and a text", "a text and a call"])
def test_a_caller_joins_the_session_that_texts_began_without_being_asked(service, opening):
    if opening == "invitation":
        form = service.runtime.forms.get("booking")
        ListInvitations(service.runtime, form, OUR_NUMBER, None).send(Invitee(THEIR_NUMBER), [])
    else:
        for step in opening.split(" and "):
            service.text("hi") if "text" in step else on_a_call(service).hang_up()
    caller = service.caller()
    heard = caller.dial().text
    assert heard.endswith("How many?") and "left off" not in heard
    heard = [caller.say(words).text for words in (*TO_THE_SUMMARY, "yes")]
    assert "4 people, on Friday" in heard[-2]
    assert service.column("SELECT status FROM sessions") == ["completed"]


def test_a_second_caller_does_not_take_a_texted_session_from_the_first(service):
    service.text("hi")
    first, second = on_a_call(service), on_a_call(service)
    assert second.say("six").text.endswith("6 people. Which day?")
    assert first.say("four").text.endswith("4 people. Which day?")
    assert sorted(service.column("SELECT value FROM answers")) == ["4", "6"]
