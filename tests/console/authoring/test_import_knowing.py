"""Repeats, calculations, quoted answers, photos and shuffled options in a workbook."""

import struct
from pathlib import Path

import pytest

from console.authoring.xlsform.convert import import_workbook
from tests.console.authoring.test_import import accepts, by_row, imported, row
from tests.dialogue.conversation import Conversation
from tests.forms.helpers import NOW

HOUSEHOLD = (
    row("integer", "size", required="yes"),
    row("begin repeat", "people", repeat_count="${size}", relevant="${size} < 9"),
    row("calculate", "index", calculation="position(..)"),
    row("text", "first-name", label="What is person ${index} called?", required="yes"),
    row("begin group", "adults", relevant="${first-name} != 'Baby'"),
    row("integer", "age", label="How old is ${first-name}?", constraint=". < 120"),
    row("end group"),
    row("end repeat"),
    row("calculate", "mean", calculation="sum(${age}) div count(${people})"),
    row("note", "told", label="The mean is ${mean}.", relevant="max(${age}) > 17"),
)


def test_a_counted_repeat_is_filled_in_by_text():
    form, result = imported(*HOUSEHOLD)
    talk = Conversation(form, channel="sms").start()
    assert "What is person 1 called?" in talk.say("2")
    assert "How old is Ann?" in talk.say("Ann")
    assert "The mean is 25." in talk.say("40", "Bo", "10")
    people = [{"index_2": 1, "first_name": "Ann", "age": 40}, {"index_2": 2, "first_name": "Bo", "age": 10}]
    assert form.plan(talk.values).answers == {"size": 2, "people": people, "mean": 25}
    assert result.unsupported == []
    assert "people[1].age" not in form.plan({"size": 1, "people[1].first_name": "Baby"}).paths
    assert form.plan({"size": 9}).entries == {}


def test_a_repeat_with_no_count_may_have_no_entries():
    form, result = imported(row("begin repeat", "pets"), row("text", "kind"), row("end repeat"))
    assert form.plan({"pets[1]": False}).answers == {"pets": []}
    assert "up to 100" in by_row(result.changed)[2]


def test_a_repeat_within_a_repeat_is_listed():
    begin, end = "begin repeat", row("end repeat")
    form, result = imported(row(begin, "a"), row("text", "x"), row(begin, "b"), row("text", "y"), end, end)
    assert [field.name for field in form.every_field] == ["a", "a[1].x"]
    assert "cannot hold another" in by_row(result.unsupported)[4]
    assert list(by_row(result.unsupported)) == [4, 5]


def test_an_error_inside_or_after_a_repeat_names_its_own_row():
    impossible = {"constraint": ". > 5 and . < 3"}
    inner = (row("text", "x"), row("integer", "y", **impossible))
    _, result = imported(
        row("begin repeat", "a"), *inner, row("end repeat"), row("integer", "z", **impossible)
    )
    assert list(by_row(result.unsupported)) == [4, 6]


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"relevant": "${age} > 3"}, "many entries"),
        ({"relevant": "selected(${age}, '3')"}, "many entries"),
        ({"label": "Is ${age} right?"}, "many entries"),
        ({"relevant": "position(..) = 1"}, "not inside a repeat"),
        ({"relevant": "sum(${size}) > 1"}, "can only take a repeat"),
        ({"calculation": "now()"}, "Use today()"),
        ({"calculation": "concat('a', 'b')"}, "concat()"),
    ],
)
def test_what_would_mean_something_else_is_listed(cells, words):
    _, result = imported(*HOUSEHOLD, row("text", "last", **cells))
    [(listed, reason)] = result.unsupported
    assert (listed.number, words in reason) == (12, True)


def test_calculations_move_to_where_they_can_be_worked_out():
    form, result = imported(
        row("calculate", "total", calculation="${a} + ${b}"),
        row("integer", "a"),
        row("integer", "b", relevant="${big} = 1", constraint="${total} <= 10"),
        row("text", "c"),
        row("calculate", "big", calculation="if(${twice} > 4, 1, 0)"),
        row("calculate", "twice", calculation="${a} * 2"),
    )
    assert list(form.by_name) == ["a", "twice", "big", "b", "total", "c"]
    assert form.plan({"a": 3, "b": 4}).answers == {"a": 3, "twice": 6, "big": 1, "b": 4, "total": 7}
    assert (accepts(form, "b", 7, a=3), accepts(form, "b", 8, a=3)) == (True, False)
    assert result.unsupported == []


def test_today_works_in_relevant_and_in_a_label():
    form, _ = imported(
        row("today", "day"),
        row("date", "born", label="It is ${day}. When were you born?"),
        row("text", "job", relevant="(today() - ${born}) div 365 >= 18"),
    )
    assert "March 3" in Conversation(form).start().heard
    assert ["job" in form.plan({"born": day}, NOW).paths for day in ("2000-01-01", "2020-01-01")] == [
        True,
        False,
    ]


def test_a_label_that_quotes_no_row_stays_text():
    form, result = imported(row("text", "code", label="What does ${a} stand for?"))
    assert "What does ${a} stand for?" in Conversation(form, channel="sms").start().heard
    assert 'no row is named "a"' in by_row(result.changed)[2]


def test_hints_messages_and_options_quote_answers_too():
    choices = [{"list_name": "who", "name": "me", "label": "${name}"}, {"list_name": "who", "name": "nobody"}]
    form, _ = imported(
        row("text", "name"),
        row(
            "integer",
            "n",
            hint="Take your time, ${name}.",
            constraint=". < 5",
            constraint_message="No, ${name}.",
        ),
        row("select_one who", "payer"),
        choices=choices,
    )
    talk = Conversation(form, channel="sms").start()
    assert "Take your time, Ann." in talk.say("Ann")
    assert "No, Ann." in talk.say("7")
    assert "1) Ann" in talk.say("3")


def test_images_and_randomised_choices():
    form, result = imported(
        row("image", "door"),
        row("select_one fruit or_other", "pick", parameters="randomize=true", relevant="${door} != ''"),
        row("select_multiple fruit", "plain", parameters="randomize=false"),
        row("image", "signed", appearance="signature"),
    )
    door, pick, _, plain = form.fields
    assert (door.type, door.max, pick.shuffle, plain.shuffle) == ("photo", 1, True, False)
    assert [option.value for option in pick.options if option.fixed] == ["other"]
    assert list(by_row(result.unsupported)) == [5]


def test_an_old_workbook_is_read_whatever_it_is_named():
    def record(kind, data):
        return struct.pack("<HH", kind, len(data)) + data

    table = [(b"type", b"name", b"label"), (b"integer", b"age", b"Age")]
    cells = [
        record(4, struct.pack("<HH3xB", y, x, len(text)) + text)
        for y, line in enumerate(table)
        for x, text in enumerate(line)
    ]
    start = record(9, struct.pack("<HH", 2, 16)) + record(0x42, struct.pack("<H", 1252))
    Path("old.xlsx").write_bytes(start + b"".join(cells) + record(10, b""))  # Excel's BIFF format
    assert "name: age" in import_workbook(Path("old.xlsx")).yaml
