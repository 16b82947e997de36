import pytest

from tests.fields.spelling.helpers import context, find, values
from voiceform.fields import AddressField, TextField
from voiceform.language import Utterance

ADDRESS = AddressField(name="address")
TEXT = TextField(name="comment")


@pytest.mark.parametrize(
    ("tag", "text", "address"),
    [
        ("en-US", "one oh five Elm Road.", "105 Elm Road"),
        ("en-US", "sure, my address is 1 2 3 Main Street, thanks", "123 Main Street"),
        ("en-GB", "I live at Flat 2 14 Seven Sisters Road", "Flat 2 14 Seven Sisters Road"),
        ("en-GB", "it's two twenty one Baker Street n w 1 6 x e", "221 Baker Street NW1 6XE"),
        ("fr-FR", "j'habite au douze rue des Lilas", "12 rue des Lilas"),
        ("ja-JP", "住所は東京都千代田区一番町１－２－３です", "東京都千代田区一番町1-2-3"),
    ],
)
def test_an_address_is_written_as_on_an_envelope(tag, text, address):
    assert values(ADDRESS, text, tag) == [address]


@pytest.mark.parametrize("text", ["I don't know", "yes", "wait two minutes please"])
def test_talk_is_not_an_address(text):
    assert values(ADDRESS, text) == []


def test_an_address_without_a_number_is_not_sure():
    assert [(found.value, found.sure) for found in find(ADDRESS, "The Old Mill")] == [("The Old Mill", False)]


def test_the_house_number_alone_can_be_corrected():
    assert ADDRESS.amend("40 Elm Road", Utterance("no, fourteen"), context()).value == "14 Elm Road"
    assert ADDRESS.amend("40 Elm Road", Utterance("no, 14 Oak Road"), context()) is None


def test_long_numbers_and_postcodes_are_said_a_character_at_a_time():
    assert ADDRESS.spoken("1204 Elm Road", context()) == "1 2 0 4 Elm Road"
    assert ADDRESS.spoken("9 Elm Road, Leeds LS1 4AB", context("en-GB")) == "9 Elm Road, Leeds L S 1, 4 A B"


def test_a_pages_lines_make_one():
    assert ADDRESS.parse("12 Elm Road,\r\n\r\n Fairview ", context()) == "12 Elm Road, Fairview"


def test_text_is_kept_in_the_respondents_words():
    assert values(TEXT, " Two taps drip, I think. ") == ["Two taps drip, I think."]


def test_a_noise_on_the_line_is_no_text():
    assert values(TEXT, "Um...") == []


def test_a_stray_key_is_no_text():
    assert TEXT.from_keys("5", context()) is None


@pytest.mark.parametrize("field", [TEXT, ADDRESS])
def test_a_pause_does_not_end_a_long_answer(field):
    assert field.listening(context()).pause >= 2
