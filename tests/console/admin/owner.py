"""The owner at the console, through Flask's test client."""

import html
import re
from urllib.parse import urljoin

from voiceform.store import submissions

PASSWORD = "correct horse, 馬"
BIKES = """
title: Bike repair
summary: false
fields:
  - {name: kind, type: choice, label: Bike, question: "What kind of bike?", options: [Road, Mountain]}
  - {name: wheels, type: integer, label: Wheels, question: "How many wheels are bent?", max: 2}
"""
ASKS = {"ask_options": {"question": "Do you take electric bikes?", "options": ["Yes", "No"]}}
DRAFTS = {"propose_form": {"form": BIKES}}


class Owner:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, path, **query):
        return self._followed(self.client.get(path, query_string=query or None))

    def post(self, path, headers=None, **entries):
        """With a CSRF token, as a form on a page would have."""
        token = re.search(r'name="csrf_token" value="([^"]+)"', self.get("/admin/sign-in").text)[1]
        return self._followed(self.client.post(path, data={"csrf_token": token, **entries}, headers=headers))

    def sign_in(self, password=PASSWORD):
        return self.post("/admin/sign-in", password=password)

    @property
    def is_signed_in(self):
        return self.client.get("/admin").status_code == 200

    def listed(self, **query):
        return session_ids(self.get("/admin", **query))

    def _followed(self, response):
        """The test client cannot follow a relative redirect."""
        while response.status_code == 303:
            response = self.client.get(urljoin(response.request.path, response.location))
        return response


def words(response):
    """What a page says."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def session_ids(response):
    return re.findall(r'href="admin/sessions/(\w+)"', response.text)


def newest(service):
    with service.runtime.database.read() as db:
        return submissions.latest(db, 1)[0]
