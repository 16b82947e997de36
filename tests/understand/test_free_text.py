"""Free text takes any words that were meant as the answer, and no others."""

import pytest

from tests.understand.helpers import FOODS, PROBLEM, answer, in_five_languages
from voiceform.understand import Command, Reading


@pytest.mark.parametrize(
    "words",
    [
        "I can't hear the doorbell",
        "when I flush, it overflows",
        "can someone fix the tap?",
        "how long will the lift be out?",
        "wait times are too long",
        "my car is stuck in the parking lot",
        "the light won't turn on",
        "um so the dishwasher won't drain",
        "honey, nuts and eggs",
        "I need the boiler looked at",
        "we need to get rid of the broken table in the kitchen",
        "the fan is not working well",
        "it makes us feel ill",
        "- Tap\n- Sink",
    ],
)
def test_words_that_only_look_like_something_else_are_the_answer(words):
    assert answer(words, PROBLEM) == Reading({"problem": words}, sure=True)


@pytest.mark.parametrize(
    "words", ["I tried to speak to a manager but nobody came", "you cancelled my appointment twice"]
)
def test_a_complaint_that_tells_of_a_command_is_the_answer(words):
    assert answer(words, "notes") == Reading({"notes": words}, sure=True)


@pytest.mark.parametrize("words", ["vitamin A", 'Loved "the special" but it was cold'])
def test_an_answer_may_look_unfinished_or_like_a_reaction(words):
    assert answer(words, FOODS) == Reading({"foods": words}, sure=True)


@pytest.mark.parametrize(
    "words",
    [
        "hang on let me ask my wife",
        "I'll have to check",
        "sorry, I didn't catch that, say it again",
        "are you a bot or a person",
        "cancel my table at the steakhouse",
        "do you have a kids menu?",
        "ok thanks bye",
        "um so it's",
    ],
)
def test_commands_questions_and_manners_are_not(words):
    assert answer(words, FOODS).values == {}


@pytest.mark.parametrize(
    "words", ["Peanuts\n\nSent from my iPhone", "Peanuts\n-- Ann", "hang on, Peanuts", "as I said, Peanuts"]
)
def test_what_surrounds_the_answer_is_dropped(words):
    assert answer(words, FOODS) == Reading({"foods": "Peanuts"}, sure=True)


def test_a_relative_clause_is_no_question():
    words = "peanuts, which is why we ask"
    assert answer(words, FOODS) == Reading({"foods": words}, sure=True)


def test_a_question_is_taken_out_of_the_answer():
    assert answer("peanuts, is there parking?", FOODS) == Reading(
        {"foods": "peanuts"}, sure=True, fact="parking"
    )


def test_what_is_told_before_a_command_is_kept():
    reading = answer("the sink is leaking, can I talk to a person", PROBLEM)
    assert reading == Reading(sure=True, command=Command.OPERATOR, statement="the sink is leaking")


def test_a_command_that_tells_of_the_problem_keeps_all_its_words():
    words = "call me tomorrow about the broken boiler"
    assert answer(words, PROBLEM) == Reading(sure=True, command=Command.LATER, statement=words)


@pytest.mark.parametrize("words", ["same thing as last time", "the usual", "see above"])
def test_words_that_point_to_an_answer_elsewhere_are_unsure(words):
    assert answer(words, PROBLEM) == Reading({"problem": words})


def test_words_that_could_be_about_an_earlier_answer_are_unsure():
    assert not answer("it's five people", FOODS, answered=["guests"]).sure


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *in_five_languages(
            "the pipe under the|えーと、卵と|frutos secos y|le tuyau sous le|das Rohr unter dem"
        ),
        ("en", "um so it's"),
        ("en", "So basically"),
        ("en", "the tap and, um"),
        ("en", "the tap,"),
        ("en", "the tap…"),
    ],
)
def test_speech_that_breaks_off_is_unfinished_and_unsure(language, words):
    reading = answer(words, PROBLEM, language)
    assert (reading.unfinished, reading.sure) == (True, False)


def test_an_unfinished_reading_still_gives_its_values():
    assert answer("four and", "guests") == Reading({"guests": 4}, unfinished=True)


@pytest.mark.parametrize(
    ("language", "words"), [("en", "yes it is"), ("en", "I'd love to"), ("fr", "oui, je suis là")]
)
def test_a_whole_reply_may_end_in_a_small_word(language, words):
    assert not answer(words, "high_chair", language).unfinished
