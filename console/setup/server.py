"""The HTTP server: uvicorn, with the Flask app on a pool of threads and the relay's sockets on its loop."""

import asyncio
import gc
import ipaddress
import re
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import uvicorn
from a2wsgi import WSGIMiddleware

from voiceform.errors import VoiceformError
from voiceform.settings import MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES
from webhooks.relay.asgi import RelaySockets
from webhooks.relay.frames import MAX_FRAME_BYTES

THREADS = 128  # more than the requests that may wait for a model, so that some are always free
BODY_SECONDS = 30
UPLOAD_SECONDS = 300
_TAKES_UPLOADS = re.compile(r"/l/[^/]+/?|/f/[^/]+/(?:page|say)|/admin/(?:new-campaign|forms/[^/]+/edit)")
_BACKLOG = 2000
_FRAMING = (b"content-length", b"transfer-encoding")


class Router:
    """All that the port serves, as an ASGI app."""

    def __init__(self, flask: Any) -> None:
        self._flask = WSGIMiddleware(flask, workers=THREADS)
        relay = getattr(flask, "extensions", {}).get("relay")
        self._sockets = RelaySockets(relay) if relay else self._flask  # a2wsgi refuses every socket

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            with SpooledTemporaryFile(MAX_REQUEST_BYTES) as body:  # so that uploads do not fill the memory
                await self._http(scope, receive, send, body)
        else:
            await self._sockets(scope, receive, send)

    async def _http(self, scope: Any, receive: Any, send: Any, body: IO[bytes]) -> None:
        """Flask gets only whole bodies, with a length. It would take a chunked one for an empty form."""
        if status := await _read_body(receive, body, is_upload=_is_upload(scope)):
            await send(
                {"type": "http.response.start", "status": status, "headers": [(b"connection", b"close")]}
            )
            await send({"type": "http.response.body"})
            return

        length = body.tell()
        body.seek(0)

        async def received() -> Any:
            return {
                "type": "http.request",
                "body": body.read(MAX_REQUEST_BYTES),
                "more_body": body.tell() < length,
            }

        # WSGI would let X_Forwarded_For pass for the proxy's X-Forwarded-For.
        headers = [pair for pair in scope["headers"] if b"_" not in pair[0] and pair[0] not in _FRAMING]
        headers.append((b"content-length", b"%d" % length))
        await self._flask(scope | {"headers": headers}, received, send)


def _is_upload(scope: Any) -> bool:
    is_multipart = dict(scope["headers"]).get(b"content-type", b"").startswith(b"multipart/form-data")
    return is_multipart and bool(_TAKES_UPLOADS.fullmatch(scope["path"]))


async def _read_body(receive: Any, body: IO[bytes], *, is_upload: bool) -> int | None:
    """Gives the status that refuses it, if any. It is read here so that a slow sender holds no thread."""
    most, seconds = (MAX_UPLOAD_BYTES, UPLOAD_SECONDS) if is_upload else (MAX_REQUEST_BYTES, BODY_SECONDS)
    try:
        async with asyncio.timeout(seconds):
            while (message := await receive())["type"] == "http.request":
                body.write(message["body"])
                if body.tell() > most:
                    return 413
                if not message["more_body"]:
                    return None
    except TimeoutError:
        return 408
    return 400  # the connection was lost


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def listen(host: str, port: int) -> socket.socket:
    """Port 0 picks a free one."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, proto=socket.IPPROTO_TCP)[0]
        listener = socket.create_server(address[:2], family=family, backlog=_BACKLOG)
    except (OSError, ValueError) as error:
        raise VoiceformError(f"Cannot listen on {host}:{port}: {error}. Try another --port.") from error
    # asyncio turns off Nagle's algorithm, which delays a reply by 40 ms, only where the protocol is named.
    return socket.socket(family, kind, protocol, listener.detach())


def serve(app: Any, listener: socket.socket) -> None:
    """Serve until SIGTERM or Ctrl-C, then finish the requests in hand."""
    server = _server(app, grace_seconds=1)
    # Once it has stopped, uvicorn raises the signal again, which by default would kill the process.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, server.handle_exit)
    gc.set_threshold(20_000)
    gc.freeze()  # or every full collection would walk all that the SDKs have loaded, with callers waiting
    server.run([listener])


@contextmanager
def serve_in_thread(app: Any, listener: socket.socket) -> Iterator[None]:
    server = _server(app, grace_seconds=0)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()


def _server(app: Any, grace_seconds: int) -> uvicorn.Server:
    config = uvicorn.Config(
        Router(app),
        http="h11",  # httptools sets no limit on headers
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # it would take more memory than all the rest of a call
        lifespan="off",
        backlog=_BACKLOG,
        proxy_headers=False,  # VOICEFORM_PROXIES decides what to trust
        server_header=False,
        log_config=None,
        access_log=False,  # a URL may hold a link's token
        timeout_keep_alive=30,
        timeout_lame_duck=grace_seconds,  # for a request that was on its way when the signal came
        timeout_graceful_shutdown=7,
    )
    return uvicorn.Server(config)
