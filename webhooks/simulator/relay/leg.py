"""One socket's worth of a streamed call, as the relay plays it."""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace

from voiceform.language import locale_for
from voiceform.language.catalogue import has_locale
from webhooks.simulator.play import Heard
from webhooks.simulator.relay.connect import voice_problem
from webhooks.simulator.relay.frames import (
    AnyFrame,
    EndRelayFrame,
    PlayFrame,
    SpeakFrame,
    SwitchLanguageFrame,
    read_frame,
)
from webhooks.simulator.relay.sockets import RelaySocket, SocketClosed
from webhooks.simulator.relay.voice import WORD_SECONDS, Event, RelayVoice, spoken_words
from webhooks.simulator.verbs import Connect, Play, Say, TwilioWouldRefuse

MOST_BAD_FRAMES = 10  # in a row
KEY_SECONDS = 0.25  # between two presses
END_OF_TURN_SECONDS = 0.3  # from the last sound to the final transcript
BREATH_SECONDS = 0.4  # from the end of a prompt to its answer

_LONGEST_SPEECH = 3600.0  # seconds
_EVENTS = {
    "agentSpeaking": "speaker-events",
    "clientSpeaking": "speaker-events",
    "tokensPlayed": "tokens-played",
}


def failure(code: str, message: str) -> dict[str, str]:
    """What `action` is told of a relay that failed."""
    return {"SessionStatus": "failed", "ErrorCode": code, "ErrorMessage": message}


def _asks_to_wait(said: Say) -> bool:
    """Nothing marks "one moment" on a stream, so it is known as a caller knows it."""
    phrases = ("one_moment", "still_working") if has_locale(said.language) else ()
    return any(said.text == locale_for(said.language).say(each) for each in phrases)


class RelayLeg:
    """A reply is known once it is queued. How much of it plays depends on what the caller does next."""

    def __init__(self, connect: Connect, socket: RelaySocket, call: Mapping[str, str]) -> None:
        """`call` has the webhooks' parameters."""
        self.connect = connect
        self.ending: dict[str, str] | None = None  # once it is over, what `action` is told
        self.refused: list[str] = []  # why each bad frame was skipped
        self._socket = socket
        self._id, self._began = "VX" + secrets.token_hex(16), socket.now
        self._voice = RelayVoice(socket.pace)
        self._speaks, self._hears = connect.tts_language, connect.transcription_language
        self._heard = Heard()
        self._has_reply = False
        self._is_in_a_turn = False
        self._bad_in_a_row = 0
        self._set_up(call)

    # What the caller does

    def listen(self, words: int | None = None) -> None:
        """Let so many words of the prompt play, or all of it."""
        voice = self._voice
        self._socket.catch_up()
        self._pass(0)
        if words is None:
            self._pass(_LONGEST_SPEECH, lambda: voice.due is None)
            self._pass(BREATH_SECONDS * self._socket.pace)
        else:
            self._pass(
                _LONGEST_SPEECH,
                lambda: voice.due is None or (voice.is_speaking and len(voice.played) >= words),
            )

    def say(self, text: str, pauses: Mapping[int, float], *, partials: bool = True) -> None:
        """After each word in `pauses`, counted from 1, the caller stops for so many seconds."""
        words, start = spoken_words(text), 0
        for end in (*sorted(each for each in pauses if 0 < each < len(words)), len(words)):
            self._utter(words[start:end], partials)
            if end < len(words):
                self._pass(pauses[end] - END_OF_TURN_SECONDS * self._socket.pace)
            start = end

    def press(self, keys: str) -> None:
        """A caller who is answered stops pressing, but for a # that was already on its way."""
        for index, key in enumerate(keys if self.connect.detects_keys else ""):
            if index:
                self._pass(KEY_SECONDS * self._socket.pace)
            if index and self._has_reply and key != "#":
                return
            if self._breaks_in("dtmf"):
                self._send(type="dtmf", digit=key)

    def reply(self, patience: float) -> Heard:
        """Wait for the next one, or for the end of the relay."""
        self._pass(patience, lambda: self._has_reply)
        self._pass(0)
        if not self._has_reply and self.ending is None:
            raise TwilioWouldRefuse(f"The line was dead: nothing was said for {patience:g} seconds.")
        heard, self._heard, self._has_reply = self._heard, Heard(), False
        return replace(heard, relay=self.connect)

    def hang_up(self) -> None:
        self._end(1000, {"SessionStatus": "completed", "CallStatus": "completed"})

    def drop(self) -> None:
        self._end(None, failure("64105", "WebSocket ended"))

    # What the relay does

    def _set_up(self, call: Mapping[str, str]) -> None:
        self._send(
            type="setup",
            sessionId=self._id,
            accountSid=call["AccountSid"],
            callSid=call["CallSid"],
            parentCallSid="",
            **{"from": call["From"], "to": call["To"]},
            forwardedFrom="",
            callType="PSTN",
            callerName="",
            direction=call["Direction"],
            callStatus=call["CallStatus"].upper().replace("-", "_"),
            customParameters=dict(self.connect.parameters),
        )
        if self.connect.greeting:
            self._speak(SpeakFrame(type="text", token=self.connect.greeting, last=True))

    def _utter(self, words: list[str], partials: bool) -> None:
        pace, language = self._socket.pace, self._hears.partition("-")[0]
        partials &= self.connect.partials and self.connect.language(self._hears).speech_model == "flux"
        self._report([("clientSpeaking", "on")])
        is_reported = self._breaks_in("speech")
        for count in range(1, len(words) + 1):
            self._pass(WORD_SECONDS * pace)
            is_reported = self._breaks_in("speech")
            if is_reported and partials:
                so_far = "".join(words[:count]).strip().rstrip(".,?!")  # the stop comes with the final
                self._send(type="prompt", voicePrompt=so_far, lang=language, last=False)
        self._report([("clientSpeaking", "off")])
        self._pass(END_OF_TURN_SECONDS * pace)
        if is_reported:
            self._has_reply = False
            self._send(type="prompt", voicePrompt="".join(words).strip(), lang=language, last=True)

    def _breaks_in(self, kind: str) -> bool:
        """Interrupt, if there is speech that allows it. Returns whether the input is reported."""
        voice, word = self._voice, self._voice.next_word
        if word is None:
            return True
        if not (word.interruptible and self.connect.interruptible in (kind, "any")):
            return self.connect.reports in (kind, "any")
        spoken = (self._socket.now - voice.began) / self._socket.pace if voice.is_speaking else 0
        self._send(
            type="interrupt",
            utteranceUntilInterrupt="".join(voice.played).strip(),
            durationUntilInterruptMs=round(spoken * 1000),
        )
        self._discard()
        return True

    def _discard(self) -> None:
        unheard, events = self._voice.stop()
        self._report(events)
        if unheard:
            self._heard = Heard(holds=self._heard.holds, cut_off=self._heard.cut_off or unheard)
        self._has_reply = self._is_in_a_turn = False

    def _pass(self, seconds: float, is_enough: Callable[[], bool] = lambda: False) -> None:
        """Let time go by, while the voice speaks and frames come in."""
        socket, voice = self._socket, self._voice
        until = socket.now + max(seconds, 0)
        while self.ending is None and not is_enough():
            try:
                text = socket.receive(until if voice.due is None else min(until, voice.due))
            except SocketClosed:
                self.drop()
                return
            if text is not None:
                self._receive(text)
            elif voice.due is not None and voice.due <= until:
                self._report(voice.step(socket.now))
            else:
                return

    def _receive(self, text: str | bytes) -> None:
        try:
            self._carry_out(read_frame(text))
            self._bad_in_a_row = 0
        except TwilioWouldRefuse as why:
            self.refused.append(str(why))
            self._send(type="error", description=f"Invalid message received (64107): {why}")
            self._bad_in_a_row += 1
            if self._bad_in_a_row == MOST_BAD_FRAMES:
                self._end(1007, failure("64105", "Too many consecutive malformed messages"))

    def _carry_out(self, frame: AnyFrame) -> None:
        match frame:
            case SpeakFrame():
                self._check_voice(frame.lang)
                self._speak(frame)
            case PlayFrame():
                self._heard.sounds.append(Play(frame.source))
            case SwitchLanguageFrame():
                self._check_voice(frame.tts_language)
                self._speaks = frame.tts_language or self._speaks
                self._hears = frame.transcription_language or self._hears
            case EndRelayFrame(handoff_data=data):
                self._end(1000, {"SessionStatus": "ended"} | ({"HandoffData": data} if data else {}))

    def _speak(self, frame: SpeakFrame) -> None:
        if not self._is_in_a_turn:
            self._voice.preempt()
        self._is_in_a_turn = not frame.last
        self._voice.queue(
            frame.token,
            self._socket.now,
            interruptible=frame.interruptible is not False,
            preemptible=frame.preemptible,
        )
        said = Say(frame.token.strip(), frame.lang or self._speaks)
        if said.text:
            (self._heard.holds if _asks_to_wait(said) else self._heard.sounds).append(said)
        self._has_reply = frame.last and bool(self._heard.sounds)

    def _check_voice(self, tag: str | None) -> None:
        if tag and (problem := voice_problem(self.connect, tag)):
            raise TwilioWouldRefuse(problem)

    def _end(self, code: int | None, ending: dict[str, str]) -> None:
        """Whether queued speech still plays is unconfirmed, so here it is lost."""
        if self.ending is None:
            seconds = round(self._socket.now - self._began)
            self.ending = {"SessionId": self._id, "SessionDuration": str(seconds), **ending}
            self._discard()
            self._socket.close(code)

    def _report(self, events: list[Event]) -> None:
        for name, value in events:
            if _EVENTS[name] in self.connect.events:
                self._send(type="info", name=name, value=value)

    def _send(self, **frame: object) -> None:
        if self.ending is None:
            self._socket.send(json.dumps(frame))
