"""Whatever is said or sent, on any channel, nothing gets past a `verify`, and entries stay whole."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dialogue.conversation import Conversation
from voiceform.dialogue.effects import End, Submitted, Transfer
from voiceform.dialogue.handlers.page import shown_fields
from voiceform.dialogue.inputs import Arrival, HangUp, Keys, PageSent, Silence, TransferEnded, Words
from voiceform.dialogue.owner_messages import OwnerFailed, OwnerReply
from voiceform.dialogue.render.prompts import Tell
from voiceform.forms import parse_form

FORM = parse_form(
    """
title: Visit
operator: "+12025550199"
submit_to: https://example.com/book
known: [{name: born, type: date}, {name: ward, type: text}]
fields:
  - {name: dob, type: date, question: "Date of birth?", verify: born}
  - {name: size, type: integer, question: "How many are coming to {ward}?", max: 3, if_missed: end}
  - name: people
    type: repeat
    label: Person
    count: size
    fields: [{name: first, type: name, confirm: never}, {name: age, type: integer, allow: [refused]}]
  - {name: pets, type: repeat, required: false, fields: [{name: kind, type: choice, options: [Cat, Dog]}]}
  - {name: free, type: lookup, url: "https://example.com/free", send: [size]}
  - {name: slot, type: choice, options_from: free, shuffle: true}
  - {name: crowd, type: note, question: Hold on., ask_if: sum(people.age) > 90, then: operator}
""",
    "visit",
)
KNOWN = {"born": "1980-04-05", "ward": "Zinnia"}
PATHS = [
    "dob",
    "size",
    "people[1].first",
    "people[1].age",
    "people[2].age",
    "pets[1]",
    "pets[1].kind",
    "slot",
]
ANSWERS = ["yes", "no", "two", "forty", "Ann", "Ben", "cat", "early", "May 6 1981", "I'd rather not say"]
MOVES = ["go back", "skip", "change something", "start over", "repeat", "why", "operator", "text me the link"]
ENTRIES = ["remove the first one", "remove Ben", "add another", "that's all", "no, the second one is nine"]

words = st.sampled_from([*ANSWERS, *ANSWERS, *MOVES, *ENTRIES]).map(Words)
on_a_call = st.one_of(
    words,
    st.sampled_from("1112349*").map(Keys),
    st.sampled_from([Silence(), HangUp(), Arrival(vouched=False), TransferEnded(answered=False)]),
)
pages = st.builds(
    PageSent,
    st.dictionaries(st.sampled_from(PATHS), st.lists(st.sampled_from([*ANSWERS, "2", "true"]), max_size=1)),
    removes=st.sampled_from([None, None, "people[1]", "pets[2]"]),
)
scripts = st.lists(
    st.one_of(
        st.tuples(st.just("voice"), on_a_call),
        st.tuples(st.sampled_from(["voice", "voice", "sms"]), words),
        st.tuples(st.just("page"), pages),
    ),
    min_size=10,
    max_size=40,
)
replies = st.sampled_from(
    [
        *[OwnerReply(options=(("early", "Early"), ("late", "Late")))] * 3,
        OwnerReply(refused="size"),
        OwnerFailed(),
    ]
)


@settings(max_examples=30)
@given(scripts)
def test_without_the_right_answer_nothing_behind_the_gate_is_said_or_stored(script):
    call = Conversation(FORM, known=KNOWN).start(vouched=False)
    for call.channel, input in script:
        heard = call.send(input)
        assert "Zinnia" not in heard
        assert "1980" not in heard
        assert [field.name for field in shown_fields(call.last.view)] == ["dob"]
        assert (call.values, call.last.request, call.state.submitted) == ({}, None, False)


@settings(max_examples=50)
@given(scripts, st.data())
def test_behind_the_gate_every_turn_leaves_a_way_on_and_entries_match_their_count(script, data):
    call = Conversation(FORM, known=KNOWN).start(vouched=True)
    call.say("April 5 1980")
    for call.channel, input in script:
        call.send(input)
        while call.last.request:
            call.send(data.draw(replies))
        if call.channel == "voice" and not isinstance(input, HangUp):
            leaves = any(isinstance(effect, End | Transfer) for effect in call.last.effects)
            assert leaves or not isinstance(call.prompts[-1], Tell)
        if Submitted() in call.last.effects:
            answers = call.last.view.plan.answers
            assert len(answers["people"]) == answers["size"]
    assert len(call.did(Submitted)) <= 1
