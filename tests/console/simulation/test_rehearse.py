import re
from pathlib import Path

import pytest

from console.simulation.rehearse.personas import PERSONAS
from console.simulation.rehearse.phrasings import PHRASINGS
from tests.support.model_server import ModelServer, agreeable
from tests.support.twilio_api import FakeTwilio
from voiceform.dialogue.handlers import answer
from voiceform.understand import Reading


@pytest.fixture
def rehearse(run):
    def rehearse(*fields, options=(), env=None):
        Path("form.yaml").write_text("title: Shop\nfields:\n" + "".join(f"  - {field}\n" for field in fields))
        return run("rehearse", "form.yaml", *options, env=env)

    return rehearse


@pytest.mark.parametrize("example", ["booking", "repair", "survey"])
def test_each_example_rehearses_with_every_answer_right(run, example):
    result = run("rehearse", example)
    assert result.exit_code == 0, result.output
    assert "Every branch was reached" in result.output
    assert list(Path().iterdir()) == []


def test_options_that_sound_the_same_are_caught_and_the_call_is_saved(rehearse, run):
    result = rehearse("{name: item, type: choice, options: [Bread, Flour, Cake, Flower]}")
    assert result.exit_code == 1
    assert "form.yaml:3: item\n  Wrong or missing" in result.output
    assert 'Meant: "Flower". Stored: "Flour".' in result.output
    assert run("replay", "rehearsals").exit_code == 0


def row(output, respondent):
    """Its wrong values and its misses."""
    wrong, misses = re.search(rf"^{respondent} .* \d+/\d+ +(\d+) +\d+ +(\d+)", output, re.MULTILINE).groups()
    return int(wrong), int(misses)


def test_a_reader_that_takes_any_words_is_caught_though_the_summary_mends_them(rehearse, monkeypatch):
    monkeypatch.setattr(answer, "read", lambda talk, field, words: Reading({field.name: words}, sure=True))
    result = rehearse(*(f"{{name: {name}, type: text}}" for name in ("wish", "worry", "plan", "hope")))
    assert result.exit_code == 1
    assert row(result.output, "cooperative") == (0, 0)
    for respondent in ("asks questions", "trails off", "not alone", "gives up"):
        assert row(result.output, respondent)[0] > 0
    assert re.search(r"not alone +en-US +completed +4/4", result.output)
    assert "It was taken as sure after" in result.output
    assert "the caller's wish to stop was not taken" in result.output


def test_a_reader_that_knows_no_corrections_stores_one_as_the_next_answer(rehearse, monkeypatch):
    def careless(talk, field, words):
        return (
            Reading({field.name: int(re.findall(r"\d+", words)[-1])}, sure=True)
            if re.search(r"\d", words)
            else Reading()
        )

    monkeypatch.setattr(answer, "read", careless)
    result = rehearse(
        *(f"{{name: {name}, type: integer, min: 1, max: 99}}" for name in ("cats", "dogs", "fish"))
    )
    assert min(row(result.output, "corrects late")) > 0


def test_a_miss_is_counted_apart_and_fails_no_call(rehearse, monkeypatch):
    monkeypatch.setattr(answer, "read", lambda talk, field, words: Reading())
    result = rehearse("{name: cats, type: integer}", options=["--threshold", "90"])
    assert (result.exit_code, row(result.output, "cooperative")) == (0, (0, 1))


def test_every_habit_has_words_in_every_language_and_every_call_ends_as_meant(run):
    assert all(all(vars(phrasing).values()) for phrasing in PHRASINGS.values())
    Path("form.yaml").write_text("""
title: Shop
languages: [en-US, es-ES, fr-FR, de-DE, ja-JP]
fields: [{name: count, type: integer, min: 1, max: 9}, {name: wish, type: text}]
""")
    output = run("rehearse", "form.yaml", "--rounds", "5").output
    assert len(set(re.findall(r"^(\w.*?) +(\w\w-\w\w) ", output, re.MULTILINE))) == 5 * len(PERSONAS)
    assert "55 of 60 calls completed and 5 cancelled as asked" in output, output
    assert "Wrong values stored: 0." in output, output


def test_a_range_that_nothing_satisfies_is_caught_unless_the_threshold_allows_it(rehearse):
    fields = (
        "{name: count, type: integer, max: 5, valid_if: count > 10}",
        "{name: why, type: text, ask_if: count > 20}",
    )
    result = rehearse(*fields)
    assert result.exit_code == 1
    assert "No answer was found that its limits and valid_if accept" in result.output
    assert "No answers were found that reach: why (line 4)" in result.output
    assert rehearse(*fields, options=["--threshold", "0"]).exit_code == 0


def test_long_menus_are_paged_through_by_ear(rehearse):
    options = "[Red wine, Apple, Banana, Cherry, Damson, Fig, Grape, Kiwi, Lemon, Mango, Orange, Red]"
    result = rehearse(
        f"{{name: one, type: choice, options: {options}, valid_if: one == 'Red'}}",
        f"{{name: some, type: choices, options: {options}, min: 9}}",
    )
    assert result.exit_code == 0, result.output


def test_long_labels_secrets_and_notes_that_transfer_do_not_trip_the_respondents(run):
    Path("form.yaml").write_text("""
title: Clinic
operator: "+12025550199"
fields:
  - {name: who, type: name, label: "Patient\\n(as on the card)"}
  - {name: pin, type: code, pattern: "[0-9]{4}", sensitive: true}
  - {name: nurse, type: note, question: A nurse may be free., then: operator}
  - {name: first, type: integer, label: Other, confirm: always}
  - {name: second, type: integer, label: Other}
""")
    result = run("rehearse", "form.yaml")
    assert result.exit_code == 0, result.output


def test_a_configured_model_is_used_and_no_text_is_sent(rehearse):
    with ModelServer(agreeable) as model, FakeTwilio() as twilio:
        env = model.environment() | twilio.environment
        result = rehearse("{name: wish, type: text, criteria: A wish.}", env=env)
    assert re.search(r"cooperative +en-US +completed +1/1 +0 +3 +0 +2\n", result.output)
    assert twilio.requests == []


def test_the_threshold_is_a_percentage_and_is_in_the_verdict(rehearse):
    field = "{name: keen, type: yes_no}"
    assert "Did you mean 90?" in rehearse(field, options=["--threshold", "0.9"]).stderr
    assert "meets the threshold of 90%" in rehearse(field, options=["--threshold", "90"]).stdout
