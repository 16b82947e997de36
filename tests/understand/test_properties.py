import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.understand.helpers import (
    BOOKED,
    BOOKING,
    LANGUAGES,
    alone,
    answer,
    context,
    field,
    read_back,
    summary,
)
from voiceform.fields import FIELD_TYPES
from voiceform.language.labels import verbatim
from voiceform.understand import (
    Command,
    is_auto_reply,
    is_correction,
    is_pleasantry,
    is_urgent,
    pick,
    read_unasked,
    spoken_key,
)

PIECES = """
    no yes not but or to and , . ? ' - sorry change wrong the is time name notes guests four 7 7:30 pm
    Friday terrace one moment talk person skip Ann cancel who are you parking sent from my " um
    いいえ じゃなくて 4人 時間 を に 変更 nicht pas ¿ 👍 ½ \u0301
"""
TEXTS = st.one_of(st.text(max_size=40), st.lists(st.sampled_from(PIECES.split()), max_size=10).map(" ".join))
LANGUAGE = st.sampled_from(list(LANGUAGES))
WORDY_LABELS = st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=3).map(" ".join)
LABELS = st.lists(
    st.one_of(st.text(min_size=1, max_size=12), WORDY_LABELS).filter(verbatim),
    min_size=1,
    max_size=5,
    unique_by=verbatim,
)


@settings(max_examples=150)
@given(TEXTS, st.sampled_from(list(BOOKING)), LANGUAGE)
def test_any_text_gives_a_reading(text, name, language):
    here, fields = context(language), list(BOOKING.values())
    answered = [other for other in BOOKED if other != name]
    for reading in (
        answer(text, name, language),
        answer(text, name, language, answered),
        read_back(text, name, language),
        summary(text, language),
        read_unasked(text, fields, here),
    ):
        assert reading.values.keys() <= BOOKING.keys()
        assert not reading.values or reading.command in (None, Command.WHO, Command.CANCEL)
        assert not (reading.unfinished and reading.sure)
        assert not (reading.rivals and reading.sure)
    assert pick(text, BOOKING["seating"].menu(here.locale), here) in (None, "indoors", "terrace")
    assert {is_correction(text, here.locale), is_urgent(text, (text, "gas"), here.locale)} <= {True, False}
    assert (spoken_key(text, here) or "0").isdecimal()
    assert {is_pleasantry(text, here.locale), is_auto_reply(text, here.locale)} <= {True, False}


@settings(max_examples=100)
@given(LABELS, LANGUAGE)
def test_an_options_own_label_reads_as_it(labels, language):
    one, several = field("choice", options=labels), field("choices", options=labels)
    here = context(language)
    for label in labels:
        assert alone(label, one, language).values == {"answer": label}
        assert alone(label, several, language).values == {"answer": [label]}
        assert one.parse(one.unparse(label), here) == label
    assert several.parse(several.unparse(labels), here) == labels


@given(
    st.sampled_from(["not", "anything but", "I don't want", "never"]),
    st.sampled_from(["red", "green", "blue"]),
)
def test_a_refused_option_is_never_chosen(refusal, colour):
    assert alone(f"{refusal} {colour}", field("choice", options=["red", "green", "blue"])).values == {}


@pytest.mark.parametrize("kind", FIELD_TYPES)
def test_every_type_tells_a_model_how_to_write_its_values(kind):
    assert FIELD_TYPES[kind].value_format
