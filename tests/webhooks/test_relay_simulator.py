"""The simulated relay by itself, against a scripted service."""

import json
from types import SimpleNamespace

import pytest

from webhooks.simulator import InProcess, Phone, TwilioWouldRefuse
from webhooks.simulator.relay.leg import RelayLeg
from webhooks.simulator.relay.sockets import RelaySocket
from webhooks.simulator.relay.voice import spoken_words
from webhooks.simulator.twiml_reader import read_voice

URL = 'url="wss://forms.example/voice/relay"'
EAGER = (
    'dtmfDetection="true" reportInputDuringAgentSpeech="any" events="speaker-events tokens-played" '
    'speechModel="flux" partialPrompts="true"'
)


def connect(attributes=EAGER, inner="", url=URL):
    relay = f"<ConversationRelay {url} {attributes}>{inner}</ConversationRelay>"
    document = f'<Response><Connect action="/after">{relay}</Connect></Response>'
    return read_voice(document.encode(), "text/xml", "https://forms.example/voice/x")[0]


def text(token, **more):
    return {"type": "text", "token": token, "last": True, **more}


class ScriptedSocket(RelaySocket):
    now = 0.0

    def __init__(self, *frames):
        self.waiting, self.got, self.closed = list(frames), [], "no"

    def send(self, text):
        self.got.append(json.loads(text) | {"at": round(self.now, 2)})

    def receive(self, until):
        if self.waiting:
            frame = self.waiting.pop(0)
            return frame if isinstance(frame, str | bytes) else json.dumps(frame)
        self.now = max(self.now, until)
        return None

    def close(self, code):
        self.closed = code

    def story(self):
        """All since `setup`, without the times."""
        return [tuple(each.values())[each["type"] == "info" : -1] for each in self.got[1:]]


def leg_with(*frames, attributes=EAGER):
    socket = ScriptedSocket(*frames)
    return RelayLeg(connect(attributes), socket, Phone(form="x", call_sid="CA1").about_the_call()), socket


@pytest.mark.parametrize(
    ("attributes", "inner", "code"),
    [
        ('ttsProvider="Amazon" voice="Polly.Joanna"', "", 64101),
        ('voice="alice"', "", 64101),
        ('speechTimeout="2"', "", 64101),
        ('interruptible="true"', "", 64101),
        ('eotThreshold="0.95" speechModel="flux"', "", 64101),
        ('partialPrompts="true"', "", 64101),
        ('events="speaker-events,tokens-played"', "", 64101),
        ('turnDetection="true"', "", 64101),
        ("", '<Parameter name="token"/>', 64101),
        ('voice=""', "", 64106),
        ('voice="Joanna-Neural"', "", 64106),
        ('transcriptionProvider="Google" speechModel="flux"', "", 64106),
        ('ttsProvider="Amazon" voice="Joanna-Neural"', '<Language code="de-DE"/>', 64106),
        ('ttsProvider="Amazon" voice="Joanna"', '<Language code="en-GB" ttsProvider="Google"/>', 64106),
        ('language="multi" ttsProvider="Google"', "", 64106),
    ],
)
def test_settings_that_would_drop_a_real_call_are_refused(attributes, inner, code):
    with pytest.raises(TwilioWouldRefuse, match=f"error {code}"):
        connect(attributes, inner)


@pytest.mark.parametrize(
    "url", ["https://forms.example/r", "ws://forms.example/r", "wss://forms.example/r?a=1"]
)
def test_the_url_is_secure_and_has_no_query(url):
    with pytest.raises(TwilioWouldRefuse, match="64101"):
        connect(url=f'url="{url}"')


def test_the_handshake_is_signed_over_the_url_as_written():
    signatures = []
    app = SimpleNamespace(
        config={"PUBLIC_URL": "https://voiceform.example", "TWILIO_TOKENS": ["12345"]},
        extensions={"relay": SimpleNamespace(connect=signatures.append)},
        test_client=lambda: None,
    )
    with pytest.raises(TwilioWouldRefuse, match="refused the relay's signed handshake"):
        InProcess(app).socket("wss://voiceform.example/voice/relay")
    assert signatures == ["VVxMH/zJVxNbQlJXawORqV/XUGQ="]


def test_a_turn_is_reported_in_order_at_speaking_pace_and_in_clauses_of_its_own():
    leg, socket = leg_with(text("Thanks. ", last=False), text("For the table, how many?"))
    assert leg.reply(5).lines == ["Thanks.", "For the table, how many?"]
    leg.listen()
    leg.say("Just two.", {})
    assert socket.story() == [
        ("agentSpeaking", "on"),
        ("tokensPlayed", "Thanks. For the table,"),
        ("tokensPlayed", "how many?"),
        ("agentSpeaking", "off"),
        ("clientSpeaking", "on"),
        ("prompt", "Just", "en", False),
        ("prompt", "Just two", "en", False),
        ("clientSpeaking", "off"),
        ("prompt", "Just two.", "en", True),
    ]
    assert [each["at"] for each in socket.got[1:5]] == [0.3, 1.7, 2.4, 2.4]


def test_an_interruption_discards_all_that_is_queued():
    leg, socket = leg_with(text("A table for four. "), text("Is that right?"))
    leg.reply(5)
    leg.listen(2)
    leg.press("2")
    assert socket.story()[1:] == [("interrupt", "A table", 700), ("agentSpeaking", "off"), ("dtmf", "2")]
    socket.waiting.append(text("What should it be?"))
    assert leg.reply(5).cut_off == "for four. Is that right?"


def test_a_pause_makes_two_finals():
    leg, socket = leg_with()
    leg.say("202 555 0143", {2: 1.5})
    assert [each["voicePrompt"] for each in socket.got if each.get("last")] == ["202 555", "0143"]


def test_by_default_nothing_is_reported_over_speech_that_goes_on():
    leg, socket = leg_with(text("This notice goes on for a while.", interruptible=False), attributes="")
    leg.listen(1)
    leg.say("Yes.", {})
    leg.press("1")
    assert socket.story() == []


@pytest.mark.parametrize(
    "frame",
    [
        "{",
        b"{}",
        {"type": "interrupt"},
        {"type": "text"},
        text("Hello", last="true"),
        text("Hello", lang="en"),
        text("Hello", voice="Joanna"),
        {"type": "end", "handoffData": {"why": "done"}},
        {"type": "language"},
        {"type": "sendDigits", "digits": "12a"},
    ],
)
def test_a_bad_frame_is_skipped_and_ten_in_a_row_close_the_socket(frame):
    leg, socket = leg_with(*[frame] * 9, text("Hello."), *[frame] * 9)
    assert leg.reply(5).lines == ["Hello."]
    assert "64107" in socket.got[1]["description"] and leg.ending is None
    socket.waiting.append(frame)
    leg.listen()
    assert (socket.closed, leg.ending["SessionStatus"], leg.ending["ErrorCode"]) == (1007, "failed", "64105")


def test_end_loses_what_was_queued_and_hands_its_data_to_the_action():
    leg, socket = leg_with(text("Goodbye."), {"type": "end", "handoffData": "done"})
    heard = leg.reply(5)
    assert (heard.lines, heard.cut_off, socket.closed) == ([], "Goodbye.", 1000)
    assert (leg.ending["SessionStatus"], leg.ending["HandoffData"]) == ("ended", "done")


def test_a_wait_is_no_reply_and_dead_air_is_a_fault():
    leg, _ = leg_with(text("One moment."))
    with pytest.raises(TwilioWouldRefuse, match="nothing was said for 60 seconds"):
        leg.reply(60)


def test_words_join_up_to_their_text_in_any_script():
    for each in ("Four of us,  please. ", "何名様ですか。「はい」は1を、どうぞ。"):
        assert "".join(spoken_words(each)) == each and len(spoken_words(each)) > 3
