import re
from pathlib import Path

import pytest

from tests.support.model_server import ModelServer, agreeable
from tests.support.twilio_api import FakeTwilio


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
