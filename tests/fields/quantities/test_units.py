"""Words that change a number are read rightly or not at all, and a number is said back with its unit."""

import pytest

from tests.fields.quantities.reading import context, find, only, table
from voiceform.fields import IntegerField, MoneyField, NumberField
from voiceform.language import Utterance

FIELDS = {
    "guests": IntegerField(name="guests"),
    "brought": IntegerField(name="guests", question="How many guests are you bringing?"),
    "age": IntegerField(name="child_age"),
    "months": IntegerField(name="age", question="How old is the baby, in months?"),
    "year": IntegerField(name="birth_year"),
    "nights": IntegerField(name="stay", question="How many nights are you staying?"),
    "minutes": IntegerField(name="wait_minutes"),
    "kg": NumberField(name="weight", unit="kg"),
    "cm": IntegerField(name="height_cm"),
    "km": NumberField(name="distance", question="How far is it, in kilometres?"),
    "bags": IntegerField(name="luggage", question="How many bags?"),
    "boxes": IntegerField(name="order", unit={"en": "box|boxes", "ja": "箱"}),
    "smoked": IntegerField(name="smoked", question="How many cigarettes in the last 30 days?"),
    "rating": IntegerField(name="guest_rating"),
    "any": NumberField(name="amount"),
    "usd": MoneyField(name="cost", currency="USD"),
    "eur": MoneyField(name="cost", currency="EUR"),
    "budget": MoneyField(name="budget", currency="USD"),
}


@pytest.mark.parametrize(
    ("field", "tag", "words", "expected"),
    table("""
    usd | en-US | $4.7M | 4700000
    usd | en-US | $3bn | 3000000000
    usd | en-US | $.75 | 0.75
    usd | en-US | three quarters of a million | 750000
    eur | es-ES | dos millones y medio | 2500000
    eur | de-DE | eine Viertelmillion | 250000
    any | en-US | -.25 | -0.25
    any | en-US | two dozen and a half | 30
    any | fr-FR | dix sous zéro | -10
    age | en-US | 7 years old | 7
    months | en-US | two years and three months | 27
    nights | en-US | a fortnight | 14
    minutes | en-US | 1 hour 20 | 80
    minutes | es-ES | hora y media | 90
    minutes | de-DE | eine halbe Stunde | 30
    kg | en-US | 650g | 0.65
    kg | ja-JP | 60キロ | 60
    cm | en-US | 1.75m | 175
    km | en-US | 10k | 10
    km | en-US | 800m | 0.8
    bags | en-US | one bag | 1
    boxes | en-US | six boxes | 6
    guests | en-US | my partner and I | 2
    guests | en-US | me, my wife and our two boys | 4
    guests | en-US | three adults and a baby | 4
    guests | en-US | six plus me | 7
    guests | en-US | five including me | 5
    guests | en-US | three couples | 6
    guests | en-US | I'm coming with a friend | 2
    guests | es-ES | yo, mi marido y nuestros tres hijos | 5
    guests | fr-FR | ma femme et moi | 2
    guests | de-DE | zwei Erwachsene und ein Kind | 3
    guests | ja-JP | 夫婦と子供2人 | 4
    """),
)
def test_every_word_of_an_amount_counts(field, tag, words, expected):
    found = only(FIELDS[field], words, tag)
    assert (str(found.value), found.sure) == (expected, True)
    assert (found.start, found.end) == (0, len(Utterance(words)))


@pytest.mark.parametrize(
    ("field", "tag", "words", "expected"),
    table("""
    age | en-US | 30 months | 2
    age | ja-JP | 1歳6ヶ月 | 1
    kg | en-GB | 11 stone 4 | 71.7
    kg | en-US | 150 pounds | 68
    cm | en-US | five foot ten | 178
    nights | en-US | three days | 3
    any | en-US | 5m | 5000000
    guests | en-US | four people and a baby | 5
    """),
)
def test_a_rounded_or_guessed_amount_is_unsure(field, tag, words, expected):
    found = only(FIELDS[field], words, tag)
    assert (str(found.value), found.sure) == (expected, False)


@pytest.mark.parametrize(
    ("field", "tag", "words"),
    table("""
    guests | en-US | three tables
    guests | en-US | 2 bikes
    guests | es-ES | dos mesas
    guests | de-DE | zwei Tische
    guests | ja-JP | 2台
    guests | en-US | four plus the kids
    guests | fr-FR | moi et les enfants
    guests | en-US | my husband and two kids
    guests | en-US | me and my wife's parents
    guests | en-US | more than ten
    brought | en-US | me and my sister
    any | en-US | me and my sister
    any | en-US | two thirds
    any | en-US | a few hundred
    any | en-US | <3
    any | en-US | 1½
    any | en-US | 2/3
    cm | en-US | 6'
    age | en-US | born in 72
    age | en-US | 1972
    age | en-US | in my 50s
    age | en-US | nearly 16
    age | de-DE | Mitte 30
    age | ja-JP | 30代
    minutes | en-US | 5m
    cm | en-US | 1m80
    kg | en-US | 3 miles
    bags | en-US | 2 hours
    usd | en-US | 80 yuan
    usd | en-US | under $50
    """),
)
def test_a_number_that_is_not_the_answer_is_left_unread(field, tag, words):
    assert find(FIELDS[field], words, tag) == []


def test_the_field_may_ask_for_just_such_a_number():
    assert only(FIELDS["year"], "born in 1972").value == 1972
    assert only(FIELDS["budget"], "under $50").value == 50


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en-US", "a table for 4 and I need a high chair"),
        ("en-US", "4 people, 2 adults and 2 kids"),
        ("ja-JP", "妻と4人です"),
        ("ja-JP", "4名7時"),
    ],
)
def test_a_total_is_not_added_to(tag, words):
    assert {found.value for found in find(FIELDS["guests"], words, tag)} == {4}


def test_a_converted_amount_is_not_volunteered():
    assert not only(FIELDS["age"], "two hours").marked


@pytest.mark.parametrize(
    ("field", "tag", "value", "expected"),
    table("""
    guests | en-US | 4 | 4 people
    guests | en-US | 1 | 1 person
    guests | ja-JP | 4 | 4名様
    guests | fr-FR | 1 | 1 personne
    age | en-US | 18 | 18 years old
    months | en-US | 18 | 18 months
    nights | de-DE | 3 | 3 Nächte
    kg | es-ES | 70 | 70 kilogramos
    bags | en-US | 3 | 3 bags
    boxes | en-US | 1 | 1 box
    boxes | ja-JP | 2 | 2箱
    smoked | en-US | 9 | 9 cigarettes
    usd | en-US | 20 | $20
    rating | en-US | 4 |
    any | en-US | 4 |
    """),
)
def test_a_number_is_phrased_with_its_unit_if_that_is_known(field, tag, value, expected):
    assert FIELDS[field].phrased(int(value), context(tag)) == (expected or None)
