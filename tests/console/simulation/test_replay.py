import re
from pathlib import Path

import pytest

from console.simulation.trial.run import local_service
from tests.support.model_server import ModelServer, agreeable
from tests.support.twilio_api import FakeTwilio
from voiceform.forms import EXAMPLES
from voiceform.settings import Settings

FIXTURES = Path(__file__).parents[3] / "fixtures"
SHIPPED = sorted([*FIXTURES.glob("*.yaml"), *(EXAMPLES / "demo").glob("*.yaml")])


def edited(name, old, new):
    text = (FIXTURES / name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new, 1), "utf-8")
    return Path(name)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_shipped_fixture_replays(run, path):
    assert run("replay", path).output.startswith(f"ok      {path}\n")


def test_a_changed_step_fails_with_a_diff_and_update_mends_it_keeping_comments(run):
    path = edited("silence.yaml", "  - say: Five.\n", "  # Mine\n  - say: Five.\n    tells: [parking]\n")
    line = path.read_text("utf-8").splitlines().index("  - say: Five.") + 1
    result = run("replay", path)
    assert result.exit_code == 1
    assert f"silence.yaml:{line}: step 4 differs" in result.output
    assert "-     tells: [parking]" in result.output

    assert run("replay", "--update", path).output.startswith("updated")
    assert "  # Mine\n  - say: Five.\n    stores: {party_size: 5}\n" in path.read_text("utf-8")
    assert run("replay", "--update", path).output == "ok      silence.yaml\n"


PETS = """
title: Pets
closing: Thanks. See you.
fields:
  - {name: count, type: integer, question: "How many? Count them all."}
  - {name: vet, type: note, question: A vet will call.}
  - {name: kind, type: choice, options: [Cat, Dog]}
"""


@pytest.fixture
def recorded(run):
    Path("pets.yaml").write_text(PETS)
    run("call", "pets.yaml", "--record", "call.yaml", input="two\ndog\nyes\n")
    return Path("call.yaml")


def test_a_recording_outlasts_built_in_wording_unless_its_words_are_exact(run, recorded):
    recorded.write_text(recorded.read_text().replace("    ends: true", "      - Farewell.\n    ends: true"))
    assert run("replay", recorded).output.endswith("note: built-in wording differs in 1 step\n")
    recorded.write_text(recorded.read_text().replace("words: owner\n", ""))
    assert "-       - Farewell." in run("replay", recorded).output


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Count them all.", "Count each."),
        (" Count them all.", ""),
        ("A vet will", "A nurse will"),
        ("Thanks. See you.", "Thanks."),
        ("closing: Thanks. See you.", ""),
        ("title: Pets", "title: Zoo"),
        ("title: Pets", "title: Pets\ngreeting: Hi."),
        ("Cat", "Rat"),
    ],
)
def test_a_recording_holds_the_owners_texts(run, recorded, old, new):
    Path("pets.yaml").write_text(PETS.replace(old, new))
    assert run("replay", recorded).exit_code == 1


@pytest.mark.parametrize(
    ("head", "expects", "passes"),
    [
        ("", "asks: kind", True),
        ("", "asks: count", False),
        ("", "tells: vet", True),
        ("", "tells: []", False),
        ("", "stores: {count: 2}", True),
        ("", "stores: {}", False),
        ("", "reads_back: {count: 2}", False),
        ("", "hear: [Kind?]", False),
        ("complete: true", "asks: kind", False),
    ],
)
def test_a_fixture_written_by_hand_is_held_to_what_it_says(run, head, expects, passes):
    Path("pets.yaml").write_text(PETS)
    steps = f"steps:\n- call\n- say: two\n  {expects}\n"
    Path("call.yaml").write_text(f"format: 2\nform: pets.yaml\nnow: 2027-03-02T17:00:00Z\n{head}\n{steps}")
    assert (run("replay", "call.yaml").exit_code == 0) == passes


def test_update_adds_no_words_to_a_complete_fixture_that_has_none(run, recorded):
    wordless = re.sub(r"    hear:\n(      .*\n)+", "", recorded.read_text())
    recorded.write_text(wordless.replace("asks: kind", "asks: count"))
    run("replay", "--update", recorded)
    assert recorded.read_text() == wordless


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("cancel.yaml", "outcome: cancelled", "outcome: completed"),
        ("asides.yaml", "    - Can I bring", "    - May I bring"),
    ],
)
def test_the_outcome_and_remarks_are_checked(run, name, old, new):
    assert "the result differs" in run("replay", edited(name, old, new)).output


def test_a_wrong_answer_fails(run):
    result = run("replay", edited("booking.yaml", "    party_size: 4", "    party_size: 5"))
    assert result.exit_code == 1
    assert "-     party_size: 5" in result.output


def test_an_unused_reply_fails(run):
    result = run(
        "replay", edited("booking.yaml", "  - call:\n", "  - call:\n    model: [quickcheck: {approve: {}}]\n")
    )
    assert result.exit_code == 1
    assert "-       - quickcheck: {approve: {}}" in result.output


def test_a_missing_reply_fails_and_is_not_papered_over_by_update(run):
    path = edited("vague_answer.yaml", "      - quickcheck: {approve: {}}\n", "")
    before = path.read_bytes()
    result = run("replay", "--update", path)
    assert (result.exit_code, path.read_bytes()) == (1, before)
    assert "the quickcheck was asked, and the fixture has no reply" in result.output


def test_a_step_that_cannot_be_played_and_a_bad_file_do_not_stop_the_others(run):
    edited("silence.yaml", "\nresult:", "  - say: Hello?\n\nresult:")
    edited("sms.yaml", "form: repair", "form: repiar")
    Path("keys.yaml").write_bytes((FIXTURES / "keypad_only.yaml").read_bytes())
    output = run("replay", ".").output
    assert "cannot be played. No call is under way" in output
    assert 'Did you mean "repair"?' in output
    assert output.endswith("1 ok, 2 failed\n")


def test_the_clock_moves_and_a_link_expires(run):
    Path("late.yaml").write_text(
        "format: 2\nnow: 2027-03-02T17:00:00Z\n"
        "form: {title: Late, expires_after: 1h, fields: [{name: age, type: integer}]}\n"
        "steps: [text: Hi, text: link, wait: 59m, page, wait: 2m, page]\n"
    )
    run("replay", "--update", "late.yaml")
    assert Path("late.yaml").read_text().count("status: 410") == 1
    assert run("replay", "late.yaml").exit_code == 0


def test_replays_stay_offline_whatever_the_environment_says(run):
    with ModelServer(agreeable) as model, FakeTwilio() as twilio:
        env = model.environment() | twilio.environment | {"VOICEFORM_AGENTS": "always"}
        assert run("replay", FIXTURES / "model_outage.yaml", env=env).exit_code == 0
    assert (model.requests, twilio.requests, list(Path().iterdir())) == ([], [], [])


def test_a_live_model_is_judged_by_the_result_alone(run):
    with ModelServer(agreeable) as model:
        result = run("replay", "--live-model", FIXTURES / "quickcheck_rewrite.yaml", env=model.environment())
        assert result.exit_code == 0
        result = run("replay", "--live-model", FIXTURES / "vague_answer.yaml", env=model.environment())
        assert "+     allergies: A few things" in result.output


def test_against_a_running_server(run):
    wrong = edited("keypad_only.yaml", "rating: 4", "rating: 3")
    with local_service(Settings.isolated(), None) as (app, _):
        url = app.config["PUBLIC_URL"]
        paths = [FIXTURES / name for name in ("call_text_page.yaml", "model_outage.yaml")]
        output = run("replay", "--url", url, *paths, wrong).output
        assert re.findall(r"^\w+(?=  )|^skipped", output, re.MULTILINE) == ["ok", "skipped", "failed"]
        env = {"TWILIO_ACCOUNT_SID": "AC1", "TWILIO_AUTH_TOKEN": "another"}
        assert "refused the signature" in run("replay", "--url", url, wrong, env=env).output


def test_the_manuals_examples_work(run, start):
    manual = (FIXTURES.parent / "docs" / "simulating.md").read_text("utf-8")
    Path("manual.yaml").write_text(re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert run("replay", "manual.yaml").output == "ok      manual.yaml\n"
    exec(re.search("```python\n(.*?)```", manual, re.DOTALL)[1], {"app": start().app})
