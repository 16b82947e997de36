import pytest

from tests.understand.helpers import (
    BOOKING,
    FRIDAY,
    SATURDAY,
    TOMORROW,
    alone,
    answer,
    booked,
    context,
    field,
)
from voiceform.understand import Command, Reading, read_answer, read_unasked


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "five"),
        ("en", "um, there will be five of us, thanks"),
        ("en", "um, there'll be five of us I think, thanks"),
        ("en", "could we do five?"),
        ("en", "four, no sorry, five"),
        ("en", "four no five"),
        ("en", "four, hang on, five"),
        ("en", "hang on a second, five"),
        ("ja", "4人、いや5人です"),
        ("es", "cuatro, no, perdón, cinco"),
        ("fr", "quatre, non pardon, cinq"),
        ("de", "vier, nein, fünf"),
    ],
)
def test_a_plain_or_plainly_corrected_answer_is_sure(language, words):
    assert answer(words, "guests", language) == Reading({"guests": 5}, sure=True)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "maybe five"),
        ("en", "I don't know, five?"),
        ("en", "at least five"),
        ("en", "five if my sister comes"),
        ("en", "five but Sam is late"),
        ("en", "five, not four"),
        ("en", "four, sorry, and five"),
        ("en", "do you have room for five"),
        ("en", "five, sorry, I counted badly"),
        ("ja", "4人じゃなくて5人"),
        ("ja", "たぶん5人"),
        ("es", "quizá cinco"),
        ("de", "vielleicht fünf"),
    ],
)
def test_words_that_could_change_the_meaning_make_it_unsure(language, words):
    reading = answer(words, "guests", language)
    assert (reading.values, reading.sure) == ({"guests": 5}, False)


@pytest.mark.parametrize(
    ("language", "asked", "words"),
    [
        ("en", "guests", "oh, I don't know"),
        ("en", "guests", "oh"),
        ("en", "guests", "have a good one"),
        ("en", "guests", "not four"),
        ("en", "guests", "four, no, wait"),
        ("en", "guests", "four to six"),
        ("en", "guests", "two apples, three pears"),
        ("en", "time", "between seven and eight"),
        ("en", "day", "I can't make it on Friday"),
        ("en", "day", "Friday is no good"),
        ("en", "day", "any day but Friday"),
        ("en", "day", "not Friday or Saturday"),
        ("en", "name", "yes please"),
        ("ja", "day", "金曜日は無理です"),
        ("es", "day", "el viernes no"),
        ("fr", "day", "pas vendredi"),
        ("de", "day", "Freitag geht nicht"),
    ],
)
def test_small_talk_refusals_and_ranges_are_no_value(language, asked, words):
    assert answer(words, asked, language) == Reading()


def test_a_partial_self_correction_keeps_the_rest():
    assert answer("April 5th, no, the 6th", "day").values == {"day": "2027-04-06"}


def test_alternatives_are_rivals_with_no_value():
    assert answer("four or five", "guests") == Reading(rivals=(4, 5))


def test_a_value_with_two_meanings_gives_both_and_an_unsure_guess():
    reading = alone("half past seven", field("time"))
    assert set(reading.rivals) == {"07:30", "19:30"}
    assert reading.values["answer"] == reading.rivals[0]
    assert not reading.sure


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "A table for four tomorrow at seven"),
        ("ja", "明日の7時に4名でお願いします"),
        ("es", "una mesa para cuatro mañana a las siete"),
        ("fr", "une table pour quatre demain à dix-neuf heures"),
        ("de", "einen Tisch für vier morgen um sieben"),
    ],
)
@pytest.mark.parametrize("asked", ["guests", "day", "time"])
def test_one_reply_fills_several_fields(language, words, asked):
    assert answer(words, asked, language) == Reading(
        {"guests": 4, "day": TOMORROW, "time": "19:00"}, sure=True
    )


def test_one_span_fills_one_field():
    size, rating = field("integer", "shoe_size"), field("integer", "rating")
    assert read_answer("for 9", size, [rating], context()).values == {"shoe_size": 9}


def test_a_value_that_two_fields_could_take_fills_neither():
    others = [field("date", "arrival"), field("date", "departure")]
    reading = read_answer("four people, on Friday", BOOKING["guests"], others, context())
    assert reading == Reading({"guests": 4}, sure=False)


def test_naming_a_field_settles_whose_value_it_is():
    adults, children = field("integer", "adults"), field("integer", "children")
    reading = read_answer("three children and two adults", adults, [children], context())
    assert reading == Reading({"adults": 2, "children": 3}, sure=True)


def test_a_bare_number_is_not_volunteered():
    assert answer("Friday, 9", "day") == Reading({"day": FRIDAY}, sure=False)


def test_nothing_is_volunteered_into_a_sensitive_field_or_free_text():
    others = [field("date", "born", sensitive=True), field("text", "notes")]
    reading = read_answer("four people, 5 March 1990, with cake", BOOKING["guests"], others, context())
    assert reading.values == {"guests": 4}


def test_a_value_in_a_story_about_something_else_is_unsure():
    assert answer("tomorrow", "guests") == Reading({"day": TOMORROW}, sure=True)
    assert not answer("my son loves pizza and turns older tomorrow", "guests").sure


def test_the_question_asked_comes_before_a_field_that_is_already_answered():
    assert answer("for seven", "time", answered=["guests"]) == Reading({"time": "19:00"}, sure=True)


def test_an_answered_field_changes_in_passing_only_unsurely():
    reading = answer("at seven, for five people", "time", answered=["guests"])
    assert reading == Reading({"time": "19:00", "guests": 5}, sure=False)


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("change the day to Saturday", {"day": SATURDAY}),
        ("sorry, I meant Saturday", {"day": SATURDAY}),
        ("actually make it five people", {"guests": 5}),
        ("change the number of people to six", {"guests": 6}),
        ("at eight, and change the guests to six", {"time": "20:00", "guests": 6}),
    ],
)
def test_an_answered_field_changes_when_the_words_say_so(words, values):
    assert answer(words, "time", answered=["guests", "day"]) == Reading(values, sure=True)


def test_a_change_that_could_be_about_an_earlier_answer_is_unsure():
    assert not answer("actually, make it six", "time", answered=["guests"]).sure


@pytest.mark.parametrize("asked", ["guests", "high_chair", "name", "notes"])
def test_an_earlier_answer_can_be_changed_whatever_is_asked(asked):
    assert answer("change the time to eight", asked, answered=["time"]) == Reading(
        {"time": "20:00"}, sure=True
    )
    wrong = answer("the time is wrong", asked, answered=["time"])
    assert (wrong.command, wrong.field, wrong.values) == (Command.CHANGE, "time", {})


@pytest.mark.parametrize(
    "words",
    [
        "the operator panel is broken",
        "my back",
        "no",
        "maybe",
        "Spanish",
        "no change",
        "customer service",
        "please change the tablecloth",
    ],
)
def test_free_text_takes_any_words_whole(words):
    assert answer(words, "notes", answered=["time"]) == Reading({"notes": words}, sure=True)


@pytest.mark.parametrize("words", ["I don't know why it stopped", "we are coming on Friday with four people"])
def test_free_text_that_may_be_other_talk_is_taken_whole_but_unsure(words):
    assert answer(words, "notes", answered=["time"]) == Reading({"notes": words})


@pytest.mark.parametrize("words", ["um", "thanks", "I don't know", "sorry, I'm not sure", "", "  "])
def test_hesitation_is_no_free_text(words):
    assert answer(words, "notes") == Reading()


def test_unasked_words_give_only_what_they_volunteer():
    fields = list(BOOKING.values())
    booking = read_unasked("Hi, a table for two on Friday please", fields, context())
    assert booking == Reading({"guests": 2, "day": FRIDAY}, sure=True)
    assert read_unasked("4", fields, context()) == Reading()
    assert read_unasked("operator", fields, context()).command is Command.OPERATOR
    assert read_unasked("on Saturday", fields, context(), answered=booked("day")).values == {}
