"""What the runtime needs of whatever sends its messages."""

from typing import Protocol

from voiceform.store import causes


class SendError(Exception):
    def __init__(self, cause: str, detail: object = None, *, retry_after: float | None = None) -> None:
        self.cause, self.detail = cause, None if detail is None else str(detail)
        self.retry_after = retry_after  # the seconds that the other side asked us to wait
        super().__init__(causes.in_words(cause, self.detail))


class NotSent(SendError):
    """The message was surely not processed, and may go through later."""


class Refused(SendError):
    """The message was turned down for good."""


class Sender(Protocol):
    def send(self, *, to: str, sender: str, body: str, outbox_id: int) -> str:
        """Returns the carrier's id. After any error but a `SendError`, nobody knows whether the text went."""
