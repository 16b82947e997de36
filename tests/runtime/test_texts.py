import sqlite3
from contextlib import closing

import pytest

from tests.dialogue.conversation import BOOKING, form_of
from voiceform.runtime import carrier_keywords
from voiceform.store.sqlite import connections
from webhooks.simulator import TwilioWouldRefuse

WHOLE = ("hi", "4", "Friday", "7pm", "2", "2", "My name is Ann Lee", "1")
TWO_FORMS = {"booking": BOOKING, "repair": form_of("name: problem, type: text", "name: age, type: integer")}


def texting(service, *bodies, form="booking", **phone):
    texter = service.caller(form, **phone)
    for body in bodies:
        assert texter.text(body) == []  # replies go through the outbox, never in the TwiML
    service.texts()
    return texter


def reply(service, texter, body, **raw):
    texter.text(body, **raw)
    return "\n".join(service.texts())


def test_a_form_is_finished_by_text(service):
    texter = texting(service, *WHOLE[:-1])
    assert "Your reference is" in reply(service, texter, "1")
    assert service.column("SELECT status FROM sessions") == ["completed"]


def test_a_repeated_delivery_gets_no_second_reply(service):
    texter = texting(service, "hi")
    assert reply(service, texter, "4", MessageSid="SM1") == "Which day?"
    assert reply(service, texter, "4", MessageSid="SM1") == ""


@pytest.mark.parametrize("word", sorted(carrier_keywords.OPT_OUT))
def test_an_opt_out_gets_no_reply_and_is_no_answer(start, word):
    service = start(forms=TWO_FORMS)
    texter = texting(service, "hi", form="repair")
    assert reply(service, texter, word.lower()) == ""
    assert reply(service, texter, "the tap") == ""
    assert service.answers() == {}


def test_an_opt_out_holds_for_links_too(service):
    caller = texting(service, "STOP")
    caller.dial()
    assert "I'll try to text" not in caller.say("text me the link").text
    assert service.texts() == []


@pytest.mark.parametrize("word", ["START", "unstop", "Yes"])
def test_opting_in_again_repeats_the_question(service, word):
    texter = texting(service, "hi", "4", "STOP")
    assert reply(service, texter, word).endswith("Which day?")


def test_a_repeated_stop_does_not_undo_a_later_start(service):
    texter = texting(service, "hi")
    for body, sid in [("STOP", "SM1"), ("START", "SM2"), ("STOP", "SM1")]:
        reply(service, texter, body, MessageSid=sid)
    assert reply(service, texter, "4") == "Which day?"


def test_help_is_left_to_the_carrier_and_yes_is_an_answer(service):
    texter = texting(service, *WHOLE[:5])
    assert reply(service, texter, "HELP") == ""
    assert reply(service, texter, "YES") == "Which foods?"


def test_a_picture_with_no_text_is_asked_about_again(start):
    service = start(forms=TWO_FORMS)
    texter = texting(service, "hi", form="repair")
    assert "Problem?" in reply(service, texter, "", NumMedia="1", MediaUrl0="https://media.example/1")
    assert service.answers() == {}


def test_a_reply_hours_later_goes_on(service):
    texter = texting(service, "hi")
    service.wait(hours=9)
    assert reply(service, texter, "4") == "Which day?"


def test_a_reply_after_expiry_starts_again_and_is_not_taken_as_an_answer(service):
    texter = texting(service, "hi", "4")
    service.wait(hours=25)
    assert reply(service, texter, "Friday").endswith("has expired, so let's start again.\nHow many?")
    assert "day" not in service.answers()


def test_thanks_after_finishing_starts_no_new_form(service):
    texter = texting(service, *WHOLE)
    assert reply(service, texter, "Thanks!") == ""
    assert reply(service, texter, "I'd like another table").endswith("How many?")


@pytest.mark.parametrize(
    "body", ["Auto-reply: I'm driving right now.", "Unknown option. Pick from our menu."]
)
@pytest.mark.parametrize("form", [BOOKING, form_of("name: note, type: text", header="summary: false")])
def test_another_bot_gets_no_endless_loop(start, body, form):
    service = start(forms={"booking": form})
    texter = texting(service, "hi")
    assert any(reply(service, texter, body) == "" for _ in range(15))


def test_a_keyword_picks_the_form(start):
    service = start(forms=TWO_FORMS)
    texter = texting(service, form=None)
    assert "BOOKING, REPAIR" in reply(service, texter, "hello")
    assert reply(service, texter, "Repair").endswith("Problem?")
    assert reply(service, texter, "repair the tap please") == "Age?"
    assert reply(service, texter, "BOOKING").endswith("How many?")
    assert reply(service, texter, "4") == "Which day?"


def test_a_text_during_a_call_gets_a_text_and_each_channel_keeps_its_question(service):
    caller = service.caller()
    caller.dial()
    caller.say("four")
    assert reply(service, caller, "hello?").endswith("Which day?")
    assert reply(service, caller, "Friday").endswith("March 5.\nWhat time?")
    assert caller.say("Saturday").text == "That one has been answered already. What time?"
    assert service.answers() == {"guests": "4", "day": '"2027-03-05"'}


def test_a_keyed_mobile_can_go_on_by_text(service):
    landline = service.caller(number="+442079460123", our_number="+442079460000")
    landline.dial()
    landline.say("four")
    assert "Key in a mobile number" in landline.say("text me the link").text
    landline.press("07400123456#")
    landline.press("1")
    assert "/l/" in service.texts()[0]
    mobile = service.caller(number="+447400123456", our_number="+442079460000")
    assert reply(service, mobile, "ok").endswith("Which day?")


@pytest.mark.sqlite
def test_a_text_that_cannot_be_stored_is_refused_and_then_apologised_for(start, monkeypatch):
    monkeypatch.setattr(connections, "WAIT_SECONDS", 0.01)
    service = start()
    texter = texting(service, "hi")
    with closing(sqlite3.connect(service.settings.db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(TwilioWouldRefuse, match="503"):
            texter.text("4", MessageSid="SM1")
        again = service.webhook("/sms/booking", From=texter.phone.number, MessageSid="SM1", ErrorCode="11200")
        assert b"Please give your answer again" in again.body
    assert reply(service, texter, "4", MessageSid="SM1") == "Which day?"


def test_an_opt_out_in_plain_words_holds_but_a_complaint_is_an_answer(start):
    service = start(forms=TWO_FORMS)
    texter = texting(service, "hi", form="repair")
    assert reply(service, texter, "The alarm firm will not stop texting me at night") == "Age?"
    assert reply(service, texter, "Please stop texting me!") == ""
    assert reply(service, texter, "40") == ""


def test_urgent_words_get_through_what_looks_like_an_auto_reply(service):
    assert reply(service, texting(service, "hi"), "I'm driving and I smell gas").startswith(
        "Leave the building"
    )


def test_a_late_correction_is_told_that_it_starts_a_new_form(service):
    assert "This starts a new one." in reply(service, texting(service, *WHOLE), "actually make it 5")


def test_the_text_with_a_link_fills_in_the_titles_placeholders(start):
    service = start("""
        title: Visit for {first_name|you}
        known: [{name: first_name, type: name}]
        fields: [{name: rooms, type: integer}]
    """)
    caller = service.caller()
    caller.dial()
    caller.say("text me the link")
    assert service.texts()[0].startswith("Visit for you: finish your form")
