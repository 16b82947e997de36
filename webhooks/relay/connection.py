"""One socket, with no I/O: its limits, its call, and the work that has to be done off the event loop."""

import logging
import re
from collections.abc import Callable
from functools import partial

from voiceform.runtime.streamed_call import CallerInput, Hold, Outcome, StreamedCall
from voiceform.runtime.streams import Streams
from voiceform.store.database import StoreError
from voiceform.store.turns import Turn
from webhooks.relay import frames
from webhooks.relay.floor import Floor
from webhooks.relay.frames import ErrorFrame, Frame, SetupFrame

log = logging.getLogger(__name__)

SETUP_SECONDS = 5.0
END_SECONDS = 5.0  # for the relay to close, once we have sent `end`
BURST = 500  # messages
PER_SECOND = 50

NORMAL, REFUSED, TOO_BIG, FAILED = 1000, 1008, 1009, 1011

Then = Callable[[float], None]  # takes a job's result in, given the time
Job = Callable[[], Then]  # may block


class Connection:
    def __init__(self, streams: Streams, wake: Callable[[], object], now: float) -> None:
        """`wake` is called, from any thread, when the session has changed."""
        self.close_code: int | None = None
        self._streams, self._wake = streams, wake
        self._setup: SetupFrame | None = None
        self._call: StreamedCall | None = None
        self._floor: Floor | None = None
        self._early: list[Frame] = []
        self._is_busy = self._is_gone = False
        self._close_at: float | None = now + SETUP_SECONDS
        self._allowance, self._allowed_at = float(BURST), now

    def receive(self, message: str, now: float) -> None:
        self._allowance = min(BURST, self._allowance + (now - self._allowed_at) * PER_SECOND) - 1
        self._allowed_at = now
        if self.close_code:
            return
        if self._allowance < 0:
            self._refuse("too many messages")
        elif len(message) > frames.MAX_FRAME_BYTES:
            self._refuse("a frame that is too big", TOO_BIG)
        elif frame := frames.read(message):
            self._on_frame(frame, now)

    def close(self, code: int = NORMAL) -> None:
        self.close_code = self.close_code or code

    @property
    def due(self) -> float | None:
        if self.close_code or self._is_busy:
            return None
        return self._close_at or (self._floor.due if self._floor else None)

    @property
    def is_waiting(self) -> bool:
        return self._floor is not None and self._floor.is_waiting

    @property
    def is_done(self) -> bool:
        return self._is_gone and not self._is_busy

    def take_frames(self) -> list[str]:
        if self._floor is None:
            return []
        taken, self._floor.frames = self._floor.frames, []
        return [] if self.close_code else taken

    def next_job(self, now: float, *, may_guess: bool = True) -> Job | None:
        """Does what is due. A job's result must be passed to `finish` before there is another."""
        if self._is_busy or self._is_gone:
            return None
        job = self._next_job(now, may_guess)
        self._is_busy = job is not None
        return job and partial(self._guarded, job)

    def finish(self, then: Then, now: float) -> None:
        self._is_busy = False
        then(now)

    def _next_job(self, now: float, may_guess: bool) -> Job | None:
        call, floor = self._call, self._floor
        if self._setup and not (call or self.close_code):
            return partial(self._open, self._setup)
        if self._close_at and now >= self._close_at and not self.close_code:
            if floor:
                self.close()
            else:
                self._refuse("no setup in time")
        if self.close_code:
            self._is_gone = True
            return partial(self._leave, call, floor.last_words()) if call and floor else None
        if call is None or floor is None or floor.has_ended:
            return None
        if call.has_news:
            return lambda: partial(self._on_outcome, floor, call.look())
        match floor.tick(now):
            case CallerInput() as heard:
                return partial(self._take, call, floor, heard)
            case str(words) if may_guess:
                return partial(self._guess, call, floor, words)
        return None

    def _on_frame(self, frame: Frame, now: float) -> None:
        if isinstance(frame, ErrorFrame):  # its text may quote what was said
            code = re.search(r"\b(?:64|39)\d{3}\b", frame.description)
            log.warning("the relay reported error %s", code[0] if code else "(no code)", extra=self._about)
        elif isinstance(frame, SetupFrame):
            self._setup = self._setup or frame
        elif self._floor:
            self._floor.on_frame(frame, now)
        elif self._setup:
            self._early.append(frame)

    def _open(self, setup: SetupFrame) -> Then:
        opened = self._streams.open(setup.call_sid, setup.parameters.get("token", ""), self._wake)

        def then(now: float) -> None:
            if opened is None:
                self._refuse("a token that is wrong, used or old")
                return
            self._call, turn = opened
            self._floor, self._close_at = Floor(turn.reply.language), None
            self._on_outcome(self._floor, turn, now)
            while self._early:
                self._floor.on_frame(self._early.pop(0), now)

        return then

    def _take(self, call: StreamedCall, floor: Floor, heard: CallerInput) -> Then:
        turn_id = call.turn_answered_by(heard)
        try:
            return partial(self._on_outcome, floor, call.take(heard))
        except StoreError:
            if turn_id is None:
                raise
            log.exception("a streamed call failed", extra=self._about)
            return partial(self._hand_back, floor, turn_id)

    def _hand_back(self, floor: Floor, turn_id: int, now: float) -> None:
        floor.hand_back(turn_id)
        self._close_at = now + END_SECONDS

    def _guess(self, call: StreamedCall, floor: Floor, words: str) -> Then:
        is_started = call.guess(words)
        return lambda now: floor.on_guess(is_started)

    def _leave(self, call: StreamedCall, last_words: CallerInput | None) -> Then:
        call.leave(last_words)
        return lambda now: None

    def _on_outcome(self, floor: Floor, outcome: Outcome, now: float) -> None:
        match outcome:
            case Hold(seconds):
                floor.on_hold(seconds, now)
            case "echo":
                floor.on_echo(now)
            case "moved_on":
                floor.on_moved_on(now)
            case Turn(status="done"):
                floor.on_reply(outcome.reply, now)
            case Turn():
                floor.on_wait(now)
            case "over":
                floor.on_reply(None, now)
        if floor.has_ended:
            self._close_at = now + END_SECONDS

    def _guarded(self, job: Job) -> Then:
        try:
            return job()
        except Exception:
            log.exception("a streamed call failed", extra=self._about)
            return lambda now: self.close(FAILED)  # the action picks the call up

    def _refuse(self, reason: str, code: int = REFUSED) -> None:
        log.warning("closed a relay socket: %s", reason, extra=self._about)
        self.close(code)

    @property
    def _about(self) -> dict[str, str]:
        return {"call": self._call.sid} if self._call else {}
