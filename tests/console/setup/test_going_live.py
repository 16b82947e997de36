import socket
import threading
from pathlib import Path

import pytest
from werkzeug.serving import make_server

from console.setup.account import why_unfit
from tests.support.mail_server import MailServer
from tests.support.model_server import ModelServer, agreeable
from tests.support.receivers import Receiver
from tests.support.service import FORM, voiceform
from voiceform.settings import Settings
from webhooks.simulator import OUR_NUMBER

BASE = "https://forms.example"


@pytest.fixture
def live(start, twilio):
    """A connected number, and a server at the public URL."""
    server = make_server("127.0.0.1", 0, None)
    service = start(public_url=f"http://127.0.0.1:{server.port}")
    server.app = service.app
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    twilio.add_number(OUR_NUMBER)
    service.run("connect", "visit", "--yes")
    yield service
    server.shutdown()


def failures(service, **env):
    result = voiceform("doctor", env=service.env | env)
    failed = [line for line in result.stdout.splitlines() if line.startswith("failed")]
    assert result.exit_code == (1 if failed else 0)
    return "\n".join(failed)


def test_connect_shows_the_change_and_makes_it_only_when_told_to(service, twilio):
    number = twilio.add_number(OUR_NUMBER, voice_url="https://old.example/voice", sms_method="GET")
    other = twilio.add_number("+12025550101")

    asked = service.run("connect", "visit", "--number", "(202) 555-0100")
    assert f"- https://old.example/voice\n  + {BASE}/voice/visit\n" in asked.stdout
    assert asked.exit_code == 1 and number["voice_url"] == "https://old.example/voice"

    assert service.run("connect", "visit", "--number", OUR_NUMBER, "--yes").exit_code == 0
    assert (
        number.items()
        >= {
            "voice_url": f"{BASE}/voice/visit",
            "voice_fallback_url": f"{BASE}/voice/visit/fallback",
            "status_callback": f"{BASE}/voice/visit/status",
            "sms_url": f"{BASE}/sms/visit",
            "sms_fallback_url": f"{BASE}/sms/visit",
            "sms_method": "POST",
        }.items()
    )
    assert other["voice_url"] is None
    assert "already points at visit" in service.run("connect", "visit", "--number", OUR_NUMBER).stdout
    assert "Choose a number" in service.run("connect", "visit", "--yes").stderr


def test_connect_warns_of_what_overrides_the_urls_and_of_a_number_without_texts(service, twilio):
    number = twilio.add_number(OUR_NUMBER, trunk_sid="TK1", capabilities={"voice": True, "sms": False})
    shown = service.run("connect", "visit", "--yes").stdout
    assert "SIP trunk TK1" in shown and "sends no texts" in shown and number["sms_url"] is None


@pytest.mark.parametrize(
    ("args", "env", "why"),
    [
        (["visit", "--number", "+12025550199"], {}, f"It has {OUR_NUMBER}"),
        (["booking"], {}, "there first"),
        (["visit"], {"TWILIO_AUTH_TOKEN": "wrong"}, "Twilio refused"),
        (["visit"], {"VOICEFORM_PUBLIC_URL": ""}, "VOICEFORM_PUBLIC_URL is not set"),
        (["visit"], {"VOICEFORM_PUBLIC_URL": "https://my_forms.example"}, "underscore"),
    ],
)
def test_connect_changes_nothing_that_could_not_work(service, twilio, args, env, why):
    number = twilio.add_number(OUR_NUMBER)
    assert why in voiceform("connect", *args, "--yes", env=service.env | env).stderr
    assert number["voice_url"] is None


def test_an_address_on_this_machine_needs_a_tunnel():
    assert "Start a tunnel" in why_unfit(Settings.isolated(public_url="http://localhost:8000"))
    assert why_unfit(Settings.isolated(public_url=BASE)) is None


def test_doctor_contacts_nobody_when_nothing_is_set(monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("doctor made a connection"))
    result = voiceform("doctor")
    assert result.exit_code == 0
    assert "the simulator stands in" in result.stdout and "rules alone" in result.stdout
    assert list(Path().iterdir()) == []


def test_doctor_passes_a_sound_set_up_and_leaves_no_trace(live, twilio):
    with ModelServer(answer=agreeable) as models, MailServer() as mail, Receiver() as receiver:
        live.write_form(FORM + f"notify: {{email: [a@example.com], webhook: ['{receiver.url}']}}")
        env = live.env | models.environment() | {"VOICEFORM_SMTP_URL": f"smtp://localhost:{mail.port}"}
        result = voiceform("doctor", env=env)

    assert result.exit_code == 0
    for said in (
        "took a signed request",
        "points at visit",
        "called a tool",
        "mail server",
        "--webhook-secret",
    ):
        assert said in result.stdout
    assert "whsec_" not in result.stdout and twilio.auth_token not in result.stdout
    assert live.export("--partial", "--trials") == twilio.messages == mail.mails == receiver.posts == []


@pytest.mark.parametrize(
    ("env", "fix"),
    [
        ({"TWILIO_AUTH_TOKEN": "wrong"}, "Restart it with the TWILIO_AUTH_TOKEN"),
        ({"TWILIO_ACCOUNT_SID": "AC1"}, "Copy both again"),
        ({"TWILIO_ACCOUNT_SID": ""}, "Set both or neither"),
        ({"VOICEFORM_PUBLIC_URL": ""}, "address of your tunnel"),
        ({"VOICEFORM_SMS_FROM": "+12025550199"}, "cannot text from"),
        ({"VOICEFORM_SMS_COUNTRIES": "USA"}, "Use codes such as"),
        ({"VOICEFORM_FORMS": "missing"}, "correct VOICEFORM_FORMS"),
        ({"VOICEFORM_DB": "forms/visit.yaml"}, "Check VOICEFORM_DB"),
        ({"VOICEFORM_AGENTS": "always"}, "Set GEMINI_API_KEY"),
        ({"VOICEFORM_SMTP_URL": "mail:25"}, "is not like smtps://"),
    ],
)
def test_doctor_gives_a_fix_for_a_wrong_setting(live, env, fix):
    assert fix in failures(live, **env)


@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"voice_url": "https://old.example/voice/visit"}, "wrong voice_url. Run: voiceform connect visit"),
        ({"voice_url": None, "sms_url": None}, f"Run: voiceform connect visit --number {OUR_NUMBER}"),
        ({"voice_application_sid": "AP1"}, "TwiML app AP1"),
    ],
)
def test_doctor_gives_a_fix_for_a_number_that_leads_elsewhere(live, twilio, change, fix):
    twilio.numbers[OUR_NUMBER].update(change)
    assert fix in failures(live)


@pytest.mark.parametrize(("answer", "fix"), [(308, "final address"), (200, "its port"), ("drop", "Start")])
def test_doctor_knows_when_the_public_url_is_not_us(live, answer, fix):
    with Receiver(answer) as stranger:
        assert fix in failures(live, VOICEFORM_PUBLIC_URL=stranger.url)


def test_doctor_names_a_broken_form_a_bad_key_and_a_misspelt_setting(live, twilio):
    live.write_form("title: [", "broken")
    with ModelServer(answer=lambda _: {"fail": "setup"}) as models:
        failed = failures(live, **models.environment())
    assert "broken.yaml:" in failed and "GEMINI_API_KEY" in failed

    Path(".env").write_text("VOICEFORM_RETENSION_DAYS=30")
    twilio.account["type"] = "Trial"
    shown = live.run("doctor").stdout
    assert 'Did you mean "VOICEFORM_RETENTION_DAYS"?' in shown
    assert "A trial account cannot run a form" in failures(live)


def test_a_messaging_service_that_takes_the_numbers_texts_is_named(live, twilio):
    twilio.add_service("+12025550101")
    twilio.add_service(OUR_NUMBER, defers=True)
    assert failures(live) == ""
    ours = twilio.services[1]
    ours |= {
        "use_inbound_webhook_on_number": False,
        "inbound_request_url": twilio.numbers[OUR_NUMBER]["sms_url"],
    }
    assert failures(live) == ""
    ours["inbound_request_url"] = None
    assert ours["sid"] in failures(live) and "Defer to sender" in live.run("connect", "visit").stdout

    twilio.services = None
    unseen = live.run("doctor")
    assert unseen.exit_code == 0 and "did not list the account's Messaging Services" in unseen.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_env_file_is_read_in_any_unicode_encoding(encoding):
    Path(".env").write_text("VOICEFORM_DB=café.db\r\nVOICEFORM_RETENSION_DAYS=30\r\n", encoding)
    shown = voiceform("doctor").stdout
    assert "café.db" in shown and "VOICEFORM_RETENSION_DAYS" in shown


@pytest.mark.parametrize("command", ["doctor", "check"])
def test_an_env_file_in_an_older_encoding_is_refused(command):
    Path(".env").write_text("VOICEFORM_DB=café.db", "latin-1")
    result = voiceform(command)
    assert (result.exit_code, "Save it as UTF-8" in result.output) == (1, True)
