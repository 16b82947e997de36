from dataclasses import replace
from datetime import timedelta

import pytest

from tests.dialogue.conversation import TO_THE_SUMMARY, Conversation, form_of
from voiceform.dialogue.effects import End, FlaggedUrgent, Submitted
from voiceform.dialogue.inputs import HangUp

FRUIT = "apple, pear, plum, fig, lime, lemon, mango, melon, cherry, grape, kiwi"


def test_a_call_goes_from_greeting_to_goodbye():
    call = Conversation().start()
    assert call.heard == "Hello, this is the automated assistant for Italiano. How many?"
    assert "4 people, on Friday, March 5, at 7 PM" in call.say(*TO_THE_SUMMARY)
    assert not call.did(Submitted)
    assert call.say("yes").endswith("Your reference is 1 2 3, 4 5 6. Goodbye.")
    assert call.last.effects == [Submitted(), End()]
    assert call.values == {
        "guests": 4,
        "day": "2027-03-05",
        "time": "19:00",
        "seating": "Terrace",
        "has_allergies": True,
        "foods": "peanuts",
        "name": "Ann Lee",
    }


def test_an_answer_keeps_its_origin():
    call = Conversation().start()
    call.press("4")
    call.say("change the guests to six")
    answer = call.state.answers["guests"]
    assert (answer.value, answer.replaced, answer.read_by, answer.channel) == (6, 4, "rule", "voice")
    assert answer.words == "change the guests to six"


def test_stepping_leaves_the_old_state_alone():
    call = Conversation().start()
    before, copy = call.state, replace(call.state.copy())
    call.say("four")
    assert before == copy


def test_one_utterance_fills_several_fields_and_those_are_not_asked():
    call = Conversation().start()
    assert "Where?" in call.say("A table for four tomorrow at seven")
    assert call.values == {"guests": 4, "day": "2027-03-04", "time": "19:00"}


def test_one_value_fills_one_field():
    call = Conversation(form_of("name: shoe, type: integer", "name: rating, type: integer, max: 10")).start()
    assert call.say("nine") == "9. Rating?"


def test_a_time_that_could_be_either_is_asked_about():
    call = Conversation(form_of("name: at, type: time")).start()
    assert "Which do you mean?" in call.say("half past seven")
    call.say("in the evening")
    assert call.values == {"at": "19:30"}


def test_a_long_menu_shows_eight_with_nine_for_more():
    call = Conversation(form_of(f"name: fruit, type: choice, options: [{FRUIT}]")).start()
    assert call.heard.endswith("8 for melon, 9 for more options.")
    assert "1 for cherry, 2 for grape, 3 for kiwi, 9 for more options" in call.press("9")
    call.press("2")
    assert call.values == {"fruit": "grape"}


def test_an_option_on_a_later_page_can_be_named_at_once():
    call = Conversation(form_of(f"name: fruit, type: choice, options: [{FRUIT}]")).start()
    call.say("kiwi")
    assert call.values == {"fruit": "kiwi"}


def test_several_options_can_be_keyed_across_pages():
    call = Conversation(form_of(f"name: fruit, type: choices, options: [{FRUIT}]")).start()
    call.press("319", "3")
    assert call.values == {"fruit": ["apple", "plum", "kiwi"]}


def test_a_spoken_number_is_read_back_before_it_counts_as_no():
    call = Conversation(form_of("name: children, type: yes_no")).start()
    assert "For children, you said no. Is that right?" in call.say("two")


SCALE = form_of("name: score, type: choice, options: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]")


def test_by_text_a_scale_has_no_keys():
    texts = Conversation(SCALE, channel="sms").start()
    assert texts.heard.endswith("Score?\n0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10")
    texts.say("11")
    assert texts.values == {}
    texts.say("9")
    assert texts.values == {"score": "9"}


def test_on_a_call_a_key_that_is_another_options_label_is_read_back():
    assert "6. Is that right?" in Conversation(SCALE).start().press("7")


def test_picks_from_earlier_pages_survive_a_spoken_one_or_a_silence():
    for finish, value in [(lambda call: call.say("kiwi"), ["kiwi"]), (Conversation.silence, [])]:
        call = Conversation(form_of(f"name: fruit, type: choices, options: [{FRUIT}]")).start()
        call.press("129")
        finish(call)
        assert call.values == {"fruit": ["apple", "pear", *value]}


def test_urgent_words_are_not_silently_taken_as_a_free_answer_and_count_after_submitting():
    form = form_of("name: employer, type: text", header="summary: false\nurgent: {words: [gas], say: Leave.}")
    assert "Is that right?" in Conversation(form).start().say("I smell gas")
    assert Conversation(form).start().say("Acme", "I smell gas").startswith("Leave.")


def test_a_correction_drops_the_question_and_the_answer_that_no_longer_apply():
    call = Conversation().start()
    call.say(*TO_THE_SUMMARY)
    call.say("no", "allergies", "no", "yes")
    assert call.did(Submitted)
    assert "foods" not in call.values


def test_an_answer_that_another_makes_invalid_is_asked_again():
    fields = (
        "name: adults, type: integer",
        "name: seats, type: integer, valid_if: seats >= adults, invalid: Too few.",
    )
    call = Conversation(form_of(*fields)).start()
    assert call.press("2", "3", "2", "1", "5") == "5 adults. Too few. Seats?"


def test_a_day_that_has_passed_by_the_summary_is_asked_again():
    call = Conversation(form_of("name: day, type: date, when: future"), channel="sms").start()
    call.say("today")
    call.now += timedelta(days=1)
    assert call.say("yes").endswith("Day?")
    assert not call.did(Submitted)


def test_a_note_can_end_the_form():
    fields = (
        "name: adult, type: yes_no",
        "name: sorry, type: note, question: Adults only., ask_if: not adult, then: end",
        "name: age, type: integer",
    )
    call = Conversation(form_of(*fields)).start()
    assert call.press("2") == "Okay. Adults only. Goodbye."
    assert call.did(Submitted)


@pytest.mark.parametrize("mode", ["off", "auto"])
def test_urgent_words_are_answered_at_once_whatever_was_asked(mode):
    call = Conversation(mode=mode).start()
    assert call.say("wait, I can smell gas in here").startswith("Leave the building now.")
    assert call.did(FlaggedUrgent)
    assert not call.requests


def test_hanging_up_at_the_summary_submits_nothing():
    call = Conversation().start()
    call.say(*TO_THE_SUMMARY)
    assert call.send(HangUp()) == ""
    assert not call.state.submitted


def test_languages_are_offered_each_in_its_own():
    form = form_of(
        "name: age, type: integer, question: {en: 'Age?', ja: おいくつですか？}",
        header="languages: [en-US, ja-JP]",
    )
    call = Conversation(form).start()
    assert call.heard.endswith("For English, press 1. 日本語をご希望の方は2を押してください。")
    assert call.press("2").endswith("おいくつですか？")
    assert call.say("英語でお願いします").endswith("Age?")


def test_silence_at_the_language_menu_takes_the_first():
    call = Conversation(form_of("name: age, type: integer", header="languages: [en-US, ja-JP]")).start()
    assert call.silence() == "Age?"
