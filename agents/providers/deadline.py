"""A deadline for a whole call. An HTTP client's timeout is per read, so a slow reply can outlast it."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from threading import BoundedSemaphore, Thread

from agents.model import Model, ModelError, ModelReply, ModelRequest

MOST_IN_FLIGHT = 512
LARGEST_REPLY = 2_000_000  # bytes


class Deadline:
    """Wraps a model so that every call ends within the request's timeout."""

    def __init__(self, model: Model, most_in_flight: int = MOST_IN_FLIGHT) -> None:
        self._model = model
        self._slots = BoundedSemaphore(most_in_flight)

    def reply(self, request: ModelRequest) -> ModelReply:
        if not self._slots.acquire(blocking=False):
            raise ModelError("outage", "Too many model calls are waiting for an answer.")
        outcome: Future[ModelReply] = Future()
        # A daemon, unlike a pool's worker, does not keep the process alive for a call that hangs.
        Thread(target=self._call, args=(request, outcome), name="model-call", daemon=True).start()
        try:
            return outcome.result(request.timeout)
        except TimeoutError:
            raise ModelError("timeout", f"The model did not answer within {request.timeout:.1f} s.") from None

    def _call(self, request: ModelRequest, outcome: Future[ModelReply]) -> None:
        try:
            outcome.set_result(self._reply_in_slot(request))
        except ModelError as error:
            outcome.set_exception(error)
        except Exception as error:  # its message could hold the request, so only its kind is passed on
            outcome.set_exception(ModelError("outage", f"The model call failed ({type(error).__name__})."))

    def _reply_in_slot(self, request: ModelRequest) -> ModelReply:
        try:
            return self._model.reply(request)
        finally:
            self._slots.release()


def bounded(chunks: Iterable[bytes], seconds: float) -> Iterator[bytes]:
    """A reply's body, cut off when it is too slow or too large, so that an abandoned call's thread ends."""
    deadline, size = time.monotonic() + seconds, 0
    for chunk in chunks:
        size += len(chunk)
        if time.monotonic() > deadline:
            raise ModelError("timeout", f"The model did not finish its reply within {seconds:.1f} s.")
        if size > LARGEST_REPLY:
            raise ModelError("outage", f"The model's reply was over {LARGEST_REPLY:,} bytes.")
        yield chunk
