"""E-mail, by way of the owner's SMTP server."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email import policy
from email.message import EmailMessage
from email.utils import formatdate, parseaddr
from urllib.parse import SplitResult, unquote, urlsplit

from voiceform.runtime.sender import NotSent, Refused
from voiceform.settings import Settings

_TIMEOUT_SECONDS = 15
_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_SIGN_IN_FIRST = 530
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def send(settings: Settings, to: str, id: str, subject: str, body: str) -> str:
    sender = _from_address(settings)
    message_id = f"<{id}@{_domain(sender)}>"
    mail = EmailMessage(policy.SMTP.clone(cte_type="7bit"))
    mail["From"], mail["To"], mail["Subject"] = sender, to, subject
    mail["Date"], mail["Message-ID"], mail["Auto-Submitted"] = formatdate(), message_id, "auto-generated"
    mail.set_content(body)
    with connected(settings) as server:
        try:
            server.send_message(mail)
        except smtplib.SMTPRecipientsRefused as error:
            raise _turned_down("smtp_recipient", next(iter(error.recipients.values()))[0]) from None
        except smtplib.SMTPSenderRefused as error:
            raise _turned_down("smtp_sender", error.smtp_code) from None
        except smtplib.SMTPResponseException as error:
            raise _turned_down("smtp_message", error.smtp_code) from None
        except smtplib.SMTPNotSupportedError:
            raise Refused("smtp_ascii") from None
    return message_id


def check(settings: Settings) -> None:
    """Goes as far as naming the sender, which is when a server says that it wants a sign-in."""
    with connected(settings) as server:
        try:
            server.ehlo_or_helo_if_needed()
            code, _ = server.mail(_from_address(settings))
        except UnicodeError:
            raise Refused("smtp_ascii") from None
        except OSError as error:
            raise NotSent("smtp_unreachable", type(error).__name__) from None
    if code >= 400:
        raise _turned_down("smtp_sender", code)


def _from_address(settings: Settings) -> str:
    """VOICEFORM_MAIL_FROM, or else the name that signs in to the server."""
    name = unquote(_url(settings).username or "")
    address = settings.mail_from or (name if "@" in name else "voiceform@localhost")
    if not (address.isprintable() and _domain(address)):
        raise Refused("bad_mail_from")
    return address


@contextmanager
def connected(settings: Settings) -> Iterator[smtplib.SMTP]:
    """A server that is ready for a message."""
    try:
        server = _open(_url(settings), _domain(_from_address(settings)))
    except smtplib.SMTPAuthenticationError:
        raise NotSent("smtp_sign_in") from None
    except smtplib.SMTPNotSupportedError:
        raise NotSent("smtp_unsupported") from None
    except ssl.SSLError:
        raise NotSent("smtp_tls") from None
    except (OSError, UnicodeError) as error:
        raise NotSent("smtp_unreachable", type(error).__name__) from None
    with closing(server):
        yield server
        with suppress(OSError):  # the message has been taken already
            server.quit()


def _open(url: SplitResult, our_name: str) -> smtplib.SMTP:
    host, port, tls = url.hostname or "", url.port or _PORTS[url.scheme], ssl.create_default_context()
    server = (
        smtplib.SMTP_SSL(host, port, our_name, timeout=_TIMEOUT_SECONDS, context=tls)
        if url.scheme == "smtps"
        else smtplib.SMTP(host, port, our_name, timeout=_TIMEOUT_SECONDS)
    )
    would_expose_password = url.scheme == "smtp" and url.username and host not in _THIS_MACHINE
    try:
        if url.scheme == "smtp+starttls" or would_expose_password:
            server.starttls(context=tls)
        if url.username:
            _sign_in(server, unquote(url.username), unquote(url.password or ""))
    except BaseException:
        server.close()
        raise
    return server


def _sign_in(server: smtplib.SMTP, name: str, password: str) -> None:
    try:
        server.login(name, password)
    except UnicodeError:
        raise NotSent("smtp_password_ascii") from None


def _url(settings: Settings) -> SplitResult:
    if not settings.smtp_url:
        raise Refused("no_smtp_url")
    with suppress(ValueError):
        url = urlsplit(settings.smtp_url)
        if url.scheme in _PORTS and url.hostname and url.port != 0 and not url.query:
            return url
    raise Refused("bad_smtp_url")


def _domain(address: str) -> str:
    return parseaddr(address)[1].partition("@")[2]


def _turned_down(cause: str, code: int) -> Exception:
    if code == _SIGN_IN_FIRST:
        return NotSent("smtp_wants_sign_in")
    return (Refused if code >= 500 else NotSent)(cause, code)
