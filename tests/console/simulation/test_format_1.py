"""The files in released/ were written by the release that had format 1. They must never be updated."""

import shutil
from pathlib import Path

import pytest

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def replay(run):
    """Replays a copy of a released fixture, after edits such as ("clinic.yaml", old, new)."""
    shutil.copytree(RELEASED, "old")

    def replay(name, *edits, options=()):
        for file, old, new in edits:
            text = Path("old", file).read_text("utf-8")
            assert old in text
            Path("old", file).write_text(text.replace(old, new, 1), "utf-8")
        return run("replay", *options, f"old/{name}")

    return replay


@pytest.mark.parametrize(
    "path", sorted(RELEASED.glob("*/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_each_released_fixture_passes_unchanged(run, path):
    result = run("replay", path)
    assert result.exit_code == 0, result.output


NOTE = '  - {name: card, type: note, question: "Please note: bring your card."}\n'
DAY = '  - {name: day, type: date, when: future, question: "Which day?"}\n'


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Which day?", "What day?", 'does not have "What day?"'),
        (" Count yourself.", "", 'no longer said: "How many people? Count yourself."'),
        ("Count yourself.", "Count yourself. Please.", "does not have"),
        ("fields:\n", "fields:\n" + DAY.replace("day,", "first,"), 'does not have "Which day?"'),
        (DAY + NOTE, NOTE + DAY, 'does not have "Please note'),
        (NOTE, "", 'no longer said: "Please note: bring your card."'),
        ("closing: See you soon.\n", "", 'no longer said: "See you soon."'),
        ("See you soon.", "See you.", 'does not have "See you."'),
        ("greeting: Welcome – we’re glad you called.\n", "", 'no longer said: "Welcome'),
        ("[chest pain]", "[fainted]", 'no longer said: "Hang up and call 911."'),
        ("call 911", "call 112", 'does not have "Hang up and call 112."'),
        (", invalid: Nine at most.", "", 'no longer said: "Nine at most."'),
        ("Elm Clinic", "Oak Clinic", "no longer said"),
        (", Blood test]", "]", "The options differ"),
        ("Vaccine", "Jab", "The options differ"),
        ("fields:", "summary: false\nfields:", "The summary comes at another point"),
    ],
)
def test_a_change_to_the_owners_form_still_fails(replay, old, new, reason):
    result = replay("talk/plain.yaml", ("clinic.yaml", old, new))
    assert result.exit_code == 1
    assert reason in result.output


def test_fields_that_have_changed_places_fail(replay):
    result = replay(
        "talk/plain.yaml", ("clinic.yaml", DAY, ""), ("clinic.yaml", "fields:\n", "fields:\n" + DAY)
    )
    assert 'no longer said: "How many people? Count yourself."' in result.output


def test_another_result_fails(replay):
    result = replay("talk/plain.yaml", ("talk/plain.yaml", "people: 2", "people: 3"))
    assert (result.exit_code, "the result differs" in result.output) == (1, True)


ALWAYS = ("clinic.yaml", "type: integer,", "type: integer, confirm: always,")


def test_an_added_read_back_is_answered_yes_and_noted(replay):
    result = replay("talk/plain.yaml", ALWAYS)
    assert result.exit_code == 0
    assert "a read-back of people was added, and answered yes" in result.output


def test_an_added_read_back_of_another_value_is_answered_no(replay):
    result = replay(
        "talk/plain.yaml", ALWAYS, ("talk/plain.yaml", "say: two", "say: three"), options=["--update"]
    )
    assert result.exit_code == 0
    assert "reads_back: {people: 3}" in (text := Path("old/talk/plain.yaml").read_text("utf-8"))
    assert "stores: {people: 3}" not in text


def test_an_added_read_back_of_a_value_that_is_corrected_later_is_answered_yes(replay):
    always = ("booking.yaml", "    type: time\n", "    type: time\n    confirm: always\n")
    result = replay(
        "calls/booking.yaml", always, ("calls/booking.yaml", "form: booking", "form: ../booking.yaml")
    )
    assert result.exit_code == 0
    assert result.output.count("a read-back of time was added, and answered yes") == 2


def test_a_dropped_read_back_loses_its_yes_and_its_no_goes_back(replay):
    result = replay("talk/german.yaml", ("languages.yaml", "type: name", "type: name, confirm: never"))
    assert result.exit_code == 0, result.output
    assert 'played as "go back"' in result.output
    assert "this step was skipped" in result.output


def test_an_agents_replies_follow_a_read_back_that_has_moved(replay):
    result = replay(
        "demo/booking_call.yaml",
        ("booking.yaml", "    type: time\n", "    type: time\n    confirm: always\n"),
        ("booking.yaml", "    type: name\n", "    type: name\n    confirm: never\n"),
    )
    assert result.exit_code == 0, result.output


def test_a_reviewers_reply_may_go_unused_where_the_rules_now_read_the_words(replay):
    vague = """  - say: Me and my wife.
    model:
      - reviewer: {accept: {answers: [{field: party_size, value: '2', quote: Me and my wife}]}}
    hear: ['Guests: 2. Is that right?', 'Say yes or no, or press 1 or 2.']

  - say: Yes.
    hear: ['What day would you like to come?']

  - say: Tomorrow at seven.
"""
    result = replay(
        "calls/vague_answer.yaml",
        ("calls/vague_answer.yaml", "  - say: Two people tomorrow at seven.\n", vague),
    )
    assert result.exit_code == 0, result.output
    assert "the Reviewer's reply was not needed" in result.output


def test_any_other_unused_reply_fails(replay):
    spare = ("calls/vague_answer.yaml", "  - call:\n", "  - call:\n    model: [quickcheck: {approve: {}}]\n")
    assert "A reply of the quickcheck was not used" in replay("calls/vague_answer.yaml", spare).output


def test_the_reviewer_agrees_with_rules_that_are_no_longer_sure(replay):
    unsure = ("calls/vague_answer.yaml", "Two people tomorrow", "Not sure, two people tomorrow")
    result = replay("calls/vague_answer.yaml", unsure)
    assert result.exit_code == 0, result.output
    assert "was taken to agree with the rules" in result.output


def test_a_missing_reply_about_criteria_fails(replay):
    missing = ("calls/vague_answer.yaml", "      - reviewer: {reject: {feedback: No food was named.}}\n", "")
    assert "the reviewer was asked" in replay("calls/vague_answer.yaml", missing).output


def test_an_owners_own_wording_of_a_phrase_counts_as_built_in(replay):
    Path("old/en-US.locale.yaml").write_text("phrases: {goodbye: Cheerio.}")
    assert replay("talk/plain.yaml", ("talk/plain.yaml", "Goodbye.", "Cheerio.")).exit_code == 0


def test_update_writes_format_2_with_the_steps_as_played_and_keeps_comments(replay):
    name = "talk/two_read_backs.yaml"
    comments = [
        (name, "  - say: checkup", "  # Mine\n  - say: checkup"),
        (name, "  - say: yes", "  # Too\n  - say: yes"),
    ]
    assert replay(name, *comments, options=["--update"]).output.startswith("updated")
    text = Path("old", name).read_text("utf-8")
    assert text.startswith("format: 2\n")
    assert "  # Mine\n  - say: checkup\n" in text
    assert (text.count("# Too"), text.count("reads_back")) == (1, 1)
    assert replay(name).output == f"ok      old/{name}\n"
