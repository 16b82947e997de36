"""The service with a pinned clock, and its pages and chat as a browser without a screen sees them."""

import secrets
import shutil
from datetime import UTC, datetime
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin

import voiceform
from app import create_app
from voiceform.dialogue.inputs import Arrival, Words
from voiceform.settings import Settings
from voiceform.store import links, sessions, submissions
from voiceform.store.sessions import Respondent

BOOKING = {
    "party_size": "4",
    "day": "2027-03-05",
    "time": "19:30",
    "seating": "terrace",
    "has_allergies": "no",
    "name": "Ann Lee",
}
CLINIC = {"name": "Ann Lee", "member": "482913", "reason": "A check-up", "medicated": "false"}


class Service:
    def __init__(self, *, model=None, background=False, **settings):
        shutil.copytree(Path(voiceform.__file__).parent / "examples", "forms")
        shutil.copy(Path(__file__).with_name("clinic.yaml"), "forms")
        self.now = datetime(2027, 3, 2, 15, tzinfo=UTC)
        self.app = create_app(
            Settings.isolated(forms="forms", **settings),
            model=model,
            clock=lambda: self.now,
            background=background,
        )
        self.runtime = self.app.extensions["voiceform"]
        self.client = self.app.test_client()

    def link(self, form_id, *texts):
        """The link to a session in which these texts have been sent."""
        with self.runtime.shop.work() as work:
            session = self.runtime.turns.open(work, self.runtime.forms.get(form_id), Respondent(), "sms")
            self.runtime.turns.take(work, session, "sms", Arrival(language="en-US"))
            link = f"/l/{links.issue(work.db, session.id)}"
        for text in texts:
            self.text(link, text)
        return link

    def text(self, link, text):
        with self.runtime.shop.work() as work:
            session = sessions.get(work.db, links.session_id(work.db, link.removeprefix("/l/")), work.now)
            self.runtime.turns.take(work, session, "sms", Words(text))

    def open(self, url, **request):
        return Page(self.client, self.client.get(url, **request))

    def chat(self, form_id, client=None, **request):
        return Chat(client or self.client, form_id, request)

    def submissions(self, form_id):
        return [
            each.values for each in submissions.stream(self.runtime.database, submissions.Selection(form_id))
        ]

    def dump(self):
        with self.runtime.database.read() as db:
            return "\n".join(db.conn.iterdump())

    def count(self, table):
        with self.runtime.database.read() as db:
            return db[table].count


class Page(HTMLParser):
    def __init__(self, client, response):
        super().__init__()
        self.client, self.response, self.html = client, response, response.text
        self.action = response.request.url
        self.entries, self.inputs, self.text, self._textarea = {}, {}, "", None
        self.feed(self.html)

    def send(self, **changes):
        return Page(self.client, self.client.post(self.action, data=self.entries | changes))

    def beside(self, name):
        return self.html.partition(f'id="help-{name}"')[2].partition("</div>")[0]

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("name")
        if tag == "form":
            self.action = urljoin(self.action, attributes.get("action", ""))
        if tag in ("input", "textarea"):
            self.inputs[name] = attributes
            self._textarea = name if tag == "textarea" else None
            if attributes.get("type") not in ("radio", "checkbox") or "checked" in attributes:
                self.entries.setdefault(name, []).append(attributes.get("value", ""))

    def handle_endtag(self, tag):
        self._textarea = None

    def handle_data(self, data):
        self.text += data
        if self._textarea:
            self.entries[self._textarea] = [data]


class Chat:
    def __init__(self, client, form_id, request):
        self.client, self.url, self.request = client, f"/f/{form_id}", request
        self.after = 0
        self.post("open", **{"delivery-key": secrets.token_hex(16)})

    def post(self, action, **values):
        request = self.request | {"headers": {"Accept": "application/json"} | self.request.get("headers", {})}
        self.response = self.client.post(
            f"{self.url}/{action}", data={"after": self.after} | values, **request
        )
        self.news = self.response.json
        self.after = self.news.get("after", self.after)
        return self

    def say(self, *texts, key=None):
        for text in texts:
            self.post("say", text=text, **{"delivery-key": key or secrets.token_hex(16)})
        return self

    def press(self, keys):
        return self.post("say", keys=keys, **{"delivery-key": secrets.token_hex(16)})

    @property
    def texts(self):
        return [message["text"] for message in self.news["messages"]]
