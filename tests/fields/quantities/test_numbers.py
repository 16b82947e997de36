import pytest
from pydantic import ValidationError

from tests.fields.quantities.reading import context, find, only, table
from voiceform.fields import IntegerField, MoneyField, NumberField
from voiceform.language import Utterance, locale_for
from voiceform.language.numbers import find_numbers

GUESTS = IntegerField(name="party_size", min=1, max=12)
ANY = NumberField(name="reading")
DOLLARS = MoneyField(name="cost", currency="USD")


@pytest.mark.parametrize(
    ("tag", "words", "expected"),
    table("""
    en-US | three hundred and six | 306
    en-US | a thousand and forty-two | 1042
    en-US | fourteen hundred | 1400
    en-US | a couple | 2
    en-US | half a dozen | 6
    en-US | minus two and a half | -2.5
    en-US | three point one four | 3.14
    en-US | two point five million | 2500000
    en-US | 12,345.75 | 12345.75
    en-US | 5k | 5000
    en-US | seven out of ten | 7
    es-ES | quinientas treinta y dos | 532
    es-ES | dos coma cinco | 2.5
    es-ES | 12.345,75 | 12345.75
    fr-FR | quatre-vingt-dix-sept | 97
    fr-FR | soixante et onze | 71
    fr-FR | 12 345,75 | 12345.75
    de-DE | dreihunderteinundvierzig | 341
    de-DE | sieben und sechzig | 67
    de-DE | anderthalb | 1.5
    ja-JP | 三万四千五百六 | 34506
    ja-JP | １２ | 12
    ja-JP | 1万5,000 | 15000
    ja-JP | 二〇二七 | 2027
    ja-JP | みっつ | 3
    """),
)
def test_reads_a_number(tag, words, expected):
    found = only(ANY, words, tag)
    assert (str(found.value), found.sure) == (expected, True)


@pytest.mark.parametrize(
    ("tag", "words", "expected"),
    table("""
    en-US | too | 2
    en-US | um, for | 4
    en-US | one fifty | 150
    en-US | 1.500 | 1.5
    en-US | 3,5 | 3.5
    de-DE | 1,500 | 1.5
    fr-FR | une dizaine | 10
    """),
)
def test_a_number_that_could_be_another_is_unsure(tag, words, expected):
    found = only(ANY, words, tag)
    assert (str(found.value), found.sure) == (expected, False)


@pytest.mark.parametrize(
    ("tag", "words"),
    table("""
    en-US | oh, I don't know
    en-US | hang on a second
    en-US | this one
    en-US | I want to ask for something
    en-US | March 5 at 7:30
    en-US | the 3rd
    en-US | flat B12
    en-US | 99999999999999999999
    fr-FR | une table
    fr-FR | pour une soirée
    es-ES | una mesa
    de-DE | einen Tisch
    ja-JP | 一緒にお願いします
    ja-JP | 3月5日の7時
    """),
)
def test_finds_no_number(tag, words):
    assert find(GUESTS, words, tag) == []


@pytest.mark.parametrize(
    ("tag", "words", "expected"),
    [
        ("en-US", "twenty-first of nineteen eighty", [(21, True), (19, False), (80, False)]),
        ("en-US", "one thousand two thousand", [(1000, False), (2000, False)]),
        ("de-DE", "am einunddreißigsten", [(31, True)]),
        ("ja-JP", "三十一番", [(31, False)]),
    ],
)
def test_numbers_in_a_row_stay_apart(tag, words, expected):
    assert [(n.value, n.ordinal) for n in find_numbers(Utterance(words), locale_for(tag))] == expected


@pytest.mark.parametrize("words", ["for four", "four people", "party of 4", "4 of us"])
def test_a_count_is_marked_only_for_the_field_that_it_counts(words):
    assert only(GUESTS, words).marked
    assert not only(IntegerField(name="shoe_size"), words).marked
    assert not any(found.marked for found in find(IntegerField(name="guest_rating"), words))


def test_a_noun_from_the_label_marks_a_count():
    bedrooms = IntegerField(name="size", label="Number of bedrooms")
    assert only(bedrooms, "find one with three bedrooms").marked
    assert only(bedrooms, "three large bedrooms").marked
    assert not only(bedrooms, "three").marked


def test_children_are_added_unless_the_field_is_for_adults():
    words = "two adults and three children"
    assert (only(GUESTS, words).value, only(GUESTS, words).sure) == (5, True)
    assert [found.value for found in find(IntegerField(name="adults"), words) if found.marked] == [2]


def test_a_count_of_something_else_is_not_read():
    assert find(GUESTS, "two nights") == []


@pytest.mark.parametrize(
    ("tag", "currency", "words", "expected"),
    table("""
    en-US | USD | $1,250.50 | 1250.5
    en-US | USD | twelve dollars and five cents | 12.05
    en-US | USD | a dollar fifty | 1.5
    en-GB | GBP | twenty quid | 20
    fr-FR | EUR | douze euros cinquante | 12.5
    es-MX | MXN | dos millones de pesos | 2000000
    de-DE | EUR | 19,99 € | 19.99
    ja-JP | JPY | 3万5千円 | 35000
    """),
)
def test_reads_money(tag, currency, words, expected):
    found = only(MoneyField(name="cost", currency=currency), words, tag)
    assert (str(found.value), found.sure, found.marked) == (expected, True, True)


def test_neither_another_currency_nor_people_are_the_money_asked_for():
    assert find(DOLLARS, "50 euros") == []
    assert find(DOLLARS, "four people") == []


def test_twelve_fifty_has_two_meanings_unless_the_range_rules_one_out():
    found = only(DOLLARS, "twelve fifty")
    assert (found.value, found.rivals) == (12.5, (1250,))
    found = only(MoneyField(name="rent", min=500), "twelve fifty")
    assert (found.value, found.rivals) == (1250, ())


def test_says_money_as_people_do():
    assert DOLLARS.spoken(50, context()) == "$50"
    assert DOLLARS.spoken(12.5, context()) == "$12.50"
    assert DOLLARS.spoken(50, context("en-GB")) == "50 US dollars"


@pytest.mark.parametrize(("keys", "expected"), [("12", 12), ("12*5", 12.5), ("*5", 0.5), ("007", 7)])
def test_star_is_the_decimal_point(keys, expected):
    assert ANY.from_keys(keys, context()).value == expected


@pytest.mark.parametrize("keys", ["", "*", "1*2*3", "9" * 30])
def test_refuses_keys_that_are_no_number(keys):
    assert ANY.from_keys(keys, context()) is None


def test_one_key_ends_a_rating_but_not_a_count():
    assert IntegerField(name="rating", min=1, max=5).listening(context()).keys == 1
    assert IntegerField(name="guests", min=1, max=8).listening(context()).keys is None


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e400", "9" * 400, "4 or 5", "about 4 maybe"])
def test_parses_only_a_single_finite_number(text):
    assert ANY.parse(text, context()) is None


def test_whole_numbers_stay_whole():
    assert [repr(ANY.parse(text, context())) for text in ("4.0", " 1,200 ", "four")] == ["4", "1200", "4"]


def test_problems_say_what_would_do():
    assert GUESTS.problem(4, context()) is None
    assert GUESTS.problem(20, context()) == "It needs to be between 1 and 12."
    assert GUESTS.problem(2.5, context()) == "It needs to be a whole number."
    assert (
        MoneyField(name="gift", currency="usd", min="$5").problem(1, context())
        == "It needs to be at least $5."
    )


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        (IntegerField, {"min": 5, "max": 1}, "swap them"),
        (IntegerField, {"min": 1.5}, "not a whole number"),
        (NumberField, {"max": "lots"}, "not a number"),
        (NumberField, {"max": float("nan")}, "not a number"),
        (NumberField, {"max": True}, "not a number"),
        (MoneyField, {"currency": "dollars"}, "three-letter code"),
    ],
)
def test_refuses_bad_settings(kind, settings, message):
    with pytest.raises(ValidationError, match=message):
        kind(name="x", **settings)


@pytest.mark.parametrize(
    ("tag", "words", "value"),
    [("en-US", "one two three", 123), ("en-US", "triple seven", 777), ("de-DE", "vier null eins zwei", 4012)],
)
def test_a_number_said_digit_by_digit_is_read_back(tag, words, value):
    found = only(ANY, words, tag)
    assert (found.value, found.sure) == (value, False)
