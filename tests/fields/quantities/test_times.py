from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from pydantic import ValidationError

from tests.fields.quantities.reading import context, find, only, table
from voiceform.fields import TimeField
from voiceform.language import Utterance

ANY = TimeField(name="time")
DINNER = TimeField(name="time", min="17:00", max="22:00")


@pytest.mark.parametrize(
    ("tag", "words", "expected"),
    table("""
    en-US | at seven oh five p.m. | 19:05
    en-US | quarter to one in the afternoon | 12:45
    en-US | ten to midnight | 23:50
    en-US | 2 at night | 02:00
    en-US | 12 am | 00:00
    en-US | 07:30 | 07:30
    en-US | in half an hour | 10:30
    en-GB | half seven in the morning | 07:30
    es-ES | a las diez menos cuarto de la noche | 21:45
    es-MX | cuarto para las ocho de la mañana | 07:45
    fr-FR | vingt et une heures quinze | 21:15
    fr-FR | midi moins le quart | 11:45
    fr-FR | 19h30 | 19:30
    de-DE | abends um halb acht | 19:30
    de-DE | fünf vor halb neun morgens | 08:25
    de-DE | 19.30 Uhr | 19:30
    ja-JP | 夜の七時半 | 19:30
    ja-JP | 午後8時10分前 | 19:50
    ja-JP | 25時 | 01:00
    """),
)
def test_reads_a_time(tag, words, expected):
    found = only(ANY, words, tag)
    assert (found.value, found.sure, found.marked) == (expected, True, True)
    assert (found.start, found.end) == (0, len(Utterance(words)))


@pytest.mark.parametrize(
    ("tag", "words"),
    table("""
    en-US | half past seven
    en-US | seven thirty
    en-US | 730
    es-ES | las siete y media
    fr-FR | sept heures et demie
    de-DE | halb acht
    ja-JP | 7時半
    """),
)
def test_the_range_settles_morning_or_evening_or_else_both_are_offered(tag, words):
    settled, open_ = only(DINNER, words, tag), only(ANY, words, tag)
    assert (settled.value, settled.sure) == ("19:30", True)
    assert (open_.value, open_.rivals, open_.sure) == ("19:30", ("07:30",), False)


def test_a_range_may_cross_midnight():
    bar = TimeField(name="time", min="8pm", max="2am")
    assert [only(bar, words).value for words in ("at nine", "at one")] == ["21:00", "01:00"]
    assert bar.problem("03:00", context()) == "The time needs to be between 8 PM and 2 AM."


def test_the_range_does_not_overrule_the_words():
    assert only(DINNER, "seven in the morning").value == "07:00"


@pytest.mark.parametrize(
    ("words", "expected"),
    [("eight tonight", "20:00"), ("tomorrow morning, say 7", "07:00"), ("seven pm, no, eight", "20:00")],
)
def test_other_words_settle_the_hour(words, expected):
    found = find(ANY, words)[-1]
    assert (found.value, found.sure) == (expected, True)


def test_a_typed_time_is_on_the_24_hour_clock_where_that_is_the_custom():
    assert only(ANY, "10:30", "de-DE", aloud=False).sure
    assert only(ANY, "10:30", "en-US", aloud=False).rivals == ("22:30",)


def test_a_wait_is_elapsed_time_when_the_clocks_change():
    before_the_change = datetime(2027, 3, 14, 1, 30, tzinfo=ZoneInfo("America/New_York"))
    assert only(ANY, "in an hour", now=before_the_change).value == "03:30"


@pytest.mark.parametrize(
    ("tag", "words"),
    table("""
    en-US | wait a minute
    en-US | good evening
    en-US | six people on March 5
    en-US | at 175
    fr-FR | une table
    de-DE | einen Abend
    ja-JP | 2時間
    """),
)
def test_finds_no_time(tag, words):
    assert find(ANY, words, tag) == []


@pytest.mark.parametrize(
    ("held", "words", "expected"),
    [("07:30", "p.m.", "19:30"), ("19:30", "no, in the morning", "07:30"), ("19:30", "no, eight", "20:00")],
)
def test_a_correction_keeps_what_it_does_not_name(held, words, expected):
    assert ANY.amend(held, Utterance(words), context()).value == expected


@pytest.mark.parametrize(
    ("field", "keys", "expected", "sure"),
    [
        (ANY, "1930", "19:30", True),
        (ANY, "1030", "10:30", True),
        (ANY, "730", "07:30", False),
        (DINNER, "730", "19:30", True),
        (DINNER, "0730", "07:30", True),
        (DINNER, "1000", "22:00", False),
    ],
)
def test_keys(field, keys, expected, sure):
    found = field.from_keys(keys, context())
    assert (found.value, found.sure) == (expected, sure)


@pytest.mark.parametrize("keys", ["", "2460", "2500", "19300"])
def test_refuses_keys_that_are_no_time(keys):
    assert ANY.from_keys(keys, context()) is None


def test_parses_what_has_one_meaning():
    texts = ("19:30:00", "7:30 pm", "seven", "25:99")
    assert [ANY.parse(text, context()) for text in texts] == ["19:30", "19:30", None, None]


@pytest.mark.parametrize("given", ["18:30", "6:30pm", "6.30 PM", 18.30, 1830, "18h30", "18:30:00"])
def test_settings_as_people_type_them(given):
    assert TimeField(name="time", min=given).min == "18:30"


@pytest.mark.parametrize("given", ["teatime", "25:00", "now", "half past six", True])
def test_refuses_bad_settings(given):
    with pytest.raises(ValidationError, match="not a time"):
        TimeField(name="time", min=given)
