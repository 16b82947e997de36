import pytest

from tests.support.campaigns import SURVEY, Outing
from voiceform.language import locale_for

WHO = "Hello, this is an automated call from Elm Town Library about the library survey."
ASKS_A_NAME = SURVEY.replace("fields:\n", 'fields:\n  - {name: who, type: name, question: "Your name?"}\n')


def test_a_person_hears_who_why_and_how_to_stop_without_waiting_for_detection(service):
    outing = Outing(service)
    assert outing.calls.placed[0].fields["AsyncAmd"] == "true"
    callee = outing.callee()
    opening = f"{WHO} To stop these calls, press 9 or say stop calling. Are you a member, Ann?"
    assert callee.pick_up().text.replace("\n", " ") == opening
    callee.detected("unknown")
    assert callee.call.redirects == [] and callee.say("who is this?").text.startswith(WHO)


def test_voicemail_gets_one_message_with_a_number_and_no_known_value(service):
    outing = Outing(service, by="call,call")
    callee = outing.picked_up()
    callee.detected("machine_end_beep")
    callee.detected("machine_end_beep")
    heard = callee.redirect()
    assert heard.ended and heard.text.startswith(
        f"{WHO} We'd like two minutes of your time. Please call us back on 2"
    )
    assert "Ann" not in heard.text
    again = outing.wait(hours=2, seconds=1).picked_up()
    again.detected("machine_end_silence")
    assert again.redirect().text == "Goodbye."
    assert (outing.results, outing.dispositions) == (["machine", "machine"], ["unreachable"])


def test_who_is_calling_holds_no_known_value_even_if_the_title_does(start):
    outing = Outing(start(SURVEY.replace("the library survey", '"Results for {first_name}"')))
    heard = outing.callee().pick_up(AnsweredBy="machine_end_beep")
    assert heard.ended and "automated call" in heard.text and "Ann" not in heard.text


@pytest.mark.parametrize("is_in_time", [True, False])
def test_a_key_press_overrules_detection(service, is_in_time):
    outing = Outing(service)
    callee = outing.picked_up()
    if is_in_time:
        callee.press("1")
    callee.detected("machine_end_other")
    if is_in_time:
        assert callee.call.redirects == []
    else:
        callee.press("1")
        assert "Which branch" in callee.redirect().text
    assert callee.press("1").ended and (outing.results, outing.dispositions) == (["answered"], ["completed"])


def test_what_was_made_of_a_machines_greeting_is_undone(start):
    service = start(ASKS_A_NAME)
    outing = Outing(service)
    callee = outing.picked_up()
    callee.say("this is Bob Stone")
    assert "who" in service.answers()
    callee.detected("machine_end_beep")
    callee.redirect()
    assert "who" not in service.answers() and outing.dispositions == ["unreachable"]


def test_a_greeting_is_known_by_its_words_when_no_verdict_comes(service):
    outing = Outing(service)
    callee = outing.picked_up()
    assert callee.say("Yes hi, sorry I missed you, leave a message after the tone").text == ""
    heard = callee.silence()
    assert heard.ended and "call us back" in heard.text
    assert "call us back" in service.run("log", outing.contact.session_id).output
    assert outing.results == ["machine"] and "member" not in service.answers()


def test_screening_hears_who_and_why_and_then_the_person_hears_it_all(service):
    outing = Outing(service)
    callee = outing.picked_up()
    assert callee.say("If you record your name and reason for calling, I'll see if they are free").text == WHO
    callee.detected("machine_end_silence")
    assert callee.call.redirects == [] and callee.say("Thanks, please stay on the line").text == ""
    heard = callee.say("Hello?")
    assert heard.text.startswith(WHO) and "Are you a member" in heard.text
    callee.say("yes")
    callee.say("north")
    assert outing.dispositions == ["completed"]


def test_a_fax_is_hung_up_on_and_not_tried_again(service):
    outing = Outing(service, by="call,call")
    callee = outing.picked_up()
    callee.detected("fax")
    assert callee.redirect().text == "" and outing.dispositions == ["invalid"]


@pytest.mark.parametrize(
    ("language", "greeting", "stop"),
    [
        ("en-US", "Please leave your message", "stop calling"),
        ("es-US", "Deje su mensaje después del tono", "no me llamen más"),
        ("fr-FR", "Laissez un message après le bip", "ne m'appelez plus"),
        ("de-DE", "Bitte hinterlassen Sie eine Nachricht", "nicht mehr anrufen"),
        ("ja-JP", "発信音の後にメッセージをどうぞ", "もう電話しないで"),
    ],
)
def test_each_language_knows_a_greeting_and_takes_the_words_that_it_offers_for_stopping(
    start, language, greeting, stop
):
    outing = Outing(start(f"languages: [{language}]{SURVEY}"), by="call,call", retry_after="1s")
    callee = outing.callee()
    assert stop in callee.pick_up().text
    callee.say(greeting)
    assert locale_for(language).say("voicemail", number="|").rpartition("|")[2] in callee.silence().text
    assert outing.wait(seconds=2).picked_up().say(stop).ended and outing.dispositions == ["opted_out"]
