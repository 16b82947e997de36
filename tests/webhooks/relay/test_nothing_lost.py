import re

import pytest

from agents.scripted import ScriptedModel
from tests.support.knowing import FREE, tables
from tests.support.receivers import Receiver
from tests.support.service import form_of
from tests.webhooks.relay.line import RawCall
from tests.webhooks.relay.test_interruption import TO_THE_SUMMARY
from tests.webhooks.relay.test_turn_taking import FLOOR, PETS, ROOMS, TROUBLE
from voiceform.store import links

DROPPED = {"SessionStatus": "failed", "ErrorCode": "64105"}


def gather(call, words):
    call.post(call.twiml.find("Gather").get("action"), SpeechResult=words)
    return " ".join(each.text for each in call.twiml.iter("Say"))


def page_of(service):
    with service.runtime.transactions.begin() as tx:
        (session_id,) = service.column("SELECT id FROM sessions")
        link = f"/l/{links.issue(tx.db, session_id)}"
    return service.open(link)


def test_a_drop_reconnects_at_the_open_question_and_a_second_goes_on_by_gather(dial, start):
    call = dial()
    call.say("four")
    call.service, call.socket = start(), None  # the process is killed, and another answers
    assert call.close(**DROPPED) == ""
    assert call.connect() == "Sorry, the line dropped for a moment. Which day? "
    call.say("Friday")
    assert call.close(**DROPPED).endswith("What time?") and call.relay is None
    assert "Where?" in gather(call, "7 pm") and set(call.service.answers()) == {"guests", "day", "time"}


def test_a_repeated_webhook_or_action_gets_the_same_token_and_makes_no_turn(dial):
    call = dial()
    first = call.setup
    call.post("/voice/booking")
    assert call.setup == first
    action = call.twiml.find("Connect").get("action")
    call.close(**DROPPED)
    second = call.setup
    call.post(action, **DROPPED)
    assert call.setup == second != first and call.service.count("turns") == 2


def test_a_socket_that_twilio_has_given_up_takes_no_more_turns(dial):
    call = dial()
    call.listen()
    call.post(call.twiml.find("Connect").get("action"), **DROPPED)
    call.wait(7)
    assert call.has_ended and call.service.count("turns") == 2


@pytest.mark.parametrize("way", ["action", "redirect", "fallback"])
def test_an_account_with_no_relay_gets_the_greeting_by_gather(service, way):
    call = RawCall(service)
    twiml = call.post("/voice/booking")
    url = {"action": twiml.find("Connect").get("action"), "redirect": twiml.findtext("Redirect")}
    call.post(url.get(way, "/voice/booking/fallback"), ErrorUrl="https://forms.example/voice/booking")
    assert "automated assistant" in call.twiml.findtext("Gather/Say")
    assert "Which day?" in gather(call, "four")


def test_a_server_that_was_down_for_the_action_picks_up_at_the_fallback(dial):
    call = dial()
    call.say("four")
    call.post("/voice/booking/fallback", ErrorUrl=call.twiml.find("Connect").get("action"))
    assert [each.text for each in call.twiml.iter("Say")][-1] == "Which day?"


def test_a_server_with_no_socket_answers_by_gather(start, caplog):
    service = start()
    service.app.extensions["relay"].is_served = False
    twiml = RawCall(service).post("/voice/booking")
    assert twiml.find("Gather") is not None and "voiceform serve" in caplog.text


@pytest.mark.parametrize(("before", "again"), [(["I smell gas"], "Leave the"), (TO_THE_SUMMARY, "Terrace")])
def test_what_must_be_heard_is_said_again_after_a_drop(dial, before, again):
    call = dial()
    call.say(*before)
    call.close(**DROPPED)
    assert again in call.connect()


def test_words_that_were_being_held_are_stored_when_the_caller_hangs_up(dial):
    call = dial(form_of(TROUBLE, FLOOR))
    call.listen()
    assert call.final("The tap is leaking") == ""
    assert call.close(CallStatus="completed") == "" and "leaking" in call.service.answers()["trouble"]
    assert call.service.column("SELECT ended FROM calls") == [1]


def test_a_failing_database_closes_the_socket_for_the_action_to_pick_up(dial, monkeypatch):
    call = dial()
    with monkeypatch.context() as patch:
        patch.setattr("voiceform.store.turns.save", lambda *_: 1 / 0)
        assert call.say("four") == "" and call.socket.close_code == 1011
    call.close(**DROPPED)
    assert "How many?" in call.connect()


def test_a_transfer_is_dialled_by_the_action_and_streams_again_if_nobody_answers(dial):
    call = dial()
    call.say("four", "operator")
    assert call.has_ended and call.close(SessionStatus="ended")
    assert call.twiml.findtext("Dial") == "+12025550199"
    call.post(call.twiml.find("Dial").get("action"), DialCallStatus="no-answer")
    assert call.connect().endswith("Which day? ")
    call.close(**DROPPED)
    assert call.relay is not None  # the transfer was no failure


def test_a_language_change_switches_voice_and_recogniser(dial):
    call = dial(form_of(ROOMS, FLOOR, extra="languages: [en-US, ja-JP]"))
    assert [frame["lang"] for frame in call.frames][-2:] == ["en-US", "ja-JP"]
    call.listen()
    count = len(call.frames)
    call.press("2")
    switch, *texts = call.frames[count:]
    assert switch == {"type": "language", "ttsLanguage": "ja-JP", "transcriptionLanguage": "ja-JP"}
    assert {frame["lang"] for frame in texts} == {"ja-JP"}
    call.close(**DROPPED)
    assert call.relay.get("language") == "ja-JP" and call.relay.get("partialPrompts") is None


def test_a_caller_can_go_on_with_an_earlier_call_which_then_ends(dial):
    first = dial()
    first.say("four")
    second = RawCall(first.service)
    second.dial()
    second.close(**DROPPED)
    second.connect()
    assert "Which day?" in second.say("yes")
    second.say("Friday")
    first.say("Saturday")
    assert first.has_ended and first.service.answers()["day"] == '"2027-03-05"'


def test_a_model_failure_texts_the_link_and_the_call_goes_on(dial):
    call = dial(model=ScriptedModel())
    said = call.say("a handful at a guess")
    call.service.runtime.tick()
    assert "link" in said and re.search("/l/", "".join(call.service.texts())) and not call.has_ended


def test_a_look_up_is_waited_for_and_made_again_for_the_whole_utterance(dial):
    with Receiver(FREE, FREE) as owner:
        call = dial(tables(f"http://127.0.0.1:{owner.port}/"))
        assert "Early" in call.say("four")
        assert "Early" in call.final("no wait, I mean five")
        assert [body["data"]["values"]["guests"] for body in owner.bodies] == [4, 5]


@pytest.mark.parametrize("is_same_process", [True, False])
def test_a_page_that_is_finished_mid_call_ends_the_call(dial, start, is_same_process):
    call = dial(form_of(ROOMS, PETS))
    call.listen()
    page_of(call.service if is_same_process else start(form_of(ROOMS, PETS))).send(rooms="3", pets="yes")
    if not is_same_process:
        call.service.runtime.tick()
    call.wait(1)
    assert call.has_ended and "reference" in call.close()


def test_an_answer_by_text_moves_the_call_on(dial):
    call = dial()
    call.listen()
    call.service.text("4 people", number="+12025550142")
    assert "Which day?" in call.wait(1)
