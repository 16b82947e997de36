"""Whether calls are streamed, and who may open the socket."""

import logging

from voiceform.forms import Form
from voiceform.runtime.runtime import Runtime
from webhooks.relay.direct import DirectSocket
from webhooks.relay.markup import unstreamable
from webhooks.signatures import is_signed

log = logging.getLogger(__name__)

PATH = "/voice/relay"


class Relay:
    def __init__(self, runtime: Runtime, tokens: tuple[str, ...]) -> None:
        self.streams = runtime.streams
        self.url = socket_url(runtime.public_url)
        self.is_on = runtime.settings.calls == "stream"
        self.is_served = not runtime.workers.background  # a WSGI server has no socket; `serve` says so
        self._tokens = tokens

    def takes(self, form: Form, trials_wish: str | None = None) -> bool:
        """A trial can choose its transport, so that an owner may try streaming before turning it on."""
        if trials_wish:
            return trials_wish == "stream" and not unstreamable(form)
        if self.is_on and not self.is_served:
            log.warning("this server holds no sockets, so the call uses <Gather>: run `voiceform serve`")
        return self.is_on and self.is_served and not unstreamable(form)

    def admits(self, signature: str) -> bool:
        """Twilio signs the URL alone, so this is the same for every call. A call's own proof is its token."""
        if not is_signed(self._tokens, self.url, {}, signature):
            log.warning("refused a socket's signature: check TWILIO_AUTH_TOKEN and VOICEFORM_PUBLIC_URL")
            return False
        return True

    def connect(self, signature: str) -> DirectSocket | None:
        return DirectSocket(self.streams) if self.admits(signature) else None


def socket_url(public_url: str) -> str:
    return "ws" + public_url[len("http") :] + PATH
