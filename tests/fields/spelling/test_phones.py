import pytest

from tests.fields.spelling.helpers import context, find, values
from voiceform.fields import PhoneField

PHONE = PhoneField(name="phone")
OWN = "+12025550142"


@pytest.mark.parametrize(
    ("tag", "text", "number"),
    [
        ("en-US", "(202) 555-0123.", "+12025550123"),
        ("en-US", "two oh two, triple five, oh one twenty three", "+12025550123"),
        ("en-US", "you can send it to 202 555 0123", "+12025550123"),
        ("en-US", "area code 202, then 555 0123", "+12025550123"),
        ("en-US", "eight hundred five five five oh one two three", "+18005550123"),
        ("en-US", "+44 (0)20 7946 0958", "+442079460958"),
        ("en-GB", "oh seven seven double oh, nine double oh, one two three", "+447700900123"),
        ("ja-JP", "ゼロきゅうゼロの１２３４の五六七八です", "+819012345678"),
        ("fr-FR", "zéro un quatre-vingt-dix-neuf zéro zéro vingt et un quatre-vingts", "+33199002180"),
        ("de-DE", "null dreißig, zwo drei eins zwo fünf, null elf", "+493023125011"),
        ("es-ES", "seis doce treinta y cuatro cincuenta y seis setenta y ocho", "+34612345678"),
    ],
)
def test_a_number_is_read_as_people_say_it(tag, text, number):
    assert values(PHONE, text, tag) == [number]


@pytest.mark.parametrize("text", ["call 1 800 flowers", "oh, I don't know", "a table for four at seven"])
def test_words_never_become_digits(text):
    assert values(PHONE, text) == []
    assert PHONE.parse(text, context()) is None


@pytest.mark.parametrize("text", ["555 0123", "202 555 01234", "000 000 0000"])
def test_an_impossible_number_is_found_and_refused(text):
    (value,) = values(PHONE, text)
    assert "area code" in PHONE.problem(value, context())


def test_this_number_is_the_callers_own():
    assert values(PHONE, "just use the number I'm calling from", own_number=OWN) == [OWN]
    assert values(PHONE, "この番号でお願いします", "ja-JP", own_number=OWN) == [OWN]
    assert values(PHONE, "use this number: 415 555 0100", own_number=OWN) == ["+14155550100"]
    assert "use this number" in PHONE.hint(context(own_number=OWN))


@pytest.mark.parametrize("hidden", [None, "+266696687", "anonymous"])
def test_a_hidden_caller_has_no_number_to_use(hidden):
    assert values(PHONE, "use this number", own_number=hidden) == []
    assert "use this number" not in PHONE.hint(context(own_number=hidden))


def test_bare_digits_are_not_volunteered():
    assert [found.marked for found in find(PHONE, "202 555 0123")] == [False]
    assert [found.marked for found in find(PHONE, "my phone number is 202 555 0123")] == [True]


def test_a_number_is_said_digit_by_digit_in_its_groups():
    assert PHONE.spoken("+12025550123", context()) == "2 0 2, 5 5 5, 0 1 2 3"
    assert PHONE.spoken("+442079460958", context()) == "plus 4 4, 2 0, 7 9 4 6, 0 9 5 8"


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        *(
            ("en-US", f"(312) 555-0142{ending}")
            for ending in (" x12", "X12", " ext. 12", ", Ext: 12", " extension 12", " #12", ";ext=12", ",,12")
        ),
        ("en-US", "312 555 0142 (ext 12)"),
        ("en-US", "three one two five five five oh one four two extension twelve"),
        ("es-ES", "+1 312 555 0142, extensión 12"),
        ("fr-FR", "+1 312 555 0142 poste 12"),
        ("de-DE", "+1 312 555 0142 Durchwahl 12"),
        ("ja-JP", "+1 312 555 0142（内線１２）"),
    ],
)
def test_an_extension_is_refused_as_one(tag, text):
    (value,) = values(PHONE, text, tag)
    assert value == PHONE.parse(text, context(tag)) == "+13125550142x12"
    assert PHONE.problem(value, context(tag)) == context(tag).locale.say("phone_extension")


def test_what_only_looks_like_an_extension():
    for text in ("my # is 312 555 0142", "312 555 0142#", "312 555 0142, no extension", "312 555 0142 x"):
        assert values(PHONE, text) == ["+13125550142"]
    assert "too many digits" in PHONE.problem("312555014212", context())
