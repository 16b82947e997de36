"""A value that is only spoken of, or is a limit or a part of the answer, is never sure."""

import pytest

from tests.understand.helpers import FRIDAY, alone, answer, context, field, summary
from voiceform.understand import Reading, read_answer


@pytest.mark.parametrize(
    ("language", "asked", "words"),
    [
        ("en", "day", "I work on Friday"),
        ("en", "day", "I have a dentist appointment on Friday"),
        ("en", "day", "until Friday"),
        ("en", "day", "I'd like to cancel Friday"),
        ("en", "day", "I'd like a Friday in April"),
        ("en", "time", "the show starts at eight"),
        ("en", "time", "we need to leave by nine"),
        ("en", "time", "seven at the earliest, please"),
        ("en", "guests", "two and two"),
        ("en", "guests", "my son is five"),
        ("en", "guests", "ten-ish"),
        ("en", "guests", "can I get two tables"),
        ("en", "guests", "four, and the baby"),
        ("en", "guests", "< 5"),
        ("en", "day", "we had Friday"),
        ("en", "day", "I'll let you know on Friday"),
        ("en", "day", "please send the flowers on Friday"),
        ("en", "seating", "it's cold outside"),
        ("es", "day", "el viernes trabajo"),
        ("es", "time", "hasta las ocho"),
        ("fr", "day", "je suis venu vendredi"),
        ("fr", "guests", "jusqu'à six"),
        ("de", "time", "um sechs habe ich Feierabend"),
        ("ja", "day", "金曜日は仕事です"),
        ("ja", "time", "8時まで"),
    ],
)
def test_a_remark_is_not_sure(language, asked, words):
    assert not answer(words, asked, language).sure


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "we'd like to have dinner on Friday"),
        ("en", "Friday suits us"),
        ("en", "the day is Friday"),
        ("es", "quisiera cenar el viernes"),
        ("fr", "je voudrais dîner vendredi"),
        ("de", "ich möchte am Freitag essen"),
        ("ja", "金曜日に食事をしたいです"),
    ],
)
def test_other_words_do_not_spoil_a_request(language, words):
    assert answer(words, "day", language) == Reading({"day": FRIDAY}, sure=True)


@pytest.mark.parametrize(
    ("question", "words"),
    [("When do you leave?", "I'm leaving on Friday"), ("Until when is the car yours?", "until Friday")],
)
def test_words_from_the_question_are_no_remark(question, words):
    assert alone(words, field("date", question=question)).sure
    assert not alone(words, field("date", question="Which day?")).sure


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "one more person"),
        ("en", "please add two people"),
        ("en", "no, I work on Saturday"),
        ("es", "añada dos personas por favor"),
        ("fr", "ajoutez deux personnes"),
        ("de", "zwei Personen weniger"),
        ("ja", "一人追加でお願いします"),
    ],
)
def test_the_summary_is_not_surely_changed_by_a_difference_or_a_remark(language, words):
    assert not summary(words, language).sure


@pytest.mark.parametrize(
    ("language", "words"),
    [("fr", "au moins cinq"), ("fr", "plus ou moins cinq"), ("es", "más o menos cinco")],
)
def test_at_least_is_no_minus(language, words):
    assert answer(words, "guests", language) == Reading({"guests": 5})


@pytest.mark.parametrize(
    ("words", "values"),
    [
        ("I'm going to Rome", {"destination": "Rome"}),
        ("to Rome from Paris", {"origin": "Paris", "destination": "Rome"}),
        ("Paris", {"origin": "Paris"}),
    ],
)
def test_from_and_to_show_whose_value_it_is(words, values):
    origin, destination = (
        field("choice", name, options=["Paris", "Rome"]) for name in ("origin", "destination")
    )
    assert read_answer(words, origin, [destination], context()) == Reading(values, sure=True)


def test_an_end_is_no_sure_start_where_no_field_takes_it():
    assert not alone("to Rome", field("choice", "origin", options=["Paris", "Rome"])).sure
