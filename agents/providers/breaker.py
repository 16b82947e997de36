"""A circuit breaker: during an outage, later callers go to the fallback at once instead of waiting."""

import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from threading import Lock

from agents.model import Model, ModelError, ModelReply, ModelRequest, Role

log = logging.getLogger(__name__)

FAILURES_TO_OPEN = 3
PAUSE = 15.0  # seconds
LONGEST_PAUSE = 60.0
FAIR_SHARE = 0.2  # of a turn: a call that timed out with less does not count as a failure
# On a busy line, so many calls with no reply between them, for this share of their time, show a hang.
CROWD, SILENT_SHARE = 32, 0.4


@dataclass
class _Circuit:
    failures: int = 0  # in a row
    last_error: str = ""
    paused_until: float | None = None
    unanswered: int = 0  # calls since the last reply
    silent_since: float = 0.0  # when the first of them began


class Breaker:
    """Stops calling a model id that keeps failing. After each pause, one call finds out if it is back."""

    def __init__(
        self,
        model: Model,
        ids: Mapping[Role, str],
        turn_seconds: float,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._model = model
        self._ids = ids
        self._turn_seconds = turn_seconds
        self._clock = clock
        self._circuits = {model_id: _Circuit() for model_id in ids.values()}
        self._lock = Lock()

    def reply(self, request: ModelRequest) -> ModelReply:
        model_id = self._ids[request.agent]
        self._admit(model_id, max(request.timeout, self._turn_seconds))
        try:
            reply = self._model.reply(request)
        except ModelError as error:
            error.model = model_id
            if error.cause in ("setup", "blocked"):
                self._answered(model_id)  # the provider is up: it refused this one request
            elif error.cause == "outage" or request.timeout >= FAIR_SHARE * self._turn_seconds:
                self._failed(model_id, error)
            raise
        self._answered(model_id)
        return reply

    def _admit(self, model_id: str, seconds: float) -> None:
        with self._lock:
            circuit, now = self._circuits[model_id], self._clock()
            if circuit.paused_until is None:
                circuit.silent_since = circuit.silent_since if circuit.unanswered else now
                circuit.unanswered += 1
                if circuit.unanswered <= CROWD or now - circuit.silent_since < SILENT_SHARE * seconds:
                    return
                circuit.last_error = f"The model has answered none of its last {CROWD} calls."
                _pause(model_id, circuit, now, PAUSE)
            elif now >= circuit.paused_until:
                # Other calls stay paused while this trial call runs.
                circuit.paused_until = now + max(PAUSE, self._turn_seconds)
                return
            error = ModelError("outage", f"{circuit.last_error} Calls to {model_id} are paused for a moment.")
        error.model = model_id
        raise error

    def _failed(self, model_id: str, error: ModelError) -> None:
        with self._lock:
            circuit = self._circuits[model_id]
            circuit.failures += 1
            circuit.last_error = str(error)
            pause = min(error.retry_after, LONGEST_PAUSE)
            if circuit.failures >= FAILURES_TO_OPEN:
                pause = max(pause, PAUSE)
            if pause > 0:
                _pause(model_id, circuit, self._clock(), pause)

    def _answered(self, model_id: str) -> None:
        with self._lock:
            if self._circuits[model_id].paused_until is not None:
                log.info("%s is answering again.", model_id)
            self._circuits[model_id] = _Circuit()


def _pause(model_id: str, circuit: _Circuit, now: float, seconds: float) -> None:
    if circuit.paused_until is None:
        log.warning("Pausing calls to %s for %.0f s. %s", model_id, seconds, circuit.last_error)
    circuit.paused_until = max(circuit.paused_until or 0, now + seconds)
