"""The owner's own server, on loopback."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Serving:
    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def port(self):
        return self.server_address[1]


class Receiver(Serving, ThreadingHTTPServer):
    def __init__(self, *answers):
        """Each answer is a status, a body (bytes, or a dict for JSON), "drop", "hang", or a function that is
        given the request's handler and returns one of those or None. After the last, every post gets 204.
        """
        super().__init__(("127.0.0.1", 0), _Post)
        self.url = f"http://127.0.0.1:{self.port}/hook"
        self.answers, self.posts = list(answers), []
        self.arrivals, self.release = queue.Queue(), threading.Event()

    @property
    def bodies(self):
        return [json.loads(body) for body, _ in self.posts]

    @property
    def ids(self):
        return [headers["webhook-id"] for _, headers in self.posts]

    def held(self, answer):
        """An answer that is given once `release` is set."""
        return lambda handler: self.release.wait(30) and answer

    def handle_error(self, *_):
        pass  # a client that has given up breaks off


class _Post(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.posts.append((self.rfile.read(int(self.headers.get("Content-Length", 0))), dict(self.headers)))
        answer = server.answers.pop(0) if server.answers else 204
        server.arrivals.put(self.path)
        answer = answer(self) if callable(answer) else answer
        if isinstance(answer, dict | bytes):
            self.begin()
            self.wfile.write(answer if isinstance(answer, bytes) else json.dumps(answer).encode())
        if answer == "hang":
            server.release.wait(30)
        if isinstance(answer, int):
            self.send_response(answer)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    do_GET = do_POST

    def begin(self, status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()

    def log_message(self, *_):
        pass


def busy(retry_after, status=429):
    """An answer that says when to come back."""
    return lambda handler: handler.begin(status, Retry_After=retry_after)
