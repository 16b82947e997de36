"""A value keeps all its parts, however it was cut up or talked about."""

import pytest

from tests.fields.spelling.helpers import context, values
from voiceform.fields import (
    AddressField,
    CodeField,
    DateField,
    EmailField,
    NameField,
    PhoneField,
    PostcodeField,
    TimeField,
)
from voiceform.language import Utterance

NAME, PHONE, EMAIL = NameField(name="name"), PhoneField(name="phone"), EmailField(name="email")


@pytest.mark.parametrize(
    ("field", "first", "rest", "expected"),
    [
        (PHONE, "312 555.", "0142.", "+13125550142"),
        (PHONE, "my number is 312", "555 0142", "+13125550142"),
        (PHONE, "312 555", "312 555 0142", "+13125550142"),
        (PostcodeField(name="postcode", country="GB"), "SW1A.", "1AA.", "SW1A 1AA"),
        (PostcodeField(name="zip"), "941", "05", "94105"),
        (CodeField(name="code", pattern="[A-Z]{2}[0-9]{4}"), "A B 1.", "2 3 4.", "AB1234"),
        (CodeField(name="code", min=6), "12 3", "456", "123456"),
        (EMAIL, "ann dot lee at.", "Example dot com.", "ann.lee@example.com"),
        (AddressField(name="address"), "42.", "Main Street.", "42 Main Street"),
        (DateField(name="day"), "April the.", "Fifth.", "2027-04-05"),
        (DateField(name="date_of_birth"), "5th of March.", "1985.", "1985-03-05"),
        (TimeField(name="time", min="17:00"), "half past.", "Seven.", "19:30"),
        (NAME, "my name is", "Ann Lee", "Ann Lee"),
    ],
)
def test_a_value_given_in_two_breaths_is_one(field, first, rest, expected):
    assert field.is_partial(Utterance(first), context())
    assert not field.is_partial(Utterance(f"{first} {rest}"), context())
    assert values(field, f"{first} {rest}") == [expected]
    assert not field.is_partial(Utterance("I don't have one"), context())
    assert not field.is_partial(Utterance(""), context())


@pytest.mark.parametrize(
    "name",
    ["de la Cruz", "van der Berg", "A. Patel", "Ann A. Patel", "O'Neil", "Sam Cole Jr.", "Ana Ruiz Ortega"],
)
def test_a_name_keeps_its_parts(name):
    assert values(NAME, name) == values(NAME, f"my name is {name}") == [name]


@pytest.mark.parametrize("name", ["ann LEE", "de la cruz", "So Young Park", "Cole, Jr.", "J.R. deVries"])
def test_a_typed_name_is_kept_as_typed(name):
    assert values(NAME, name, aloud=False) == values(NAME, f"my name is {name}", aloud=False) == [name]


def test_talk_about_a_name_is_no_part_of_it():
    assert values(NAME, "Carl with a C, Novak") == ["Carl Novak"]
    assert values(NAME, "Carl Carl Novak") == ["Carl Novak"]
    assert values(NAME, "n o v8 k") == []


@pytest.mark.parametrize(
    ("field", "words", "expected"),
    [
        (PHONE, "555 0142, area code 312", ["+13125550142"]),
        (PHONE, "312 555 0142, sorry, 43", ["+13125550143"]),
        (CodeField(name="code"), "A B 1 2 sorry 3", []),
        (PHONE, "it used to be 312 555 0142", []),
        (EMAIL, "ann the digit 7 at example dot com", ["ann7@example.com"]),
        (EMAIL, "ann dot lee spelled l e i g h at example dot com", ["ann.leigh@example.com"]),
        (EMAIL, "ann at example dot com, I mean dot org", ["ann@example.org"]),
        (EMAIL, "ann@example.com.Cheers", ["ann@example.com"]),
        (EMAIL, "sara with no h lee at example dot com", []),
    ],
)
def test_talk_about_a_spelling_is_followed_or_nothing_is_read(field, words, expected):
    assert values(field, words) == expected
