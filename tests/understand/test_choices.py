from random import Random

import pytest
from pydantic import ValidationError

from tests.understand.helpers import BOOKING, alone, answer, context, field
from voiceform.fields import MenuItem
from voiceform.understand import Reading, read_answer

TOPPINGS = field("choices", options=["Ham", "Cheese", "Green olives"])
MOOD = ["Very satisfied", "Satisfied", "Not satisfied"]


def choose(words, options, language="en"):
    return alone(words, field("choice", options=options), language)


@pytest.mark.parametrize(
    ("words", "options", "value"),
    [
        ("I'd like the large one, please", ["Small", "Large"], "Large"),
        ("indoor", ["Indoors", "Terrace"], "Indoors"),
        ("outside", ["Indoors", {"value": "t", "label": "Terrace", "also": "outside"}], "t"),
        ("staff", ["The staff", "The prices"], "The staff"),
        ("nonsmoking", ["Smoking", "Non-smoking"], "Non-smoking"),
        ("not satisfied", MOOD, "Not satisfied"),
        ("an S U V", ["Van", "SUV"], "SUV"),
        ("two bedrooms", ["1 bedroom", "2 bedrooms"], "2 bedrooms"),
        ("four out of five", [1, 2, 3, 4, 5], "4"),
        ("I'd like a B", ["A", "B"], "B"),
        ("c#", ["C", "C++", "C#"], "C#"),
        ("yeah", ["Yes", "No", "Not sure"], "Yes"),
        ("no idea", ["Yes", "No", "Not sure"], "Not sure"),
    ],
)
def test_an_option_named_outright_is_sure(words, options, value):
    assert choose(words, options) == Reading({"answer": value}, sure=True)


@pytest.mark.parametrize(
    ("words", "options", "value"),
    [
        ("credit", ["Debit card", "Credit card"], "Credit card"),
        ("by Visa", ["Cash", "Credit card"], "Credit card"),
        ("we are renting", ["Rent", "Own"], "Rent"),
        ("really satisfied", MOOD, "Satisfied"),
        ("no smoking", ["Smoking", "Non-smoking"], "Non-smoking"),
        ("good grief", ["Good", "Poor"], "Good"),
    ],
)
def test_a_guess_at_an_option_is_unsure(words, options, value):
    assert choose(words, options) == Reading({"answer": value}, sure=False)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("dissatisfied", ["Satisfied", "Neutral", "Other"]),
        ("satisfied", ["Not satisfied", "Neutral"]),
        ("far from satisfied", MOOD),
        ("not very satisfied", MOOD),
        ("not bad", ["Bad", "Neutral", "Excellent"]),
        ("gluten", ["Gluten-free", "Vegan"]),
        ("outdoors", ["Indoors", "Bar"]),
        ("a table", ["A", "B"]),
    ],
)
def test_an_option_is_never_taken_for_its_opposite_or_a_look_alike(words, options):
    assert choose(words, options) == Reading()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "not indoors"),
        ("en", "we would rather avoid indoors"),
        ("ja", "店内以外"),
        ("es", "interior no"),
        ("fr", "pas à l'intérieur"),
        ("de", "nicht drinnen"),
    ],
)
def test_refusing_one_of_two_options_suggests_the_other(language, words):
    assert answer(words, "seating", language) == Reading({"seating": "terrace"}, sure=False)


def test_options_that_match_equally_are_rivals():
    reading = choose("card", ["Debit card", "Credit card", "Cash"])
    assert (reading.rivals, reading.sure) == (("Debit card", "Credit card"), False)


def test_a_label_inside_a_longer_japanese_word_is_unsure():
    assert choose("京都です", ["京都", "大阪"], "ja").sure
    assert not choose("東京都です", ["京都", "大阪"], "ja").sure


def test_an_everyday_word_or_a_number_is_not_volunteered_as_an_option():
    others = [field("choice", "food", options=["Good", "Poor"]), field("choice", "stars", options=[1, 2, 3])]
    assert read_answer("Friday is good, 2", BOOKING["day"], others, context()).values.keys() == {"day"}


@pytest.mark.parametrize(
    ("words", "value", "sure"),
    [
        ("cheese and ham", ["Ham", "Cheese"], True),
        ("ham, that's all", ["Ham"], True),
        ("all of them", ["Ham", "Cheese", "Green olives"], True),
        ("none", [], True),
        ("no thanks", [], True),
        ("all but ham", ["Cheese", "Green olives"], False),
        ("everything except cheese", ["Ham", "Green olives"], False),
        ("ham, no cheese", ["Ham"], False),
        ("ham, no sorry, cheese", ["Cheese"], False),
        ("ham and olives", ["Ham", "Green olives"], False),
        ("ham and kiwi", ["Ham"], False),
    ],
)
def test_several_options(words, value, sure):
    assert alone(words, TOPPINGS) == Reading({"answer": value}, sure=sure)


@pytest.mark.parametrize("words", ["no idea", "nothing but kiwi", "no ham", "that's all"])
def test_several_options_left_unread(words):
    assert alone(words, TOPPINGS) == Reading()


def test_options_as_yaml_gives_them_have_string_values():
    menu = field("choice", options=["a", 2, 1.5, True, {"value": 7, "label": "Seven", "also": [7]}]).menu
    assert [item.value for item in menu(context().locale)] == ["a", "2", "1.5", "true", "7"]


def test_labels_and_other_names_follow_the_language():
    seating = BOOKING["seating"]
    assert seating.menu(context("gb").locale)[1] == MenuItem("terrace", "Terrace", ("outside",))
    assert seating.menu(context("ja").locale)[1] == MenuItem("terrace", "テラス")
    assert seating.written("terrace", context("es")) == "Terraza"
    assert "outside" in seating.listening(context()).hints


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"options": [1, "1"]}, 'two options have the value "1"'),
        ({"options": ["Ham", {"value": "x", "label": {"en": "ham"}}]}, 'two options have the label "ham"'),
        ({"options": [" "]}, "cannot be empty"),
        ({"options": [["a"]]}, "an option is a word"),
        ({"options": []}, '"options" is missing'),
        ({"options": ["a"], "min": 2}, "only 1 options"),
        ({"options": ["a", "b"], "min": 2, "max": 1}, "more than max"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(ValidationError, match=message):
        field("choices", **settings)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('["Cheese", "Ham"]', ["Ham", "Cheese"]),
        ("cheese, ham", ["Ham", "Cheese"]),
        ("[]", []),
        ("Ham, kiwi", None),
    ],
)
def test_parsing_several(text, value):
    assert TOPPINGS.parse(text, context()) == value


def test_parsing_one():
    parsed = [
        BOOKING["seating"].parse(text, context()) for text in ("terrace", " INDOORS", "outside", "roof")
    ]
    assert parsed == ["terrace", "indoors", "terrace", None]


def test_counts_and_unknown_values_are_problems():
    two = field("choices", options=["a", "b", "c"], min=2, max=2)
    assert two.problem(["a"], context()) == "Please choose at least 2."
    assert two.problem(["a", "b", "c"], context()) == "Please choose no more than 2."
    assert two.problem(["a", "z"], context()) == "Please choose a, b, or c."
    assert all(two.problem(two.sample(Random(seed), context()), context()) is None for seed in range(10))


def test_a_note_says_its_question_or_else_its_label():
    locale = context().locale
    assert field("note", label="We close at ten.", then="end").own_question(locale) == "We close at ten."
    assert field("note", label="Hours", question="We close.").own_question(locale) == "We close."


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("Room 2B", ["Room 2", "Room 3"]),
        ("room 40", ["Room 2", "Suite 3"]),
        ("x-large", ["Small", "Large"]),
        ("10% happy", ["Happy", "Unhappy"]),
    ],
)
def test_something_near_an_option_is_not_that_option(words, options):
    assert alone(words, field("choice", options=options)).values == {}


@pytest.mark.parametrize(("words", "value"), [("never", "Not at all"), ("every day", "Nearly every day")])
def test_a_frequency_is_read_on_a_scale_with_other_words(words, value):
    scale = field("choice", options=["Not at all", "Several days", "Nearly every day"])
    assert alone(words, scale).values == {"answer": value}
