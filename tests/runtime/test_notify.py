import json
import threading

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from agents.scripted import ScriptedModel
from console.setup.doctor.notifications import check_notifications
from tests.support.mail_server import MailServer
from tests.support.receivers import Receiver
from tests.support.service import FORM, PIN, boiler_visit
from voiceform.errors import VoiceformError
from voiceform.store import tasks
from webhooks.simulator import THEIR_NUMBER

OWNER = "+12025550177"
SECRET = "whsec_" + "c2VjcmV0" * 4
BY_MAIL = FORM + "notify: {email: [owner@example.com]}"


def posting_to(*receivers, more=""):
    return FORM + f"notify: {{webhook: {[each.url for each in receivers]}{more}}}"


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio)


def test_a_call_reaches_the_export_and_a_receiver_that_verifies_it(start):
    with Receiver() as receiver:
        service = start(posting_to(receiver))
        service.call().redeliver()
        service.wait(minutes=1)

    (post,) = receiver.posts
    event = Webhook(service.run("doctor", "--webhook-secret").stdout.strip()).verify(*post)
    (exported,) = service.export()
    assert exported["answers"] == {"rooms": 4, "leaking": True, "where": "under the sink", "pin": PIN}
    assert event["type"] == "session.submitted"
    assert event["data"] == exported | {"urgent_words": None}
    with pytest.raises(WebhookVerificationError):
        Webhook(SECRET).verify(*post)


def test_a_post_is_retried_under_one_id_across_a_restart(start):
    with Receiver(500, "drop", 307) as receiver:
        first = start(posting_to(receiver), webhook_secret=SECRET)
        first.call()
        first.runtime.tick()
        assert len(receiver.posts) == 1  # it is not due yet
        first.runtime.close()

        second = start(posting_to(receiver), webhook_secret=SECRET)
        for _ in range(5):
            second.wait(minutes=2)

    assert list(receiver.arrivals.queue) == ["/hook"] * 4
    assert len({headers["webhook-id"] for _, headers in receiver.posts}) == 1
    assert all(Webhook(SECRET).verify(*post) for post in receiver.posts)
    assert second.messages("notification")[0].status == "delivered"


def test_a_post_that_was_under_way_in_a_crash_goes_again(start):
    with Receiver(500) as receiver:
        service = start(posting_to(receiver))
        service.call()
        with service.runtime.transactions.begin() as tx:
            tx.db.execute("UPDATE tasks SET lease_until = ?", [tx.now])
        service.wait(seconds=1)
        service.wait(minutes=1)
    assert len(receiver.posts) == 2


def test_retries_end_after_a_day_and_the_owner_can_redeliver(start):
    with Receiver(*[503] * 11) as receiver:
        service, minutes = start(posting_to(receiver)), 0
        service.call()
        while (message := service.messages("notification")[0]).status == "queued":
            service.wait(minutes=10)
            minutes += 10
        assert 22 < minutes / 60 < 26
        assert (message.status, message.error) == ("failed", "the receiver answered 503")

        service.runtime.outbox.redeliver(message.id)
        assert service.messages("notification")[0].status == "delivered"
        assert receiver.posts[-1][1]["webhook-id"] == receiver.posts[0][1]["webhook-id"]
        with pytest.raises(VoiceformError, match="did not get through"):
            service.runtime.outbox.redeliver(message.id)


def test_a_slow_receiver_holds_up_neither_texts_nor_other_receivers(start, twilio):
    with Receiver(*["hang"] * 6) as slow, Receiver() as quick:
        service = start(posting_to(slow, quick, more=f', text: ["{OWNER}"]'), background=True)
        for _ in range(6):
            service.call()
        assert len(twilio.wait_for_messages(6)) == 6
        assert [quick.arrivals.get(timeout=10) for _ in range(6)] == ["/hook"] * 6
        assert len(slow.posts) == 1
        slow.release.set()


def test_a_post_waits_for_the_audit(start):
    go_on = threading.Event()

    class SlowAuditor(ScriptedModel):
        def reply(self, request):
            if request.agent == "auditor":
                go_on.wait(10)
            return super().reply(request)

    model = SlowAuditor()
    model.queue("auditor", {"report": {"summary": "Four rooms, dry.", "problems": []}})
    with Receiver() as receiver:
        service = start(posting_to(receiver), model=model, background=True)
        caller = service.caller()
        caller.dial()
        for keys in ("4#", "2", f"{PIN}#"):
            caller.press(keys)
        with service.runtime.database.read() as db:
            assert not tasks.has_next(db, "webhook", service.now, may_repeat=True, in_order=False)
        go_on.set()
        receiver.arrivals.get(timeout=10)
    assert json.loads(receiver.posts[0][0])["data"]["audit"]["summary"] == "Four rooms, dry."


def test_an_urgent_session_is_reported_at_once_and_again_on_a_second_alarm(start, twilio):
    with Receiver() as receiver:
        service = start(posting_to(receiver, more=f', text: ["{OWNER}"]'))
        caller = service.caller()
        caller.dial()
        caller.say("I smell gas in the hall")
        caller.say("I really smell gas")

    (text, _), (post, second) = twilio.messages, receiver.posts
    assert post[1]["webhook-id"] != second[1]["webhook-id"]
    assert text["Body"].startswith("URGENT. Boiler visit")
    assert THEIR_NUMBER in text["Body"] and "I smell gas in the hall" in text["Body"]
    event = json.loads(post[0])
    assert (event["type"], event["data"]["status"]) == ("session.urgent", "in_progress")


def test_a_text_is_short_and_no_answer_sits_in_the_outbox(start, twilio):
    service = start(FORM + f'notify: {{text: ["{OWNER}", "{OWNER}"]}}')
    service.call(where="under the sink " * 60)

    (text,) = twilio.messages
    assert text["To"] == OWNER and "Rooms: 4" in text["Body"] and len(text["Body"]) <= 300
    assert "sink" not in service.messages("notification")[0].body
    service.call()
    assert "sink" in twilio.messages[1]["Body"] and PIN not in twilio.messages[1]["Body"]


def test_a_trial_tells_nobody(start, twilio):
    with Receiver() as receiver:
        service = start(posting_to(receiver, more=f', text: ["{OWNER}"], email: [a@example.com]'))
        service.call(where="I smell gas", trial=True)
        service.wait(minutes=1)
    assert service.messages("notification") == receiver.posts == twilio.messages == []


@pytest.mark.parametrize("scheme", ["smtps", "smtp+starttls"])
def test_mail_goes_over_tls_to_a_server_that_is_trusted(start, monkeypatch, scheme):
    with MailServer(scheme, password="p/w") as server:
        service = start(BY_MAIL, smtp_url=f"{scheme}://me%40example.com:p%2Fw@localhost:{server.port}")
        service.call()
        assert "certificate" in service.messages("notification")[0].error
        monkeypatch.setenv("SSL_CERT_FILE", "mail.pem")
        service.wait(minutes=1)
    assert server.logins == [("me@example.com", "p/w", True)]
    assert [mail["From"] for mail in server.mails] == ["me@example.com"]


def test_mail_is_not_sent_in_the_clear_when_tls_was_asked_for(start):
    with MailServer() as server:
        service = start(BY_MAIL, smtp_url=f"smtp+starttls://me:pw@localhost:{server.port}")
        service.call()
    assert server.logins == server.mails == []
    assert "does not offer the TLS" in service.messages("notification")[0].error


def test_mail_keeps_words_out_of_headers_and_secrets_out_of_all_of_it(start):
    form = BY_MAIL.replace("Boiler visit", r'"点検\nBcc: title@example.com"')
    with MailServer() as server:
        service = start(
            form, smtp_url=f"smtp://localhost:{server.port}", mail_from="Forms <forms@example.com>"
        )
        service.text("hi", "4", "yes", "台所\r\nBcc: words@example.com\r\n.\r\nRooms: 9", "yes", PIN)

    (mail,) = server.mails
    lines = mail.get_content().splitlines()
    assert mail["Bcc"] is None and mail["To"] == "owner@example.com"
    assert mail["Subject"].startswith("点検 Bcc:")
    assert "Where: 台所 Bcc: words@example.com . Rooms: 9" in lines
    assert "Door code: •••" in lines and PIN not in mail.get_content()


@pytest.mark.parametrize(
    ("replies", "status", "mails"),
    [
        ({"rcpt": "450 later"}, "queued", 0),
        ({"rcpt": "550 no"}, "failed", 0),
        ({"data": "451 later"}, "queued", 0),
        ({"data": "554 spam"}, "failed", 0),
        ({"data": None}, "unknown", 1),
    ],
)
def test_mail_is_retried_only_when_it_surely_did_not_go(start, replies, status, mails):
    with MailServer(**replies) as server:
        service = start(BY_MAIL, smtp_url=f"smtp://localhost:{server.port}")
        service.call()
        service.wait(minutes=1)
    assert (service.messages("notification")[0].status, len(server.mails)) == (status, mails)


@pytest.mark.parametrize(
    ("server", "name", "said"),
    [
        ({"password": "right"}, "me:wrong@", "refused the name or password"),
        ({"password": "right"}, "", "wants TLS or a sign-in"),
        ({"tls": "smtp+starttls"}, "", "wants TLS or a sign-in"),
        ({"password": "clé"}, "me:cl%C3%A9@", "only ASCII"),
        ({"mail": "553 not yours"}, "", "turned down VOICEFORM_MAIL_FROM"),
    ],
)
def test_a_mail_server_that_will_not_have_us_says_why_in_the_log_and_in_doctor(start, server, name, said):
    with MailServer(**server) as server:
        service = start(BY_MAIL, smtp_url=f"smtp://{name}localhost:{server.port}")
        service.call()
        (diagnosis,) = check_notifications(service.settings, [])
    assert said in service.messages("notification")[0].error and said in diagnosis.message
    assert server.mails == []


@pytest.mark.parametrize("utf8", [False, True])
def test_a_name_in_any_script_goes_and_such_an_address_where_the_server_takes_it(start, utf8):
    with MailServer(utf8=utf8) as server:
        form = FORM + "notify: {email: [owner@example.com, zoë@example.com]}"
        service = start(
            form, smtp_url=f"smtp://localhost:{server.port}", mail_from="Café <forms@example.com>"
        )
        service.call(where="près de l'évier")
    assert [mail["To"] for mail in server.mails] == ["owner@example.com", "zoë@example.com"][: 1 + utf8]
    for mail in server.mails:
        assert mail["From"] == "Café <forms@example.com>" and "près de l'évier" in mail.get_content()
    assert service.messages("notification")[1].cause == (None if utf8 else "smtp_ascii")


def test_mail_with_no_server_fails_with_the_fix(start):
    service = start(BY_MAIL)
    service.call()
    assert "failed (there is no mail server: set VOICEFORM_SMTP_URL)" in service.run("log", "last").stdout
