"""Forms that know things, and ways through them."""

from tests.support.service import PIN
from voiceform.dialogue.inputs import Arrival
from voiceform.store import attention, links, submissions
from voiceform.store.sessions import Party

BORN = "1980-04-05"
ANN = {"first_name": "Ann", "born": BORN, "patient": "00417", "mobile": "+12025550188"}
FREE = {"options": [{"value": "t1", "label": "Early"}, {"value": "t2", "label": "Late"}]}
BOOKED = {"known": {"ticket": "K-7"}}

CLINIC = """
title: "Check-up for {first_name}"
summary: false
known:
  - {name: first_name, type: name}
  - {name: born, type: date}
  - {name: patient, type: text}
  - {name: mobile, type: phone}
fields:
  - {name: dob, type: date, label: Born on, question: "Date of birth?", verify: born}
  - {name: mood, type: integer, label: "Mood of {first_name}", min: 0, max: 3, allow: [dont_know]}
  - {name: score, type: calculated, value: "mood * 2"}
  - {name: birthday, type: calculated, value: "dob"}
  - {name: low, type: note, question: "Score {score}: a nurse will call.", ask_if: "score >= 4", alert: true}
  - {name: lower, type: note, question: "Today.", ask_if: "score >= 6", alert: true, outcome: see_nurse}
  - {name: room, type: choice, options: [Red, Green, Blue], shuffle: true}
  - name: people
    type: repeat
    label: Person
    fields:
      - {name: age, type: integer, label: Age, question: "How old is person {index}?", allow: [refused]}
      - {name: months, type: calculated, value: "age * 12"}
"""
THROUGH_THE_CLINIC = ("April 5 1980", "three", "green", "41", "yes", "9", "yes", "I'd rather not say", "no")


def tables(url, extra=""):
    return f"""
title: Tables
summary: false
submit_to: {url}
closing: "Booked as {{ticket}}."
known: [{{name: ticket, type: text}}, {{name: until, type: date}}]
{extra}
fields:
  - {{name: guests, type: integer, question: "How many?", min: 1, max: 9}}
  - {{name: free, type: lookup, url: "{url}", send: [guests]}}
  - {{name: slot, type: choice, question: "Which time?", options_from: free}}
  - {{name: asked_at, type: calculated, value: "now()"}}
  - {{name: pin, type: code, question: "Your PIN?", sensitive: true}}
"""


def book(service, **phone):
    """Go through `tables` by phone, and return the last thing heard."""
    caller = service.caller(**phone)
    caller.dial()
    caller.say("four")
    caller.say("late")
    return caller.press(f"{PIN}#")


def knowing(service, known, *texts):
    """A session with these known values, in which these texts have been sent."""
    runtime = service.runtime
    with runtime.transactions.begin() as tx:
        session = runtime.turns.open(tx, runtime.forms.get(service.form_id), Party(), "sms", known)
        runtime.turns.take(tx, session, "sms", Arrival(language="en-US"))
        link = f"/l/{links.issue(tx.db, session.id)}"
    for text in texts:
        service.text_into(link, text)
    return session.id


def marks(service):
    """Those of the latest session."""
    with service.runtime.database.read() as db:
        (record,) = submissions.latest(db, 1)
        return list(attention.marks(db, [record.id])[record.id])
