import json
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.support.browser import chromium, new_page, serve  # noqa: F401
from tests.support.receivers import Serving
from voiceform.forms import EXAMPLES

FORMS = Path(__file__).with_name("forms")


@pytest.fixture
def defaults():
    files = [*sorted(EXAMPLES.glob("*.yaml")), *sorted(FORMS.glob("*.yaml"))]
    forms = {path.stem: path.read_text("utf-8") for path in files}
    return {"forms": forms, "now": datetime(2027, 3, 2, 15, tzinfo=UTC)}


class Restaurant(Serving, ThreadingHTTPServer):
    """The owner's system for tables.yaml. It answers once `is_ready` is set, and None is a failure."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Reply)
        self.form = (FORMS / "tables.yaml").read_text("utf-8").replace(":1/", f":{self.port}/")
        self.free = {"options": ["Early", "Late"], "say": "We have <two> tables."}
        self.bookings, self.asked, self.is_ready = [], [], threading.Event()
        self.is_ready.set()


class _Reply(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        self.rfile.read(int(self.headers["Content-Length"]))
        server.asked.append(self.path)
        server.is_ready.wait(30)
        reply = server.free if self.path == "/free" else server.bookings.pop(0)
        self.send_response(500 if reply is None else 200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def restaurant():
    with Restaurant() as server:
        yield server
        server.is_ready.set()
