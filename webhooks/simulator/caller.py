"""A person with a phone, and Twilio between them and the service."""

import re
import secrets
import time
from collections.abc import Sequence
from email.utils import formatdate
from typing import Any
from urllib.parse import quote

from flask import Flask
from pydantic import BaseModel

from webhooks.simulator.inbox import Inbox, Standing
from webhooks.simulator.pages import Page
from webhooks.simulator.pictures import PictureSource, media_parameters
from webhooks.simulator.play import Heard, keyed, play
from webhooks.simulator.twiml_reader import read_messages, read_voice
from webhooks.simulator.verbs import Dial, Gather, Verb
from webhooks.simulator.wire import InProcess, Response, SimulatorError, Timing, Wire

# From the range that is kept for fiction.
THEIR_NUMBER = "+12025550143"
OUR_NUMBER = "+12025550100"
HIDDEN = "+266696687"  # ANONYMOUS on a keypad, which is how a withheld number often arrives

_ACCOUNT = "AC" + "0" * 32
_PATIENCE_SECONDS = 60  # longer than any agent's deadline
_POLL_SECONDS = 0.05


class Phone(BaseModel, extra="forbid"):
    """All that a `Caller` remembers. Keep it as JSON to go on in another request."""

    form: str | None  # None texts /sms, where the first word picks the form
    number: str = THEIR_NUMBER
    our_number: str = OUR_NUMBER
    trial: bool = True
    vouched: bool = False  # the carrier vouches for the number
    outbound: bool = False  # the service calls this phone
    parameters: dict[str, str] = {}  # added to every webhook

    call_sid: str | None = None  # of the latest call
    call_began: float = 0.0
    verbs: list[Verb] = []  # the <Gather> or <Dial> that is waiting, and all after it
    texting: bool = False  # the latest input was a text
    link: str | None = None  # the latest that came


class Caller:
    """Keywords to `dial`, `say`, `press`, `silence`, `hang_up` and `text` are raw Twilio parameters."""

    def __init__(self, service: Flask | Wire, form: str | Phone | None, **phone: Any) -> None:
        """`phone` takes any of `Phone`'s settings, such as `number=HIDDEN` or `trial=False`."""
        self.wire = service if isinstance(service, Wire) else InProcess(service)
        self.phone = form if isinstance(form, Phone) else Phone(form=form, **phone)
        self.turns: list[float] = []  # the seconds that each turn of a call took
        self.webhooks: list[Timing] = []
        self.standing: Standing | None = None  # as of the latest look at the inbox
        self._unread: list[str] = []
        self._last: tuple[str, dict[str, str]] | None = None

    # Calling

    @property
    def on_the_line(self) -> bool:
        return bool(self.phone.verbs)

    def dial(self, **raw: str) -> Heard:
        """Begin a call. One that is still open is dropped without a word, as when a signal is lost."""
        phone = self.phone
        phone.call_sid, phone.call_began = raw.get("CallSid") or _sid("CA"), time.time()
        status = "in-progress" if phone.outbound else "ringing"
        return self._turn(self._voice_url(""), {"CallStatus": status, **raw})

    def say(self, words: str, **raw: str) -> Heard:
        gather = self._gather()
        if "speech" not in gather.inputs or not words.strip():
            return self.silence(**raw)
        speech = {"SpeechResult": words, "Confidence": "0.9", "Language": gather.language}
        return self._turn(gather.action, speech | raw)

    def press(self, keys: str, **raw: str) -> Heard:
        """Press keys, then wait."""
        if not re.fullmatch("[0-9*#]*", keys):
            raise SimulatorError(f"A phone has the keys 0 to 9, * and #, so {keys!r} cannot be pressed.")
        gather = self._gather()
        digits, finished = keyed(gather, keys if "dtmf" in gather.inputs else "")
        if not digits and not gather.on_empty:
            return self._play(self.phone.verbs[1:], time.perf_counter())
        return self._turn(gather.action, {"Digits": digits, "FinishedOnKey": finished, **raw})

    def silence(self, **raw: str) -> Heard:
        return self.press("", **raw)

    def end_transfer(self, outcome: str = "completed", **raw: str) -> Heard:
        """The number that was ringing took the call and has finished; or is `busy`, or gave `no-answer`."""
        dial = next(iter(self.phone.verbs), None)
        if not isinstance(dial, Dial):
            raise SimulatorError("The call is not being transferred.")
        if dial.action is None:
            return self._play(self.phone.verbs[1:], time.perf_counter())
        bridged = str(outcome == "completed").lower()
        ending = {"DialCallStatus": outcome, "DialCallSid": _sid("CA"), "DialBridged": bridged}
        return self._turn(dial.action, ending | raw)

    def hang_up(self, **raw: str) -> None:
        """Send the call's last status callback."""
        self.phone.verbs = []
        ending = {
            "CallStatus": "completed",
            "CallDuration": str(round(time.time() - self.phone.call_began)),
            "CallbackSource": "call-progress-events",
            "SequenceNumber": "0",
            "Timestamp": formatdate(usegmt=True).replace("GMT", "+0000"),
        }
        _messages(self._webhook(self._voice_url("/status"), self._about_the_call() | ending | raw))

    def fall_back(self, **raw: str) -> Heard:
        """Request the fallback URL, as Twilio does when a webhook has failed."""
        failure = {"ErrorCode": "11200", "ErrorUrl": self._gather().action}
        return self._turn(self._voice_url("/fallback"), failure | raw)

    def redeliver(self) -> Heard:
        """Send the call's latest input a second time."""
        if self._last is None:
            raise SimulatorError("Nothing has been sent yet.")
        return self._turn(*self._last)

    # Texting, and the link

    def text(self, body: str, photos: Sequence[PictureSource] = (), **raw: str) -> list[str]:
        """Send a text, and return those that have come since last looking. `photos` are files or bytes."""
        phone, sid = self.phone, raw.get("MessageSid") or _sid("MM" if photos else "SM")
        phone.texting = True
        message = {
            "MessageSid": sid,
            "SmsSid": sid,
            "SmsStatus": "received",
            "From": phone.number,
            "To": phone.our_number,
            "Body": body,
            "NumSegments": "1",
            **media_parameters(photos),
        }
        url = f"{self.wire.public_url}/sms" + (f"/{quote(phone.form)}" if phone.form else "")
        self._unread += _messages(self._webhook(url, self._about_us() | message | raw))
        return self.texts()

    def texts(self, number: str | None = None) -> list[str]:
        """A trial's texts since last looking, once no agent is at work. `number` is another phone's."""
        patience = self.wire.stretched(_PATIENCE_SECONDS)
        give_up = time.monotonic() + patience
        while (inbox := self.inbox(number)).busy:
            self._unread += [text.body for text in inbox.texts]
            if time.monotonic() > give_up:
                raise SimulatorError(f"An agent is still at work after {patience:g} seconds.")
            time.sleep(_POLL_SECONDS)
        texts, self._unread = self._unread + [text.body for text in inbox.texts], []
        return texts

    def session(self) -> Standing | None:
        """How a trial stands now. Texts that have come are kept for `texts`."""
        inbox = self.inbox()
        self._unread += [text.body for text in inbox.texts]
        return inbox.session

    def inbox(self, number: str | None = None) -> Inbox:
        """One look, without waiting. The service gives each text once."""
        phone = self.phone
        about = {"Number": number or phone.number, "Simulated": "true"}
        if phone.call_sid and not phone.texting:
            about["CallSid"] = phone.call_sid
        response, _ = self.wire.webhook(f"{self.wire.public_url}/simulator/inbox", about)
        inbox = Inbox.model_validate_json(response.body)
        self.standing = inbox.session
        for text in inbox.texts:
            if link := re.search(r"https?://\S+/l/[\w-]+", text.body):
                phone.link = link[0]
        return inbox

    def open_link(self, link: str | None = None) -> Page:
        """Open this link, or else the latest that was texted."""
        if link is None:
            self.session()
        if not (link := link or self.phone.link):
            raise SimulatorError("No link has been texted to this phone.")
        return Page(self.wire, link)

    def _turn(self, url: str, parameters: dict[str, str]) -> Heard:
        began = time.perf_counter()
        self._last, self.phone.texting = (url, parameters), False
        return self._play(self._document(url, parameters), began)

    def _play(self, verbs: Sequence[Verb], began: float) -> Heard:
        heard, self.phone.verbs = play(verbs, self.wire, lambda url: self._document(url, {}))
        heard.seconds = time.perf_counter() - began
        self.turns.append(heard.seconds)
        if heard.ended:
            self.hang_up()
        return heard

    def _document(self, url: str, parameters: dict[str, str]) -> list[Verb]:
        response = self._webhook(url, self._about_the_call() | parameters)
        return read_voice(response.body, response.content_type, url)

    def _webhook(self, url: str, parameters: dict[str, str]) -> Response:
        response, timing = self.wire.webhook(url, parameters)
        self.webhooks.append(timing)
        return response

    def _gather(self) -> Gather:
        waiting = next(iter(self.phone.verbs), None)
        if isinstance(waiting, Gather):
            return waiting
        raise SimulatorError("The call is being transferred." if waiting else "No call is under way.")

    def _voice_url(self, ending: str) -> str:
        if self.phone.form is None or self.phone.call_sid is None:
            raise SimulatorError("No call has been made." if self.phone.form else "A call needs a form.")
        return f"{self.wire.public_url}/voice/{quote(self.phone.form)}{ending}"

    def _about_the_call(self) -> dict[str, str]:
        phone = self.phone
        ends = (phone.our_number, phone.number) if phone.outbound else (phone.number, phone.our_number)
        call = {
            "CallSid": phone.call_sid or "",
            "CallStatus": "in-progress",
            "Direction": "outbound-api" if phone.outbound else "inbound",
            **dict(zip(("From", "To", "Caller", "Called"), ends * 2, strict=True)),
        }
        return call | ({"StirVerstat": "TN-Validation-Passed-A"} if phone.vouched else {}) | self._about_us()

    def _about_us(self) -> dict[str, str]:
        trial = {"Simulated": "true"} if self.phone.trial else {}
        return {"AccountSid": _ACCOUNT, "ApiVersion": "2010-04-01", **trial, **self.phone.parameters}


def _messages(response: Response) -> list[str]:
    return [] if response.status == 204 else read_messages(response.body, response.content_type)


def _sid(prefix: str) -> str:
    return prefix + secrets.token_hex(16)
