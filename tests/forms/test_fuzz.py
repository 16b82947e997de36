"""Whatever the file holds, only a FormError may come out."""

import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.forms.test_conditions import FIELDS, VALUES
from tests.forms.test_form import EVERY_SETTING
from voiceform.fields import FIELD_TYPES
from voiceform.forms import Form, FormError, parse_form, tidy_yaml
from voiceform.forms.conditions import Condition, ConditionChecker, Nameable
from voiceform.forms.conditions.operations import OPERATIONS

YAML_BITS = [
    *"[]{}:,-?&*!|>'\"%@`#\t\n\\ ",
    ": ",
    "- ",
    "\n  ",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "\\U",
    "~",
    "\ud800",
]
WORDS = [
    *FIELD_TYPES,
    "a",
    "en",
    "ja",
    "yes",
    "0",
    "-1",
    "1e999",
    "nan",
    "18:30",
    "today",
    "0001-01-01",
    "(",
    "",
]
KEYS = sorted({key for model in (Form, *FIELD_TYPES.values()) for key in model.model_fields})
KEYS += ["en", "value", "also", "words", "say", "text", "email", "webhook", "<<"]

anything = st.recursive(
    st.none() | st.sampled_from(WORDS) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=6,
)
some_settings = st.dictionaries(st.sampled_from(KEYS), anything, max_size=2)

ATOMS = [
    *VALUES,
    "blank",
    "0",
    "2.5",
    "9" * 400,
    '"cake"',
    '"2"',
    "yes",
    "9999-12-31",
    "09:30",
    "[]",
    "today()",
]
FUNCTIONS = [name for name in OPERATIONS if name.isalpha()] + ["if", "answered", ""]
SIGNS = [name for name in OPERATIONS if not name.isalpha()] + ["and", "or", "in"]
conditions = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from(SIGNS), inner)
        | st.builds("{}({})".format, st.sampled_from(FUNCTIONS), st.lists(inner, max_size=3).map(", ".join))
        | st.builds("[{}, {}]".format, inner, inner)
    ),
    max_leaves=5,
)
scraps = st.lists(st.sampled_from([*ATOMS, *SIGNS, *"()[],'!"]) | st.text(max_size=2)).map(" ".join)
FORM = parse_form("title: T\nfields:\n" + "".join(f"- {field}\n" for field in FIELDS), "fuzz")


def loads_or_is_refused(text):
    try:
        form = parse_form(text, "fuzz")
    except FormError as error:
        assert all(line >= 1 and message for line, message in error.problems)
    else:
        assert Form.restore(form.dump()) == form
        assert set(map(id, form.applicable({}))) <= set(map(id, form.fields))


@given(st.lists(st.sampled_from(YAML_BITS) | st.text(max_size=3)).map("".join))
@example("%YAML 1.9\n---\na: b")
@example('title: "\\UFFFFFFFF"')
def test_any_text(text):
    loads_or_is_refused(text)


@settings(max_examples=60)
@given(st.integers(0, len(EVERY_SETTING)), st.integers(0, 6), st.sampled_from(YAML_BITS + WORDS))
def test_any_slip_in_a_good_form(at, dropped, added):
    loads_or_is_refused(EVERY_SETTING[:at] + added + EVERY_SETTING[at + dropped :])


@settings(max_examples=200)
@given(st.just({}) | some_settings, st.sampled_from(list(FIELD_TYPES)), some_settings)
def test_any_settings(own, kind, of_field):
    fields = [{"name": "a", "type": kind} | of_field, {"name": "b", "type": "text", "ask_if": "a"}]
    loads_or_is_refused(json.dumps({"title": "T", "fields": fields} | own))


@settings(max_examples=400)
@given(conditions | scraps, st.sets(st.sampled_from(list(VALUES))))
def test_a_condition_that_loads_can_be_worked_out(source, unanswered):
    names = {field.name: Nameable(index, field) for index, field in enumerate(FORM.fields)}
    if not ConditionChecker(names, has_hours=True).check(source, "valid_if"):
        values = {name: value for name, value in VALUES.items() if name not in unanswered}
        assert Condition(source).is_met(values) in (True, False)
        assert Condition(source).is_broken(values | {"today()": "2027-03-03"}) in (True, False)
        json.dumps(Condition(source).value(values), allow_nan=False)


@given(st.lists(st.sampled_from([*YAML_BITS[:-1], *WORDS, "null", "é", "\x85", "\xa0", "```"])).map("".join))
@example(": *a")
def test_tidy_yaml_keeps_any_text(text):
    data = {"title": text, "fields": [{"name": "a", "type": "choice", "options": [text, "other"]}]}
    if any(map(str.isalnum, text)):
        form = parse_form(tidy_yaml(data), "fuzz")
        assert form.title.root == form.fields[0].options[0].value == text.strip()
