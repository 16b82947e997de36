from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fields.spelling.helpers import context
from voiceform.fields import FIELD_TYPES, CodeField, EmailField, NameField, PostcodeField
from voiceform.fields.postcode_shapes import SHAPES
from voiceform.language import BUILT_IN, Utterance, locale_for

FIELDS = [
    *(
        FIELD_TYPES[kind](name="it")
        for kind in ("text", "name", "address", "postcode", "code", "phone", "email")
    ),
    *(PostcodeField(name="it", country=country) for country in (*SHAPES, "NO")),
    CodeField(name="it", pattern=r"[A-Z]{2}-\d{3}[A-Z0-9]"),
]
seeded = settings(derandomize=True, max_examples=20)
every_locale = pytest.mark.parametrize("tag", BUILT_IN)


def assert_reads_back(field, value, tag):
    call, message = context(tag), context(tag, aloud=False)
    for say, where in ((field.spoken, call), (field.spelled, call), (field.written, message)):
        text = say(value, where)
        assert [found.value for found in field.find(Utterance(text), where)] == [value], text
    assert field.parse(field.unparse(value), message) == value
    if keys := field.to_keys(value, call):
        assert field.from_keys(keys, call).value == value


@every_locale
@settings(seeded, max_examples=6)
@given(st.integers())
def test_a_sample_is_valid_and_its_read_back_reads_as_it(tag, seed):
    for field in FIELDS:
        value = field.sample(Random(seed), context(tag))
        assert field.problem(value, context(tag)) is None
        assert_reads_back(field, value, tag)


@every_locale
@seeded
@given(st.text(ascii_uppercase + digits, min_size=4, max_size=14).filter(lambda code: not code.isalpha()))
def test_any_code_reads_back(tag, code):
    assert_reads_back(CodeField(name="it"), code, tag)


@every_locale
@seeded
@given(
    st.lists(st.text(ascii_lowercase + digits, min_size=1, max_size=6), min_size=1, max_size=3),
    st.sampled_from(".-_+"),
    st.text(ascii_lowercase, min_size=1, max_size=6),
    st.sampled_from(["com", "co.uk", "de", "es", "info", "ne.jp", "at", "community"]),
)
def test_any_email_address_reads_back(tag, words, symbol, host, ending):
    assert_reads_back(EmailField(name="it"), f"{symbol.join(words)}@{host}.{ending}", tag)


@every_locale
@pytest.mark.parametrize(
    "name", ["Mike Lima", "José Núñez", "Anne-Marie O'Neill", "Ian McKay", "Jo Li", "やまだ"]
)
def test_a_name_reads_back(tag, name):
    assert_reads_back(NameField(name="it"), name, tag)


def vocabulary(data):
    if isinstance(data, dict):
        return [word for value in data.values() for word in vocabulary(value)]
    return [str(word) for word in data] if isinstance(data, list) else []


@every_locale
@settings(seeded, max_examples=40)
@given(st.data())
def test_any_text_is_read_without_an_error(tag, data):
    known = vocabulary({key: locale_for(tag).data[key] for key in ("spelling", "names")})
    pieces = st.sampled_from(known) | st.sampled_from([*"AbO1 -'.,@", "Ann", "20"]) | st.text(max_size=4)
    text = data.draw(st.sampled_from([" ", ""])).join(data.draw(st.lists(pieces, max_size=10)))
    said, call = Utterance(text), context(tag)
    for field in FIELDS[:8]:
        mentions = [*field.find(said, call), field.amend("Ann Lee 4", said, call)]
        assert all(found.value and 0 <= found.start < found.end <= len(said) for found in mentions if found)
        if value := field.parse(text, call):
            assert field.problem(value, call) or field.spelled(value, call)


@every_locale
def test_every_field_can_help_and_states_a_limit(tag):
    for field in FIELDS:
        for where in (context(tag), context(tag, aloud=False)):
            assert "{" not in field.hint(where) + (field.other_way(where) or "")
            assert str(field.longest) in field.problem("1" * (field.longest + 1), where)
        assert not any("," in hint for hint in field.listening(context(tag)).hints)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("name", "four people under Lee"),
        ("name", "a table for Ann Lee"),
        ("name", "Ann Lee speaking"),
        ("phone", "call me on 202 555 0144"),
        ("phone", "+1 202 555 0144"),
        ("phone", "use this number"),
        ("code", "my reference is AB12"),
    ],
)
def test_the_quick_look_misses_no_marked_value(kind, text):
    field, said, call = FIELD_TYPES[kind](name="it"), Utterance(text), context(own_number="+12025550123")
    assert any(found.marked for found in field.find(said, call))
    assert field.may_be_marked(said, call)
    assert not field.may_be_marked(Utterance("a table for four"), call)
