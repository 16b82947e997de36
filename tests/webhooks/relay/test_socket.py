import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from twilio.request_validator import RequestValidator
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from console.setup.server import listen, serve_in_thread
from tests.support.service import form_of, voiceform
from tests.webhooks.relay.line import RawCall
from tests.webhooks.relay.test_no_waiting import VAGUE, Reviewer
from tests.webhooks.relay.test_turn_taking import FLOOR, ROOMS
from webhooks.relay.service import Relay

LANGUAGES = "languages: [en-GB, es-MX, fr-FR, de-DE, ja-JP, it-IT]"


@pytest.fixture
def ringing(service):
    call = RawCall(service)
    call.post("/voice/booking")
    call.open()
    return call


@pytest.fixture
def served(start):
    """A service on a real port, with a model."""
    with ExitStack() as stack:
        listener = stack.enter_context(listen("127.0.0.1", 0))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        service = start(form_of(ROOMS, FLOOR), public_url=url, background=True, model=Reviewer())
        stack.enter_context(serve_in_thread(service.app, listener))
        yield service


def socket_of(call, signature=None):
    return connect(
        call.relay.get("url"), additional_headers={"X-Twilio-Signature": signature or call.signature}
    )


def reply(socket):
    frames = [json.loads(socket.recv(30))]
    while not frames[-1]["last"] or frames[-1].get("preemptible"):
        frames.append(json.loads(socket.recv(30)))
    return "".join(frame["token"] for frame in frames)


def test_the_signature_is_of_the_socket_url_as_written(start):
    relay = Relay(start(public_url="https://voiceform.example").runtime, ("old", "12345"))
    assert relay.admits("VVxMH/zJVxNbQlJXawORqV/XUGQ=")
    as_https = RequestValidator("12345").compute_signature("https://voiceform.example/voice/relay", {})
    assert not any(map(relay.admits, [as_https, "", "é"]))


def test_a_token_opens_one_socket_for_its_own_call(ringing, service):
    other = RawCall(service)
    other.post("/voice/booking")
    for change in ({"callSid": ringing.sid}, {"customParameters": {}}, {"customParameters": {"token": "9é"}}):
        other.open()
        assert other.send(**other.setup | change) == "" and other.socket.close_code == 1008
    assert ringing.send(**ringing.setup) and other.connect()
    assert other.connect() == "" and other.socket.close_code == 1008


@pytest.mark.parametrize("lapse", ["time", "hang_up", "action"])
def test_an_unused_token_lapses(ringing, lapse):
    setup, action = ringing.setup, ringing.twiml.find("Connect").get("action")
    if lapse == "time":
        ringing.service.wait(minutes=6)
    else:
        ringing.post(action, CallStatus="completed" if lapse == "hang_up" else "in-progress")
    assert ringing.send(**setup) == "" and ringing.socket.close_code == 1008


def test_nothing_counts_before_setup_which_must_come_soon(ringing):
    assert ringing.final("four") + ringing.wait(4.9) == "" and ringing.socket.close_code is None
    ringing.wait(0.2)
    assert ringing.socket.close_code == 1008 and ringing.service.answers() == {}


def test_unknown_and_malformed_messages_are_survived(dial):
    call = dial()
    call.listen()
    shapes = [{"type": "new"}, {"type": ["prompt"]}, {"type": "prompt"}, {"type": "prompt", "voicePrompt": 4}]
    shapes += [{"type": "dtmf", "digit": digit} for digit in ("", "12", "1\n", None)]
    shapes += [{"type": "interrupt", "durationUntilInterruptMs": "x"}, {"type": "error"}, call.setup, [], 7]
    for message in ["", "{", "[" * 5000, *map(json.dumps, shapes)]:
        assert call.socket.send(message, call.now) == []
    assert "Which day?" in call.final("four\x00")


def test_too_many_messages_close_the_socket_but_a_long_call_does_not(dial):
    call = dial()
    for _ in range(1000):
        call.now += 0.03
        call.socket.send("{}", call.now)
    assert call.socket.close_code is None
    for _ in range(501):
        call.socket.send("{}", call.now)
    assert call.socket.close_code == 1008


def test_text_is_never_markup(dial):
    call = dial(form_of("{name: a, type: text, question: 'Tom & <break time=\"9s\"/> Jerry?'}"))
    assert "Tom &" in call.queued and not {"<", ">"} & set(call.queued)


def test_each_language_has_a_provider_that_fits_its_voice_and_model(start):
    Path("forms").mkdir()
    Path("forms/it-IT.locale.yaml").write_text("name: Italiano\nvoice: Google.it-IT-Neural2-A")
    call = RawCall(start(form_of(ROOMS, extra=LANGUAGES)))
    call.post("/voice/booking")
    names = ("ttsProvider", "voice", "transcriptionProvider", "speechModel")
    languages = {each.get("code"): tuple(map(each.get, names)) for each in call.relay.iter("Language")}
    assert len(languages) == 6 and languages["en-GB"] == tuple(map(call.relay.get, names))
    assert languages["en-GB"] == ("Amazon", "Amy-Neural", "Deepgram", "flux")
    assert languages["ja-JP"] == ("Amazon", "Kazuha-Neural", "Deepgram", "nova-2-general")
    assert languages["it-IT"] == ("Google", "it-IT-Neural2-A", "Google", "telephony")


def test_a_voice_that_only_say_has_keeps_the_form_on_gather(start):
    Path("forms").mkdir()
    Path("forms/it-IT.locale.yaml").write_text("name: Italiano\nvoice: alice")
    service = start(form_of(ROOMS, extra=LANGUAGES), twilio=None, public_url=None)
    assert RawCall(service).post(f"{service.runtime.public_url}/voice/booking").find("Gather") is not None
    assert "alice" in service.run("doctor").stdout


def test_gather_is_the_default_and_only_a_trial_can_choose(start):
    service = start(calls="gather")
    assert RawCall(service).post("/voice/booking", SimulatedCalls="stream").find("Connect") is None
    trial = RawCall(service)
    trial.post("/voice/booking", SimulatedCalls="stream", Simulated="true")
    assert "How many?" in trial.connect()


def test_a_call_over_a_real_socket(served):
    call = RawCall(served)
    call.post(f"{served.runtime.public_url}/voice/booking")
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(call, "wrong")
    with socket_of(call) as socket:
        socket.send(json.dumps(call.setup))
        assert "How many rooms?" in reply(socket)
        socket.send(b"\xff")
        socket.send(json.dumps({"type": "prompt", "voicePrompt": VAGUE, "last": True}))
        assert "5" in reply(socket) and served.answers() == {"rooms": "5"}
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.send("x" * 100_000)
            socket.recv(30)
    call.close(SessionStatus="failed")
    with socket_of(call) as socket:
        socket.send(json.dumps(call.setup))
        assert "5" in reply(socket)


def test_doctor_opens_the_socket_as_twilio_would(served):
    def finding(**env):
        lines = voiceform("doctor", env=served.env | {"COLUMNS": "300"} | env).stdout.splitlines()
        return next(line for line in lines if "Streaming" in line)

    assert "took a signed handshake" in finding()
    assert "refused a signed handshake" in finding(TWILIO_AUTH_TOKEN="other")
