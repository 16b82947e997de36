from random import Random

import pytest
from pydantic import ValidationError

from tests.fields.spelling.helpers import context, find, values
from voiceform.fields import CodeField, TextField

CODE = CodeField(name="order")
TICKET = CodeField(name="ticket", pattern=r"[A-Z]{2}-\d{4}")


@pytest.mark.parametrize(
    ("tag", "text", "code"),
    [
        ("en-US", "double oh seven", "007"),
        ("en-US", "triple five, twenty three", "55523"),
        ("en-US", "one two three for five", "12345"),
        ("en-US", "my code is, um, 123 456", "123456"),
        ("en-US", "bravo charlie 12", "BC12"),
        ("en-US", "d as in dog, 4, p for Peter", "D4P"),
        ("en-US", "1 O 2", "1O2"),
        ("en-US", "1 2 dash 3 4", "12-34"),
        ("en-US", "AB-1234.", "AB-1234"),
        ("en-US", "CODE-20", "CODE-20"),
        ("en-US", "summer twenty", "SUMMER20"),
        ("en-US", "change it to 1234", "1234"),
        ("en-US", "1234 I think", "1234"),
        ("es-ES", "jota, be de Barcelona, treinta y dos", "JB32"),
        ("fr-FR", "double v, quatre-vingt-douze", "W92"),
        ("de-DE", "A wie Anton, zwo, dreiundzwanzig", "A223"),
        ("ja-JP", "エービー１２３です", "AB123"),
        ("ja-JP", "ボストンのB、いちにさん", "B123"),
    ],
)
def test_a_code_is_read_character_by_character(tag, text, code):
    assert values(CODE, text, tag) == [code]


@pytest.mark.parametrize("text", ["oh, I don't know", "one moment", "why are you asking", "yes", "it's a"])
def test_talk_is_not_a_code(text):
    assert values(CODE, text) == []


@pytest.mark.parametrize(
    ("text", "code", "sure"),
    [
        ("a b one two three four", "AB-1234", True),
        ("oh oh oh oh oh oh", "OO-0000", True),
        ("and why 1 2 3 for", "NY-1234", False),
    ],
)
def test_the_pattern_settles_what_was_said(text, code, sure):
    assert [(found.value, found.sure) for found in find(TICKET, text)] == [(code, sure)]


def test_a_code_that_does_not_fit_is_found_and_refused():
    assert values(TICKET, "a b 1 2 3") == ["AB123"]
    assert "format" in TICKET.problem("AB123", context())


def test_what_is_typed_is_kept():
    assert CODE.parse(" 00x9 ", context()) == "00x9"
    assert values(CODE, "00x9", aloud=False) == ["00x9"]
    assert CODE.from_keys("007", context()).value == "007"


def test_keys_get_the_patterns_separators():
    field = CodeField(name="member", pattern=r"\d{2}/\d{3}")
    assert field.from_keys("01234", context()).value == "01/234"
    assert field.html_input(context()).attributes["inputmode"] == "numeric"
    assert "keypad" in field.other_way(context())
    assert "keypad" not in TICKET.other_way(context())


def test_a_code_is_said_in_groups():
    assert CODE.spoken("1234567", context()) == "1 2 3, 4 5 6 7"
    assert TICKET.spoken("AB-0012", context()) == "A B, dash, 0 0 1 2"


@pytest.mark.parametrize(
    ("limits", "problem"),
    [
        ({"min": 6, "max": 6}, "That should have 6 characters."),
        ({"min": 5}, "That's too short. It needs at least 5 characters."),
        ({"max": 3}, "That's too long. It can have up to 3 characters."),
        ({"min": 4, "max": 4}, None),
    ],
)
def test_min_and_max_are_lengths(limits, problem):
    assert CodeField(name="pin", **limits).problem("1234", context()) == problem


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"pattern": "[A-Z"}, "not a regular expression"),
        ({"pattern": "((a{999}){999}){999}"}, "too large"),
        ({"min": 5, "max": 2}, "more than max"),
        ({"max": 1000}, "at most 64"),
    ],
)
def test_bad_settings_are_refused_when_the_form_loads(settings, message):
    with pytest.raises(ValidationError, match=message):
        CodeField(name="order", **settings)


def test_a_pattern_that_would_never_finish_refuses_the_value():
    field = TextField(name="note", pattern=r"(a|aa|a?a)+\1b")
    assert "format" in field.problem("a" * 200 + "bc", context())


@pytest.mark.parametrize("pattern", [r"^\d{3}-[a-f]{2}$", r"(INV|CR)\d+", r"[A-Z]{2} \d{2}"])
@pytest.mark.parametrize("kind", [CodeField, TextField])
def test_samples_fit_the_pattern(kind, pattern):
    field = kind(name="order", pattern=pattern)
    assert field.problem(field.sample(Random(1), context()), context()) is None
