"""The working state of a first-format session, in each of its shapes, goes on as slots."""

import pytest

from tests.dialogue.conversation import STATE, Conversation, form_of
from voiceform.store.sqlite.format_1 import upgraded_state

FORM = form_of(
    "name: notice, type: note, question: We record this.",
    "name: name, type: name",
    "name: extra, type: text, required: false",
    "name: age, type: integer",
    "name: time, type: time",
)
BLANK = {
    "language": "en-US",
    "reference": "123456",
    "changes": 1,
    "misses_in_a_row": 0,
    "passed": ["notice"],
    **{name: {} for name in ("unresolved", "revisit", "efforts", "awaiting")},
    **dict.fromkeys(("summarised", "agreed", "audit", "mobile", "veiled")),
    **dict.fromkeys(("followed_up", "submitted", "scripted", "link_sent", "urgent"), False),
}
ANN = {"value": "Ann", "words": "Ann", "channel": "voice", "read_by": "rule", "change": 1, "pending": False}


def going_on(about, items=(), answer=ANN, **old):
    question = {"about": about, "text": "", "items": [{"value": each} for each in items], "style": "one"}
    question |= {
        "page": 0,
        "personal": bool(items),
        "misses": 0,
        "silences": 0,
        "paused": False,
        "under": None,
    }
    state = upgraded_state(BLANK | old | {"awaiting": {"voice": question}}, {"name": answer}, {"notice"})
    state["slots"].setdefault("name", {"kind": "answered"})["answer"] = answer
    call = Conversation(FORM)
    call.state = STATE.validate_python(state)
    return call


def test_a_read_back_remembers_what_was_refused():
    tries = {"name": {"misses": 1, "rejections": 0, "exchange": [], "refused": ["Dan"], "words": "Dan"}}
    about = {"kind": "read_back", "field": "name", "as_of": 1}
    call = going_on(about, answer=ANN | {"pending": True}, efforts=tries)
    assert call.state.tries("name").refused == ("Dan",)
    call.press("1")
    assert call.state.answers["name"].confirmed


def test_skipped_and_unresolved_fields_are_not_asked_again_and_rivals_keep_their_keys():
    about = {"kind": "answer", "field": "time", "suggested": False, "picked": []}
    call = going_on(about, ("07:00", "19:00"), passed=["notice", "extra"], unresolved={"age": "old"})
    assert "7 PM" in call.press("2")
    assert (call.values["time"], call.state.unresolved) == ("19:00", {"age": "old"})


@pytest.mark.parametrize("veiled", [None, ["name"]])
def test_a_summary_withholds_what_it_withheld(veiled):
    old = {"passed": ["notice", "extra"], "unresolved": {"age": "", "time": ""}, "summarised": 1}
    call = going_on({"kind": "summary", "as_of": 1}, veiled=veiled, **old)
    assert ("Ann" in call.say("repeat")) == (veiled is None)
    call.say("yes")
    assert call.state.submitted


def test_an_answer_stands_while_it_is_asked_again():
    call = going_on(
        {"kind": "answer", "field": "name", "suggested": False, "picked": []}, revisit={"name": ""}
    )
    assert call.values == {"name": "Ann"}
    call.say("Bob Roy")
    assert call.values == {"name": "Bob Roy"}
