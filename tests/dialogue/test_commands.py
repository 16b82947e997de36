import pytest

from tests.dialogue.conversation import NUMBER, TO_THE_SUMMARY, Conversation, form_of
from voiceform.dialogue.effects import End, SendLink, ShowPage, Transfer
from voiceform.dialogue.inputs import Arrival, TransferEnded

MOBILE = "+12025550177"


def at_the_day(**options):
    call = Conversation(**options).start()
    call.say("four")
    return call


@pytest.mark.parametrize(
    ("words", "keys", "expected"),
    [
        ("say that again", "1", "Which day?"),
        ("go back", "2", "How many?"),
        ("skip", "3", "Sorry, this one is needed. Which day?"),
        ("I want to change something", "4", "How many?"),
        ("why do you ask?", "5", "It's needed to complete the form. Which day?"),
        ("hold on", "6", "Take your time."),
        ("text me the link", "7", "I'll try to text you a link"),
        ("can I speak to a person", "8", "I'll put you through."),
        ("start over", "91", "Do you want to clear your answers"),
        ("I'll finish later", "92", "Your answers are saved for now."),
    ],
)
def test_every_command_works_by_words_and_by_keys(words, keys, expected):
    assert at_the_day().say(words).replace("No hurry.", "Take your time.").startswith(expected)
    assert at_the_day().press("*", *keys).startswith(expected)


def test_commands_work_at_a_read_back_and_at_the_summary():
    for turns in (TO_THE_SUMMARY[:-1], TO_THE_SUMMARY):
        call = Conversation().start()
        call.say(*turns, "text me the link")
        assert call.did(SendLink) == [SendLink(NUMBER)]


def test_why_gives_the_owners_reason():
    assert Conversation().start().say("why?") == "For the table. How many?"


def test_going_back_keeps_the_answer_until_there_is_a_new_one():
    call = at_the_day()
    call.say("go back")
    assert call.values == {"guests": 4}
    assert call.say("five") == "5 people. Which day?"


def test_an_answer_follows_a_wait():
    call = at_the_day()
    call.say("hold on")
    assert call.prompts[-1].listening.timeout == 30
    assert call.say("Friday") == "On Friday, March 5. What time?"


def test_skipping_an_optional_field_stores_nothing():
    call = Conversation(
        form_of("name: age, type: integer, required: false", "name: ok, type: yes_no")
    ).start()
    assert call.say("skip").startswith("Ok?")
    assert call.values == {}


def test_starting_over_needs_a_yes():
    call = at_the_day()
    assert call.say("start over", "no") == "Which day?"
    assert call.say("start over", "yes").endswith("How many?")
    assert call.values == {}


def test_the_form_goes_on_if_the_operator_does_not_pick_up():
    call = at_the_day()
    call.say("operator")
    assert call.did(Transfer)
    assert call.send(TransferEnded(answered=False)).endswith("Which day?")
    call.say("operator")
    call.send(TransferEnded(answered=True))
    assert call.did(End)


def test_a_landline_caller_keys_in_a_mobile_and_confirms_it():
    call = at_the_day(textable=(MOBILE,))
    assert "Key in a mobile number" in call.say("text me the link")
    assert "2 0 2, 5 5 5, 0 1 7 7" in call.press("2025550177")
    assert not call.did(SendLink)
    assert call.press("1").endswith("Which day?")
    assert call.did(SendLink) == [SendLink(MOBILE)]


def test_an_unvouched_caller_cannot_have_the_link_sent_elsewhere():
    call = at_the_day(textable=(MOBILE,))
    call.send(Arrival(vouched=False, greeted=True))
    assert call.say("text me the link").startswith("Sorry, I can't text that number.")


def test_in_a_chat_the_link_is_the_plain_form():
    chat = at_the_day(channel="chat", number=None)
    chat.say("send me the link")
    assert chat.effects == [ShowPage()]
