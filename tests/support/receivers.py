"""The owner's own servers, on loopback: one for posts and one for mail."""

import base64
import email
import email.policy
import json
import queue
import socketserver
import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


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


class MailServer(Serving, socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, tls=None, **replies):
        """`tls` is "smtps" or "smtp+starttls". `replies` replaces the answer to a command; None hangs up."""
        super().__init__(("127.0.0.1", 0), _Mail)
        self.tls, self.replies, self.context = tls, replies, tls and _self_signed(Path("mail.pem"))
        self.mails, self.logins = [], []

    def handle_error(self, *_):
        pass  # a client that does not trust the certificate breaks off


class _Mail(socketserver.StreamRequestHandler):
    def handle(self):
        server = self.server
        if server.tls == "smtps":
            self.secure()
        self.say("220 ready")
        for line in iter(lambda: self.rfile.readline().decode(), ""):
            verb, *words = line.split()
            usual = getattr(self, verb.lower(), lambda *_: "250 ok")(*words)
            if (reply := server.replies.get(verb.lower(), usual)) is None:
                return
            self.say(reply)
            if verb.lower() == "starttls":
                self.secure()

    def ehlo(self, _):
        return "250-hello\r\n" + "250-STARTTLS\r\n" * bool(self.server.tls) + "250 AUTH PLAIN"

    def starttls(self):
        return "220 go on"

    def auth(self, _, secret):
        _, name, password = base64.b64decode(secret).decode().split("\0")
        self.server.logins.append((name, password, isinstance(self.request, ssl.SSLSocket)))
        return "235 ok"

    def data(self):
        self.say("354 go on")
        raw = b"".join(iter(self.rfile.readline, b".\r\n"))
        self.server.mails.append(email.message_from_bytes(raw, policy=email.policy.default))
        return "250 taken"

    def secure(self):
        self.request = self.server.context.wrap_socket(self.request, server_side=True)
        self.setup()

    def say(self, text):
        self.wfile.write(f"{text}\r\n".encode())


def _self_signed(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=localhost")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context
