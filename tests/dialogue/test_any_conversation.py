"""Whatever the respondent and the agents do, the dialogue keeps its promises."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dialogue.conversation import BOOKING, NOW, TO_THE_SUMMARY, Conversation
from voiceform.dialogue.agent_messages import (
    Accepted,
    Claim,
    Commanded,
    Failed,
    Problem,
    Rejected,
    Report,
    Worded,
)
from voiceform.dialogue.effects import End, Submitted, Transfer
from voiceform.dialogue.inputs import Arrival, Audited, HangUp, Keys, PageSent, Silence, TransferEnded, Words
from voiceform.dialogue.render.prompts import Tell
from voiceform.forms import parse_form
from voiceform.understand import Command

FORM = parse_form("languages: [en-US, ja-JP]" + BOOKING, "booking")
NAMES = [field.name for field in FORM.fields]
PHRASES = [
    *TO_THE_SUMMARY,
    *(
        "no",
        "Monday",
        "twenty",
        "a table for two tomorrow at eight",
        "change the time to nine",
        "no, Saturday",
    ),
    *(
        "go back",
        "skip",
        "why",
        "hold on",
        "text me the link",
        "operator",
        "start over",
        "Japanese",
        "smell gas",
    ),
]
VALUES = st.sampled_from(
    ["4", "99", "2027-03-05", "2027-03-08", "19:00", "03:00", "Terrace", "true", "false", ""]
)

words = st.one_of(st.sampled_from(PHRASES), st.sampled_from(PHRASES), st.text(max_size=12)).map(Words)
keys = st.sampled_from(["1", "1", "1", "2", "3", "9", "*", "4", "1930", "0305", "2025550177"]).map(Keys)
others = st.one_of(
    st.sampled_from([Silence(), HangUp(), Arrival(), Arrival(vouched=False), TransferEnded(answered=False)]),
    st.builds(
        Audited,
        st.builds(
            Report, st.just(""), st.tuples(st.builds(Problem, st.sampled_from(NAMES), st.just("Odd.")))
        ),
    ),
)
pages = st.builds(PageSent, st.dictionaries(st.sampled_from(NAMES), st.lists(VALUES, max_size=1)))
claims = st.builds(Claim, st.sampled_from(NAMES), VALUES, st.sampled_from(PHRASES))
verdicts = st.one_of(
    st.builds(Accepted, st.lists(claims, max_size=3).map(tuple)),
    st.builds(Rejected, st.just("No."), st.booleans()),
    st.builds(Commanded, st.sampled_from([*Command, "submit"]), st.sampled_from(["", *NAMES])),
    st.just(Failed("outage")),
)
moves = st.one_of(
    st.tuples(st.just("voice"), st.one_of(words, words, keys, keys, others)),
    st.tuples(st.sampled_from(["voice", "voice", "sms", "chat"]), words),
    st.tuples(st.just("page"), pages),
)


def check_submission(call):
    values, context = call.values, FORM.context("en-US", NOW)
    applicable = FORM.applicable(values)
    assert set(values) <= {field.name for field in applicable}
    for field in applicable:
        if field.name in values:
            assert FORM.problem(field, values[field.name], values, context) is None
            assert not call.state.is_pending(field.name)
        else:
            assert field.name in call.state.unresolved


@settings(max_examples=80)
@given(st.sampled_from(["off", "auto", "always"]), st.lists(moves, min_size=10, max_size=40), st.data())
def test_every_turn_leaves_a_way_on_and_only_sound_answers_are_submitted(mode, script, data):
    call = Conversation(FORM, mode=mode)
    for call.channel, input in [("voice", Arrival()), *script]:
        call.send(input)
        while request := call.last.request:
            call.send(Worded("Well?") if request.kind == "word" else data.draw(verdicts))
        assert not call.state.is_consulting
        if call.channel == "voice" and not isinstance(input, HangUp | Audited):
            leaves = any(isinstance(effect, End | Transfer) for effect in call.last.effects)
            assert leaves or not isinstance(call.prompts[-1], Tell)
        if Submitted() in call.last.effects:
            check_submission(call)
    assert len(call.did(Submitted)) <= 1


@settings(max_examples=25)
@given(st.lists(st.one_of(words, keys), max_size=25))
def test_from_anywhere_a_caller_who_keeps_pressing_one_comes_to_an_end(script):
    call = Conversation(FORM).start()
    for input in script:
        call.send(input)
    call.effects.clear()
    for _ in range(40):
        call.press("1")
        if any(isinstance(effect, Transfer) for effect in call.last.effects):
            call.send(TransferEnded(answered=False))
    assert call.did(End)
