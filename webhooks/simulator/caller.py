"""A person with a phone, and Twilio between them and the service."""

import re
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from email.utils import formatdate
from functools import partial
from typing import Any
from urllib.parse import quote

from flask import Flask

from webhooks.parties import is_a_number
from webhooks.simulator.inbox import LINK, Inbox, Standing
from webhooks.simulator.pages import Page
from webhooks.simulator.phone import Phone
from webhooks.simulator.pictures import PictureSource, media_parameters
from webhooks.simulator.play import Heard, keyed, play
from webhooks.simulator.relay.leg import RelayLeg, failure
from webhooks.simulator.twiml_reader import read_messages, read_voice
from webhooks.simulator.verbs import Connect, Dial, Gather, TwilioWouldRefuse, Verb
from webhooks.simulator.wire import InProcess, Response, SimulatorError, Timing, Wire

_PATIENCE_SECONDS = 60  # longer than any agent's deadline
_POLL_SECONDS = 0.05
_MOST_CONNECTS = 10  # in one turn


class Caller:
    """Keywords to `dial`, `say`, `press`, `silence`, `hang_up` and `text` are raw Twilio parameters.

    It follows whichever TwiML it gets. On a stream, `after_words` talks over the prompt after so many words.
    """

    def __init__(self, service: Flask | Wire, form: str | Phone | None, **phone: Any) -> None:
        """`phone` takes any of `Phone`'s settings, such as `number=HIDDEN` or `trial=False`."""
        self.wire = service if isinstance(service, Wire) else InProcess(service)
        self.phone = form if isinstance(form, Phone) else Phone(form=form, **phone)
        self.turns: list[float] = []  # the seconds that each turn of a call took
        self.webhooks: list[Timing] = []
        self.standing: Standing | None = None  # as of the latest look at the inbox
        self.leg: RelayLeg | None = None  # a stream's socket, which a `Phone` cannot hold
        self._unread: list[str] = []
        self._last: tuple[str, dict[str, str]] | None = None

    # Calling

    @property
    def on_the_line(self) -> bool:
        return bool(self.phone.verbs)

    @property
    def is_streaming(self) -> bool:
        return isinstance(next(iter(self.phone.verbs), None), Connect)

    def dial(self, **raw: str) -> Heard:
        """Begin a call. One that is still open is dropped without a word, as when a signal is lost."""
        phone = self.phone
        phone.call_sid, phone.call_began = raw.get("CallSid") or _sid("CA"), time.time()
        status = "in-progress" if phone.outbound else "ringing"
        return self._turn(self._voice_url(""), {"CallStatus": status, **raw})

    def say(
        self, words: str, after_words: int | None = None, pauses: Mapping[int, float] = {}, **raw: str
    ) -> Heard:
        """On a stream, `pauses` has the seconds of silence after some of the words, counted from 1."""
        if leg := self._open_leg():
            spoken = raw.get("SpeechResult", words).strip()
            say = partial(leg.say, spoken, pauses, partials=self.phone.partials)
            return self._stream(leg, after_words, say if spoken else None)
        gather = self._gather()
        if "speech" not in gather.inputs or not words.strip():
            return self.silence(**raw)
        speech = {"SpeechResult": words, "Confidence": "0.9", "Language": gather.language}
        return self._turn(gather.action, speech | raw)

    def press(self, keys: str, after_words: int | None = None, **raw: str) -> Heard:
        """Press keys, then wait."""
        if not re.fullmatch("[0-9*#]*", keys):
            raise SimulatorError(f"A phone has the keys 0 to 9, * and #, so {keys!r} cannot be pressed.")
        if leg := self._open_leg():
            return self._stream(leg, after_words, partial(leg.press, raw.get("Digits", keys)))
        gather = self._gather()
        digits, finished = keyed(gather, keys if "dtmf" in gather.inputs else "")
        if not digits and not gather.on_empty:
            return self._play(self.phone.verbs[1:], time.perf_counter())
        return self._turn(gather.action, {"Digits": digits, "FinishedOnKey": finished, **raw})

    def silence(self, **raw: str) -> Heard:
        return self.press("", None, **raw)

    def drop(self, after_words: int | None = None) -> Heard:
        """Break a stream's socket. The call itself goes on."""
        if not self.is_streaming:
            raise SimulatorError("The call is not being streamed, so it has no socket to drop.")
        if self.leg is None:
            return self._follow(Heard(), failure("64105", "WebSocket ended"), time.perf_counter())
        return self._stream(self.leg, after_words, self.leg.drop)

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
        if leg := self.leg:
            leg.listen()
            leg.hang_up()
            if leg.connect.action and leg.ending:
                self._document(leg.connect.action, leg.ending | {"CallStatus": "completed"})
        self.leg, self.phone.verbs = None, []
        ending = {
            "CallStatus": "completed",
            "CallDuration": str(round(time.time() - self.phone.call_began)),
            "CallbackSource": "call-progress-events",
            "SequenceNumber": "0",
            "Timestamp": formatdate(usegmt=True).replace("GMT", "+0000"),
        }
        _messages(self._webhook(self._voice_url("/status"), self.phone.about_the_call() | ending | raw))

    def fall_back(self, **raw: str) -> Heard:
        """Request the fallback URL, as Twilio does when a webhook has failed."""
        url = self.leg.connect.action if self.leg else self._gather().action
        if self.leg:
            self.leg.listen()
        return self._turn(self._voice_url("/fallback"), {"ErrorCode": "11200", "ErrorUrl": url or ""} | raw)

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
        self._unread += _messages(self._webhook(url, phone.about_us() | message | raw))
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
            if link := LINK.search(text.body):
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
        if self.leg:
            self.leg.drop()
        self._last, self.phone.texting = (url, parameters), False
        return self._play(self._document(url, parameters), began)

    def _play(self, verbs: Sequence[Verb], began: float) -> Heard:
        return self._follow(*self._run(verbs), began)

    def _run(self, verbs: Sequence[Verb]) -> tuple[Heard, dict[str, str] | None]:
        """What is heard, and how the relay ended, if one began and has not lasted."""
        self.leg = None
        heard, self.phone.verbs = play(verbs, self.wire, lambda url: self._document(url, {}))
        if heard.transfer:
            self._check_caller_id()
        if heard.relay is None:
            return heard, None
        if self.phone.relay == "skipped":
            later, ending = self._run(self.phone.verbs[1:])
            return heard.then(later), ending
        if self.phone.relay == "refused":
            return heard, failure("64101", "ConversationRelay is not enabled for this account")
        if self.phone.relay == "unreachable" or (socket := self.wire.socket(heard.relay.url)) is None:
            return heard, failure("64102", "Unable to connect to the WebSocket URL")
        status = self._last[1].get("CallStatus") if self._last else None
        call = self.phone.about_the_call() | ({"CallStatus": status} if status else {})
        self.leg = RelayLeg(heard.relay, socket, call)
        return heard.then(self._reply(self.leg)), self.leg.ending

    def _check_caller_id(self) -> None:
        dial = self.phone.verbs[0]
        if isinstance(dial, Dial) and not is_a_number(dial.caller_id or self.phone.about_the_call()["From"]):
            raise TwilioWouldRefuse("A <Dial> for a caller with no number needs a callerId (error 13214).")

    def _follow(self, heard: Heard, ending: dict[str, str] | None, began: float) -> Heard:
        """Each relay that has ended hands the call to its `action`."""
        for _ in range(_MOST_CONNECTS):
            if ending is None:
                break
            connect, *verbs = self.phone.verbs
            if isinstance(connect, Connect) and connect.action:
                self._last = (connect.action, ending)
                verbs = self._document(connect.action, ending)
            later, ending = self._run(verbs)
            heard = heard.then(later)
        else:
            raise TwilioWouldRefuse(f"The call is in a loop: {_MOST_CONNECTS} relays ended with no question.")
        heard.seconds = time.perf_counter() - began
        self.turns.append(heard.seconds)
        if heard.ended:
            self.hang_up()
        return heard

    def _open_leg(self) -> RelayLeg | None:
        """A phone that was kept as JSON has lost its socket, and connects again."""
        if self.is_streaming and self.leg is None:
            self.drop()
        return self.leg

    def _stream(self, leg: RelayLeg, after_words: int | None, act: Callable[[], None] | None) -> Heard:
        self.phone.texting = False
        leg.listen(after_words)
        if act:
            act()
        began = time.perf_counter()
        heard = self._reply(leg)
        return self._follow(heard, leg.ending, began)

    def _reply(self, leg: RelayLeg) -> Heard:
        heard = leg.reply(self.wire.stretched(_PATIENCE_SECONDS))
        if leg.refused:
            raise TwilioWouldRefuse(f"The relay would skip a frame: {leg.refused[0]} (error 64107).")
        return heard

    def _document(self, url: str, parameters: dict[str, str]) -> list[Verb]:
        response = self._webhook(url, self.phone.about_the_call() | parameters)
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


def _messages(response: Response) -> list[str]:
    return [] if response.status == 204 else read_messages(response.body, response.content_type)


def _sid(prefix: str) -> str:
    return prefix + secrets.token_hex(16)
