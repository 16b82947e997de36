import pytest

from tests.dialogue.conversation import Conversation, form_of
from voiceform.dialogue.privacy import MASK, may_wait

PIN = form_of("name: pin, type: code, label: PIN, sensitive: true", "name: note, type: text")
BIRTH = form_of("name: born, type: date, when: past, sensitive: true", "name: note, type: text")


def test_a_correction_that_does_not_name_the_field_is_masked():
    call = Conversation(BIRTH).start()
    call.say("March 5 1980", "nothing much", "no, March 6th 1980")
    assert [step.heard for step in call.steps] == ["", MASK, "nothing much", MASK]


def test_a_value_that_is_repeated_in_other_words_is_masked():
    call = Conversation(BIRTH).start()
    call.say("March 5 1980", "as I said, the fifth of March 1980 exactly")
    assert "1980" not in call.last.heard + call.values["note"]


def test_a_secret_given_in_reply_to_another_question_is_not_stored_as_that_answer():
    call = Conversation(PIN).start()
    call.press("7391")
    assert call.say("my PIN is really 5566") == "PIN?"
    assert (call.last.heard, call.values) == (MASK, {"pin": "7391"})


def test_a_first_text_that_answers_the_calls_sensitive_question_is_masked():
    call = Conversation(PIN).start()
    call.channel = "sms"
    assert call.start(text="7391").last.heard == MASK


def intake(secret):
    return form_of(
        f"name: secret, {secret}, sensitive: true",
        "name: age, type: integer",
        "name: day, type: date",
        "name: notes, type: text, criteria: Anything.",
    )


SSN, PASSWORD = "type: code, label: Social security", "type: text, label: Password"


@pytest.mark.parametrize("between", [(), ("forty",), ("forty", "Friday"), ("forty", "Friday", "skip it all")])
@pytest.mark.parametrize(
    "secret, first, correction, leak",
    [
        (SSN, "718273645", "oops the number should be 718273646", "718273646"),
        (SSN, "718273645", "718273646", "718273646"),
        (SSN, "718273645", "sorry, I meant 990011223", "990011223"),
        (PASSWORD, "purple otter", "sorry, I meant green badger", "badger"),
        (PASSWORD, "purple otter", "the password is green badger", "badger"),
        (PASSWORD, "purple otter", "it's purple otters", "otter"),
    ],
)
def test_a_correction_to_a_secret_goes_nowhere_however_late(secret, first, correction, leak, between):
    talk = Conversation(intake(secret), channel="sms").start()
    talk.say(first, *between)
    talk.mode = "always"
    talk.say(correction)
    assert leak not in repr(
        [talk.last.heard, talk.prompts, talk.requests, talk.effects, talk.state.tries("age")]
    )
    assert leak not in repr({path: answer for path, answer in talk.state.answers.items() if path != "secret"})


def test_an_ordinary_correction_is_not_taken_for_one_to_a_secret():
    talk = Conversation(intake("type: date, when: past")).start()
    talk.say("March 5 1980", "yes", "forty")
    talk.say("Friday, no sorry, Saturday")
    assert talk.values["day"] == "2027-03-06"


def test_words_are_queued_only_where_they_can_be_no_secret():
    talk = Conversation(intake(SSN), channel="sms").start()
    assert not may_wait(talk.last.view, "anything")
    talk.say("718273645", "forty")
    assert may_wait(talk.last.view, "and a high chair")
    assert not may_wait(talk.last.view, "718273646")
