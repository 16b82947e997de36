"""A socket with no network, thread or clock, for the simulator. Each method returns the frames we send."""

from voiceform.runtime.streams import Streams
from webhooks.relay.connection import Connection


class DirectSocket:
    def __init__(self, streams: Streams) -> None:
        self._connection = Connection(streams, wake=lambda: None, now=0)

    @property
    def due(self) -> float | None:
        """When to `tick`, in seconds since the socket was opened."""
        return self._connection.due

    @property
    def is_waiting(self) -> bool:
        """Whether an agent or the owner's system is at work, so that a later `tick` will have the reply."""
        return self._connection.is_waiting

    @property
    def close_code(self) -> int | None:
        return self._connection.close_code

    def send(self, message: str, now: float) -> list[str]:
        self._connection.receive(message, now)
        return self.tick(now)

    def tick(self, now: float) -> list[str]:
        while job := self._connection.next_job(now):
            self._connection.finish(job(), now)
        return self._connection.take_frames()

    def close(self, now: float) -> None:
        self._connection.close()
        self.tick(now)
