"""Twilio's side of a stream, frame by frame, so that a test can send anything at any time."""

import json
from itertools import count
from xml.etree import ElementTree

from twilio.request_validator import RequestValidator

from webhooks.simulator import OUR_NUMBER

NUMBER = "+12025550142"
_SIDS = count(1)


class RawCall:
    def __init__(self, service, *, reports=True, sid=None):
        """With no `reports`, the relay sends no `info` frames."""
        self.service, self.reports, self.now = service, reports, 0.0
        self.sid = sid or f"CA{next(_SIDS):032x}"
        self.frames, self.queued, self.socket = [], "", None

    def post(self, url, **more):
        call = {"CallSid": self.sid, "From": NUMBER, "To": OUR_NUMBER, "CallStatus": "in-progress"}
        self.twiml = ElementTree.fromstring(self.service.webhook(url, **call | more).body)
        return self.twiml

    def dial(self):
        self.post(f"/voice/{self.service.form_id}")
        return self.connect()

    @property
    def relay(self):
        return self.twiml.find("Connect/ConversationRelay")

    @property
    def signature(self):
        token = self.service.app.config["TWILIO_TOKENS"][0]
        return RequestValidator(token).compute_signature(self.relay.get("url"), {})

    @property
    def setup(self):
        parameters = {each.get("name"): each.get("value") for each in self.relay.iter("Parameter")}
        return {"type": "setup", "callSid": self.sid, "customParameters": parameters}

    def open(self):
        self.socket, self.now, self.queued = (
            self.service.app.extensions["relay"].connect(self.signature),
            0,
            "",
        )

    def connect(self):
        self.open()
        return self.send(**self.setup)

    def send(self, type, **fields):
        """Gives the text that came back."""
        return self._take(self.socket.send(json.dumps({"type": type, **fields}), self.now))

    def info(self, name, value):
        return self.send("info", name=name, value=value) if self.reports else ""

    def wait(self, seconds):
        until, said = self.now + seconds, self._take(self.socket.tick(self.now))
        while (due := self.socket.due) is not None and due <= until:
            self.now = max(self.now, due)
            said += self._take(self.socket.tick(self.now))
        self.now = until
        return said

    def listen(self):
        """Play all that is queued."""
        played, self.queued = self.queued, ""
        if played:
            self.info("agentSpeaking", "on")
            self.now += 2
            self.info("tokensPlayed", played)
            self.info("agentSpeaking", "off")
        return played

    def cut(self, after, seconds=2):
        """Play what is queued as far as these words, and drop the rest."""
        played, self.queued = self.queued[: self.queued.index(after) + len(after)], ""
        self.info("agentSpeaking", "on")
        self.now += seconds
        self.send("interrupt", utteranceUntilInterrupt=played, durationUntilInterruptMs=int(seconds * 1000))
        self.info("agentSpeaking", "off")

    def partial(self, words):
        return self.send("prompt", voicePrompt=words, last=False)

    def final(self, words):
        self.info("clientSpeaking", "on")
        self.info("clientSpeaking", "off")
        return self.send("prompt", voicePrompt=words, last=True)

    def say(self, *answers):
        """Hear each prompt out, and answer it. Gives the last reply."""
        for words in answers:
            self.listen()
            reply = self.final(words) or ("" if self.has_ended else self.wait(3))
        return reply

    def press(self, keys):
        return "".join(self.send("dtmf", digit=key) for key in keys)

    @property
    def has_ended(self):
        return bool(self.frames) and self.frames[-1]["type"] == "end"

    def close(self, **more):
        """Close the socket, and give what the action's TwiML says."""
        if self.socket:
            self.socket.close(self.now)
        self.post(self.twiml.find("Connect").get("action"), **more)
        return " ".join(each.text for each in self.twiml.iter("Say"))

    def _take(self, messages):
        frames = [json.loads(each) for each in messages]
        self.frames += frames
        said = "".join(frame.get("token", "") for frame in frames)
        self.queued += said
        return said
