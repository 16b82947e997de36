"""What the Reviewer returns for words that are no answer."""

import json
from dataclasses import replace

import pytest

from agents.team import Team
from tests.agents.samples import REVIEW, Budget, accept, scripted
from voiceform.dialogue.agent_messages import Accepted, Claim, Commanded, Exchange, FactBrief, Rejected

REQUEST = replace(
    REVIEW,
    exchange=(Exchange("How many people?", "two, can I park there, and is there a lift"),),
    facts=(FactBrief("parking", ("parking", "car park")),),
)
ANSWERS = accept(quote="two")["accept"]["answers"]
TWO = (Claim("guests", "2", "two"),)
ASKS_PARKING = {"aside": "can I park there", "fact": "parking"}
PARKING = {"reject": {"feedback": "No number.", **ASKS_PARKING}}
LIFT = {"reject": {"feedback": "No number.", "aside": "is there a lift"}}


def verdict(reply):
    return Team(scripted(reviewer=[reply])).review(REQUEST, Budget())


@pytest.mark.parametrize("name", ["cancel", "who", "wrong_number", "stop", "later"])
def test_a_command_comes_alone_or_with_answers(name):
    assert verdict({"command": {"name": name}}) == Commanded(name)
    assert verdict({"command": {"name": name, "answers": ANSWERS}}) == Commanded(name, claims=TWO)


@pytest.mark.parametrize(("given", "field"), [("earlier", "earlier"), ("Earlier", "earlier"), ("guests", "")])
def test_cancel_is_about_this_form_or_something_earlier(given, field):
    assert verdict({"command": {"name": "cancel", "field": given}}) == Commanded("cancel", field)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (PARKING, Accepted((), fact="parking")),
        (LIFT, Accepted((), question="is there a lift")),
        ({"accept": {"answers": [], **ASKS_PARKING}}, Accepted((), fact="parking")),
        ({"accept": {"answers": ANSWERS, **ASKS_PARKING}}, Accepted(TWO, fact="parking")),
        (
            {"accept": {"answers": ANSWERS, "aside": "is there a lift"}},
            Accepted(TWO, question="is there a lift"),
        ),
        ({"calls": [PARKING, LIFT]}, Accepted((), "parking", "is there a lift")),
        ({"calls": [accept(), PARKING]}, Accepted((), fact="parking")),
    ],
)
def test_a_question_comes_alone_or_with_answers(reply, expected):
    assert verdict(reply) == expected


def test_a_model_cannot_compose_a_fact():
    reply = {"reject": LIFT["reject"] | {"fact": "Yes, there are two."}}
    assert verdict(reply) == Accepted((), question="is there a lift")


def test_a_question_that_nobody_asked_does_not_count():
    invented = {"aside": "How many people?", "fact": "parking"}
    assert verdict({"accept": invented | {"answers": ANSWERS}}) == Accepted(TWO)
    assert verdict({"reject": invented | {"feedback": "No number."}}) == Rejected("No number.")


def test_what_changes_least_is_sent_first():
    model = scripted(reviewer=[PARKING])
    Team(model).review(REQUEST, Budget())
    sent = json.loads(model.requests[0].messages[0].text)
    assert list(sent) == ["form", "facts", "others", "now", "field", "exchange"]
    assert sent["facts"] == {"parking": ["parking", "car park"]}
