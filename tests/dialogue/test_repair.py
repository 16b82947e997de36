import pytest

from tests.dialogue.conversation import NUMBER, TO_THE_SUMMARY, Conversation, form_of
from voiceform.dialogue.effects import End, SendLink, Submitted, Transfer


def test_each_miss_brings_more_help_and_then_a_way_out():
    call = Conversation().start()
    assert "from 1 to 12" in call.say("lovely weather")
    assert "keypad" in call.say("lovely weather")
    assert "1 for a link to the web form, 2 for a person, 3 for the next question" in call.say("a coachload")
    assert call.state.unresolved == {"guests": "a coachload"}


@pytest.mark.parametrize(
    ("key", "effects"), [("1", [SendLink(NUMBER)]), ("2", [Transfer("+12025550199")]), ("3", [])]
)
def test_the_ways_out(key, effects):
    call = Conversation().start()
    call.say("purple", "orange", "lovely")
    call.press(key)
    assert call.effects == effects


def test_with_no_way_out_the_words_are_kept_and_the_form_goes_on():
    call = Conversation(form_of("name: age, type: integer"), number=None).start()
    assert "I still have no answer for age." in call.say("old", "old enough", "rather old")
    call.press("1")
    assert call.did(Submitted)
    assert (call.values, call.state.unresolved) == ({}, {"age": "rather old"})


def test_an_optional_field_is_left_out():
    call = Conversation(form_of("name: age, type: integer, required: false")).start()
    assert call.say("old", "old", "old").startswith("Let's leave that one out.")
    assert not call.state.unresolved


def test_an_invalid_value_is_refused_with_the_reason():
    call = Conversation().start()
    assert call.say("four", "Monday") == "We are closed on Mondays. Which day?"
    assert "day" not in call.values


def test_a_key_outside_the_menu_asks_again():
    call = Conversation(form_of("name: ok, type: yes_no")).start()
    assert call.press("7").startswith("Sorry, that key isn't one of the choices. Ok?")


@pytest.mark.parametrize("small_talk", ["hang on a second", "oh, I don't know"])
def test_small_talk_is_not_stored(small_talk):
    for kind in ("date", "integer", "name"):
        call = Conversation(form_of(f"name: it, type: {kind}")).start()
        call.say(small_talk)
        assert call.values == {}


def test_three_silences_end_the_call_and_keep_the_answers():
    call = Conversation().start()
    call.say("four")
    first, second = call.silence(), call.silence()
    assert first != second
    assert not call.did(End)
    assert "Call back from this number" in call.silence()
    assert call.did(End)
    assert call.values == {"guests": 4}


def test_a_summary_that_gets_no_yes_is_not_submitted():
    call = Conversation().start()
    call.say(*TO_THE_SUMMARY)
    assert "hasn't been sent" in call.say("purple", "purple", "purple")
    assert not call.did(Submitted)


def test_texts_go_quiet_on_nonsense_and_wake_on_sense():
    texts = Conversation(channel="sms", textable=()).start()
    replies = [texts.say("Thanks for contacting us! An agent will be with you shortly") for _ in range(12)]
    assert "I'll pause here" in replies[7]
    assert replies[8:] == [""] * 4
    assert texts.say("REPEAT").endswith("What time?")


def test_a_change_that_is_not_understood_keeps_the_answer_and_says_so():
    call = Conversation().start()
    heard = call.say(*TO_THE_SUMMARY, "change the guests", "purple", "purple", "purple")
    assert heard.startswith("I'll keep the answer that I had. Let me read that back. That's 4 people")


def test_a_question_that_another_channel_has_settled_is_not_pressed():
    call = Conversation(channel="sms").start()
    call.channel = "voice"
    call.start().say("four")
    call.channel = "sms"
    assert call.say("purple") == "That one has been answered already. Guests: 4.\nWhich day?"
    assert call.values == {"guests": 4}


@pytest.mark.parametrize(("pause", "back"), [("hang on", "okay I'm back"), ("wait", "ok"), ("later", "hi")])
def test_coming_back_from_a_pause_is_no_answer(pause, back):
    texts = Conversation(form_of("name: note, type: text"), channel="sms").start()
    assert texts.say(pause, back) == "Note?"
    assert texts.values == {}


def test_skipping_a_read_back_keeps_the_words():
    call = Conversation(form_of("name: name, type: name")).start()
    call.say("Ann Lee", "skip", "skip")
    assert call.state.unresolved == {"name": "Ann Lee"}
