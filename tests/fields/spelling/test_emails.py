import pytest

from tests.fields.spelling.helpers import context, find, values
from voiceform.fields import EmailField

EMAIL = EmailField(name="email")


@pytest.mark.parametrize(
    ("tag", "text", "address"),
    [
        ("en-US", "Ann.Lee@Example.com.", "ann.lee@example.com"),
        ("en-US", "send it to <o'neill+news@example.com> please", "o'neill+news@example.com"),
        ("en-US", "my email is ann dot lee at example dot com thanks", "ann.lee@example.com"),
        ("en-US", "ann underscore lee eighty four at example.org", "ann_lee84@example.org"),
        ("en-US", "Ann at example. Com", "ann@example.com"),
        ("en-US", "mike at example dot com", "mike@example.com"),
        ("en-US", "alpha november november at example dot com", "ann@example.com"),
        ("en-GB", "b for Bob, e, double n at my example dot co dot uk", "benn@myexample.co.uk"),
        ("es-ES", "ana guion bajo ruiz arroba example punto es", "ana_ruiz@example.es"),
        ("fr-FR", "c'est anne tiret roy arobase example point f r", "anne-roy@example.fr"),
        ("de-DE", "max punkt weber zwo at example punkt de danke", "max.weber2@example.de"),
        ("ja-JP", "ティーエーアールオー アットマーク example ドット コムです", "taro@example.com"),
        ("ja-JP", "メールはｔａｒｏ＠ｅｘａｍｐｌｅ．ｊｐです", "taro@example.jp"),
    ],
)
def test_an_address_is_read_written_or_spoken(tag, text, address):
    assert [(found.value, found.sure) for found in find(EMAIL, text, tag)] == [(address, True)]


def test_words_that_run_together_are_not_sure():
    (found,) = find(EMAIL, "ann lee at example dot com")
    assert (found.value, found.sure) == ("annlee@example.com", False)


@pytest.mark.parametrize("text", ["I'll be at home. Thanks", "tomorrow at 7.30", "ann at example"])
def test_not_every_at_makes_an_address(text):
    assert values(EMAIL, text) == []


@pytest.mark.parametrize("typed", ["ann", "ann@example", "ann..lee@example.com", "ann lee@example.com"])
def test_an_incomplete_address_is_refused(typed):
    assert "email address" in EMAIL.problem(EMAIL.parse(typed, context()), context())


def test_the_read_back_spells_what_could_be_misheard():
    assert EMAIL.spoken("jon.li@example.com", context()) == "J O N, dot, L I, at, example dot com"


@pytest.mark.parametrize(
    ("tag", "text", "address"),
    [
        ("es-ES", "josé arroba example punto com", "jose@example.com"),
        ("es-ES", "josé@example.com", "josé@example.com"),
        ("en-US", "ann twenty oh five at example dot com", "ann2005@example.com"),
    ],
)
def test_a_spoken_address_is_written_as_addresses_are(tag, text, address):
    assert values(EMAIL, text, tag) == [address]
