from tests.dialogue.conversation import Conversation, form_of
from voiceform.dialogue.privacy import MASK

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
