"""Dates and times that are counted from others, and a time that has passed on the day that was chosen."""

import pytest

from tests.fields.quantities.reading import NOW, context, find, only, table
from voiceform.fields import DateField, TimeField
from voiceform.forms.form import Form

FIELDS = {"day": DateField(name="day", when="future"), "time": TimeField(name="time")}
TODAY, TOMORROW = "2027-03-03", "2027-03-04"


@pytest.mark.parametrize(
    ("field", "tag", "words", "expected"),
    table("""
    day | en-US | Good Friday | 2027-03-26
    day | en-US | sounds good Friday | 2027-03-05
    day | en-US | good, Friday | 2027-03-05
    day | en-US | three days before Christmas | 2027-12-22
    day | en-US | the night before May 2nd | 2027-05-01
    day | en-GB | two weeks on Friday | 2027-03-19
    day | en-US | sat at 8 | 2027-03-06
    day | en-US | Friday after 5 | 2027-03-05
    day | es-ES | el jueves santo | 2027-03-25
    day | fr-FR | la veille du 9 mai | 2027-05-08
    day | de-DE | am zweiten Advent | 2027-12-05
    day | de-DE | zwei Tage nach dem 5. April | 2027-04-07
    day | ja-JP | 金曜日の次の日 | 2027-03-06
    time | en-US | two hours after 11 pm | 01:00
    time | en-US | in an hour and three quarters | 11:45
    time | en-US | ten to 12 pm | 11:50
    time | es-ES | a las doce de la mañana | 12:00
    time | fr-FR | une heure avant 15h | 14:00
    time | de-DE | 3/4 9 abends | 20:45
    time | ja-JP | 午後3時の1時間前 | 14:00
    """),
)
def test_reads_the_words_that_move_a_date_or_time(field, tag, words, expected):
    assert only(FIELDS[field], words, tag).value == expected


@pytest.mark.parametrize(
    ("field", "tag", "words"),
    table("""
    day | en-US | Cyber Monday
    day | en-US | the Friday after Christmas
    day | en-US | the weekend before April 5
    day | en-US | every Tuesday
    day | en-US | Friday 13
    day | en-US | the second last Friday of May
    day | en-US | I'm well today
    day | es-ES | el viernes después de navidad
    day | de-DE | Freitag nach dem 5. April
    time | en-US | shortly before 7
    """),
)
def test_a_date_or_time_that_other_words_move_is_left_unread(field, tag, words):
    assert find(FIELDS[field], words, tag) == []


@pytest.mark.parametrize(
    "words", ["27 to 1966", "27.02.19 66", "20702 1966", "twenty-seventh of February. 1966."]
)
def test_mends_a_recognisers_date_of_birth(words):
    assert only(DateField(name="date_of_birth"), words, "en-GB").value == "1966-02-27"


@pytest.mark.parametrize(
    ("tag", "day", "time"),
    table("""
    en-US | on Friday, March 5 | at 7 PM
    es-ES | el viernes 5 de marzo | a las 7 de la tarde
    fr-FR | le vendredi 5 mars | à 19 heures
    de-DE | am Freitag, 5. März | um 19 Uhr
    ja-JP | 3月5日金曜日 | 午後7時
    """),
)
def test_a_plain_day_and_time_are_phrased_with_their_prepositions(tag, day, time):
    assert FIELDS["day"].phrased("2027-03-05", context(tag)) == day
    assert FIELDS["time"].phrased("19:00", context(tag)) == time


def test_a_particular_date_or_time_needs_its_label():
    assert DateField(name="date_of_birth").phrased("1990-03-05", context()) is None
    assert TimeField(name="time", label="Departure time").phrased("19:00", context()) is None


def problem(fields, name, time, **values):
    form = Form.model_validate({"id": "f", "title": "F", "timezone": "America/New_York", "fields": fields})
    return form.problem(form.by_name[name], time, values | {name: time}, form.context("en-US", NOW))


def day(name, **settings):
    return {"name": name, "type": "date", "when": "future"} | settings


def time(name, **settings):
    return {"name": name, "type": "time"} | settings


@pytest.mark.parametrize("fields", [[day("visit"), time("time")], [time("time"), day("visit")]])
def test_a_time_earlier_today_is_refused(fields):
    assert problem(fields, "time", "09:00", visit=TODAY) == "9 AM has already passed today."
    assert problem(fields, "time", "09:00", visit=TOMORROW) is None
    assert problem(fields, "time", "09:00") is None
    assert problem(fields, "time", "09:58", visit=TODAY) is None


def test_the_small_hours_of_a_late_range_are_tonight():
    assert problem([day("day"), time("time", min="20:00", max="02:00")], "time", "01:00", day=TODAY) is None


def test_a_time_goes_with_the_date_that_is_named_like_it():
    fields = [day("pickup_date"), day("return_date"), time("pickup_time"), time("return_time")]
    dates = {"pickup_date": TODAY, "return_date": TOMORROW}
    assert problem(fields, "pickup_time", "09:00", **dates)
    assert problem(fields, "return_time", "09:00", **dates) is None


def test_a_time_that_is_no_booking_may_have_passed():
    assert problem([day("appointment"), time("last_dose")], "last_dose", "07:00", appointment=TODAY) is None
    assert problem([day("day", when="past"), time("time")], "time", "07:00", day=TODAY) is None
