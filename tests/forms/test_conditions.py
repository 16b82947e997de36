import pytest

from tests.forms.helpers import NOW, form_of, form_text, problems_of
from voiceform.forms.conditions import Condition

FIELDS = (
    "{name: n, type: integer}",
    "{name: price, type: money}",
    "{name: seat, type: choice, options: [Indoors, terrace]}",
    "{name: stars, type: choice, options: [1, 2, 3]}",
    "{name: agree, type: choice, options: [Yes, No]}",
    "{name: extras, type: choices, options: [cake, wine]}",
    "{name: pets, type: yes_no}",
    "{name: day, type: date}",
    "{name: at, type: time}",
    "{name: words, type: text}",
    "{name: blank, type: integer}",
    "{name: said, type: note, question: Hi}",
)
VALUES = {
    "n": 4,
    "price": 0.1,
    "seat": "Indoors",
    "stars": "2",
    "agree": "No",
    "extras": ["cake"],
    "pets": False,
    "day": "2027-03-08",
    "at": "09:30",
    "words": "Gas leak",
}
TRUE = [
    'n > 3 and seat == "Indoors"',
    "n = 4 AND seat <> 'terrace' && !pets",
    "seat == “indoors”",
    "n == 1 or n == 4 and not pets",
    "not n > 5",
    "1 <= n <= 4",
    "n - 1 - 1 == 2 and 1 + n * 2 == 9 and -n < -3 and n % 3 == 1 and n / 8 == .5",
    "price + 0.2 == 0.3",
    'seat in ["Indoors", "terrace"] and seat not in ["terrace"] and n in (3, 4)',
    '"cake" in extras and "wine" not in extras and count(extras) == 1 and extras == ["cake"]',
    "stars <= 2 and stars == 2 and stars + 1 == 3",
    'pets == no and pets == "No" and pets != true and agree == no',
    'weekday(day) == "Monday" and month(day) == 3 and year(day) == 2027',
    "day > 2027-03-01 and day + 30 == 2027-04-07 and day - 2027-03-01 == 7",
    'at < 10:00 and at > "9:00" and at - 9:00 == 30',
    "\"gas\" in words and len(words) == 8 and matches(words, '^G\\w+ ')",
    "if(pets, 1, 2) == 2 and round(2.5) == 3 and int(2.9) == min(2, max(n, 0)) and len(text(n)) == 1",
    "blank != 3 and not blank and not answered(blank) and blank not in [1] and answered(pets)",
]
FALSE = [
    "pets",
    "(n == 4 or n == 1) and pets",
    "5 <= n <= 9",
    "blank == 0",
    "blank < 3 or blank >= 3",
    "blank + 1 > 0",
    "blank == blank",
    "n / 0 > 1",
    "number(words) > 0",
    "day + 99999999 > day",
    "if(pets, 1) == 1",
]


def with_last(**conditions):
    return (*FIELDS, {"name": "last", "type": "integer", **conditions}, "{name: later, type: integer}")


@pytest.mark.parametrize("condition", TRUE + FALSE)
def test_ask_if(condition):
    form = form_of(*with_last(ask_if=condition))
    assert (form.by_name["last"] in form.applicable(VALUES)) == (condition in TRUE)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("last <= n", False),
        ("last <= later", True),
        ("not last > later", True),
        ("last <= later and last < 3", False),
        ("last < 3 or later > 1", True),
        ("last in [1, later]", True),
        ("last < 3 or answered(later)", False),
        ("day - today() == last", True),
        ("age(2022-03-03) == last and age(2022-03-04) == last - 1", True),
    ],
)
def test_valid_if_holds_until_the_answers_break_it(condition, holds):
    form = form_of(*with_last(valid_if=condition))
    assert (form.problem(form.by_name["last"], 5, VALUES, form.context("en-US", NOW)) is None) == holds


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("sead == 1", 'Did you mean "seat"?'),
        ("seat == Outdoors", 'put it in quotes: "Outdoors"'),
        ('seat == "terace"', 'Did you mean "terrace"?'),
        ('seat in ["terrace", "roof"]', 'no option "roof"'),
        ('"beer" in extras', 'no option "beer"'),
        ("stars == 4", "no option 4"),
        ('weekday(day) == "mondays"', 'Did you mean "monday"?'),
        ('extras == "cake"', '"cake" in extras'),
        ('seat == ["terrace"]', 'Use "in"'),
        ('seat == "Indoors" or "terrace"', "is not a test"),
        ("agree", 'even "No"'),
        ('words != ""', "answered(words)"),
        ('n == "four"', "without quotes"),
        ('at > "7pm"', "cannot take"),
        ("day > 2027-02-30", "not a date"),
        ("weekday(n) == 1", "cannot take"),
        ("weekdy(day)", 'Did you mean "weekday"?'),
        ("later > 1", "asked later"),
        ("last > 1", "valid_if"),
        ("said", "is a note"),
        ("matches(words, '(')", "not a regular expression"),
        ("matches(words, 'a{999999999}')", "too large"),
        ("n >", "ends too soon"),
        ("(n > 1", "closing )"),
        ("n 1", "out of place"),
        ('seat == "x', "Close the quote"),
        ("words.upper()", "no function"),
        ("words.", "stray ."),
        ("__import__('os')", "no function"),
        ("(" * 200 + "n" + ")" * 200, "100 levels"),
        ("n" + " + 1" * 200, "100 levels"),
        ("n > 1 or " * 6000 + "pets", "50,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_condition_that_cannot_be_meant_is_refused_on_its_line(condition, words):
    [problem] = problems_of(form_text(*with_last(ask_if=condition)))
    assert problem.line == 3 + len(FIELDS)
    assert words in problem.message


def test_a_pattern_that_backtracks_without_end_matches_nothing():
    assert not Condition("matches(words, '^(a|a)+$')").is_met({"words": "a" * 200 + "!"})


def test_options_that_a_condition_could_not_tell_apart_are_refused():
    grade = "{name: grade, type: choice, options: [{value: a, label: Pass}, {value: A, label: Merit}]}"
    [problem] = problems_of(form_text(grade, "{name: why, type: text, ask_if: grade == 'a'}"))
    assert "ignore case" in problem.message
