"""Requests, replies and a budget that the agents' tests share."""

from agents.providers import model_for
from agents.scripted import ScriptedModel
from agents.team import Team
from voiceform.dialogue.agent_messages import Exchange, FieldBrief, FormBrief, ReviewRequest, WordRequest
from voiceform.settings import Settings

FORM = FormBrief(
    "Table booking", "Take a booking.", "en-US", "voice", ("No payment details.",), "Friday 2027-03-05 18:30"
)
GUESTS = FieldBrief("guests", "integer", "Guests", "How many people?", "a whole number", limits="max 12")
SEATING = FieldBrief(
    "seating", "choice", "Seating", "Where?", "an option", options=(("in", "Indoors"), ("out", "Terrace"))
)
FAULT = FieldBrief(
    "fault", "text", "Fault", "What is wrong?", "text", criteria="What and where.", may_suggest=True
)

SAID = "me and my aunt Philippa"
WORD = WordRequest(FORM, GUESTS)
REVIEW = ReviewRequest(FORM, GUESTS, (Exchange("How many people?", SAID),), (SEATING,))

APPROVE = {"approve": {}}


def ask(question, *options):
    return (
        {"ask_options": {"question": question, "options": list(options)}}
        if options
        else {"ask": {"question": question}}
    )


def revise(feedback):
    return {"revise": {"feedback": feedback}}


def accept(field="guests", value="2", quote=SAID):
    return {"accept": {"answers": [{"field": field, "value": value, "quote": quote}]}}


class Budget:
    """Each call costs a fixed number of seconds, so that no test depends on a clock."""

    def __init__(self, seconds=10.0, calls=100, seconds_per_call=0.0):
        self.seconds, self.most_calls, self.seconds_per_call = seconds, calls, seconds_per_call
        self.calls = []

    @property
    def outcomes(self):
        return [call.outcome for call in self.calls]

    def seconds_left(self):
        return self.seconds - self.seconds_per_call * len(self.calls)

    def allows_call(self):
        return len(self.calls) < self.most_calls

    def record(self, call):
        self.calls.append(call)


def scripted(**replies):
    model = ScriptedModel()
    for agent, queued in replies.items():
        for reply in queued:
            model.queue(agent, reply)
    return model


def team_on(server, provider="gemini", **settings):
    return Team(model_for(Settings.isolated(**server.settings(provider) | settings)))
