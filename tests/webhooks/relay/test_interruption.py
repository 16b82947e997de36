import pytest

from tests.support.service import form_of
from tests.webhooks.relay.test_turn_taking import FLOOR, PETS, PHONE, ROOMS, SECRET

TO_THE_SUMMARY = ("four", "Friday", "7 pm", "terrace", "no", "Ann Lee", "yes")
NOTICE = '{name: notice, type: note, question: "We keep your answers for a year. Partners may see them."}'
AGREES = '{name: agrees, type: yes_no, label: Consent, question: "Do you agree to that?"}'
VERBATIM = '{name: agrees, type: yes_no, verbatim: true, question: "Do you agree that partners see this?"}'


@pytest.fixture
def at_summary(dial):
    call = dial()
    assert "correct" in call.say(*TO_THE_SUMMARY) or "right" in call.queued
    return call


def test_an_answer_over_the_question_counts_and_what_was_played_is_kept(dial):
    call = dial(form_of(ROOMS, PETS, FLOOR))
    call.cut("How many")
    call.final("four")
    call.cut("Are there any")
    assert "floor" in call.final("yeah")
    assert call.service.answers() == {"rooms": "4", "pets": "true"}
    assert '(cut off after "How many")' in call.service.run("log", "last").stdout


@pytest.mark.parametrize("words", ["Mm-hm.", "uh-huh", "Okay, right.", None])
def test_a_listeners_noise_is_no_turn_and_the_summary_goes_on_from_its_sentence(at_summary, words):
    call, whole, turns = at_summary, at_summary.queued, at_summary.service.count("turns")
    call.cut("Friday")
    rest = call.final(words) if words else call.wait(1.5)
    assert whole.endswith(rest) and "Friday" in rest and rest != whole
    assert call.service.count("turns") == turns
    call.say("yes")
    assert call.service.submissions("booking")


def test_mm_hm_is_no_yes_over_a_question_but_is_a_reply_after_it(dial):
    call = dial(form_of(PETS, FLOOR))
    call.cut("any pets")
    assert call.final("mm-hm") == "Are there any pets in the house? " and call.service.count("turns") == 1
    call.say("mm-hm")
    assert call.service.count("turns") == 2


def test_a_late_yes_over_a_reminder_answers_the_question_that_was_heard(dial):
    call = dial(form_of(PETS, FLOOR))
    call.listen()
    call.cut(call.wait(6)[:5])
    assert "floor" in call.final("yes")


def test_an_option_is_never_taken_for_a_listeners_word(dial):
    call = dial(form_of("{name: side, type: choice, question: Which side, options: [Left, Right]}", FLOOR))
    call.cut("Which")
    call.final("right")
    assert "right" in call.service.answers()["side"].lower()


def test_a_correction_over_the_summary_counts_and_the_rest_is_still_to_be_heard(at_summary):
    call = at_summary
    call.cut("Friday")
    again = call.final("No, Saturday.")
    assert "Saturday" in again and "Terrace" in again
    call.say("yes")
    assert call.service.submissions("booking")[0]["day"] == "2027-03-06"


@pytest.mark.parametrize("agree", [lambda call: call.final("yes"), lambda call: call.press("1")])
def test_a_yes_over_the_summary_confirms_nothing(at_summary, agree):
    call = at_summary
    call.cut("Friday")
    again = agree(call) + call.wait(1)
    assert "hear this out" in again and "Terrace" in again and not call.has_ended
    assert call.service.submissions("booking") == []
    call.say("yes")
    assert call.service.submissions("booking")


def test_a_yes_while_the_summary_plays_on_confirms_nothing(at_summary):
    call = at_summary
    call.info("agentSpeaking", "on")
    call.wait(2)
    assert "hear this out" in call.final("yes") and call.service.submissions("booking") == []


def test_a_yes_over_the_summarys_last_question_sends_the_form(at_summary):
    call = at_summary
    call.cut(call.queued[:-8])
    call.final("yes")
    call.wait(1)
    assert call.service.submissions("booking")


@pytest.mark.parametrize("detour", ["hold on", "is there parking?", "banana"])
def test_a_detour_does_not_make_a_cut_summary_heard(at_summary, detour):
    call = at_summary
    call.cut("Friday")
    said = call.final(detour) + call.wait(2)
    if "Terrace" not in said:
        assert "Terrace" in call.say("yes")
    assert call.service.submissions("booking") == []


def test_a_yes_over_a_read_back_does_not_confirm_the_digits_to_come(dial):
    call = dial(form_of(PHONE, FLOOR))
    call.say("202 555 0143")
    call.cut("5 5 5")
    assert "0 1 4 3" in call.final("yes")
    assert "floor" in call.say("yes")


@pytest.mark.parametrize("words", ["yes", "I agree", "fine by me whatever"])
def test_a_yes_over_a_notice_is_no_consent_and_the_notice_is_then_said_in_full(dial, words):
    call = dial(form_of(NOTICE, AGREES, FLOOR))
    call.cut("for a year")
    assert "Partners may see them. Do you agree" in call.final(words) + call.wait(1)
    assert call.service.answers() == {}
    assert [frame["interruptible"] for frame in call.frames[-3:]] == [False, False, True]
    call.say("yes")
    assert call.service.answers() == {"agrees": "true"}


def test_a_no_over_a_notice_counts(dial):
    call = dial(form_of(NOTICE, AGREES, FLOOR))
    call.cut("for a year")
    call.final("no")
    assert call.service.answers() == {"agrees": "false"}


def test_a_verbatim_question_must_be_heard_out_for_a_yes(dial):
    call = dial(form_of(VERBATIM, FLOOR))
    call.cut("Do you agree")
    assert "partners" in call.final("yes") and call.service.answers() == {}


def test_an_answer_over_a_note_counts_and_the_note_is_said_again(dial):
    call = dial(form_of(NOTICE, ROOMS, FLOOR))
    call.cut("for a year")
    assert call.final("four").endswith("Partners may see them. Which floor is it on? ")
    assert call.service.answers() == {"rooms": "4"}


def test_an_urgent_message_that_was_cut_off_is_said_again_and_cannot_be_cut_twice(dial):
    call = dial()
    call.say("I smell gas")
    call.cut("Leave the")
    count = len(call.frames)
    assert call.final("what do I do").startswith("Leave the building now.")
    assert call.frames[count]["interruptible"] is False
    assert "Leave" not in call.say("four")


def test_what_was_played_of_a_sensitive_read_back_is_not_kept(dial, caplog):
    call = dial(form_of(SECRET, FLOOR))
    assert "0 1 4 3" in call.say("202 555 0143")
    call.cut("5 5 5")
    call.send("error", description='64107 bad message {"token": "2 0 2, 5 5 5"}')
    assert "0 1 4 3" in call.final("yes")
    assert "5 5 5" not in call.service.dump() + caplog.text and "64107" in caplog.text
