"""An earlier answer is put right at a later question."""

import pytest

from tests.understand.helpers import (
    ALLERGY,
    BOOKING,
    FOODS,
    FRIDAY,
    SATURDAY,
    answer,
    booked,
    context,
    field,
    in_five_languages,
)
from voiceform.understand import Reading, is_correction, read_answer, read_confirmation

FIVE = Reading({"guests": 5}, sure=True)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *in_five_languages(
            "no sorry, five|すみません、やっぱり5人です|no perdón, cinco|non pardon, cinq"
            "|nein Entschuldigung, fünf",
            "make that 5|5人にしてください|mejor que sean cinco|mettez plutôt cinq|machen Sie fünf daraus",
        ),
        ("en", "actually its 5 people"),
        ("en", "sorry i meant 5"),
    ],
)
@pytest.mark.parametrize("asked", ["day", "seating", "high_chair", FOODS])
def test_a_bare_correction_changes_the_earlier_answer_whatever_is_asked(language, words, asked):
    assert answer(words, asked, language, answered=["guests"]) == FIVE


def test_one_that_could_answer_the_open_question_is_unsure():
    assert answer("no sorry, five", "time", answered=["guests"]) == Reading({"guests": 5})
    assert answer("sorry, five", "time", answered=["guests"]) == Reading({"time": "17:00"})
    assert answer("sorry, at five", "time", answered=["guests"]) == Reading({"time": "17:00"}, sure=True)


def test_an_answer_that_corrects_itself_leaves_earlier_ones_alone():
    assert answer("seven, no sorry, eight", "time", answered=["guests"]) == Reading(
        {"time": "20:00"}, sure=True
    )


def test_it_is_about_the_latest_answer_that_it_fits_and_is_sure_if_that_was_just_said_back():
    earlier = ["guests", "day", "time"]
    assert answer("make that 8", "seating", answered=earlier) == Reading({"time": "20:00"})
    assert answer("make that 8", "seating", answered=earlier, just_said=["time"]).sure
    assert answer("make that 2", "seating", answered=earlier).values == {"guests": 2}
    assert answer("no, Saturday", "seating", answered=earlier) == Reading({"day": SATURDAY}, sure=True)


def test_naming_the_old_value_shows_whose_it_is():
    assert answer("five, not four", "seating", answered=["guests", "time"]).values == {"guests": 5}


@pytest.mark.parametrize(
    ("asked", "words", "value"),
    [
        (BOOKING["day"], "Friday, oh and make that five", FRIDAY),
        (FOODS, "Peanuts, oh and make it five people", "Peanuts"),
        (ALLERGY, "yes and actually it's five people", True),
    ],
)
def test_an_answer_and_a_correction_both_count(asked, words, value):
    assert answer(words, asked, answered=["guests"]) == Reading({asked.name: value, "guests": 5}, sure=True)


@pytest.mark.parametrize("words", ["no", "that's wrong", "no, that's not right", "not four"])
@pytest.mark.parametrize("asked", ["day", "name", FOODS])
def test_a_bare_no_refuses_what_was_just_said_back(words, asked):
    assert answer(words, asked, answered=["guests"], just_said=["guests"]) == Reading(sure=True, agrees=False)


def test_a_no_that_can_answer_the_question_does():
    just = {"answered": ["guests"], "just_said": ["guests"]}
    assert answer("no", "high_chair", **just) == Reading({"high_chair": False}, sure=True)
    assert answer("none", FOODS, **just).values == {"foods": "none"}
    anything = FOODS.model_copy(update={"question": ALLERGY.question})
    assert answer("no", anything, **just).values == {"foods": "no"}


def test_a_change_of_mind_turns_the_last_yes_or_no_round():
    reading = read_answer(
        "oh wait, yes", BOOKING["day"], [ALLERGY], context(), answered={"has_allergies": False}
    )
    assert reading == Reading({"has_allergies": True})


def test_a_read_back_is_accepted_while_another_answer_is_corrected():
    fields, earlier = list(BOOKING.values()), booked("guests", "day")
    reading = read_confirmation("yes, and make it five", booked("day"), fields, context(), answered=earlier)
    assert reading == Reading({"guests": 5}, sure=True, agrees=True)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("sorry I meant five", True),
        ("actually 5", True),
        ("the time is wrong", True),
        ("can I change it to Friday", True),
        ("no changes", False),
        ("sorry to bother you", False),
        ("thanks", False),
    ],
)
def test_is_correction(words, expected):
    assert is_correction(words, context().locale) is expected


@pytest.mark.parametrize(
    ("question", "words", "value"),
    [
        ("Do you smoke?", "oh and to be fair I do smoke at parties", True),
        ("May we email you about this?", "on second thought don't email me", False),
    ],
)
def test_a_yes_or_no_is_turned_round_by_its_questions_own_verb(question, words, value):
    earlier = field("yes_no", "q1", question=question)
    reading = read_answer(words, BOOKING["day"], [earlier], context(), answered={"q1": not value})
    assert (reading.values, reading.sure) == ({"q1": value}, False)
