"""A running service, with the owner's terminal beside it."""

import json
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from click.testing import CliRunner

from app import create_app
from console.cli import cli
from voiceform.settings import Settings
from voiceform.store import outbox, submissions
from webhooks.simulator import OUR_NUMBER, Caller

PIN = "73914"
FORM = """
title: Boiler visit
timezone: America/New_York
summary: false
urgent: {words: [smell gas], say: Leave the building.}
fields:
  - {name: rooms, type: integer, label: Rooms, question: "How many rooms?", min: 1, max: 20}
  - {name: leaking, type: yes_no, label: Leaking, question: "Is it leaking?"}
  - {name: where, type: text, label: Where, question: "Where does it leak?", ask_if: leaking}
  - {name: pin, type: code, label: Door code, question: "What is the door code?", sensitive: true}
"""


def form_of(*fields, extra=""):
    return f"title: Test\nsummary: false\n{extra}\nfields:\n" + "".join(f"  - {each}\n" for each in fields)


def voiceform(*args, env=None, factory=create_app, input=None):
    return CliRunner().invoke(cli, args, obj=factory, env=env, input=input, catch_exceptions=False)


class Service:
    def __init__(self, twilio, form=FORM, *, model=None, background=False, **settings):
        # Noon in New York, on a day that is still to come by the real clock.
        self.now = datetime.now(UTC).replace(hour=17, minute=0, second=0, microsecond=0) + timedelta(days=1)
        self.write_form(form)
        self.twilio = twilio
        settings = (
            {"public_url": "https://forms.example", "sms_from": OUR_NUMBER} | twilio.settings | settings
        )
        self.env = {Settings.variable(name): str(value) for name, value in settings.items() if value}
        self._factory = partial(create_app, clock=lambda: self.now, model=model)
        self.app = self._factory(Settings.isolated(**settings), background=background)
        self.runtime = self.app.extensions["voiceform"]

    def write_form(self, text, form_id="visit"):
        Path("forms").mkdir(exist_ok=True)
        Path(f"forms/{form_id}.yaml").write_text(text, encoding="utf-8")

    def run(self, *args):
        return voiceform(*args, env=self.env, factory=self._factory)

    def export(self, *options):
        return [json.loads(line) for line in self.run("export", "visit", *options).stdout.splitlines()]

    def caller(self, **phone):
        return Caller(self.app, "visit", **{"trial": False} | phone)

    def call(self, where="under the sink", **phone):
        """Fill in FORM by phone."""
        caller = self.caller(**phone)
        caller.dial()
        caller.say("four")
        caller.press("1")
        caller.say(where)
        if "smell gas" in where:  # urgent words are read back
            caller.say("yes")
        assert caller.press(f"{PIN}#").ended
        return caller

    def text(self, *bodies, **phone):
        caller = self.caller(**phone)
        for body in bodies:
            caller.text(body)
        return caller

    def wait(self, **time):
        self.now += timedelta(**time)
        self.runtime.tick()

    def messages(self, purpose):
        """Those of the latest session."""
        with self.runtime.database.read() as db:
            (record,) = submissions.latest(db, 1)
            return [each for each in outbox.of_session(db, record.id) if each.purpose == purpose]
