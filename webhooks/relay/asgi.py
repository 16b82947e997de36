"""The relay's WebSocket, as an ASGI app. A call has no thread: its database work borrows one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from webhooks.relay.connection import Connection, Then
from webhooks.relay.service import PATH, Relay

THREADS = 8  # none of them ever waits for a model


class RelaySockets:
    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._threads = ThreadPoolExecutor(THREADS, "relay")
        self._jobs = 0  # running, or waiting for a thread
        relay.is_served = True

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await receive()
        signature = dict(scope["headers"]).get(b"x-twilio-signature", b"").decode("latin-1")
        if scope["path"] != PATH or not self._relay.admits(signature):
            await send({"type": "websocket.close"})  # before it is accepted, this is a 403
            return
        await send({"type": "websocket.accept"})
        loop, changed = asyncio.get_running_loop(), asyncio.Event()
        wake = partial(loop.call_soon_threadsafe, changed.set)
        connection = Connection(self._relay.streams, wake, loop.time())
        reader = asyncio.create_task(_read(receive, connection, changed))
        try:
            await self._run(connection, changed, send)
            if not reader.done():
                await _send(send, {"type": "websocket.close", "code": connection.close_code})
        finally:
            reader.cancel()

    async def _run(self, connection: Connection, changed: asyncio.Event, send: Any) -> None:
        loop = asyncio.get_running_loop()

        def finish(job: asyncio.Future[Then]) -> None:
            self._jobs -= 1
            changed.set()
            connection.finish(job.result(), loop.time())

        while True:
            changed.clear()
            # When turns are queueing, a guess would only hold them up.
            if job := connection.next_job(loop.time(), may_guess=self._jobs < THREADS):
                self._jobs += 1
                loop.run_in_executor(self._threads, job).add_done_callback(finish)
            for frame in connection.take_frames():
                await _send(send, {"type": "websocket.send", "text": frame})
            if connection.is_done:
                return
            timer = None if (due := connection.due) is None else loop.call_at(due, changed.set)
            await changed.wait()
            if timer:
                timer.cancel()


async def _read(receive: Any, connection: Connection, changed: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    try:
        while (message := await receive())["type"] == "websocket.receive":
            connection.receive(message.get("text") or "", loop.time())
            changed.set()
    finally:
        connection.close()
        changed.set()


async def _send(send: Any, message: dict[str, Any]) -> None:
    with suppress(OSError):  # the other end has gone, as the reader is about to find
        await send(message)
