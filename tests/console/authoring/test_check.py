import json
import re
import shlex
from pathlib import Path

import pytest

from console.authoring.check.report import check_file
from tests.forms.helpers import NOW, form_text, run, write
from voiceform.forms import EXAMPLES, load_form
from voiceform.forms.folder import form_files

ZONE = "timezone: UTC\n"
SIZE = "{name: n, type: integer, min: 1, max: 12}"
SEAT = "{name: seat, type: choice, options: [Indoors, Terrace]}"


def report_on(*fields, head=ZONE):
    return check_file(write("a.yaml", form_text(*fields, head=head)), NOW)


def menu(*options):
    return {"name": "a", "type": "choice", "options": options}


def test_the_examples_are_clean():
    result = run("check", "--strict")
    assert (result.exit_code, result.output.count(": ok")) == (0, len(form_files(EXAMPLES)))


def test_errors_exit_with_1_and_warnings_only_when_strict():
    write("bad.yaml", form_text("{name: a, type: txet}"))
    write("odd.yaml", form_text(menu("Keep", "Cancel")))
    bad = run("check", "bad.yaml")
    assert (bad.exit_code, bad.output.splitlines()[-1]) == (1, "bad.yaml: 1 error")
    assert bad.output.startswith("bad.yaml:3: error: ")
    assert (run("check", "odd.yaml").exit_code, run("check", "odd.yaml", "--strict").exit_code) == (0, 1)


def test_a_forms_text_cannot_drive_the_terminal():
    write("a.yaml", form_text('{name: a, type: "\\e[2J[bold]"}'))
    output = run("check", "a.yaml").output
    assert "\x1b" not in output
    assert "[bold]" in output


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ([menu(*[f"Room {n}" for n in range(20, 30)])], "long menu"),
        ([menu("Keep it", "Cancel")], "carrier keyword"),
        ([menu("2", "4")], "key 2 picks another"),
        ([menu(*map(str, range(11)))], "Use type: integer"),
        ([menu("None", "1", "2")], "Add a word"),
        ([menu("No", "Yes")], "Put Yes first"),
        (["{name: a, type: choice, options: Red / Blue / Green}"], "only one option"),
        (["name: a\n    type: choices\n    options:\n      -Red\n      -Blue"], "only one option"),
        (["{name: a, type: choice, options: [\u201cRed\u201d, \u201cBlue\u201d]}"], "curly quotes"),
        (["{name: a, type: time, min: 9:00, max: 5:00}"], "Did you mean 17:00?"),
        (["{name: a, type: time, min: 17:00, max: 13:00}"], "swapped"),
        ([{"name": "a", "type": "text", "question": "Why is that? " * 30}], "long question"),
        (["{name: a, type: text, sensitive: yes, criteria: Whole.}"], "never judged"),
        (["{name: a, type: text, label: {en: A, sw: B}}"], 'texts in "sw"'),
        (["name: a\n    type: text\n    question: What is your order #?"], 'only "What is your order"'),
        (["{name: a, type: choice, options: [Under 5,000, More]}"], 'only "Under 5"'),
        ([SIZE, "{name: a, type: text, ask_if: n > 12}"], "never asked"),
        ([SIZE, "{name: a, type: text, ask_if: n > 3 and n < 4}"], "never asked"),
        ([SEAT, "{name: a, type: text, ask_if: seat == 'Indoors' and seat == 'Terrace'}"], "never asked"),
        (
            [SIZE, "{name: p, type: yes_no, ask_if: n > 6}", "{name: a, type: text, ask_if: p and n < 3}"],
            "never asked",
        ),
        ([SIZE, "{name: bye, type: note, question: Bye, then: end}", SEAT], "Nothing from here on"),
        ([SIZE, "{name: a, type: text, valid_if: n > 2}"], "does not mention"),
        (["{name: a, type: date, valid_if: a > today() and a < today()}"], "that were tried"),
    ],
)
def test_warnings(fields, words):
    report = report_on(*fields)
    assert report.errors == []
    assert [words in warning.message for warning in report.warnings] == [True]


@pytest.mark.parametrize(
    "field",
    [
        "{name: a, type: integer, min: 9, max: 2}",
        "{name: a, type: integer, min: 1, max: 12, valid_if: a > 20}",
        "{name: a, type: integer, valid_if: a > 3 and a < 4}",
        "{name: a, type: date, when: future, max: 2020-01-01}",
        "{name: a, type: time, min: 9:00, max: 17:00, valid_if: a >= 18:00}",
        "{name: a, type: yes_no, valid_if: a and not a}",
        "{name: a, type: choices, options: [x, z], valid_if: count(a) > 2}",
    ],
)
def test_a_field_that_nothing_satisfies_is_an_error(field):
    assert [error.line for error in report_on(field).errors] == [4]


@pytest.mark.parametrize(
    "fields",
    [
        ["{name: a, type: number, valid_if: a > 3 and a < 4}"],
        ["{name: a, type: money, valid_if: a > 1000000}"],
        ["{name: a, type: date, when: future, valid_if: weekday(a) == 'sunday'}"],
        ["{name: a, type: date, when: past, valid_if: age(a) >= 18}"],
        ["{name: a, type: date, valid_if: a > today() + 90}"],
        ["{name: a, type: text, valid_if: \"matches(a, '^x')\"}"],
        [SIZE, "{name: a, type: integer, valid_if: a > n}", "{name: b, type: text, ask_if: a * n == 391}"],
        ["{name: w, type: text}", "{name: a, type: text, ask_if: w == 'rare'}"],
        [SEAT, "{name: a, type: text, ask_if: not answered(seat)}"],
        [menu("Yes", "No", "Maybe")],
        [menu("1", "2", "3")],
        [menu("Male", "Female")],
        [menu("Monday", "Tuesday", "Thursday", "Sunday")],
        [menu("Plan A", "Plan B", "Plan C")],
    ],
)
def test_a_sound_form_draws_no_remark(fields):
    report = report_on(*fields)
    assert report.errors + report.warnings == []


@pytest.mark.parametrize(
    ("language", "options"),
    [
        *(("en", pair.split("/")) for pair in ("Mail/Male", "Flour/Flower", "Right/Write", "Steak/Stake")),
        *(("en", pair.split("/")) for pair in ("Knight/Night", "Cereal/Serial", "Fifteen/Fifty", "Sea/See")),
        *(("en", pair.split("/")) for pair in ("Plan B/Plan D", "Size four/Size for")),
        ("es", ["Casa", "Caza"]),
        ("fr", ["Vert", "Verre"]),
        ("de", ["Seite", "Saite"]),
        ("ja", ["びょういん", "びよういん"]),
    ],
)
def test_options_that_sound_alike(language, options):
    [warning] = report_on(menu(*options), head=f"languages: {language}\n").warnings
    assert f'"{options[0]}" and "{options[1]}" sound alike' in warning.message


def test_missing_translations_are_listed_by_field():
    field = "{name: a, type: choice, label: {en: A, ja: あ}, question: Which?, options: [Red, 50]}"
    title, of_field = report_on(field, head="languages: [en, ja]\n").warnings
    assert "ja-JP translation of: title." in title.message
    assert 'ja-JP translation of: question, option "Red".' in of_field.message


def test_dates_want_a_time_zone():
    assert "no timezone" in report_on("{name: a, type: date}", head="").warnings[0].message


def test_estimates_grow_with_the_form():
    def estimates(count):
        [fact] = report_on(*(f"{{name: q{n}, type: yes_no}}" for n in range(count))).facts
        return [int(figure) for figure in re.findall(r"(\d+) (?:questions|min|SMS)", fact)]

    assert all(short < long for short, long in zip(estimates(10), estimates(40), strict=True))


def test_init_writes_a_form_and_never_replaces_one_unasked():
    assert run("init", "lunch", "--example", "survey").exit_code == 0
    assert load_form(Path("forms/lunch.yaml")).fields == load_form(EXAMPLES / "survey.yaml").fields
    again = run("init", "lunch")
    assert (again.exit_code, "--force" in again.output) == (1, True)
    assert "rating" in load_form(Path("forms/lunch.yaml")).by_name
    run("init", "lunch", "--force")
    assert "party_size" in load_form(Path("forms/lunch.yaml")).by_name


@pytest.mark.parametrize(
    ("arguments", "path", "field"),
    [
        ([], "forms/booking.yaml", "party_size"),
        (["repair"], "forms/repair.yaml", "trade"),
        (["here.yaml"], "here.yaml", "party_size"),
        (["survey", "-o", "x/y.yaml"], "x/y.yaml", "rating"),
    ],
)
def test_where_init_writes(arguments, path, field):
    run("init", *arguments)
    assert field in load_form(Path(path)).by_name


def test_the_commands_that_init_suggests_can_be_pasted():
    suggested = run("init", "team lunch").output.splitlines()[1]
    assert run(*shlex.split(suggested)[1:]).exit_code == 0


def test_a_form_that_is_a_symlink_is_replaced_where_it_lies():
    kept = write("shared/lunch.yaml", "old")
    link = Path("lunch.yaml")
    link.symlink_to(kept)
    run("init", link, "--force")
    assert link.is_symlink() and "party_size" in load_form(kept).by_name


def test_schema_prints_json():
    assert json.loads(run("schema").output)["required"] == ["title", "fields"]


@pytest.mark.parametrize(
    "field",
    [
        menu("Yes", "No"),
        menu("1", "2", "3"),
        menu("Children\u2019s", "Adults\u2019"),
        "{name: a, type: choices, options: [I agree]}",
        "{name: a, type: time, min: 22:00, max: 2:00}",
        "{name: a, type: time, min: 9:00, max: 24:00}",
        "{name: a, type: phone}",
    ],
)
def test_what_only_resembles_a_slip_passes(field):
    assert report_on(field).warnings == []


@pytest.mark.parametrize(
    ("settings", "zone", "fixes"),
    [
        *((kind, "Europe/London", ["GB."]) for kind in ("phone", "postcode", "address")),
        ("phone, country: US", "Europe/London", []),
        ("postcode", "US/Eastern", []),
        ("postcode", "America/Toronto", ["CA."]),
        ("phone", "America/Toronto", []),
    ],
)
def test_a_country_is_asked_for_when_the_zone_is_abroad(settings, zone, fixes):
    report = report_on(f"{{name: a, type: {settings}}}", head=f"timezone: {zone}\n")
    assert [warning.message.partition("Add country: ")[2] for warning in report.warnings] == fixes


def test_init_writes_only_a_file_that_will_be_served():
    assert run("init", "-o", "forms/lunch").exit_code == 0
    assert "must end in .yaml" in run("init", "-o", "forms/x.json").stderr
    assert "it-IT.locale.yaml" in run("init", "--locale", "it-IT", "-o", "forms/it").stderr
    assert [path.name for path in Path("forms").iterdir()] == ["lunch.yaml"]


def test_what_is_not_a_form_is_called_what_it_is():
    write("book.xlsx", "PK")
    assert "voiceform import book.xlsx" in run("check", "book.xlsx").stderr
    assert "the shipped examples: booking" in run("check", "zzz").stderr
    write("forms/lunch.yaml", form_text(SIZE))
    assert "or one of lunch." in run("check", "zzz").stderr
    assert "forms is a folder" in run("call", "forms").stderr
