"""The configured service on a free loopback port, so that a link shown in the terminal really opens."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from flask import Flask
from werkzeug.serving import WSGIRequestHandler, make_server

from agents.model import Model
from console.wiring import AppFactory
from voiceform.settings import Settings


class _Quiet(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: object) -> None:
        """A request's line would land in the middle of the conversation."""


@contextmanager
def serving(create_app: AppFactory, settings: Settings, model: Model | None) -> Iterator[Flask]:
    """It runs no background work, and so leaves real calls and texts to the real server."""
    server = make_server(
        "127.0.0.1", 0, lambda environ, start: app(environ, start), threaded=True, request_handler=_Quiet
    )
    try:
        local = {"public_url": f"http://127.0.0.1:{server.server_port}", "speech": "say", "proxies": 0}
        app: Flask = create_app(settings.model_copy(update=local), model=model, background=False)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        with closing(app.extensions["voiceform"]):
            try:
                yield app
            finally:
                server.shutdown()
    finally:
        server.server_close()
