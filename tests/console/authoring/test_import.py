import re
import sys
from pathlib import Path

import openpyxl
import pytest

from console.authoring.check.report import check_file
from console.authoring.xlsform.convert import import_workbook
from console.authoring.xlsform.texts import plain_text
from tests.forms.helpers import NOW, run, write
from voiceform.forms import load_form

CHOICES = [
    *({"list_name": "yn", "name": name, "label": name.title()} for name in ("yes", "no")),
    *({"list_name": "fruit", "name": name, "label": name.title()} for name in ("fig", "pear", "plum")),
    *({"list_name": "scale", "name": n, "label": f"Level {n}"} for n in (1, 2, 3)),
    *({"list_name": "land", "name": name, "label": name.title()} for name in ("north", "south", "isle")),
    {"list_name": "town", "name": "ay", "label": "Ay", "land": "north", "big": 1},
    {"list_name": "town", "name": "bex", "label": "Bex", "land": "south", "big": 1},
    {"list_name": "town", "name": "n_else", "label": "Elsewhere", "land": "north"},
    {"list_name": "town", "name": "s_else", "label": "Elsewhere", "land": "south"},
]


def row(kind, name=None, **cells):
    return {"type": kind, "name": name, "label": name and f"{name}?"} | cells


def workbook(*survey, choices=CHOICES, **settings):
    book = openpyxl.Workbook()
    for title, rows in (("survey", survey), ("choices", choices), ("settings", [settings])):
        sheet = book.create_sheet(title)
        headings = list(dict.fromkeys(heading for cells in rows for heading in cells))
        for line in (headings, *([cells.get(heading) for heading in headings] for cells in rows)):
            sheet.append(line)
    book.save("book.xlsx")
    return Path("book.xlsx")


def imported(*survey, **more):
    result = import_workbook(workbook(*survey, **more))
    path = write("out.yaml", result.yaml)
    assert check_file(path, NOW).errors == []
    return load_form(path), result


def by_row(remarks):
    return {remark.row.number: remark.text for remark in remarks}


def accepts(form, name, value, **values):
    return form.problem(form.by_name[name], value, values, form.context("en-US", NOW)) is None


def test_types_groups_hints_and_required_are_kept():
    form, result = imported(
        row("start", "start"),
        row("begin group", "about", label="About **you**"),
        row("text", "who", label="Your name", hint="As in your passport", required="yes"),
        row("Decimal", "height", required="TRUE"),
        row("end group"),
        {},
        row("select_multiple fruit", "likes"),
        row("range", "mood", parameters="start=0 end=10 step=5"),
        row("note", label="<b>Thanks</b> &amp; bye"),
        form_title="Census",
    )
    who, _, likes, _, note = form.fields
    assert [field.type for field in form.fields] == ["text", "number", "choices", "integer", "note"]
    assert [field.required for field in form.fields[:3]] == [True, True, False]
    assert (form.title.root, who.group.root, likes.group) == ("Census", "About you", None)
    assert (who.question.root, note.question.root) == ("Your name. As in your passport", "Thanks & bye")
    assert [option.value for option in likes.options] == ["fig", "pear", "plum"]
    assert [n for n in range(-5, 16) if accepts(form, "mood", n)] == [0, 5, 10]
    assert (list(by_row(result.changed)), result.unsupported) == ([2], [])


EARLIER = (
    row("integer", "n"),
    row("select_one yn", "ok"),
    row("select_one scale", "level"),
    row("select_multiple fruit", "likes"),
    row("text", "words"),
    row("date", "day"),
    row("acknowledge", "seen"),
    row("calculate", "twice", calculation="${n} * 2"),
    row("calculate", "adult", calculation="if(${n} >= 18, '1', 0)"),
    row("calculate", "sometimes", calculation="${n} + 1", relevant="${ok} = 'yes'"),
)


@pytest.mark.parametrize(
    ("relevant", "asked_with", "not_asked_with"),
    [
        ("${ok} = 'yes' and ${n}>=2", {"ok": "yes", "n": 2}, {"ok": "no", "n": 2}),
        ("${ok} != 'yes'", {}, {"ok": "yes"}),
        ("${n} < 5", {"n": 0}, {}),
        ("${n}", {"n": 0}, {}),
        ("${n} != ''", {"n": 0}, {}),
        ("../n = '3'", {"n": 3}, {"n": 4}),
        ("not(${n} = 1 or ${n} = 2) and ${n} mod 2 = 1", {"n": 3}, {"n": 1}),
        ("${n} - (${n} - 1) div 2 = 2", {"n": 3}, {"n": 5}),
        ("${level} = 1 or ${level} > 2", {"level": "3"}, {"level": "2"}),
        ("selected(${ok}, ‘no’)", {"ok": "no"}, {"ok": "yes"}),
        ("selected(${likes}, 'fig')", {"likes": ["fig", "pear"]}, {"likes": ["pear"]}),
        ("${likes} = 'fig'", {"likes": ["fig"]}, {"likes": ["fig", "pear"]}),
        ("count-selected(${likes}) < 1", {}, {"likes": ["fig"]}),
        ("string-length(${words}) > 2 and ${words} > 100", {"words": "101"}, {"words": "abc"}),
        ("regex(${words}, 'a|b')", {"words": "a"}, {"words": "ab"}),
        ("starts-with(${words}, 'a.')", {"words": "a.b"}, {"words": "abb"}),
        ("${day} > date('2027-01-01') + 1", {"day": "2027-01-03"}, {"day": "2027-01-02"}),
        ("${seen} = 'OK'", {"seen": True}, {"seen": False}),
        ("${twice} > 5", {"n": 3}, {"n": 2}),
        ("${adult} = '1'", {"n": 18}, {"n": 17}),
        ("${sometimes} = 2", {"n": 1, "ok": "yes"}, {"n": 1, "ok": "no"}),
        ("coalesce(${n}, 7) = 7", {}, {"n": 1}),
        ("round(${n} div 3, 1) = 0.7", {"n": 2}, {"n": 1}),
        ("${ok} = 'maybe' or ${n} = 1", {"n": 1}, {"ok": "yes"}),
    ],
)
def test_relevant_keeps_its_meaning(relevant, asked_with, not_asked_with):
    form, _ = imported(*EARLIER, row("text", "last", relevant=relevant))
    assert form.applicable(asked_with)[-1].name == "last"
    assert form.applicable(not_asked_with)[-1].name != "last"


@pytest.mark.parametrize(
    ("kind", "constraint", "settings", "good", "bad"),
    [
        ("integer", ". > 0 and 10 >= .", {"min": 1, "max": 10}, 10, 0),
        ("integer", "(. >= 0 and . <= 9) or . = 99", {"max": None}, 99, 10),
        ("integer", "string-length(.) = 3", {}, 100, 99),
        ("decimal", ". > 0", {"min": None}, 0.5, 0),
        ("date", ". <= today()", {"max": "today"}, "2027-03-03", "2027-03-04"),
        ("date", ". < now()", {}, "2027-03-03", "2027-03-04"),
        ("time", ". >= '08:00:00.000' and decimal-time(.) < 0.5", {}, "11:59", "12:00"),
        ("text", "string-length(.) <= 3", {"max": 3}, "abc", "abcd"),
        ("text", "string-length(.) > 1 and string-length(.) < 99999", {}, "ab", "a"),
        ("text", r"regex(., '^\d{4}$')", {"type": "code"}, "0123", "012"),
        ("text", "regex(., '^[a-z]+$') and . != 'no'", {"type": "text"}, "abc", "no"),
        ("select_multiple fruit", "count-selected(.) <= 1", {"max": 1}, ["fig"], ["fig", "pear"]),
        (
            "select_multiple fruit",
            "not(selected(., 'fig') and count-selected(.)>1)",
            {},
            ["fig"],
            ["fig", "pear"],
        ),
    ],
)
def test_a_constraint_keeps_its_meaning_and_its_message(kind, constraint, settings, good, bad):
    form, _ = imported(row(kind, "a", constraint=constraint, constraint_message="Not so."))
    field = form.fields[0]
    assert {key: getattr(field, key) for key in settings} == settings
    assert accepts(form, "a", good)
    assert form.problem(field, bad, {}, form.context("en-US", NOW)) == "Not so."


def test_relevance_of_groups_reaches_their_fields():
    form, _ = imported(
        row("integer", "n"),
        row("begin_group", "outer", relevant="${n} = 1 or ${n} > 5"),
        row("begin_group", "inner", relevant="${n} < 9"),
        row("text", "a", relevant="${n} != 7"),
        row("end_group"),
        row("end_group"),
    )
    assert [n for n in range(12) if len(form.applicable({"n": n})) == 2] == [1, 6, 8]


def test_or_other_adds_an_option_and_a_question():
    form, _ = imported(row("select_one fruit or_other", "a"), row("select_multiple fruit or_other", "b"))
    assert [field.name for field in form.applicable({"a": "other", "b": ["fig"]})] == ["a", "a_other", "b"]
    assert [field.name for field in form.applicable({"a": "fig", "b": ["other"]})] == ["a", "b", "b_other"]


def test_choice_filters():
    form, result = imported(
        row("select_one land", "land"),
        row("select_one town", "home", choice_filter="land = ${land}"),
        row("select_multiple town", "seen", choice_filter="land=${land} and name != ${home}"),
        row("select_one town", "city", choice_filter="big = 1"),
    )
    towns = [option.value for option in form.by_name["home"].options]
    assert [town for town in towns if accepts(form, "home", town, land="south")] == ["bex", "s_else"]
    assert [town for town in towns if accepts(form, "seen", [town], land="north", home="ay")] == ["n_else"]
    assert [field.name for field in form.applicable({"land": "isle"})] == ["land", "city"]
    assert [option.value for option in form.by_name["city"].options] == ["ay", "bex"]
    assert list(by_row(result.changed)) == [3, 4]


def test_languages():
    labels = {
        "label::English": "Age",
        "label::Français (fr)": "Âge",
        "label::Swahili": "Umri",
        "label::Qqq": "?",
    }
    form, result = imported({"type": "integer", "name": "a"} | labels, default_language="Français (fr)")
    assert form.languages == ("fr-FR", "en-US")
    assert form.fields[0].label.root == {"fr": "Âge", "en": "Age", "sw": "Umri"}
    assert [re.search('"(.*?)"', note)[1] for note in result.general] == ["Qqq", "Swahili"]


def test_names_are_repaired_without_clashing():
    names = ("hh.size", "hh-size", "hh_size", "in", "class")
    last = row("text", "z", relevant="${hh-size} = 1 and ${in} = 2")
    form, result = imported(*(row("integer", name) for name in names), last)
    assert list(form.by_name) == ["hh_size_2", "hh_size_3", "hh_size", "in_", "class", "z"]
    assert form.by_name["z"].ask_if == "hh_size_3 == 1 and in_ == 2"
    assert list(by_row(result.changed)) == [2, 3, 5]


@pytest.mark.parametrize(
    ("label", "plain"),
    [
        ('### <span style="color:red">**Stop**</span><br>now', "Stop now"),
        ("See [the list](https://example.com) _first_", "See the list first"),
        *((text, text) for text in ("# of children <5 or >60", "a_b_c is 2 * 3 * 4", "Name: ____ or ____")),
    ],
)
def test_markup_goes_and_text_stays(label, plain):
    assert plain_text(label) == plain


def test_unsupported_rows_are_listed_with_all_that_depends_on_them():
    form, result = imported(
        row("integer", "needs_later", constraint=". < ${after_photo}"),
        row("audio", "photo"),
        row("integer", "after_photo", relevant="${photo} != ''"),
        row("begin repeat", "people"),
        row("barcode", "person"),
        row("end repeat"),
        row("text", "kept"),
        row("text", "piped", label="How is ${photo}?"),
        row("calculate", "looked_up", calculation="pulldata('a', 'b', 'c', ${kept})"),
        row("text", "sometimes", required="${kept} = 'x'"),
        row("integer", "impossible", constraint=". > 5 and . < 3"),
        row("text", "after_impossible", relevant="${impossible} = 4"),
        row("calculate", "loop", calculation="${loop} + 1"),
        row("select_one_from_file towns.csv", "town"),
        row("text", "garbled", relevant="${kept} = = 1"),
        row("geopoint", "where"),
        row("text", "per_language", **{"read_only::English": "yes"}),
    )
    reasons = by_row(result.unsupported)
    assert list(form.by_name) == ["kept"]
    assert list(reasons) == [2, 3, 4, 5, 6, *range(9, 19)]
    assert "row 4 (after_photo)" in reasons[2]
    assert "pulldata()" in reasons[10]
    assert "row 12 (impossible)" in reasons[13]


def test_the_command_writes_nothing_until_told_to_skip():
    book = workbook(row("text", "a"), row("geopoint", "where"))
    refused = run("import", book, "-o", "out.yaml")
    assert (refused.exit_code, Path("out.yaml").exists()) == (1, False)
    assert "survey sheet, row 3 (where, geopoint)" in refused.output
    assert run("import", book, "-o", "out.yaml", "--skip-unsupported").exit_code == 0
    assert list(load_form(Path("out.yaml")).by_name) == ["a"]


def test_the_command_never_replaces_a_file_unasked():
    book, mine = workbook(row("text", "a")), write("forms/book.yaml", "mine")
    assert (run("import", book).exit_code, mine.read_text()) == (1, "mine")
    assert run("import", book, "--force").exit_code == 0
    assert list(load_form(mine).by_name) == ["a"]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: write("book.xlsx", "not a workbook"), "cannot be read as an XLSForm"),
        (lambda: workbook({"question": "Age?"}), 'sheet named "survey"'),
        (lambda: workbook(row("begin group", "g"), row("text", "a")), "row 2"),
        (lambda: workbook(row("text", "a"), row("end group")), "row 3"),
        (lambda: workbook(row("note", "a")), "no question"),
    ],
)
def test_a_bad_workbook_gets_a_message(make, words):
    result = run("import", make())
    assert result.exit_code == 1
    assert words in result.output


def test_a_missing_extra_gets_a_message(monkeypatch):
    monkeypatch.setattr("console.commands.import_xlsform.find_spec", lambda name: None)
    assert f"{sys.executable} -m pip install 'pyxform" in run("import", workbook(row("text", "a"))).output


def test_a_required_select_multiple_cannot_be_left_empty():
    form, _ = imported(
        row("select_multiple fruit", "needed", required="yes"),
        row("select_multiple fruit", "two", required="yes", constraint="count-selected(.) >= 2"),
        row("select_multiple fruit", "optional"),
    )
    assert [field.min for field in form.fields] == [1, 2, None]
    assert not accepts(form, "needed", [])


@pytest.mark.parametrize("options", [{"0": "No", "1": "Yes"}, {"no": "Hapana", "yes": "Ndiyo"}])
def test_yes_is_put_before_no(options):
    choices = [{"list_name": "ny", "name": name, "label": label} for name, label in options.items()]
    form, result = imported(row("select_one ny", "owns"), choices=choices)
    assert [(each.value, each.label.root) for each in form.fields[0].options] == [*options.items()][::-1]
    assert "Yes is put before No" in by_row(result.changed)[2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "the file is empty"), ("junk", "not an Excel workbook"), ("a\nb,c\n" * 9, "not an Excel workbook")],
)
def test_a_file_that_is_no_workbook_is_refused_in_plain_words(content, cause):
    assert cause in run("import", write("book.xlsx", content)).stderr
