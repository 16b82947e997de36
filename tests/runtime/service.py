"""A whole app on a temporary database, with the real Twilio SDK talking to a loopback fake."""

import time
from datetime import timedelta

from app import create_app
from tests.dialogue.conversation import BOOKING, NOW
from voiceform.settings import Settings
from webhooks.simulator import Caller, InProcess

PUBLIC_URL = "https://forms.example"


class Service:
    def __init__(self, folder, twilio, *, model=None, background=False, forms=None, **settings):
        (folder / "forms").mkdir(exist_ok=True)
        for name, text in (forms or {"booking": BOOKING}).items():
            (folder / "forms" / f"{name}.yaml").write_text(text)
        self.now, self.twilio = NOW, twilio
        own = {"db": folder / "test.db", "forms": folder / "forms", "public_url": PUBLIC_URL}
        self.settings = Settings.isolated(**own | twilio.settings | settings)
        self.app = create_app(self.settings, model=model, clock=lambda: self.now, background=background)
        self.runtime = self.app.extensions["voiceform"]
        self._seen = 0

    def caller(self, form="booking", **phone):
        return Caller(self.app, form, **{"trial": False, **phone})

    def webhook(self, url, **parameters):
        return InProcess(self.app).webhook(url if "://" in url else PUBLIC_URL + url, parameters)[0]

    def wait(self, **span):
        self.now += timedelta(**span)
        self.runtime.tick()

    def texts(self):
        """What Twilio has been asked to send since last looking."""
        new, self._seen = self.twilio.messages[self._seen :], len(self.twilio.messages)
        return [message["Body"] for message in new]

    def column(self, sql):
        with self.runtime.database.read() as db:
            return [row[0] for row in db.execute(sql)]

    def answers(self):
        with self.runtime.database.read() as db:
            return dict(db.execute("SELECT field, value FROM answers").fetchall())

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in self.settings.db.parent.glob("test.db*"))


def eventually(condition):
    give_up = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result
