"""Drives the pure dialogue, so that a test reads like the conversation."""

from datetime import UTC, datetime

from pydantic import TypeAdapter

from voiceform.dialogue.engine import step
from voiceform.dialogue.inputs import Arrival, Keys, Silence, Words
from voiceform.dialogue.render import render, sms, voice
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.slots import Answer
from voiceform.dialogue.state import State
from voiceform.forms import parse_form
from voiceform.language import locale_for

STATE = TypeAdapter(State)
NOW = datetime(2027, 3, 3, 15, tzinfo=UTC)  # a Wednesday
NUMBER = "+12025550123"

BOOKING = """
title: Italiano
operator: "+12025550199"
urgent: {words: [smell gas], say: Leave the building now.}
fields:
  - {name: guests, type: integer, label: Guests, question: "How many?", min: 1, max: 12, why: For the table.}
  - name: day
    type: date
    label: Day
    question: Which day?
    when: future
    valid_if: weekday(day) != "monday"
    invalid: We are closed on Mondays.
  - {name: time, type: time, label: Time, question: "What time?", min: "12:00", max: "22:00"}
  - {name: seating, type: choice, label: Seating, question: "Where?", options: [Indoors, Terrace]}
  - {name: has_allergies, type: yes_no, label: Allergies, question: "Any allergies?"}
  - {name: foods, type: text, label: Foods, question: "Which foods?", ask_if: has_allergies, criteria: Each.}
  - {name: name, type: name, label: Name, question: "What name?"}
"""
TO_THE_SUMMARY = ("four", "Friday", "7 pm", "terrace", "yes", "peanuts", "Ann Lee", "yes")


def form_of(*fields, header=""):
    return f"title: Test\n{header}\nfields:\n" + "".join(f"  - {{{field}}}\n" for field in fields)


class Conversation:
    def __init__(
        self,
        form=BOOKING,
        *,
        channel="voice",
        mode="off",
        number=NUMBER,
        textable=(NUMBER,),
        known=(),
        **scene,
    ):
        self.form = parse_form(form, "test") if isinstance(form, str) else form
        self.state = State(self.form.languages[0], "123456")
        for name, value in dict(known).items():
            self.state.learn(name, Answer(value, "", "page", "known"))
        self.channel, self.mode, self.number, self.textable, self.scene = (
            channel,
            mode,
            number,
            textable,
            scene,
        )
        self.now = NOW
        self.effects, self.requests, self.steps = [], [], []

    def send(self, input):
        scene = Scene(
            self.channel, self.now, self.mode, self.number, self.textable.__contains__, **self.scene
        )
        self.last = step(self.form, self.state, input, scene)
        self.state = STATE.validate_json(STATE.dump_json(self.last.state))  # as between any two turns
        self.prompts = render(self.last.view, self.last.lines)
        self.steps.append(self.last)
        self.effects += self.last.effects
        self.requests += filter(None, [self.last.request])
        return self.heard

    def start(self, **arrival):
        self.send(Arrival(**arrival))
        return self

    def say(self, *utterances):
        return [self.send(Words(words)) for words in utterances][-1]

    def press(self, *entries):
        return [self.send(Keys(keys)) for keys in entries][-1]

    def silence(self):
        return self.send(Silence())

    @property
    def heard(self):
        locale = locale_for(self.state.language)
        if self.channel == "voice":
            return " ".join(line.text for line in voice.spoken_lines(self.prompts, locale))
        return "\n".join(sms.messages(self.prompts, locale))

    @property
    def values(self):
        return self.state.values

    def did(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]
