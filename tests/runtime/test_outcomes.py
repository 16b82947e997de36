"""What the owner is told of outcomes, alerts and hand-overs."""

import threading

import pytest

from agents.scripted import ScriptedModel
from tests.support.knowing import ANN, CLINIC, THROUGH_THE_CLINIC, knowing, marks
from tests.support.mail_server import MailServer
from tests.support.receivers import Receiver
from tests.support.service import boiler_visit, eventually, form_of

EMERGENCY = "{name: gas, type: note, question: Hold on., then: operator, outcome: emergency}"


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio)


def test_an_alert_is_sent_at_once_and_no_text_or_mail_holds_what_was_verified(start):
    with MailServer() as server:
        notify = "notify: {text: ['+12025550177'], email: [owner@example.com]}"
        service = start(CLINIC + notify, smtp_url=f"smtp://127.0.0.1:{server.port}")
        knowing(service, ANN, *THROUGH_THE_CLINIC[:2])
        (alert,) = service.texts()
        assert alert.startswith("URGENT. Check-up for Ann") and "Alert: Score 6: a nurse will call." in alert
        knowing(service, ANN, *THROUGH_THE_CLINIC)

    mail = server.mails[-1].get_content()
    for line in (
        "Outcome: see_nurse",
        "Patient: 00417",
        "Born on: •••",
        "Mood of Ann: 3",
        "Score: 6",
        "Person 2 - Age: 9; Months: 108",
        "Person 3 - Age: Prefer not to say",
    ):
        assert line in mail.splitlines()
    everything = alert + "".join(service.texts()) + "".join(each.get_content() for each in server.mails)
    assert "1980" not in everything and "April" not in everything


def test_a_hand_over_is_notified_before_the_audit_and_again_if_nobody_picks_up(start):
    model, audit = ScriptedModel(), threading.Event()
    reply = model.reply
    model.reply = lambda request: (request.agent == "auditor" and audit.wait(30), reply(request))[1]
    with Receiver() as receiver:
        extra = f"operator: '+12025550199'\nnotify: {{webhook: [{receiver.url}]}}"
        form = form_of("{name: rooms, type: integer, verbatim: true}", EMERGENCY, extra=extra)
        service = start(form, model=model, background=True)
        caller = service.caller()
        caller.dial()
        assert caller.say("four").transfer
        eventually(lambda: receiver.posts)
        assert service.column("SELECT kind FROM tasks WHERE kind = 'audit'")
        assert "nobody picked up" in caller.end_transfer("no-answer").text
        eventually(lambda: len(receiver.posts) == 2)
        audit.set()

    assert [body["type"] for body in receiver.bodies] == ["session.submitted", "session.unanswered"]
    assert receiver.bodies[0]["data"]["outcome"] == "emergency"
    assert "unanswered" in marks(service)


def test_a_session_that_could_not_go_on_needs_attention(start):
    service = start(CLINIC)
    knowing(service, ANN, *["May 6 1981"] * 3)
    assert marks(service) == ["unverified"]
    service.write_form(form_of("{name: rooms, type: integer, if_missed: end}"))
    service.wait(seconds=5)
    knowing(service, {}, "purple", "orange", "green")
    assert ("unresolved" in marks(service), service.export("--partial")[1]["outcome"]) == (True, "unresolved")
