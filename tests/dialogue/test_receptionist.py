"""Calls as people make them: with corrections, questions, half sentences and second thoughts."""

import re
from datetime import timedelta

import pytest

from tests.dialogue.conversation import BOOKING, NUMBER, TO_THE_SUMMARY, Conversation, form_of
from voiceform.dialogue.agent_messages import Accepted, Claim, Commanded, Rejected, Worded
from voiceform.dialogue.effects import End, FlaggedUrgent, OptOut, PassedOn, SendLink, Submitted, Transfer
from voiceform.dialogue.inputs import Stop, TransferEnded

FACTS = "facts: [{name: parking, about: [parking], say: Park behind the building.}]" + BOOKING
REPAIR = form_of(
    "name: name, type: name, question: What is your name",
    "name: problem, type: text, label: Problem, question: What is wrong",
    "name: phone, type: phone, country: US, question: Which number",
)


def call(*said, form=FACTS, **scene):
    talk = Conversation(form, **scene).start()
    if said:
        talk.say(*said)
    return talk


def remarks(talk):
    return [(each.kind, each.text) for each in talk.state.remarks]


@pytest.mark.parametrize("before", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("words", ["actually it's 5 people", "sorry, make that five people"])
def test_a_correction_works_at_any_question(before, words):
    talk = call(*TO_THE_SUMMARY[:before])
    asked, held = talk.state.awaiting["voice"].path, dict(talk.values)
    assert "5 people" in talk.say(words)
    assert talk.values == held | {"guests": 5}
    assert (talk.state.awaiting["voice"].path, talk.last.asked_again) == (asked, False)


def test_an_answer_and_a_correction_count_together():
    talk = call(*TO_THE_SUMMARY[:5], "Peanuts, oh and make it five people")
    assert (talk.values["foods"], talk.values["guests"]) == ("Peanuts", 5)


def test_a_no_takes_back_what_was_said_in_passing():
    talk = call("four")
    assert talk.say("no").endswith("How many?")
    assert talk.values == {}


def test_a_doubtful_correction_that_is_refused_leaves_the_answer():
    talk = call("four", "Friday", "actually maybe it's five people I guess, depending on Bob")
    assert talk.state.is_pending("guests")
    talk.say("no")
    assert talk.values["guests"] == 4


def test_answers_from_one_doubtful_utterance_are_read_back_together():
    talk = call("maybe four people on Friday, depending on Bob")
    assert "4 people, on Friday" in talk.heard
    assert "one at a time" in talk.say("no")
    assert talk.values == {}


def test_an_answer_given_during_a_read_back_counts():
    talk = call("Ann Lee", form=form_of("name: name, type: name", "name: day, type: date"))
    talk.say("yes, and it's for Friday")
    assert talk.values == {"name": "Ann Lee", "day": "2027-03-05"}


@pytest.mark.parametrize(
    "words",
    [
        "yes, oh and my son needs a high chair",
        "yeah, one sec",
        "yes, is there parking?",
        "okay, who is this?",
    ],
)
def test_only_a_clean_yes_submits(words):
    talk = call(*TO_THE_SUMMARY, words)
    assert not talk.did(Submitted)
    talk.say("yes")
    assert talk.did(Submitted)


def test_an_allergy_remembered_at_the_summary_is_taken_down():
    talk = call("four", "Friday", "7 pm", "terrace", "no", "Ann Lee", "yes")
    talk.say("yes, oh and my son is allergic to nuts", "yes", "yes", "yes")
    assert talk.did(Submitted)
    assert (talk.values["has_allergies"], talk.values["foods"]) == (True, "my son is allergic to nuts")


def test_what_was_said_earlier_is_offered_and_not_asked_for_again():
    talk = call("my kitchen sink is leaking", "Ann Lee", "yes", form=REPAIR)
    assert "You said: my kitchen sink is leaking." in talk.heard
    talk.say("yes")
    assert (talk.values["problem"], remarks(talk)) == ("my kitchen sink is leaking", [])


def test_an_offer_that_is_turned_down_is_no_miss():
    talk = call("my kitchen sink is leaking", "Ann Lee", "yes", form=REPAIR)
    assert talk.say("no") == "What is wrong"
    assert remarks(talk) == [("statement", "my kitchen sink is leaking")]


def test_a_question_is_answered_and_is_no_miss():
    talk = call(*["is there parking?"] * 4)
    assert talk.heard.startswith("Park behind the building.")
    assert talk.say("four, and is there parking?").endswith("4 people. Park behind the building. Which day?")


def test_a_question_with_no_fact_is_kept_for_the_owner():
    talk = call("do you allow dogs?")
    assert "don't know" in talk.heard and "operator" in talk.heard and talk.heard.endswith("How many?")
    assert (remarks(talk), talk.state.tries("guests").misses) == ([("question", "do you allow dogs?")], 0)


def test_who_says_that_it_is_a_machine_and_for_whom():
    assert re.search("automated assistant.* Italiano.*How many", call("am I talking to a robot?").heard)


@pytest.mark.parametrize(
    "words", ["hang on let me ask my wife", "can you hear me?", "I just told you", "um so it's"]
)
def test_small_talk_is_no_free_text_answer(words):
    assert "foods" not in call(*TO_THE_SUMMARY[:5], words).values


def test_a_reaction_gets_no_reply():
    talk = call(*TO_THE_SUMMARY[:5], "Liked “Which foods?”", channel="sms")
    assert (talk.heard, "foods" in talk.values) == ("", False)


def test_a_sentence_cut_by_a_pause_is_one_answer():
    talk = call("Ann Lee", "yes", "The pipe under the.", "sink has burst.", form=REPAIR)
    assert talk.values["problem"] == "The pipe under the sink has burst."


def test_a_phone_number_in_two_breaths_is_one_answer():
    talk = call("Ann Lee", "yes", "a leak", "312 555", "0142", form=REPAIR)
    assert talk.values["phone"] == "+13125550142"


def test_a_fragment_with_no_ending_is_read_back():
    talk = call("Ann Lee", "yes", "the boiler is making a noise and", form=REPAIR)
    talk.silence()
    assert talk.state.is_pending("problem")


@pytest.mark.parametrize("second", ["and the floor is wet", "the floor is all wet now"])
def test_two_texts_at_once_are_one_answer(second):
    talk = call("Ann Lee", "my sink is leaking", second, form=REPAIR, channel="sms")
    assert talk.values["problem"] == f"my sink is leaking {second}"
    assert talk.heard.endswith("Which number")


def test_a_later_remark_is_added_only_once_it_is_confirmed():
    talk = call("Ann Lee", "my sink is leaking", form=REPAIR, channel="sms")
    talk.now += timedelta(minutes=5)
    talk.say("the floor is all wet now")
    assert talk.state.is_pending("problem")


def test_a_cancel_is_confirmed_first():
    talk = call("four", "never mind, cancel this", "no")
    assert (talk.state.outcome, talk.heard) == (None, "Which day?")
    talk.say("cancel this", "yes")
    assert (talk.state.status, talk.state.outcome, talk.did(End)) == ("ended", "cancelled", [End()])


def test_cancelling_an_earlier_booking_goes_to_the_owner():
    talk = call("I need to cancel my reservation for tonight")
    assert remarks(talk) == [("cancel_earlier", "I need to cancel my reservation for tonight")]
    assert "still stands" in talk.say("yes")
    assert (talk.values, talk.effects) == ({}, [PassedOn(), Transfer("+12025550199")])
    assert "they have your request" in talk.send(TransferEnded(answered=False))


def test_a_hidden_caller_who_cancels_is_asked_which_booking():
    talk = call("I need to cancel my reservation", "yes", "Ann Lee, on Friday", number=None)
    assert remarks(talk)[-1] == ("cancel_earlier", "Ann Lee, on Friday")
    assert talk.did(PassedOn)


@pytest.mark.parametrize("channel", ["voice", "sms"])
def test_an_opt_out_ends_the_session(channel):
    talk = call("take me off your list", channel=channel)
    assert (talk.state.outcome, talk.did(OptOut), bool(talk.heard)) == (
        "opted_out",
        [OptOut()],
        channel == "voice",
    )


def test_a_caller_who_texts_stop_can_still_finish_the_call():
    talk = call("four")
    talk.channel = "sms"
    talk.send(Stop("STOP"))
    assert talk.state.status == "ended"
    talk.channel = "voice"
    talk.say("Friday")
    assert (talk.state.status, talk.values["day"]) == ("in_progress", "2027-03-05")


def test_a_wrong_number_ends_it_and_later_does_not():
    assert call("sorry, wrong number").state.outcome == "wrong_number"
    talk = call(*TO_THE_SUMMARY[:4], "not now, call me tomorrow")
    assert (talk.state.outcome, "has_allergies" in talk.values, talk.did(End)) == (None, False, [End()])


def test_each_alarm_notifies_and_a_denial_does_not():
    talk = call("I don't smell gas", "there's a strong gas smell", "now I really smell gas")
    assert len(talk.did(FlaggedUrgent)) == 2


def test_keys_are_mentioned_once_to_someone_who_speaks():
    talk = Conversation(FACTS).start()
    heard = [talk.say(words) for words in TO_THE_SUMMARY]
    assert ["press" in each for each in heard].count(True) == 1


@pytest.mark.parametrize("script", ["x_x_x", "__x", "xxx", "4_x_x", "qqqq", "k_k_", "4dt12212"])
def test_no_sentence_comes_three_times_running(script):
    talk = Conversation(FACTS).start()
    moves = {"x": "purple", "4": "four", "d": "Friday", "t": "7 pm", "q": "do you allow dogs?"}
    turns = [talk.heard]
    for move in script:
        is_key = move in "12k"
        turns.append(
            talk.silence()
            if move == "_"
            else talk.press(move.replace("k", "99"))
            if is_key
            else talk.say(moves[move])
        )
    sentences = [set(re.split(r"(?<=[.?]) ", each)) for each in turns]
    assert [
        a & b & c for a, b, c in zip(sentences, sentences[1:], sentences[2:], strict=False) if a & b & c
    ] == []


def test_a_keys_only_caller_is_offered_the_link_and_never_told_to_spell():
    talk = Conversation(FACTS).start()
    talk.press("4", "0305", "1900", "1", "2")
    heard = [talk.silence(), talk.press("2"), talk.silence(), talk.silence(), talk.silence()]
    assert not any("spell" in each.lower() for each in heard)
    assert "text you a link" in heard[0] and "text you a link" in heard[-1]
    talk.press("1")
    assert talk.effects == [SendLink(NUMBER), End()]


def test_a_pound_key_after_a_full_entry_is_not_silence():
    talk = Conversation(FACTS).start()
    talk.press("4")
    assert talk.press("#", "#", "#", "#") == "Which day?"


def test_a_hidden_caller_is_not_told_to_call_back_from_this_number():
    talk = Conversation(FACTS, number=None, textable=("+12025550177",)).start()
    talk.say("text me the link")
    talk.press("2025550177", "1")
    assert "this number" not in talk.say("I'll finish later")


def test_the_closing_says_what_is_still_needed():
    talk = call("purple", "orange", "green", form=form_of("name: age, type: integer"), number=None)
    assert "We still need your answer for age" in talk.say("yes")


def test_a_form_gives_its_own_words_for_an_answer():
    form = form_of(
        "name: size, type: integer, say_back: 'a table for {value}'",
        "name: dog, type: yes_no, say_back: with a dog, say_back_no: with no dog",
    )
    assert "That's a table for 4, with no dog." in call("four", "no", form=form).heard


def test_the_reviewer_picks_a_fact_but_cannot_make_one_up():
    talk = call("where do I leave the Buick?", mode="auto")
    assert talk.send(Accepted((), fact="parking")) == "Park behind the building. How many?"
    talk.say("where do I leave the dog?")
    assert "don't know" in talk.send(Accepted((), fact="kennel"))


def test_no_session_ends_on_the_reviewers_word_alone():
    talk = call("lose these digits pal", mode="auto")
    talk.send(Commanded("stop"))
    assert talk.state.outcome is None
    talk.say("yes")
    assert talk.state.outcome == "opted_out"


def test_the_reviewer_can_give_an_answer_with_an_aside():
    talk = call("me and Sam, whatever you are", mode="auto")
    assert "automated" in talk.send(Commanded("who", claims=(Claim("guests", "2", "me and Sam"),)))
    assert talk.values == {"guests": 2}


@pytest.mark.parametrize("again", ["Peanuts and cashews.", "I just told you"])
def test_a_good_answer_outlasts_a_reviewer_that_refuses_it(again):
    talk = call(*TO_THE_SUMMARY[:5], "Peanuts and cashews.", mode="auto")
    talk.send(Rejected("Names no food."))
    assert remarks(talk) == [("refused", "Peanuts and cashews.")]  # in case they hang up now
    talk.send(Worded("Which foods exactly?"))
    talk.say(again, "yes")
    assert (talk.values["foods"], remarks(talk)) == ("Peanuts and cashews.", [])


def test_a_roundabout_answer_is_not_added_to_the_free_text_before_it():
    form = form_of("name: problem, type: text", "name: leaking, type: yes_no")
    assert call("the toilet runs", "the floor is bone dry", form=form).values == {
        "problem": "the toilet runs"
    }


def test_a_value_that_was_only_misplaced_can_be_given_after_a_no():
    talk = call("maybe five, that is what my sister would tell you anyway", "no", "five")
    assert talk.values == {"guests": 5}


def test_one_of_several_read_back_can_be_corrected_to_a_value_that_will_not_do():
    talk = call("maybe four people on Friday, depending on Bob")
    assert "closed on Mondays" in talk.say("Monday")
    assert talk.values == {"guests": 4}


def test_a_yes_to_what_was_said_in_passing_is_no_miss():
    talk = call("four", "that's right", mode="auto")
    assert (talk.heard, talk.requests, talk.state.tries("day").misses) == ("Which day?", [], 0)


@pytest.mark.parametrize("words", ["*5", "five*"])
def test_a_star_marks_a_texted_correction(words):
    assert call("4", words, channel="sms").values == {"guests": 5}


@pytest.mark.parametrize("replies", [["yes dear"], ["yes petal", "yes petal"]])
def test_a_yes_with_a_term_of_address_sends_the_form_in_the_end(replies):
    talk = call(*TO_THE_SUMMARY)
    for words in replies:
        assert not talk.state.submitted
        talk.say(words)
    assert talk.state.submitted


def test_news_that_comes_with_a_hang_on_is_kept():
    words = "hang on my sister just rang and her boys want dinner so that's two more"
    assert remarks(call("four", "Friday", "7 pm", words)) == [("statement", words)]


@pytest.mark.parametrize("words", ["great service, will come again", "next to the door"])
def test_free_text_that_holds_the_words_of_a_command_is_taken(words):
    assert call(words, form=form_of("name: notes, type: text")).values == {"notes": words}
