import re
from pathlib import Path

import pytest

from console.authoring.check.report import check_file
from tests.forms.helpers import NOW, form_of, form_text, run, write
from voiceform.forms import FormFolder, load_form, parse_form
from voiceform.language import BUILT_IN, add_locales, locale_for
from voiceform.language.catalogue import built_in_data
from voiceform.language.owner_locale import read_owner_locale, starter_locale
from voiceform.understand import Reading, read_answer

DOCS = Path(__file__).parents[2] / "docs"
CITY = "{name: city, type: text}"


def examples_in(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture
def documented():
    for example in examples_in("languages.md"):
        write(example.partition("\n")[0].removeprefix("# "), example)
    return FormFolder(Path("forms"))


def test_the_forms_in_the_manual_are_sound():
    reports = [check_file(write("a.yaml", example), NOW) for example in examples_in("forms.md")]
    assert [report.errors + report.warnings for report in reports] == [[], [], []]


def test_the_manuals_italian_is_spoken_and_understood(documented):
    form = documented.get("tavolo")
    context = form.context("it-IT", NOW)
    assert documented.ids() == ["tavolo"]
    assert (context.locale.voice, context.locale.say("goodbye")) == ("Polly.Bianca-Neural", "Arrivederci.")
    assert read_answer("quattro", form.fields[0], (), context).values == {"persone": 4}
    assert read_answer("Sì, certo", form.fields[1], (), context).values == {"terrazza": True}


def test_check_lists_the_phrases_that_a_language_lacks(documented):
    for checked in ("tavolo", "forms/it-IT.locale.yaml"):
        result = run("check", checked)
        assert result.exit_code == 0
        assert "one_moment" in result.output
        assert " goodbye," not in result.output


def test_a_built_in_locale_changes_while_the_file_is_there(documented):
    assert locale_for("en-US").voice == "Polly.Matthew-Neural"
    assert locale_for("en-US").say("goodbye") == locale_for("en-GB").say("goodbye")
    Path("forms/en-US.locale.yaml").unlink()
    add_locales(Path("forms"))
    assert locale_for("en-US").voice == built_in_data("en-US")["voice"]


def test_a_server_takes_edits_and_outlives_broken_ones():
    write("forms/a.yaml", form_text(CITY, head="languages: nl\n"))
    folder = FormFolder(Path("forms"))
    assert folder.get("a") is None
    for text, goodbye, is_broken in [
        ("phrases: {goodbye: Dag.}", "Dag.", False),
        ("phrases: {goodbye: Tot ziens.}", "Tot ziens.", False),
        ("phrases: {goodbye: 'Dag {naam}.'}", "Tot ziens.", True),
    ]:
        write("forms/nl.locale.yaml", text)
        assert folder.get("a").languages == ("nl-NL",)
        assert (locale_for("nl-NL").say("goodbye"), bool(folder.errors())) == (goodbye, is_broken)
    Path("forms/nl.locale.yaml").unlink()
    assert folder.get("a").context("nl-NL", NOW).locale.say("goodbye") == "Tot ziens."


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: A\nphrases:\n  reference: 'Code {cdoe}'", 3, 'Did you mean "code"?'),
        ("phrases:\n  reference: '{code.real}'", 2, "not one of its placeholders"),
        ("phrases:\n  goodbye: 'Bye {'", 2, "stands alone"),
        ("phrases:\n  goodby: Bye", 2, 'Did you mean "goodbye"?'),
        ("phrases:\n  reference: {code}", 2, "in quotes"),
        ("name: A\nvoise: B", 2, 'Did you mean "voice"?'),
        ("name: A\nname: B", 2, "already set"),
        ("talk: [yes]", 1, "a map"),
        ("name: A\n\tvoice: B", 2, "tab"),
        ("name: " + "[" * 50, 1, "nested"),
        ("quantities: {date: '<nowhere>'}", 1, "fails on a"),
    ],
)
def test_a_broken_locale_file_is_named_with_its_line(text, line, words):
    [error] = check_file(write("sv-SE.locale.yaml", text)).errors
    assert error.line == line
    assert words in error.message


def test_a_form_finds_the_locale_beside_it():
    write("elsewhere/pt_br.locale.yaml", "name: Português")
    assert load_form(write("elsewhere/a.yaml", form_text(CITY, head="languages: pt\n"))).languages == (
        "pt-BR",
    )


@pytest.mark.parametrize("tag", ["en-GB", "ja-JP"])
def test_the_starter_file_changes_nothing_until_it_is_edited(tag):
    built_in = built_in_data(tag)
    read = read_owner_locale(write("starter.yaml", starter_locale(tag, built_in)), built_in)
    assert read == {key: value for key, value in built_in.items() if key != "regions"}


def test_init_starts_a_locale_file():
    assert run("init", "--locale", "fi_fi").exit_code == 0
    assert "phrases:" in Path("forms/fi-FI.locale.yaml").read_text("utf-8")


def test_languages_as_people_write_them():
    form = parse_form(form_text(CITY, head="languages: [en_uk, JA, Spanish, fr-ca, Deutsch]\n"), "a")
    assert form.languages == ("en-GB", "ja-JP", "es-ES", "fr-CA", "de-DE")
    assert parse_form(form_text(CITY, head=f"languages: {','.join(BUILT_IN)}\n"), "a").languages == BUILT_IN


def test_an_added_language_does_not_take_english_function_words_as_its_own(documented):
    context = documented.get("tavolo").context("it-IT", NOW)
    [city] = form_of(CITY).fields
    for words in ("non lo so", "sto andando a", "i gatti"):
        assert read_answer(words, city, (), context) == Reading({"city": words}, sure=True)
