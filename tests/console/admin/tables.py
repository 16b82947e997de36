"""Bookings, and reading a table's page as its owner does."""

import csv
import html
import io
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from werkzeug.datastructures import MultiDict

from tests.console.admin.owner import newest
from voiceform.dialogue.inputs import PageSent
from voiceform.store.sessions import Party

# A Thursday, when it is Friday already in UTC.
EVENING = datetime(2036, 12, 25, 20, 0, tzinfo=ZoneInfo("America/New_York"))
DINNER = """
title: Dinner
languages: [en-US, ja-JP]
timezone: America/New_York
summary: false
fields:
  - {name: guests, type: integer, label: Guests, min: 1, max: 12}
  - {name: day, type: date, label: Day, when: future}
  - {name: time, type: time, label: Time, min: "12:00", max: "22:00"}
  - name: seat
    type: choice
    label: Seat
    options: [{value: in, label: Indoors}, {value: b2, label: {en: Terrace, ja: テラス}}]
  - {name: allergic, type: yes_no, label: Allergic, allow: [dont_know]}
  - {name: foods, type: text, label: Foods, ask_if: allergic}
  - {name: name, type: name, label: Name}
  - {name: deposit, type: calculated, label: Deposit, value: "guests * 5"}
"""
USUAL = {"guests": 2, "day": "2036-12-26", "time": "19:30", "seat": "in", "allergic": "no", "name": "Al Roe"}
TABLE = "/admin/forms/visit/results"


def send(service, entries, number=None, *, stays=False):
    """A session, a minute after the one before, that sends these entries from a page. Gives its id."""
    service.wait(minutes=1)
    sent = {path: value if isinstance(value, list) else [str(value)] for path, value in entries.items()}
    with service.runtime.transactions.begin() as tx:
        session = service.runtime.turns.open(tx, service.runtime.forms.get("visit"), Party(number), "page")
        service.runtime.turns.take(tx, session, "page", PageSent(sent, stays=stays))
    assert stays or newest(service).status == "completed"
    return session.id


def book(service, number=None, *, stays=False, **entries):
    return send(service, USUAL | entries, number, stays=stays)


def rows(page):
    """Each as a dict, by heading."""
    assert page.status_code == 200, page.text
    head, *body = [
        [_text(cell) for cell in re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row, re.DOTALL)]
        for row in re.findall(r"<tr\b.*?</tr>", page.text, re.DOTALL)
    ] or [[]]
    return [dict(zip(head, row, strict=True)) for row in body]


def shown(owner, query="", column="Name"):
    return [row[column] for row in rows(owner.get(f"{TABLE}?{query}"))]


def downloaded(owner, page, format="csv", **more):
    """What the page's own Download form gives."""
    form = re.search(r'<form id="download".*?</form>', page.text, re.DOTALL)[0]
    hidden = [
        tuple(map(html.unescape, each)) for each in re.findall(r'hidden" name="(.*?)" value="(.*?)"', form)
    ]
    return owner.client.get(
        "/admin/download", query_string=MultiDict([*hidden, ("format", format), *more.items()])
    )


def csv_rows(response):
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))


def _text(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup.replace("</bdi><bdi", "</bdi>\n<bdi"))).strip()
