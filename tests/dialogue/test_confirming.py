from tests.dialogue.conversation import TO_THE_SUMMARY, Conversation, form_of
from voiceform.dialogue.effects import Submitted
from voiceform.dialogue.inputs import Arrival

NAME = form_of("name: name, type: name")


def at_the_summary(**options):
    call = Conversation(**options).start()
    call.say(*TO_THE_SUMMARY)
    return call


def test_a_name_is_read_back_on_a_call_but_not_by_text():
    assert "Ann Lee. Is that right?" in Conversation(NAME).start().say("Ann Lee")
    assert "Here's what I have." in Conversation(NAME, channel="sms").start().say("My name is Ann Lee")


def test_digits_are_read_back_one_by_one():
    call = Conversation(form_of("name: phone, type: phone")).start()
    assert "2 0 2, 5 5 5, 0 1 4 2" in call.press("2025550142")


def test_use_this_number_answers_a_phone_field():
    call = Conversation(form_of("name: phone, type: phone")).start()
    call.say("use this number")
    assert call.values == {"phone": "+12025550123"}


def test_no_and_the_right_value_correct_a_read_back_in_one_turn():
    call = Conversation(form_of("name: day, type: date, when: future, confirm: always")).start()
    assert "Friday, March 5." in call.say("Thursday", "No, Friday")
    assert call.state.answers["day"].replaced == "2027-03-04"


def test_a_refused_name_is_spelled_back_and_never_offered_again():
    call = Conversation(NAME).start()
    assert "H, A, N" in call.say("Shane", "no")
    assert "Is that right?" not in call.say("Shane")
    assert "Shayne" in call.say("S H A Y N E")
    call.press("1")
    assert call.state.answers["name"].confirmed


def test_a_surname_alone_can_be_corrected():
    call = Conversation(NAME).start()
    call.say("Ann Lee", "no, the surname is L E I G H")
    assert call.values == {"name": "Ann Leigh"}


def test_a_change_at_the_summary_takes_one_turn_and_only_it_is_read_again():
    call = at_the_summary()
    assert call.say("change the time to eight").startswith("That's at 8 PM. Is ")
    call.press("1")
    assert call.did(Submitted)
    assert call.state.answers["time"].confirmed


def test_an_invalid_change_at_the_summary_leaves_the_answer():
    call = at_the_summary()
    assert call.say("change the day to Monday").startswith("We are closed on Mondays.")
    assert call.values["day"] == "2027-03-05"


def test_no_at_the_summary_asks_what_to_change():
    call = at_the_summary()
    assert "What should I change?" in call.press("2")
    assert call.press("1") == "How many?"
    assert call.press("6").startswith("That's 6 people.")


def test_repeat_gives_the_whole_summary_again():
    call = at_the_summary()
    call.silence()
    assert "4 people, on Friday" in call.say("repeat that")


def test_a_yes_to_a_summary_that_has_since_changed_submits_nothing():
    call = at_the_summary()
    call.channel = "sms"
    call.send(Arrival())
    call.say("change the time to eight")
    call.channel = "voice"
    assert "at 8 PM" in call.say("yes")
    assert not call.did(Submitted)


def test_a_form_can_do_without_the_summary():
    call = Conversation(form_of("name: age, type: integer", header="summary: false")).start()
    call.say("forty")
    assert call.did(Submitted)


def test_a_caller_whom_nobody_vouches_for_hears_no_earlier_answer():
    call = at_the_summary()
    heard = call.send(Arrival(vouched=False, greeted=True))
    assert "I have your earlier answers for guests, day," in heard
    assert not any(secret in heard for secret in ("Friday", "peanuts", "Ann"))
    assert "Ann" not in call.say("no, the surname is Leigh")
