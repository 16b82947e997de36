import pytest

from tests.understand.helpers import context, in_five_languages
from voiceform.understand import is_urgent

URGENT = (
    "smell gas",
    "gas leak",
    "on fire",
    "can't breathe",
    "ガス臭い",
    "huele a gas",
    "odeur de gaz",
    "riecht nach Gas",
)


def english(lines):
    return [("en", words) for words in lines.split("|")]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *in_five_languages(
            "strong gas smell|ガスのにおいがします|hay un fuerte olor a gas"
            "|ça sent très fort le gaz|starker Gasgeruch hier"
        ),
        *english(
            "it smells a bit like gas|it reeks of gas|the gas is leaking|there are flames|he cannot breathe"
        ),
        *english("no I smell gas|I can't stop the gas leak|I don't know if I smell gas|isn't it on fire?"),
        *english("I didn't smell gas before but I smell gas now|台所がガス臭いです"),
    ],
)
def test_an_alarm_is_heard_in_any_order_or_form_and_in_doubt(language, words):
    assert is_urgent(words, URGENT, context(language).locale)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *in_five_languages(
            "I don't smell gas|ガスの臭いはしません|no huele a gas|ça ne sent pas le gaz"
            "|es riecht nicht nach Gas"
        ),
        *english("there's no gas leak|it's not on fire|I can breathe fine|the gas hob won't light"),
        *english("the fire door is stuck|the fireplace is cracked|"),
        ("de", "die Gäste riechen gut"),
    ],
)
def test_a_plain_denial_or_a_part_of_one_is_no_alarm(language, words):
    assert not is_urgent(words, URGENT, context(language).locale)
