import json
from datetime import timedelta
from pathlib import Path

import pytest

from tests.forms.helpers import form_of, form_text, problems_of, write
from voiceform.forms import EXAMPLES, FormError, load_form, parse_form
from voiceform.forms.document import MAX_ITEMS
from voiceform.language import locale_for

BOOKING = (EXAMPLES / "booking.yaml").read_text("utf-8")
CITY = "{name: city, type: text}"


@pytest.mark.parametrize(
    "saved",
    [
        BOOKING.encode("utf-8-sig"),
        BOOKING.encode("utf-16"),
        BOOKING.encode("utf-16-le"),
        BOOKING.encode("utf-16-be"),
        BOOKING.replace("\n", "\r\n").encode(),
        BOOKING.replace("\n", "\r").encode(),
        BOOKING.replace("\n    ", "\n\xa0\xa0\xa0\xa0").replace("type: ", "type:\u3000").encode(),
        f"```yaml\n{BOOKING}```\n".encode(),
        f"---\n{BOOKING}---\n".encode(),
        BOOKING.replace('"12:00"', "12:00").replace('"+12025550199"', "+1 (202) 555-0199").encode(),
        BOOKING.replace("type: date", "Type: Date")
        .replace("ask_if", "Ask if")
        .replace("Yes_no", "Yes/No")
        .replace("yes_no", "yes/No")
        .encode(),
        BOOKING.replace("[en-US, ja-JP]", "en_us, ja").replace("America/New", "america/new").encode(),
        BOOKING.replace("[Do not ask for payment details.]", "Do not ask for payment details.").encode(),
    ],
    ids=range(13),
)
def test_a_form_means_the_same_however_it_is_saved(saved):
    Path("booking.yaml").write_bytes(saved)
    assert load_form(Path("booking.yaml")).dump() == load_form(EXAMPLES / "booking.yaml").dump()


def test_json_is_read_with_its_tabs_escapes_and_nulls():
    data = {
        "title": "😀",
        "summary": False,
        "fields": [{"name": "n", "type": "integer", "min": 2, "max": None}],
    }
    form = load_form(write("a.json", json.dumps(data, indent="\t")))
    assert (form.id, form.title.root, form.summary) == ("a", "😀", False)
    assert (form.fields[0].min, form.fields[0].max) == (2, None)


def test_options_stay_as_they_were_typed():
    form = form_of("{name: a, type: choice, required: no, options: [Yes, No, 007, 1.50, 18:30, true, None]}")
    values = [option.value for option in form.fields[0].options]
    assert values == ["Yes", "No", "007", "1.50", "18:30", "true", "None"]
    assert form.fields[0].required is False


def test_an_option_may_be_just_its_translations():
    form = form_of(
        "{name: a, type: choice, options: [{ja: 赤, en: Red}, Blue]}", head="languages: [en, ja]\n"
    )
    assert [(item.value, item.label) for item in form.fields[0].menu(locale_for("ja-JP"))] == [
        ("Red", "赤"),
        ("Blue", "Blue"),
    ]


def test_a_missing_translation_falls_back_on_the_first_language():
    form = form_of(
        "{name: a, type: text, label: {ja: 町, FR: Ville, de: }}", head="languages: [fr, ja, de]\n"
    )
    assert [form.fields[0].label.say(tag) for tag in form.languages] == ["Ville", "町", "Ville"]


def test_aliases_and_merges_share_settings():
    form = form_of("&scale {name: a, type: integer, min: 1, max: 5}", "{<<: *scale, name: b, max: 7}")
    assert [(field.name, field.min, field.max) for field in form.fields] == [("a", 1, 5), ("b", 1, 7)]


def test_notify_takes_one_or_a_list():
    head = "notify:\n  text: +12025550199\n  Email: a@example.com, b@example.com\n  webhook: [http://x/y]\n"
    assert form_of(CITY, head=head).notify.model_dump() == {
        "text": ("+12025550199",),
        "email": ("a@example.com", "b@example.com"),
        "webhook": ("http://x/y",),
    }


@pytest.mark.parametrize(
    "words", ["[gas, ガス]", "gas, ガス", "{en: gas, ja: [ガス]}", "[{en: gas, ja: ガス}]"]
)
def test_urgent_words_are_gathered_from_every_language(words):
    assert form_of(CITY, head=f"urgent:\n  say: Leave.\n  words: {words}\n").urgent.all_words == (
        "gas",
        "ガス",
    )


@pytest.mark.parametrize(
    ("text", "minutes"), [("24h", 1440), ("90m", 90), ("2 Days", 2880), ("1h 30min", 90)]
)
def test_expires_after(text, minutes):
    assert form_of(CITY, head=f"expires_after: {text}\n").expires_after == timedelta(minutes=minutes)


def test_all_errors_come_at_once_each_on_its_line():
    text = """\
titel: Lunch
languages: [en, jp]
timezone: New York
fields:
  - name: size
    type: integr
  - name: seat
    type: choice
    options: [Indoors, Terrace]
    requird: no
    ask_if: sise > 2
  - name: size
    type: text
    label: One
    label: Two
"""
    with pytest.raises(FormError) as raised:
        load_form(write("lunch.yaml", text))
    assert str(raised.value).splitlines() == [
        'lunch.yaml:1: "titel" is not a setting. Did you mean "title"?',
        'lunch.yaml:2: languages: There is no locale for jp. Did you mean "ja"?',
        'lunch.yaml:3: timezone: "New York" is not a time zone. Did you mean "America/New_York"?',
        'lunch.yaml:6: type: "integr" is not a type. Did you mean "integer"?',
        'lunch.yaml:10: "requird" is not a setting. Did you mean "required"?',
        'lunch.yaml:11: ask_if: There is no field "sise". Did you mean "size"?',
        'lunch.yaml:12: name: "size" is already the name of the field on line 5. Rename one.',
        'lunch.yaml:15: "label" is already set on line 14. Remove one, or begin a new field with a dash.',
    ]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "not a form"),
        ("title: a\nfields: []", 2, "needs a list"),
        ("title: a\nfields:\n\t- name: x", 3, "tab"),
        ("title: Note: hi", 1, "stray colon"),
        ('title: "a\nfields: []\nb: c', 1, "quote is not closed"),
        ("title: a\nfields:\n  - name: x\n   type: text", 4, "indentation"),
        ("title: a\n---\ntitle: b", 3, "one form"),
        ("title: a\nb: \x07", 2, "control character"),
        ("title: !!python/object/apply:os.getcwd []", 1, "cannot begin a value"),
        ("title: &a [*a]", 1, "has no &a above"),
        (form_text(CITY, head="operator: 2025550199\n"), 2, "country code"),
        (form_text(CITY, head="expires_after: 24\n"), 2, "like 24h"),
        (form_text(CITY, head="expires_after: 0m\n"), 2, "from 1 minute"),
        (form_text(CITY, head="notify: {webhook: example.com}\n"), 2, "not a URL"),
        (form_text(CITY, head="urgent: {words: [], say: Go}\n"), 2, "no words"),
        (form_text("{name: a, type: text, question: Hi, who is it?}"), 3, "text with a comma"),
        (form_text("{name: a, type: text, options: [a]}"), 3, "other types (choice, choices)"),
        (form_text("{name: a, type: choice, options: {a: b}}"), 3, "Write a list"),
        (form_text("{name: a, type: boolean}"), 3, '"yes_no"'),
        (form_text("{name: first name, type: text}"), 3, '"first_name"'),
        (form_text("{name: not, type: text}"), 3, "conditions use"),
        (form_text("{name: a, type: text, label: {english: A}}"), 3, "not a language"),
        (form_text("{name: a, type: note, question: Hi}"), 2, "asks nothing"),
        (form_text(CITY, "{name: a, type: note, then: operator}"), 4, '"operator" number'),
    ],
)
def test_a_slip_is_named_with_its_line(text, line, words):
    [problem] = problems_of(text)
    assert problem.line == line
    assert words in problem.message


def test_an_older_encoding_is_refused_rather_than_guessed():
    Path("a.yaml").write_bytes(form_text("{name: a, type: text, label: Größe}").encode("cp1252"))
    with pytest.raises(FormError, match=r"a.yaml:3: .*UTF-8"):
        load_form(Path("a.yaml"))


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("# " + "x" * 2_000_000, "2 MB"),
        ("title: " + "[" * 100_000, "12 levels"),
        (ALIASES, "aliases written out"),
        (f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 200}]", "aliases written out"),
        (f"fields: [{'a, ' * (MAX_ITEMS + 1)}]", "more fields than the limit"),
        (f"fields: [options: [{'a, ' * (MAX_ITEMS + 1)}]]", "more options than the limit"),
    ],
    ids=["size", "nesting", "aliases", "long aliases", "fields", "options"],
)
def test_limits(text, limit):
    assert limit in problems_of(text)[-1].message


def test_a_form_of_a_thousand_fields_loads():
    chain = [f"{{name: q{n}, type: yes_no, ask_if: q{n - 1}}}" for n in range(1, 1000)]
    form = parse_form(form_text("{name: q0, type: yes_no}", *chain), "long")
    assert len(form.applicable({f"q{n}": n != 700 for n in range(1000)})) == 701
