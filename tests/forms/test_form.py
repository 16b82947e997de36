import json

import pytest

from tests.forms.helpers import NOW, form_of
from voiceform.fields import FIELD_TYPES
from voiceform.forms import EXAMPLES, Form, FormFolder, json_schema, parse_form, tidy_yaml

EVERY_SETTING = """\
title: {en: All, ja: 全部}
purpose: Try everything.
languages: [en-GB, ja]
timezone: Europe/London
operator: +442079460000
prohibited: [One., Two.]
greeting: Hello.
closing: Bye.
fallback: ask
summary: no
expires_after: 90m
notify: {text: +442079460001, email: a@example.com, webhook: https://example.com/hook}
urgent: {words: {en: [gas]}, say: Leave.}
fields:
  - {name: a, type: text, min: 2, max: 9, pattern: 'a+', sensitive: yes, confirm: never, group: G}
  - {name: b, type: choices, min: 1, max: 2, options: [007, {value: x, label: No, also: [z]}]}
  - {name: c, type: date, min: 2020-01-01, max: today, when: past, required: no}
  - {name: d, type: time, min: 18:30, max: 22:00, verbatim: yes, question: When?}
  - {name: e, type: money, min: 0.5, max: 10, currency: GBP, valid_if: e != 3, invalid: Not three.}
  - {name: f, type: postcode, country: GB, why: To find you., criteria: Whole., ask_if: e > 1}
  - {name: g, type: note, question: Done., then: end}
"""
# As the first release stored it. Databases hold such rows, so this text is never to be edited.
STORED = (
    '{"id":"all","title":{"en":"All","ja":"全部"},"purpose":"Try everything.","languages":["en-GB","ja-JP"],'
    '"timezone":"Europe/London","operator":"+442079460000","prohibited":["One.","Two."],"greeting":"Hello.",'
    '"closing":"Bye.","fallback":"ask","summary":false,"expires_after":"90m","notify":{"text":'
    '["+442079460001"],"email":["a@example.com"],"webhook":["https://example.com/hook"]},"urgent":{"words":'
    '{"en":["gas"]},"say":"Leave."},"fields":[{"type":"text","name":"a","group":"G","sensitive":true,'
    '"confirm":"never","pattern":"a+","min":2,"max":9},{"type":"choices","name":"b","options":[{"value":'
    '"007"},{"value":"x","label":"No","also":["z"]}],"min":1,"max":2},{"type":"date","name":"c","required":'
    'false,"min":"2020-01-01","max":"today","when":"past"},{"type":"time","name":"d","question":"When?",'
    '"verbatim":true,"min":"18:30","max":"22:00"},{"type":"money","name":"e","valid_if":"e != 3","invalid":'
    '"Not three.","min":0.5,"max":10,"currency":"GBP"},{"type":"postcode","name":"f","why":"To find you.",'
    '"criteria":"Whole.","ask_if":"e > 1","country":"GB"},{"type":"note","name":"g","question":"Done.",'
    '"then":"end"}]}'
)


def every_form():
    examples = FormFolder(EXAMPLES)
    return [parse_form(EVERY_SETTING, "all"), *map(examples.get, ("booking", "repair", "survey"))]


def names(fields):
    return [field.name for field in fields]


def test_a_restored_form_is_the_same_form():
    for form in every_form():
        restored = Form.restore(form.dump())
        assert (restored, restored.version) == (form, form.version)


def test_a_form_stored_by_the_first_release_opens():
    assert Form.restore(STORED) == parse_form(EVERY_SETTING, "all")


def test_the_version_follows_the_meaning_and_not_the_layout():
    version = parse_form(EVERY_SETTING, "all").version
    assert parse_form("# a comment\n" + EVERY_SETTING.replace("90m", "1h 30m"), "all").version == version
    assert parse_form(EVERY_SETTING.replace("max: 9", "max: 8"), "all").version != version


def test_tidy_yaml_is_read_back_as_the_same_form():
    for form in every_form():
        data = json.loads(form.dump())
        assert parse_form(tidy_yaml(data | {"id": None}), form.id) == form


def test_tidy_yaml_orders_settings_and_drops_empty_ones():
    field = {"options": ["Yes", "No"], "why": None, "type": "choice", "name": "a"}
    assert tidy_yaml({"fields": [field], "prohibited": [], "title": "T"}) == (
        'title: T\n\nfields:\n  - name: a\n    type: choice\n    options: ["Yes", "No"]\n'
    )


def test_the_schema_has_every_setting_of_every_type():
    schema = json_schema()
    assert schema["properties"].keys() == Form.model_fields.keys() - {"id"} | {"$schema"}
    for case in schema["$defs"]["Field"]["allOf"]:
        model = FIELD_TYPES[case["if"]["properties"]["type"]["const"]]
        definition = schema["$defs"][case["then"]["$ref"].rpartition("/")[2]]
        assert definition["properties"].keys() == model.model_fields.keys()


def test_the_context_is_in_the_forms_zone():
    context = form_of("{name: a, type: date}", head="timezone: Asia/Tokyo\n").context("en-US", NOW)
    assert context.now.isoformat() == "2027-03-04T00:00:00+09:00"


def test_an_answer_that_no_longer_applies_opens_no_other_field():
    form = form_of(
        "{name: pets, type: yes_no}",
        "{name: dog, type: yes_no, ask_if: pets}",
        "{name: breed, type: text, ask_if: dog}",
    )
    assert names(form.applicable({"pets": True, "dog": True})) == ["pets", "dog", "breed"]
    assert names(form.applicable({"pets": False, "dog": True})) == ["pets"]


def test_a_note_can_end_the_form():
    form = form_of(
        "{name: age, type: integer}",
        "{name: sorry, type: note, question: Sorry., ask_if: age < 18, then: end}",
        "{name: city, type: text}",
    )
    assert names(form.applicable({"age": 17})) == ["age", "sorry"]
    assert names(form.applicable({"age": 18})) == names(form.applicable({})) == ["age", "city"]


def test_invalid_words_valid_if_but_not_the_fields_own_check():
    form = FormFolder(EXAMPLES).get("booking")
    day, context = form.by_name["day"], form.context("en-US", NOW)
    assert form.problem(day, "2027-03-09", {}, context) is None
    assert form.problem(day, "2027-03-08", {}, context) == "We are closed on Mondays."
    assert "定休日" in form.problem(day, "2027-03-08", {}, form.context("ja-JP", NOW))
    assert form.problem(day, "2027-03-02", {}, context) == day.problem("2027-03-02", context) is not None


def test_without_valid_if_invalid_words_the_limits():
    form = form_of("{name: n, type: integer, max: 5, invalid: Five at most.}")
    assert form.problem(form.fields[0], 6, {}, form.context("en-US", NOW)) == "Five at most."


@pytest.mark.parametrize(
    ("values", "is_refused"),
    [({"capped": True, "cap": 3}, True), ({"capped": True}, False), ({"capped": False, "cap": 3}, False)],
)
def test_valid_if_sees_only_answers_that_apply(values, is_refused):
    form = form_of(
        "{name: capped, type: yes_no}",
        "{name: cap, type: integer, ask_if: capped}",
        "{name: n, type: integer, valid_if: n <= cap}",
    )
    context = form.context("en-US", NOW)
    expected = context.locale.say("not_allowed") if is_refused else None
    assert form.problem(form.by_name["n"], 4, values, context) == expected


def test_an_answer_that_no_longer_applies_does_not_count_as_answered():
    form = form_of(
        "{name: has_phone, type: yes_no}",
        "{name: phone, type: text, ask_if: has_phone}",
        "{name: call_me, type: yes_no, valid_if: not call_me or answered(phone)}",
    )
    problems = [
        form.problem(form.fields[2], True, {"has_phone": has, "phone": "1"}, form.context("en-US", NOW))
        for has in (True, False)
    ]
    assert [problem is None for problem in problems] == [True, False]
