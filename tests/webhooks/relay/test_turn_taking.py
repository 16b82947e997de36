import json
from random import Random

import pytest

from tests.support.knowing import ANN, CLINIC
from tests.support.service import form_of
from tests.webhooks.relay.line import NUMBER, RawCall
from voiceform.runtime.invitations import Invitations, Invitee

ROOMS = '{name: rooms, type: integer, label: Rooms, question: "How many rooms?", min: 1, max: 99}'
FLOOR = '{name: floor, type: integer, label: Floor, question: "Which floor is it on?", min: 0, max: 99}'
PHONE = '{name: phone, type: phone, label: Phone, question: "What number can we call?"}'
ADDRESS = '{name: address, type: address, label: Address, question: "What is the address?"}'
TROUBLE = '{name: trouble, type: text, label: Trouble, question: "What is wrong?"}'
PETS = '{name: pets, type: yes_no, label: Pets, question: "Are there any pets in the house?"}'
CARS = '{name: cars, type: yes_no, label: Cars, question: "Is there a car on the drive?"}'
SECRET = '{name: pin, type: phone, label: Private line, question: "Your private line?", sensitive: true}'


def inputs(call):
    return [
        json.loads(each).get("text") for each in call.service.column("SELECT input FROM turns ORDER BY id")
    ][1:]


def test_a_whole_call_is_stored_and_its_last_words_are_left_to_the_action(dial):
    call = dial()
    assert call.queued == "Hello, this is the automated assistant for Italiano. How many? "
    assert [frame["last"] for frame in call.frames] == [False, True]
    call.say("four", "Friday", "7 pm", "terrace", "no", "Ann Lee", "yes", "yes")
    assert call.has_ended and "reference" not in call.queued
    assert "reference" in call.close(SessionStatus="ended") and call.twiml.find("Hangup") is not None
    (answers,) = call.service.submissions("booking")
    assert answers.items() >= {"guests": 4, "time": "19:00", "name": "Ann Lee"}.items()


@pytest.mark.parametrize(("field", "words"), [(ROOMS, "four"), (PETS, "yes"), (PHONE, "202 555 0143")])
def test_a_whole_answer_is_stored_and_answered_with_no_wait(dial, field, words):
    call = dial(form_of(field, FLOOR))
    call.listen()
    assert call.final(words) and call.service.answers()


@pytest.mark.parametrize(
    ("field", "first", "rest", "pause", "stored"),
    [
        (PHONE, "It's 202 555.", "0143.", 2.5, "+12025550143"),
        (PHONE, "202 555", "202 555 0143", 2.5, "+12025550143"),
        (PHONE, "202 555", "Um, 0143", 2.5, "+12025550143"),
        (SECRET, "202 555", "0143", 2.5, "+12025550143"),
        (ADDRESS, "It's 14", "Elm Street, Springfield", 2.5, "14 Elm Street"),
        (TROUBLE, "The tap in the", "kitchen is leaking", 2.5, "tap in the kitchen is leaking"),
        (TROUBLE, "The tap is leaking.", "under the sink", 0.8, "leaking under the sink"),
    ],
)
def test_a_pause_inside_an_answer_is_waited_out(dial, field, first, rest, pause, stored):
    call = dial(form_of(field, FLOOR))
    call.listen()
    assert call.final(first) + call.wait(pause) == ""
    assert call.final(rest) or call.wait(1)
    assert stored in "".join(call.service.answers().values()) and len(inputs(call)) == 1


def test_a_hold_lasts_while_the_caller_speaks_and_ends_with_a_nudge(dial):
    call = dial(form_of(PHONE, FLOOR))
    call.listen()
    call.final("202")
    call.wait(2)
    call.info("clientSpeaking", "on")
    assert call.wait(5) + call.final("555") == ""
    assert call.wait(3) and inputs(call) == ["202 555"]
    call.say("0143")
    assert "+12025550143" in call.service.answers()["phone"]


def test_the_same_digits_said_twice_are_both_kept(dial):
    call = dial(form_of(PHONE, FLOOR))
    call.listen()
    for words in ("202", "202", "0143"):
        call.final(words)
        call.wait(1)
    assert "+12022020143" in call.service.answers()["phone"]


def test_a_second_final_after_the_reply_replaces_the_first_and_answers_nothing_else(dial):
    call = dial(form_of(ROOMS, FLOOR, PETS))
    assert "floor" in call.say("Twenty.")
    call.cut("20", seconds=0.5)
    assert "25" in call.final("five")
    assert call.service.answers() == {"rooms": "25"} and inputs(call) == ["Twenty five"]


def test_the_rest_of_an_answer_that_cannot_be_taken_back_is_not_stored_silently(dial):
    alert = "{name: big, type: note, question: We will ring you., ask_if: rooms > 9, alert: true}"
    call = dial(form_of(ROOMS, alert, FLOOR, PETS))
    call.cut(call.say("twenty")[:2], seconds=0.3)
    said = call.final("five")
    assert "5" in said and "right?" in said


def test_a_right_answer_to_a_check_waits_as_a_wrong_one_does(start):
    service = start(CLINIC)
    invitations, form = Invitations(service.runtime), service.runtime.forms.get("booking")
    with service.runtime.transactions.begin() as tx:
        invitations.open_trial(tx, form, Invitee(NUMBER, None, ANN), "link", "")
    call = RawCall(service)
    call.post("/voice/booking", Simulated="true")
    call.connect()
    call.listen()
    assert call.final("April 5 1980") == "" and "ood" in call.wait(0.5)


def test_a_final_that_comes_twice_is_answered_once(dial):
    call = dial(form_of(PETS, CARS, ROOMS))
    call.say("yes")
    assert call.final("Yes.") == "" and call.service.answers() == {"pets": "true"}
    call.say("yes")
    assert call.service.answers() == {"pets": "true", "cars": "true"}


def test_a_relay_that_reports_no_playback_has_each_final_taken_as_it_reads(dial):
    call = dial(form_of(PETS, CARS, ROOMS, PETS.replace("pets,", "more,")), reports=False)
    for words in ("yes", "yes", "banana", "twenty", "five"):
        call.final(words) or call.wait(1)
    assert call.service.answers() == {"pets": "true", "cars": "true", "rooms": "25"}


def test_a_yes_that_would_send_the_form_leaves_room_for_a_but(dial):
    call = dial()
    call.say("four", "Friday", "7 pm", "terrace", "no", "Ann Lee", "yes")
    call.listen()
    assert call.final("Yes.") + call.wait(0.3) == ""
    assert "Saturday" in call.final("but make it Saturday")
    assert call.service.submissions("booking") == []


def test_a_partial_whose_final_never_comes_is_the_answer(dial):
    call = dial(form_of(ROOMS, FLOOR))
    call.listen()
    assert call.partial("four") + call.wait(3) == ""
    assert "floor" in call.wait(2) and call.service.answers() == {"rooms": "4"}


def test_silence_counts_from_the_end_of_the_prompt_and_ends_the_call_at_last(dial):
    call = dial(form_of(ROOMS))
    call.info("agentSpeaking", "on")
    assert call.wait(8) == ""
    call.listen()
    assert call.wait(5.9) == "" and "How many rooms?" in call.wait(0.2)
    call.wait(120)
    assert call.has_ended and "Goodbye" in call.close()


def test_silence_is_not_counted_while_the_caller_speaks(dial):
    call = dial(form_of(ROOMS))
    call.listen()
    call.wait(5)
    call.info("clientSpeaking", "on")
    assert call.wait(15) == ""
    assert "How many rooms?" in call.wait(12)  # it was only noise


def test_silence_is_timed_by_the_prompts_length_where_playback_is_not_reported(dial):
    call = dial(form_of(ROOMS), reports=False)
    assert call.wait(8) == "" and "How many rooms?" in call.wait(4)


def test_keys_end_by_length_by_hash_or_by_a_gap(dial):
    call = dial(form_of(PETS, ROOMS, FLOOR, CARS))
    call.listen()
    assert "rooms" in call.press("2")
    call.listen()
    assert call.press("1") + call.wait(3) + call.press("2") == "" and "floor" in call.press("#")
    call.listen()
    assert call.press("7") + call.wait(3.9) == "" and "car" in call.wait(0.2)
    assert call.service.answers() == {"pets": "false", "rooms": "12", "floor": "7"}


def test_a_late_hash_is_no_turn_and_the_reply_that_it_cut_is_said_again(dial):
    call = dial(form_of(PETS, ROOMS))
    call.listen()
    call.press("1")
    call.cut("How", seconds=0.5)
    assert call.press("#") == "How many rooms? " and call.service.count("turns") == 2


def test_a_key_pressed_twice_does_not_agree_to_the_next_question(dial):
    call = dial(form_of(PETS, CARS, ROOMS))
    call.listen()
    call.press("11")
    assert call.service.answers() == {"pets": "true"}


def test_keys_may_finish_what_was_begun_aloud(dial):
    call = dial(form_of(PHONE, FLOOR))
    call.listen()
    call.final("202 555")
    call.press("2025550143#")
    assert "+12025550143" in call.service.answers()["phone"]


def test_a_star_opens_the_menu(dial):
    call = dial(form_of(ROOMS))
    call.listen()
    assert "press 1" in (call.press("*") + call.wait(1)).lower()


@pytest.mark.parametrize("seed", range(3))
def test_frames_in_any_order_never_leave_dead_air(dial, seed):
    call, random = dial(form_of(ROOMS, PETS, PHONE, TROUBLE, FLOOR)), Random(seed)
    words = ["", "four", "yes", "mm-hm", "okay", "202 555", "the tap", "hold on", "."]
    moves = [
        lambda: call.send("prompt", voicePrompt=random.choice(words), last=random.random() < 0.5),
        lambda: call.press(random.choice("12#*")),
        lambda: call.info(random.choice(["agentSpeaking", "clientSpeaking"]), random.choice(["on", "off"])),
        lambda: call.info("tokensPlayed", call.queued[-random.randrange(1, 40) :]),
        lambda: call.send("interrupt", utteranceUntilInterrupt=call.queued[-30 : -random.randrange(1, 30)]),
        lambda: call.wait(random.choice([0.1, 1, 5])),
    ]
    for _ in range(150):
        random.choice(moves)()
        assert call.has_ended or (call.socket.close_code is None and call.socket.due is not None)
    call.wait(900)
    assert call.has_ended
