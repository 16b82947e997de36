"""A real SMTP server on loopback: aiosmtpd."""

import asyncio
import email
import email.policy
import ssl
import threading
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


class MailServer:
    def __init__(self, tls=None, *, password=None, utf8=False, **replies):
        """`tls` is "smtps" or "smtp+starttls", with its certificate in mail.pem. A `password` makes it want
        a log-in. `replies` replaces the answer to `mail`, `rcpt` or `data`; None for `data` hangs up.
        """
        self.mails, self.logins = [], []
        self._password, self._replies = password, replies
        self._loop, context = asyncio.new_event_loop(), tls and _self_signed(Path("mail.pem"))
        session = partial(
            SMTP,
            self,
            hostname="localhost",
            enable_SMTPUTF8=utf8,
            tls_context=context if tls == "smtp+starttls" else None,
            require_starttls=True,
            auth_require_tls=tls == "smtp+starttls",  # aiosmtpd knows of no other TLS
            authenticator=self._log_in,
            loop=self._loop,
        )
        listening = self._loop.create_server(session, "127.0.0.1", 0, ssl=context if tls == "smtps" else None)
        self._server = self._loop.run_until_complete(listening)
        self.port = self._server.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.run_until_complete(self._close())
        self._loop.close()

    async def _close(self):
        self._server.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for each in sessions:
            each.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    def _log_in(self, server, session, envelope, mechanism, given):
        is_secure = server.transport.get_extra_info("ssl_object") is not None
        self.logins.append((given.login.decode(), given.password.decode(), is_secure))
        return AuthResult(success=self._password in (None, given.password.decode()), handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self._password and not session.authenticated:
            return "530 5.7.0 Authentication required"
        envelope.mail_from = address
        return self._replies.get("mail", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self._replies.get("rcpt", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        reply = self._replies.get("data", "250 OK")
        if reply is None or reply.startswith("2"):
            text = envelope.content.decode()
            self.mails.append(email.message_from_string(text, policy=email.policy.default))
        if reply is None:
            server.transport.abort()
        return reply or "250 Too late to be heard"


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
