"""E-mail, by way of the owner's SMTP server."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email import policy
from email.message import EmailMessage
from email.utils import formatdate, parseaddr
from urllib.parse import SplitResult, unquote, urlsplit

from voiceform.runtime.ports import NotSent, Refused
from voiceform.settings import Settings

_TIMEOUT_SECONDS = 15
_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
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
            raise _turned_down("the address", next(iter(error.recipients.values()))[0]) from None
        except smtplib.SMTPSenderRefused as error:
            raise _turned_down("VOICEFORM_MAIL_FROM", error.smtp_code) from None
        except smtplib.SMTPResponseException as error:
            raise _turned_down("the message", error.smtp_code) from None
        except smtplib.SMTPNotSupportedError:
            raise Refused("the mail server takes only addresses in ASCII") from None
    return message_id


def _from_address(settings: Settings) -> str:
    """VOICEFORM_MAIL_FROM, or else the name that signs in to the server."""
    name = unquote(_url(settings).username or "")
    address = settings.mail_from or (name if "@" in name else "voiceform@localhost")
    if not (address.isprintable() and _domain(address)):
        raise Refused("VOICEFORM_MAIL_FROM is not an e-mail address")
    return address


@contextmanager
def connected(settings: Settings) -> Iterator[smtplib.SMTP]:
    """A server that is ready for a message."""
    try:
        server = _open(_url(settings), _domain(_from_address(settings)))
    except smtplib.SMTPAuthenticationError:
        raise NotSent("the mail server refused the name or password in VOICEFORM_SMTP_URL") from None
    except smtplib.SMTPNotSupportedError:
        raise NotSent(
            "the mail server does not offer the TLS or sign-in that VOICEFORM_SMTP_URL needs"
        ) from None
    except ssl.SSLError:
        raise NotSent("the mail server's TLS certificate or handshake was not accepted") from None
    except (OSError, UnicodeError) as error:
        raise NotSent(f"the mail server could not be reached ({type(error).__name__})") from None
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
            server.login(unquote(url.username), unquote(url.password or ""))
    except BaseException:
        server.close()
        raise
    return server


def _url(settings: Settings) -> SplitResult:
    if not settings.smtp_url:
        raise Refused("there is no mail server: set VOICEFORM_SMTP_URL")
    with suppress(ValueError):
        url = urlsplit(settings.smtp_url)
        if url.scheme in _PORTS and url.hostname and url.port != 0 and not url.query:
            return url
    raise Refused(
        "VOICEFORM_SMTP_URL is not like smtps://name:password@host:465 (or smtp+starttls://, or smtp://), "
        "with any / ? # in the password percent-encoded"
    )


def _domain(address: str) -> str:
    return parseaddr(address)[1].partition("@")[2]


def _turned_down(what: str, code: int) -> Exception:
    return (Refused if code >= 500 else NotSent)(f"the mail server turned down {what} (code {code})")
