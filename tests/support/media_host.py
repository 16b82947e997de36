"""The host that Twilio's API redirects to for a message's media, on loopback."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class MediaHost:
    def __init__(self):
        self.files = []
        self.requests = []  # the headers of each
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add(self, content, length=None):
        """A link to bytes, or to the pieces that a function yields. `length` is what the host claims."""
        self.files.append((content, length))
        return f"http://127.0.0.1:{self._server.server_port}/{len(self.files) - 1}"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.host.requests.append(dict(self.headers))
        content, length = self.server.host.files[int(self.path[1:])]
        self.send_response(200)
        if length:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        with suppress(ConnectionError):
            for piece in content() if callable(content) else [content]:
                self.wfile.write(piece)

    def log_message(self, *_):
        pass
