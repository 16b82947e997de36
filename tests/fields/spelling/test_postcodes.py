import pytest
from pydantic import ValidationError

from tests.fields.spelling.helpers import context, find, values
from voiceform.fields import PostcodeField

POSTCODE = PostcodeField(name="postcode")


@pytest.mark.parametrize(
    ("tag", "text", "postcode"),
    [
        ("en-US", "oh two one three nine", "02139"),
        ("en-US", "oh, 94,117.", "94117"),
        ("en-US", "ninety four one seventeen dash one two three four", "94117-1234"),
        ("en-GB", "sw1a1aa", "SW1A 1AA"),
        ("en-GB", "double u one a one a a", "W1A 1AA"),
        ("en-GB", "my postcode is ess oh one for, three bee why", "SO14 3BY"),
        ("en-GB", "E1 1ST", "E1 1ST"),
        ("en-GB", "Mike one, one Alpha Echo", "M1 1AE"),
        ("ja-JP", "郵便番号は１００の０００１です", "100-0001"),
        ("de-DE", "null eins null sechs sieben", "01067"),
        ("fr-FR", "soixante-quinze mille onze", "75011"),
        ("es-ES", "veintiocho cero trece", "28013"),
    ],
)
def test_the_locales_country_gives_the_shape(tag, text, postcode):
    assert [(found.value, found.sure) for found in find(POSTCODE, text, tag)] == [(postcode, True)]


@pytest.mark.parametrize(
    ("country", "text", "postcode"),
    [
        ("CA", "k one a oh b one", "K1A 0B1"),
        ("nl", "ten twelve a b", "1012 AB"),
        ("IE", "d oh two x two eight five", "D02 X285"),
        ("AU", "two thousand", "2000"),
        ("UK", "n one nine g u", "N1 9GU"),
        ("BR", "it's 01310-100, thanks", "01310-100"),
    ],
)
def test_the_field_can_name_another_country(country, text, postcode):
    assert values(PostcodeField(name="postcode", country=country), text) == [postcode]


@pytest.mark.parametrize(
    ("text", "postcode"),
    [("and 1 9 g said", "N1 9GZ"), ("b b b 1 2 a d", "BB1 2AD"), ("AB1 2CD", "AB1 2CD")],
)
def test_a_repaired_or_unissued_postcode_is_not_sure(text, postcode):
    assert [(found.value, found.sure) for found in find(POSTCODE, text, "en-GB")] == [(postcode, False)]


@pytest.mark.parametrize("text", ["q z 4 2 a b", "s w 1 a", "a table for 2 at 7 pm", "oh I don't know"])
def test_what_cannot_be_a_postcode_is_left_unread(text):
    assert values(POSTCODE, text, "en-GB") == []


def test_no_digit_is_dropped_to_make_a_postcode_fit():
    assert values(POSTCODE, "9 4 1 1 7 8") == ["941178"]
    assert "ZIP code" in POSTCODE.problem("941178", context())


def test_a_page_gives_the_usual_form():
    assert POSTCODE.parse("sw1a1aa", context("en-GB")) == "SW1A 1AA"
    assert POSTCODE.parse("〒１００-０００１", context("ja-JP")) == "100-0001"


def test_an_unknown_country_is_refused_when_the_form_loads():
    with pytest.raises(ValidationError, match="not a country code"):
        PostcodeField(name="postcode", country="England")
