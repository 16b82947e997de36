"""What `check` says of placeholders, checks, outcomes, repeats and look-ups."""

import re

import pytest

from console.authoring.check.report import check_file
from tests.console.authoring.test_check import ZONE, report_on
from tests.forms.helpers import KNOWING, NOW, write
from tests.forms.test_knowing import BORN, DOB, LOOKUP, PEOPLE, N, calculated, note, repeat

NAME = "known: [{name: who, type: name}, {name: born, type: date}]\n"
PETS = "{name: pets, type: yes_no}"
MAYBE = "{name: n, type: integer, required: no}"
BEHIND = "{name: n, type: integer, ask_if: pets}"
SCALES = [f"{{name: {name}, type: integer, min: 0, max: 3}}" for name in "ab"]
TEXT = {"name": "t", "type": "text"}


def saying(name, **settings):
    return note(question=f"It is {{{name}}}.", **settings)


def test_a_form_with_every_setting_is_clean():
    report = check_file(write("a.yaml", KNOWING), NOW)
    assert report.errors + report.warnings == []


@pytest.mark.parametrize(
    ("head", "fields", "why"),
    [
        ("known: [{name: n, type: text, required: no}]\n", [PETS, saying("n")], "is optional"),
        ("", [saying("n"), N], "no value yet"),
        ("greeting: Hi {n}\n", [N], "no value yet"),
        ("facts: [{name: f, about: cost, say: 'It is {n}'}]\n", [N], "no value yet"),
        ("", [MAYBE, saying("n")], "may be skipped"),
        ("", [MAYBE, saying("n", ask_if="n != 3")], "may be skipped"),
        ("", [PETS, MAYBE, saying("n", ask_if="pets or n > 3")], "may be skipped"),
        ("closing: Bye {n}\n", ["{name: n, type: integer, allow: refused}"], "may be declined"),
        ("", [PETS, BEHIND, saying("n")], "has an ask_if"),
        ("", [PETS, BEHIND, saying("n", ask_if="answered(pets)")], "has an ask_if"),
        ("", [PETS, calculated("n", "if(pets, 1)"), saying("n")], "test is false"),
        ("", [MAYBE.replace("n,", "m,"), calculated("n", "m * 2"), saying("n")], '"m" may be skipped'),
        ("known: [{name: n, type: text}]\n", [PETS, LOOKUP, saying("n")], '"free", which may fail'),
        ("", [repeat(saying("n"), {"name": "n", "type": "text"})], "no value yet"),
        (NAME.replace("who", "n") + "greeting: Hi {n}\n", [DOB], 'until "dob" has passed'),
        (NAME, [calculated("n", "len(who)"), saying("n"), DOB], "does not vouch"),
    ],
)
def test_a_value_that_may_be_missing(head, fields, why):
    [warning] = report_on(*fields, head=ZONE + head).warnings
    assert why in warning.message
    assert "{n|other words}" in warning.message


@pytest.mark.parametrize(
    ("head", "fields"),
    [
        (NAME + "greeting: Hi {who}\n", [N]),
        (NAME, [DOB, saying("who")]),
        (NAME, [saying("who|you"), DOB]),
        (NAME, [N, LOOKUP, saying("who", ask_if="answered(free)")]),
        (NAME, [N, LOOKUP[:-1] + ", send: who}", saying("who")]),
        ("", [MAYBE, saying("n", ask_if="n + 1 > 3")]),
        ("", [MAYBE, calculated("m", "n * 2"), saying("n", ask_if="m > 3")]),
        ("", [MAYBE, calculated("m", "if(answered(n), n, 0)"), saying("m")]),
        ("", [PETS, BEHIND, saying("n", ask_if="pets and today() > 2020-01-01")]),
        ("", [PETS, BEHIND, repeat(saying("n"), TEXT, ask_if="pets")]),
        ("", [repeat(saying("index"), TEXT, question="Is there a number {index}?")]),
        ("", ["{name: n, type: integer, say_back: '{value} or {n}'}"]),
        ("", [N, saying("anything_else")]),
        ("hours: {daily: 9-17}\n", [N, note(ask_if="is_open()")]),
        ("submit_to: http://127.0.0.1:9000/book\n", [N]),
        ("submit_to: https://a.example\nknown: [{name: t, type: text}]\nclosing: It is {t}\n", [N, LOOKUP]),
        ("", [*SCALES, calculated("c", "a + b"), note(ask_if="c == 6")]),
        ("", ["{name: n, type: integer, valid_if: c < 9}", calculated("c", "n * 2")]),
        ("", [PEOPLE, note(ask_if="sum(people.age) > 200 and count(people) == 2")]),
        (
            "",
            [
                N,
                LOOKUP,
                "{name: s, type: choice, options_from: free, options: None}",
                note(ask_if="s == 'x'"),
            ],
        ),
    ],
)
def test_what_is_sound_draws_no_remark(head, fields):
    report = report_on(*fields, head=ZONE + head)
    assert report.errors + report.warnings == []


@pytest.mark.parametrize(
    ("head", "fields", "words"),
    [
        (
            "known: [{name: first_name, type: name}]\n",
            [N, saying("frist_name")],
            "Did you mean {first_name}?",
        ),
        ("", [PEOPLE, saying("age")], "many values"),
        ("", [PEOPLE, saying("people")], "no value to say"),
        ("", [PEOPLE, saying("index")], "outside a repeat"),
        (BORN.replace("date", "date, required: no"), [DOB], "nobody can pass"),
        (BORN, [PETS, DOB[:-1] + ", ask_if: pets}"], "goes on unchecked"),
        (BORN.replace("date", "yes_no"), [DOB.replace("date", "yes_no")], "guesses"),
        ("", [N, note(alert=True)], "no notify"),
        ("known: [{name: p, type: phone}]\n", [N, note(then="operator", operator="{p}")], "no operator"),
        ("", [*SCALES, calculated("c", "a + b"), note(ask_if="c > 6", outcome="ill")], 'ends as "ill"'),
        ("", [PETS, note(ask_if="pets", outcome="a"), note(name="z", outcome="b")], "always replaces"),
        ("operator: +12025550199\n", [N, note(then="operator"), PETS], "Nothing from here on"),
        ("quotas: [{when: a > 3, limit: 5}]\n", SCALES, "never counts anyone"),
        ("submit_to: http://example.com\n", [N], "Use https://"),
        ("notify: {webhook: 'http://example.com'}\n", [N], "Use https://"),
        ("", [N, LOOKUP.replace("https", "http")], "Use https://"),
        ("", [LOOKUP, "{name: s, type: choice, options_from: free}"], "Set if_missed"),
        ("hours: {daily: 9-17}\n", [N], "Nothing uses is_open()"),
        ("", [N, calculated("c", "n / 0")], "divides by zero"),
        ("", [MAYBE, SCALES[0], calculated("c", "a + n")], "if(answered(n), n, 0)"),
        ("", [N, repeat(TEXT, count="n")], "stops after 20"),
        ("", [repeat(TEXT, count=30)], "Add max: 30"),
        ("", [repeat({"name": "c", "type": "choice", "options": ["Keep", "Cancel"]})], "carrier keyword"),
    ],
)
def test_warnings(head, fields, words):
    report = report_on(*fields, head=ZONE + head)
    assert report.errors == []
    assert [words in warning.message for warning in report.warnings] == [True]


def test_the_clock_wants_a_time_zone():
    [warning] = report_on(N, note(ask_if="now() > 17:00"), head="").warnings
    assert "no timezone" in warning.message


def test_a_finding_in_a_group_has_its_own_line():
    text = KNOWING.replace("min: 0}\n", "min: 0, valid_if: age < 0}\n")
    [error] = check_file(write("a.yaml", text), NOW).errors
    assert "name: age" in text.splitlines()[error.line - 1]


@pytest.mark.parametrize(
    ("fields", "questions"),
    [
        ([repeat(TEXT, count=3)], "3"),
        ([SCALES[0], repeat(TEXT, count="a")], "1 to 4"),
        ([repeat(TEXT, max=3)], "2 to 5"),
        ([repeat(TEXT, max=100)], "2 to 10"),
        ([N, LOOKUP, calculated("c", "n"), "{name: p, type: photo}"], "2"),
    ],
)
def test_the_estimate_counts_what_is_asked(fields, questions):
    assert re.search(r": (.*) questions", report_on(*fields).facts[0])[1] == questions
