"""A form with known values and an identity check, and the API that begins its sessions."""

from tests.support.service import boiler_visit
from webhooks.simulator import THEIR_NUMBER

KEY = "a key of our own"
REMINDER = """
title: Reminder
timezone: America/New_York
summary: false
known:
  - {name: first_name, type: name}
  - {name: born, type: date, sensitive: true}
  - {name: visit, type: date}
  - {name: ticket, type: text}
greeting: "Hello, {first_name}."
fields:
  - {name: dob, type: date, question: "What is your date of birth?", verify: born}
  - {name: coming, type: yes_no, question: "Can you come on {visit}?"}
  - {name: guests, type: integer, question: "How many are coming with you?", min: 0, max: 9}
"""
ANN = {"first_name": "Ann", "born": "1980-04-23", "visit": "2090-03-15"}
BOB = {"first_name": "Bob", "born": "1975-11-30", "visit": "2090-03-16"}


def reminders(twilio):
    return boiler_visit(twilio) | {"forms": {"reminder": REMINDER}, "api_key": KEY}


def post(service, by="text", known=ANN, key=None, **body):
    headers = {"Authorization": f"Bearer {KEY}"} | ({} if key is None else {"Idempotency-Key": key})
    body = {"by": by, "to": THEIR_NUMBER, "known": known} | body
    return service.app.test_client().post("/api/forms/reminder/sessions", json=body, headers=headers)


def get(service, session_id):
    return service.client.get(f"/api/sessions/{session_id}", headers={"Authorization": f"Bearer {KEY}"})
