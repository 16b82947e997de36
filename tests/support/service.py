"""A whole app on a database in the current folder, with its respondents and its owner's terminal.

The `start` fixture makes one from a folder's `defaults`, which are `booking` unless its conftest.py differs.
"""

import json
import os
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from click.testing import CliRunner

from app import create_app
from console.cli import cli
from tests.dialogue.conversation import BOOKING, NOW
from tests.support.databases import table_names
from tests.support.pages import Chat, Page
from voiceform.dialogue.inputs import Arrival, Words
from voiceform.settings import Settings
from voiceform.store import links, outbox, sessions, submissions
from voiceform.store.sessions import Party
from webhooks.simulator import OUR_NUMBER, Caller, InProcess

PUBLIC_URL = "https://forms.example"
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


def booking(twilio):
    """A service with a Twilio account and the dialogue tests' booking form."""
    return {"forms": {"booking": BOOKING}, "twilio": twilio, "public_url": PUBLIC_URL}


def boiler_visit(twilio):
    """One that serves FORM at noon in New York, on a day that is still to come by the real clock."""
    now = datetime.now(UTC).replace(hour=17, minute=0, second=0, microsecond=0) + timedelta(days=1)
    return booking(twilio) | {"forms": {"visit": FORM}, "now": now, "sms_from": OUR_NUMBER}


def voiceform(*args, env=None, factory=create_app, input=None):
    """Runs a command."""
    args = [str(each) for each in args]
    return CliRunner().invoke(cli, args, obj=factory, env=env, input=input, catch_exceptions=False)


def eventually(condition):
    give_up = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


class Service:
    def __init__(self, form=None, *, forms, twilio=None, now=NOW, model=None, background=False, **settings):
        """`forms` holds texts by id; with none, the examples are served. `form` replaces the first one."""
        self.now, self.twilio, self.form_id = now, twilio, next(iter(forms), "booking")
        for form_id, text in (forms | ({self.form_id: form} if form else {})).items():
            self.write_form(text, form_id)
        folder = settings.pop("folder", Path("forms") if forms else None)
        settings = (twilio.settings if twilio else {}) | settings
        settings = {"db": os.environ.get("VOICEFORM_DB", "voiceform.db")} | settings
        self.settings = Settings.isolated(forms=folder, **settings)
        self.env = {Settings.variable(name): str(value) for name, value in settings.items() if value}
        self._factory = partial(create_app, clock=lambda: self.now.astimezone(UTC), model=model)
        self.app = self._factory(self.settings, background=background)
        self.runtime = self.app.extensions["voiceform"]
        self.client = self.app.test_client()
        self._texts_seen = 0

    def write_form(self, text, form_id=None):
        Path("forms").mkdir(exist_ok=True)
        Path(f"forms/{form_id or self.form_id}.yaml").write_text(text, encoding="utf-8")

    def wait(self, **span):
        self.now += timedelta(**span)
        self.runtime.tick()

    # By phone

    def caller(self, form="", **phone):
        """By default, of the first form. With None, a keyword has to pick one."""
        return Caller(self.app, self.form_id if form == "" else form, **{"trial": False} | phone)

    def webhook(self, url, **parameters):
        return InProcess(self.app).webhook(url if "://" in url else PUBLIC_URL + url, parameters)[0]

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

    def texts(self):
        """What Twilio has been asked to send since last looking."""
        new, self._texts_seen = self.twilio.messages[self._texts_seen :], len(self.twilio.messages)
        return [message["Body"] for message in new]

    # On the web

    def link(self, form_id, *texts):
        """The link to a session in which these texts have been sent."""
        with self.runtime.transactions.begin() as tx:
            session = self.runtime.turns.open(tx, self.runtime.forms.get(form_id), Party(), "sms")
            self.runtime.turns.take(tx, session, "sms", Arrival(language="en-US"))
            link = f"/l/{links.issue(tx.db, session.id)}"
        for text in texts:
            self.text_into(link, text)
        return link

    def text_into(self, link, text):
        with self.runtime.transactions.begin() as tx:
            session = sessions.get(tx.db, links.session_id(tx.db, link.removeprefix("/l/")), tx.now)
            self.runtime.turns.take(tx, session, "sms", Words(text))

    def open(self, url, **request):
        return Page(self.client, self.client.get(url, **request))

    def chat(self, form_id, client=None, **request):
        return Chat(client or self.client, form_id, request)

    # The owner's terminal

    def run(self, *args):
        return voiceform(*args, env=self.env, factory=self._factory)

    def export(self, *options):
        return [json.loads(line) for line in self.run("export", self.form_id, *options).stdout.splitlines()]

    # What is stored

    def submissions(self, form_id):
        return [
            each.values for each in submissions.stream(self.runtime.database, submissions.Selection(form_id))
        ]

    def dump(self):
        with self.runtime.database.read() as db:
            tables = table_names(self.settings, db)
            rows = [(table, row) for table in tables for row in db.execute(f"SELECT * FROM {table}")]
        return "\n".join(sorted(f"{table}: {', '.join(map(str, row))}" for table, row in rows))

    def count(self, table):
        return self.column(f"SELECT count(*) FROM {table}")[0]

    def messages(self, purpose):
        """Those of the latest session."""
        with self.runtime.database.read() as db:
            (record,) = submissions.latest(db, 1)
            return [each for each in outbox.of_session(db, record.id) if each.purpose == purpose]

    def column(self, sql):
        with self.runtime.database.read() as db:
            return [row[0] for row in db.execute(sql)]

    def answers(self):
        with self.runtime.database.read() as db:
            return dict(db.execute("SELECT field, value FROM answers").fetchall())

    def stored_bytes(self):
        """On PostgreSQL, only what a query can see."""
        if not isinstance(db := self.settings.db, Path):
            return self.dump().encode()
        return b"".join(path.read_bytes() for path in db.parent.glob(f"{db.name}*"))
