"""The Designer, and what agents are told, with forms that know things."""

import json

import pytest

from agents.designer import DESIGNER, advance
from agents.interview import Interview
from console.authoring.check.report import check_file
from tests.agents.samples import scripted
from tests.agents.test_designer import FORM, propose
from tests.dialogue.conversation import Conversation
from tests.forms.helpers import KNOWING, write
from voiceform.dialogue import briefs
from voiceform.forms import parse_form

CONTACTS = "Ring 202 555 0199, tell desk@example.com, use https://example.com/book and example.com/slots."
BEGUN = Interview.begin("Clinic", f"A reminder that checks the date of birth. {CONTACTS}")


def drafted():
    return advance(BEGUN, scripted(designer=[propose(KNOWING)]))


def test_a_draft_keeps_every_setting():
    assert parse_form(drafted().draft.yaml, "clinic") == parse_form(KNOWING, "clinic")


def test_the_prompts_examples_pass_check():
    for line in DESIGNER.prompt.splitlines()[-2:]:
        report = check_file(write("a.yaml", json.loads(line)["arguments"]["form"]))
        assert report.errors + report.warnings == []


@pytest.mark.parametrize(
    ("given", "invented"),
    [
        ("example.com/book", "example.com/submit"),
        ("example.com/book", "example.com"),
        ("example.com/book", "ample.com/book"),
        ("https://example.com/slots", "http://example.com/slots"),
        ("example.com/slots", "example.com/slot"),
        ('"{nurse}"', '"+12025550100"'),
        ("{nurse}", "{nurse|+1 202 555 0100}"),
    ],
)
def test_a_draft_holds_no_url_or_number_that_the_owner_never_gave(given, invented):
    model = scripted(designer=[propose(KNOWING.replace(given, invented)), propose(FORM)])
    assert "example.com" not in advance(BEGUN, model).draft.yaml
    assert "never gave" in model.requests[1].messages[-1].text


@pytest.mark.parametrize("is_meant", [False, True])
def test_a_change_that_drops_a_check_is_questioned_once(is_meant):
    without = KNOWING.replace(", verify: born", "")
    model = scripted(designer=[propose(without), propose(without if is_meant else KNOWING)])
    changed = advance(drafted().with_reply("Change it"), model)
    assert "verify" in model.requests[1].messages[-1].text
    assert ("verify: born" in changed.draft.yaml) != is_meant


@pytest.mark.parametrize("channel", ["voice", "sms"])
def test_no_agent_is_told_what_a_check_expects(channel):
    form = """
title: Clinic
known: [{name: born, type: date}]
fields:
  - {name: topic, type: text}
  - {name: dob, type: date, verify: born, criteria: A whole date.}
  - {name: copy, type: calculated, value: born}
  - {name: more, type: text}
"""
    talk, told = Conversation(form, channel=channel, known={"born": "1983-04-05"}).start(vouched=True), []
    for words in ("my knee", "um", "May 6 1981", "April 5 1983", "I was born on April 5 1983 in Leeds"):
        talk.say(words)
        view = talk.last.view
        told += [briefs.audit(view)]
        told += [ask(view, field) for field in view.askable() for ask in (briefs.wording, briefs.review)]
    assert talk.values["dob"] == "1983-04-05"
    assert "Leeds" in repr(told)
    assert "1983" not in repr(told) and "1981" not in repr(told)
