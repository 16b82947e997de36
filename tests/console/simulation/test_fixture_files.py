from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from console.simulation.fixtures.fixture import MAX_STEPS, FixtureStep, Result
from console.simulation.fixtures.read import FixtureFile
from console.simulation.fixtures.write import fixture_text
from voiceform.owner_files import FileError

HEAD = "format: 1\nform: booking\nnow: 2027-03-02T17:00:00-05:00\n"
SAMPLE = (Path(__file__).parents[3] / "fixtures" / "vague_answer.yaml").read_text("utf-8")


def parse(text):
    return FixtureFile.parse(text, Path("call.yaml")).fixture


def test_what_people_type_needs_no_quotes_and_twilios_names_keep_their_case():
    steps = parse(
        HEAD + "Steps:\n- call\n- Press: 0730\n- say: no\n  twilio: {Confidence: 0.0}\n- hang up:\n"
    ).steps
    assert [(step.action, step.value) for step in steps] == [
        ("call", ""),
        ("press", "0730"),
        ("say", "no"),
        ("hang_up", ""),
    ]
    assert steps[2].twilio == {"Confidence": "0.0"}


def test_answers_have_jsons_types_in_any_letter_case():
    fixture = parse(HEAD + "agents: Auto\nsteps: [call]\nresult: {answers: {A: TRUE, b: 2, c: '2', d: 007}}")
    assert (fixture.agents, fixture.result.answers) == ("auto", {"A": True, "b": 2, "c": "2", "d": "007"})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_fixture(encoding):
    Path("call.yaml").write_text(SAMPLE, encoding=encoding, newline="\r\n")
    assert FixtureFile.load(Path("call.yaml")).fixture == parse(SAMPLE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "call.yaml:1: This is not a fixture"),
        ("format: 3\nsteps: []", 'call.yaml:1: .*"format: 2"'),
        (HEAD + "steps:\n- call:\n  asks: day", ':4: "asks" needs "format: 2"'),
        (HEAD + "steps:\n- call:\n  stores: {a: {b: 1}}", ":6: An answer is true, false"),
        ("format: 1\nform: booking\nsteps: [call]", '"now" is missing'),
        ("format: 1\nform: booking\nnow: 2027-03-02 17:00\nsteps: [call]", ":3: now: .*offset"),
        (HEAD + "steps:\n- call\n- sya: four", ':6: .*Did you mean "say"'),
        (HEAD + "steps:\n- call:\n  say: four", ":5: A step does one thing"),
        (HEAD + "steps:\n- call:\n  heard: [Hello]", ':6: .*Did you mean "hear"'),
        (HEAD + "steps:\n- call:\n  hear:\n  - Guests: 4.", ":7: hear: .*quotes"),
        (HEAD + "steps:\n- press: one", ":5: press needs keys"),
        (HEAD + "steps:\n- wait: soon", ":5: wait needs a length of time"),
        (HEAD + "steps:\n- wait: 9999d", ":4: The waits add up"),
        (HEAD + "steps:\n- say: [a]", ":5: This must be text"),
        (
            HEAD + "steps:\n- call:\n  model:\n  - critic: {approve: {}}",
            ":7: There is no agent called 'critic'",
        ),
        (HEAD + "steps:\n- call:\n  model:\n  - reviewer: {fail: badly}", ":7: .*not a model's reply"),
        (HEAD + "steps:\n\t- call", ":5: There is a tab"),
        (HEAD + "steps: &a [*a]", ":4: .*no aliases"),
        (HEAD + "steps: " + "[" * 5000, ":4: .*nested deeper"),
        (HEAD + "steps:\n" + "- call\n" * (MAX_STEPS + 1), "limit of 10,000"),
        (HEAD + "form: survey", ':4: "form" is already set'),
        (
            "format: 1\nform:\n  title: T\n  fields:\n  - {name: a, type: txet}\nsteps: [call]",
            ':5: .*Did you mean "text"',
        ),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_fixture_gets_its_name_line_and_cause(text, message):
    with pytest.raises(FileError, match=message):
        parse(text)


PIECES = st.sampled_from(
    [*":-[]{}#'\"\n&*!|>?%\t\0", "- ", ": ", "  ", "form", "value", "action", "1e999", "null"]
)


@settings(max_examples=80)
@given(st.lists(st.tuples(st.integers(0, 1100), st.integers(0, 30), PIECES), max_size=4))
def test_a_damaged_fixture_loads_or_is_refused_and_never_crashes(edits):
    text = SAMPLE[: SAMPLE.index("  - say: Peanuts")]
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    with suppress(FileError):
        assert parse(text).steps


WORDS = st.text(
    st.one_of(st.characters(codec="utf-8"), st.sampled_from("\n :#-'\"1?")), min_size=1, max_size=12
)
VALUES = st.one_of(
    st.booleans(),
    st.integers(-(10**9), 10**9),
    st.floats(-1e9, 1e9).map(lambda x: round(x, 6)),
    WORDS,
    st.lists(WORDS, max_size=2),
)


@settings(max_examples=60)
@given(WORDS, st.lists(WORDS, max_size=2), VALUES)
def test_any_words_survive_being_written_and_read(words, lines, value):
    step = FixtureStep(
        action="text",
        value=words,
        texts=lines,
        stores={"people[2].age": value},
        model=[{"reviewer": {"accept": {"value": value}}}],
    )
    fixture = parse(HEAD + "steps: [call]").model_copy(
        update={"format": 2, "steps": [step], "result": Result(answers={"Name": value}, remarks=lines)}
    )
    assert parse(fixture_text(fixture)) == fixture
