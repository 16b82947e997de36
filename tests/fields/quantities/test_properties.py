from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fields.quantities.reading import context
from voiceform.fields import DateField, IntegerField, MoneyField, NumberField, TimeField
from voiceform.language import BUILT_IN, Utterance

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)
every_locale = pytest.mark.parametrize("tag", BUILT_IN)

CENTS = st.integers(-(10**8), 10**8).map(lambda cents: cents / 100 if cents % 100 else cents // 100)
VALUES = [
    (IntegerField(name="count"), st.integers(-(10**9), 10**9)),
    (NumberField(name="reading"), CENTS),
    (MoneyField(name="cost"), CENTS),
    (MoneyField(name="cost", currency="USD"), CENTS),
    (MoneyField(name="cost", currency="EUR"), CENTS),
    (MoneyField(name="cost", currency="GBP"), CENTS),
    (MoneyField(name="cost", currency="JPY"), st.integers(0, 10**9)),
    (DateField(name="day"), st.dates(date(2025, 1, 1), date(2029, 1, 1)).map(str)),
    (DateField(name="day", when="past"), st.dates(date(2026, 1, 1), date(2027, 3, 3)).map(str)),
    (DateField(name="dob"), st.dates(date(1905, 1, 1), date(2027, 3, 3)).map(str)),
    (TimeField(name="time"), st.times().map(lambda time: time.isoformat("minutes"))),
]
FIELDS = [field for field, _ in VALUES]
BOUNDED = [
    IntegerField(name="count", max=-3),
    NumberField(name="reading", min=0.25, max=0.3),
    MoneyField(name="cost", currency="EUR", min=500),
    DateField(name="day", min="2030-01-01"),
    DateField(name="day", min="today", max="today"),
    DateField(name="dob", max="2009-03-03"),
    TimeField(name="time", min="23:50", max="00:05"),
    TimeField(name="time", min="09:01", max="09:02"),
]
VOCABULARY = """
    0 1 7 12 24 31 59 99 00 2027 0000 9999 999999999999999 : / . , - ' $ € th oh point half past to at on the
    of May Friday next in years ago from million pm mil doscientos de las le h heures und halb Uhr
    年 月 日 時 分 前 十 万 〇 令和 第 曜
"""
PIECES = st.sampled_from(VOCABULARY.split())
NONSENSE = (
    st.text() | st.lists(PIECES | st.just(" "), max_size=12).map("".join) | st.lists(PIECES).map(" ".join)
)


@every_locale
@seeded
@given(st.one_of(st.tuples(st.just(field), values) for field, values in VALUES))
def test_a_value_reads_back_as_itself(tag, case):
    field, value = case
    aloud, typed = context(tag), context(tag, aloud=False)
    for text, how in ((field.spoken(value, aloud), aloud), (field.written(value, typed), typed)):
        assert [(found.value, found.rivals) for found in field.find(Utterance(text), how)] == [(value, ())], (
            text
        )
    assert field.parse(field.unparse(value), typed) == value
    if keys := field.to_keys(value, aloud):
        assert field.from_keys(keys, aloud).value == value


@every_locale
@seeded
@given(NONSENSE)
def test_any_text_gives_values_that_can_be_judged_and_said(tag, text):
    said, how = Utterance(text), context(tag)
    for field in FIELDS:
        mentions = field.find(said, how)
        assert all(0 <= found.start < found.end <= len(said) for found in mentions)
        others = (field.from_keys(text, how), field.amend(field.sample(Random(0), how), said, how))
        values = [found.value for found in (*mentions, *others) if found] + [field.parse(text, how)]
        assert all(
            field.problem(value, how) or field.spoken(value, how) for value in values if value is not None
        )


@every_locale
def test_samples_are_valid_and_every_field_can_help(tag):
    random = Random(1)
    for field in FIELDS + BOUNDED:
        for how in (context(tag), context(tag, aloud=False)):
            assert field.problem(field.sample(random, how), how) is None
            assert field.hint(how) != field.other_way(how)


@pytest.mark.parametrize(
    ("tag", "word"),
    [("es-ES", "doscientos "), ("en-US", "1,"), ("fr-FR", "100 "), ("de-DE", "hundert"), ("ja-JP", "十")],
)
def test_a_long_run_of_numbers_is_no_date(tag, word):
    assert DateField(name="dob").find(Utterance(word * 1500), context(tag)) == []
