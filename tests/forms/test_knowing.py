"""The settings of forms that know things: loading them, refusing them, and writing them again."""

import json
from datetime import UTC, datetime

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tests.dialogue.conversation import Conversation
from tests.forms.helpers import KNOWING, NOW, form_of, form_text, problems_of
from voiceform.forms import EXAMPLES, Form, json_schema, parse_form, tidy_yaml

N = "{name: n, type: integer}"
BORN = "known: [{name: born, type: date}]\n"
DOB = "{name: dob, type: date, verify: born}"
LOOKUP = "{name: free, type: lookup, url: 'https://example.com'}"
PEOPLE = "{name: people, type: repeat, fields: [{name: age, type: integer}]}"


def calculated(name, value):
    return {"name": name, "type": "calculated", "value": value}


def note(**settings):
    return {"name": "said", "type": "note", "question": "Hi"} | settings


def repeat(*fields, **settings):
    return {"name": "group", "type": "repeat", "fields": fields} | settings


def test_every_setting_survives_storing_and_writing():
    form = parse_form(KNOWING, "clinic")
    settings = json.loads(form.dump())
    del settings["id"]
    written = tidy_yaml(settings)
    assert Form.restore(form.dump()) == form == parse_form(written, "clinic")
    assert "mon-fri:" in written
    assert "    fields:\n      - name: who\n        type: name\n" in written


@pytest.mark.parametrize(
    "text", [KNOWING, *(path.read_text("utf-8") for path in EXAMPLES.glob("*.yaml"))], ids=len
)
def test_the_schema_takes_what_the_loader_takes(text):
    Draft202012Validator(json_schema()).validate(YAML(typ="safe", pure=True).load(text))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("if_missed: end", "if_missed: stop"),
        ("dont_know", "dunno"),
        ("limit: 100", "limit: -1"),
        ("who, type: name", "who, type: nome"),
        ("max: 5", "max: 500"),
        ('value: "mood * 2"', "label: Score"),
    ],
)
def test_the_schema_and_the_loader_refuse_alike(right, wrong):
    text = KNOWING.replace(right, wrong)
    assert not Draft202012Validator(json_schema()).is_valid(YAML(typ="safe", pure=True).load(text))
    assert problems_of(text)


def test_the_schema_describes_each_setting():
    schema = json_schema()
    own = [schema["$defs"][name] for name in ("Note", "RepeatField", "PhotoField", "LookupField", "Quota")]
    own += [schema, schema["$defs"]["CalculatedField"]]
    bare = {key for each in own for key, about in each["properties"].items() if not about.get("description")}
    assert bare == {"type", "$schema"}
    assert "entries" in own[1]["properties"]["max"]["description"]


@pytest.mark.parametrize(
    ("head", "fields", "words"),
    [
        ("known: [born]\n", [N], "needs a name and a type"),
        ("known: {born: date}\n", [N], 'list of "known:"'),
        ("known: [{name: p, type: photo}]\n", [N], "cannot be a photo"),
        ("known: [{name: n, type: text}]\n", [N], "already the name"),
        ("known: [{name: k, type: text, allow: refused}]\n", [N], "only for a field that is asked"),
        (BORN, ["{name: dob, type: date, verify: bron}"], 'Did you mean "born"?'),
        (BORN, ["{name: dob, type: integer, verify: born}"], "Give both one type"),
        (BORN, ["{name: dob, type: photo, verify: born}"], "cannot be compared"),
        (BORN, ["{name: dob, type: date, verify: born, required: no}"], "cannot be repeated, skipped"),
        (BORN, [repeat({"name": "d", "type": "date", "verify": "born"})], "out of the group"),
        (BORN, [DOB, note(question="{born}")], "never said"),
        (BORN, [DOB, note(question="{dob|it}")], "never said"),
        (BORN + "closing: ${born}\n", [DOB], "never said"),
        *(
            (BORN, [DOB, calculated("a", "born"), calculated("b", value), note(question="{b}")], "never said")
            for value in ("a", "text(a)", "a + 0", "if(true, a)")
        ),
        ("hours: 9-17\n", [N], "Give the days too"),
        ("hours: {funday: 9-17}\n", [N], "not a day"),
        ("hours: {mon wed fri: 9-17}\n", [N], '"mon, wed, fri"'),
        ("hours: {2027-12-25: closed}\n", [N], "For a holiday"),
        ("hours: {mon: 9-5}\n", [N], "24-hour clock"),
        ("hours: {mon: 1-5pm}\n", [N], "Add am or pm"),
        ("hours: {mon: 9-25}\n", [N], "not a range"),
        ("", [N, note(ask_if="is_open()")], 'needs the form\'s "hours"'),
        ("", [N, note(ask_if="now > 9:00")], "Write now()"),
        ("submit_to: example.com\n", [N], "not a URL"),
        ("quotas: [{when: m > 1, limit: 5}]\n", [N], 'no field "m"'),
        ("quotas: [{when: n > 1}]\n", [N], '"limit" is missing'),
        ("quotas: [{limit: many}]\n", [N], "not a whole number"),
        ("", [N, calculated("a", "a + 1")], "cannot use itself"),
        ("", [N, calculated("a", "b + 1"), calculated("b", "a + 1")], "in a circle"),
        ("", [N, calculated("a", "m * 2")], 'no field "m"'),
        ("", [N, calculated("a", "n * 'x'")], "cannot take"),
        ("", [N, calculated("a", "n > 1"), note(ask_if="a > 3")], "cannot take"),
        ("", [N, "{name: a, type: calculated}"], '"value" is missing'),
        ("", [calculated("a", "1")], "asks nothing"),
        ("", [N, "{name: f, type: lookup, url: 'ftp://example.com'}"], "not a URL"),
        ("", [N, "{name: f, type: lookup, url: 'https://{n}.example.com/{n}'}"], "send"),
        ("", [LOOKUP[:-1] + ", send: [n]}", N], "asked later"),
        ("", [N, LOOKUP[:-1] + ", send: [n + 1]}"], "only names"),
        ("", ["{name: s, type: choice, options_from: free}", LOOKUP], "no look-up"),
        ("", [N, "{name: s, type: choice, options_from: n}"], "no look-up"),
        ("", [repeat(repeat({"name": "a", "type": "text"})), N], "cannot hold another"),
        ("", [N, repeat()], "needs a list"),
        ("", [repeat({"name": "index", "type": "text"})], 'Try "index_"'),
        ("", [repeat({"name": "a", "type": "text"}, count="'two'")], "not a number"),
        ("", [repeat({"name": "a", "type": "text"}, max=101)], "100"),
        ("", [repeat({"name": "a", "type": "text", "ask_if": "count(group) > 1"})], "below the group"),
        ("", [PEOPLE, note(ask_if="age > 3")], "sum(people.age)"),
        ("", ["{name: a, type: text, allow: [maybe]}"], "dont_know or refused"),
        ("", ["{name: a, type: text, shuffle: true}"], "choice"),
        ("", ["{name: a, type: photo, max: 11}"], "10"),
        ("", ["{name: a, type: text, outcome: done}"], "(note)"),
        ("", [N, note(alert="loud")], "true or false"),
        ("", [N, note(then="operator")], 'Add an "operator"'),
        ("", ["{name: a, type: text, if_missed: operator}"], 'Add an "operator"'),
        ("", [N, note(operator="+12025550199")], "then: operator"),
        ("", ["{name: p, type: phone}", note(then="operator", operator="{p}")], "may not pick"),
    ],
)
def test_a_mistake_gets_one_message(head, fields, words):
    [problem] = problems_of(form_text(*fields, head=head))
    assert words in problem.message


def test_a_mistake_in_a_group_has_its_own_line():
    [problem] = problems_of(KNOWING.replace("min: 0}\n", "min: 0, ask_if: woh}\n"))
    assert "name: age" in KNOWING.splitlines()[problem.line - 1]


def test_as_people_type_it():
    form = form_of("{name: a, type: integer, Allow: 'Don’t know, Refused', If missed: End}")
    assert (form.fields[0].allow, form.fields[0].if_missed) == (("dont_know", "refused"), "end")


@pytest.mark.parametrize(
    ("hours", "open_at", "closed_at"),  # in UTC, five hours ahead; the 3rd is a Wednesday
    [
        ("{mon-fri: 09:00-17:00}", "03 14:00", "03 22:00"),
        ("{Monday to Friday: 9am - 5pm}", "05 21:59", "06 15:00"),
        ("{weekdays: 9-5pm, wed: }", "04 15:00", "03 15:00"),
        ("{Sat and Sun: [9-12, 13-17]}", "07 18:00", "07 17:30"),
        ("{sun: 22:00-02:00}", "08 06:59", "07 06:00"),
        ("{fri – mon: 00:00-24:00}", "09 04:59", "09 05:00"),
        ("{daily: 09:00-17:00}", "15 13:00", "12 13:00"),  # the clocks go forward on the 14th
        ("{daily: 09:00-17:00}", "25 15:00", "26 15:00"),  # a holiday
    ],
)
def test_hours_are_in_the_forms_zone(hours, open_at, closed_at):
    head = f"timezone: America/New_York\nhours: {hours}\n"
    form = Form.restore(form_of(N, calculated("o", "is_open() and today() != 2027-03-26"), head=head).dump())
    moments = (datetime.fromisoformat(f"2027-03-{at}").replace(tzinfo=UTC) for at in (open_at, closed_at))
    assert [form.plan({}, moment).answers["o"] for moment in moments] == [True, False]


@pytest.mark.parametrize("value", ["1 / n", "1 % n", "9" * 400, "today() + 10000000", "number('x')"])
def test_a_calculation_that_cannot_be_done_has_no_value(value):
    assert form_of(N, calculated("a", value)).plan({"n": 0}, NOW).answers == {"n": 0}


@pytest.mark.parametrize(("step", "kept"), [("{0} * {0}", 4), ("[{0}, {0}]", 2)])
def test_calculations_cannot_grow_without_end(step, kept):
    chain = [calculated(f"c{n + 1}", step.format(f"c{n}")) for n in range(60)]
    form = form_of("{name: c0, type: integer}", *chain)
    assert list(form.plan({"c0": 10}).answers) == [f"c{n}" for n in range(kept)]


def test_fields_may_be_named_like_functions_and_settings():
    names = ("now", "sum", "is_open", "count", "index", "hours", "known", "today")
    fields = [{"name": name, "type": "integer"} for name in names]
    form = form_of(*fields, note(ask_if=f"{' + '.join(names)} == 8"))
    assert "said" in form.plan(dict.fromkeys(names, 1), NOW).paths


@pytest.mark.parametrize(
    "words", ["Is {x} or ${y} or {{z}} right?", "Is {} or {1} or {a: b} in {index}?", "{value}?"]
)
def test_braces_around_anything_else_are_said_as_written(words):
    form = form_of({"name": "n", "type": "text", "question": words}, head=f"greeting: '{words}'\n")
    assert Conversation(form, channel="sms").start().heard.count(words) == 2
    assert not form.has_placeholders


def test_a_known_value_may_be_named_value():
    head = "known: [{name: value, type: integer}]\n"
    form = form_of({"name": "ok", "type": "yes_no", "question": "Is it worth {value}?"}, head=head)
    assert "Is it worth 40?" in Conversation(form, known={"value": 40}).start(vouched=True).heard


def test_a_label_that_stands_in_for_a_value_brings_no_braces():
    age = {"name": "age", "type": "integer", "label": "Age of {n}", "required": False}
    form = form_of(N, age, {"name": "ok", "type": "yes_no", "question": "Is the {age} secret?"})
    assert "Is the age secret?" in Conversation(form, channel="sms").start().say("1", "skip")
