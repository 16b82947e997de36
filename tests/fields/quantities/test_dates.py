from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from tests.fields.quantities.reading import context, find, only, table
from voiceform.fields import DateField
from voiceform.language import Utterance

BOOKING = DateField(name="day", when="future")
INCIDENT = DateField(name="day", when="past")
BIRTH = DateField(name="dob")


@pytest.mark.parametrize(
    ("tag", "words", "expected"),
    table("""
    en-US | tomorrow morning | 2027-03-04
    en-US | Friday | 2027-03-05
    en-US | next Monday | 2027-03-08
    en-US | Friday of next week | 2027-03-12
    en-US | a week from Friday | 2027-03-12
    en-US | the 2nd | 2027-04-02
    en-US | April twenty-first twenty twenty-eight | 2028-04-21
    en-US | the last Monday in May | 2027-05-31
    en-US | in a couple of days | 2027-03-05
    en-US | 4/25/27 | 2027-04-25
    en-GB | 25/4/27 | 2027-04-25
    en-GB | Saturday week | 2027-03-13
    es-ES | pasado mañana | 2027-03-05
    es-ES | mañana por la mañana | 2027-03-04
    es-ES | el viernes 12 de marzo | 2027-03-12
    es-ES | el lunes que viene | 2027-03-08
    fr-FR | le premier avril | 2027-04-01
    fr-FR | vendredi en huit | 2027-03-12
    fr-FR | 05/04/2027 | 2027-04-05
    de-DE | am einundzwanzigsten Mai | 2027-05-21
    de-DE | nächste Woche Dienstag | 2027-03-09
    de-DE | 5.4. | 2027-04-05
    ja-JP | あさって | 2027-03-05
    ja-JP | 再来週の火曜日 | 2027-03-16
    ja-JP | 令和９年４月１日（木） | 2027-04-01
    """),
)
def test_reads_a_day_to_come(tag, words, expected):
    found = only(BOOKING, words, tag)
    assert (found.value, found.sure, found.marked) == (expected, True, True)
    assert (found.start, found.end) == (0, len(Utterance(words)))


@pytest.mark.parametrize(
    ("tag", "words", "expected"),
    table("""
    en-US | Friday | 2027-02-26
    en-US | the 20th | 2027-02-20
    en-US | December 9th | 2026-12-09
    en-US | last night | 2027-03-02
    es-ES | hace tres días | 2027-02-28
    fr-FR | avant-hier | 2027-03-01
    de-DE | vor einer Woche | 2027-02-24
    ja-JP | 先週の金曜日 | 2027-02-26
    """),
)
def test_a_field_about_the_past_looks_back(tag, words, expected):
    assert only(INCIDENT, words, tag).value == expected


@pytest.mark.parametrize(
    ("tag", "words"),
    table("""
    en-US | June ninth nineteen eighty-four
    en-US | oh six oh nine nineteen eighty four
    en-US | June 9, '84
    en-GB | the ninth of the sixth eighty four
    en-GB | 0906 1984
    en-GB | 09061 984
    en-GB | 9th May 6th 1984
    en-GB | 9 or 6 1984
    en-GB | 9 June 1900 and 84
    es-ES | nueve de junio de mil novecientos ochenta y cuatro
    fr-FR | neuf juin mille neuf cent quatre-vingt-quatre
    de-DE | neunter sechster neunzehnhundertvierundachtzig
    ja-JP | 昭和五十九年六月九日
    ja-JP | S59.6.9
    ja-JP | 19840609
    """),
)
def test_reads_a_date_of_birth(tag, words):
    assert only(BIRTH, words, tag).value == "1984-06-09"


def test_a_date_of_birth_needs_its_year():
    assert find(BIRTH, "June ninth") == []
    assert "year" in BIRTH.hint(context())


def test_two_digit_years_follow_the_field():
    assert only(BIRTH, "4/25/30").value == "1930-04-25"
    assert only(BOOKING, "4/25/30").value == "2030-04-25"


@pytest.mark.parametrize(
    "words", ["4/5/2027", "25/4/2027", "Friday the 6th", "March 1", "in three months", "5"]
)
def test_a_date_that_could_be_another_is_unsure(words):
    assert not only(BOOKING, words).sure


@pytest.mark.parametrize(
    ("words", "meanings"),
    [("next Friday", ["2027-03-12", "2027-03-05"]), ("Wednesday", ["2027-03-10", "2027-03-03"])],
)
def test_a_weekday_that_people_differ_over_has_a_rival(words, meanings):
    found = only(BOOKING, words)
    assert [found.value, *found.rivals] == meanings


@pytest.mark.parametrize(
    ("tag", "words"),
    table("""
    en-US | hang on a second
    en-US | May I speak to someone
    en-US | the second one
    en-US | on the 3rd floor
    en-US | I sat down
    en-US | February 30
    en-US | next week
    en-US | at 7:30
    es-ES | a las nueve de la mañana
    de-DE | Guten Morgen
    fr-FR | sept heures
    """),
)
def test_finds_no_date(tag, words):
    assert find(BOOKING, words, tag) == []


def test_tomorrow_is_in_the_forms_zone():
    instant = datetime(2027, 3, 3, 23, tzinfo=ZoneInfo("America/New_York"))
    assert only(BOOKING, "tomorrow", now=instant).value == "2027-03-04"
    assert only(BOOKING, "tomorrow", now=instant.astimezone(ZoneInfo("Asia/Tokyo"))).value == "2027-03-05"


@pytest.mark.parametrize(
    ("field", "held", "words", "expected"),
    [
        (BOOKING, "2027-05-05", "the sixth", "2027-05-06"),
        (BOOKING, "2027-05-05", "no, in June", "2027-06-05"),
        (BIRTH, "1984-06-09", "no, 1985", "1985-06-09"),
        (BIRTH, "1984-06-09", "July 10th", "1984-07-10"),
    ],
)
def test_a_correction_keeps_what_it_does_not_name(field, held, words, expected):
    assert field.amend(held, Utterance(words), context()).value == expected


def test_a_new_day_is_no_amendment():
    assert BOOKING.amend("2027-05-05", Utterance("no, Friday"), context()) is None


@pytest.mark.parametrize(
    ("tag", "keys"),
    [("en-US", "0405"), ("en-US", "040527"), ("en-GB", "05042027"), ("de-DE", "5*4"), ("ja-JP", "20270405")],
)
def test_keys_are_in_the_locales_order(tag, keys):
    assert BOOKING.from_keys(keys, context(tag)).value == "2027-04-05"


@pytest.mark.parametrize("keys", ["", "5", "1345", "02302027", "04050000", "4**5"])
def test_refuses_keys_that_are_no_date(keys):
    assert BOOKING.from_keys(keys, context()) is None


def test_says_the_weekday_when_near_and_the_year_when_needed():
    assert BOOKING.spoken("2027-03-05", context()) == "Friday, March 5"
    assert BOOKING.spoken("2028-01-07", context("en-GB")) == "Friday 7 January 2028"
    assert BIRTH.spoken("1984-06-01", context("fr-FR")) == "1er juin 1984"


def test_problems_say_what_is_wrong():
    summer = DateField(name="day", min="1 June 2027", max=date(2027, 8, 31))
    assert summer.problem("2027-07-01", context()) is None
    assert summer.problem("2027-05-01", context()) == "The date needs to be between June 1 and August 31."
    assert BOOKING.problem("2027-03-01", context()) == "March 1, 2027 has already passed."
    assert BOOKING.problem("2027-03-03", context()) is None
    assert BIRTH.problem("2040-05-21", context()) == "May 21, 2040 is still in the future."


def test_settings_as_people_type_them():
    field = DateField(name="day", when="Future", min="Today", max=datetime(2027, 6, 1))
    assert field.html_input(context()).attributes == {"min": "2027-03-03", "max": "2027-06-01"}
    assert DateField.model_validate_json(field.model_dump_json()) == field


@pytest.mark.parametrize(
    "settings",
    [
        {"min": "Friday"},
        {"min": "3/4/2027"},
        {"max": "2027-02-30"},
        {"min": "2027-02-02", "max": "2027-01-01"},
    ],
)
def test_refuses_bad_settings(settings):
    with pytest.raises(ValidationError, match=r"not a date|swap them"):
        DateField(name="day", **settings)


@pytest.mark.parametrize("words", ["9 June 1884", "9th of June 1980 4", "17th of June 9th 1984"])
def test_a_garbled_date_of_birth_is_asked_for_again_on_a_call(words):
    assert find(BIRTH, words, "en-GB") == []
    assert find(BIRTH, words, "en-GB", aloud=False)
