"""How the simulator reaches the service: in this process, or over HTTP."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urldefrag, urlencode, urlsplit

import requests
from flask import Flask
from twilio.request_validator import RequestValidator
from websockets.exceptions import InvalidHandshake, InvalidStatus

from voiceform.errors import VoiceformError
from voiceform.settings import Settings
from webhooks.media import IN_PROCESS
from webhooks.simulator.relay.sockets import NetworkSocket, RelaySocket, VirtualSocket
from webhooks.simulator.verbs import TwilioWouldRefuse

DEADLINE_SECONDS = 15  # Twilio's, for every webhook

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class SimulatorError(VoiceformError):
    """The service cannot be reached, or the phone was asked for something that it cannot do now."""


@dataclass(frozen=True)
class Response:
    status: int
    content_type: str
    body: bytes
    location: str | None = None


@dataclass(frozen=True)
class Timing:
    path: str
    seconds: float


class Wire(ABC):
    """Every URL is given as the public one, and nothing outside it is ever fetched."""

    def __init__(self, public_url: str, token: str, settings: Settings | None = None) -> None:
        """The service's `settings` tell how long its agents may take."""
        self.public_url = public_url.rstrip("/")
        self.stretched = (settings or Settings.isolated()).stretched
        self._is_timed = True
        self._validator = RequestValidator(token)

    def webhook(self, url: str, parameters: Mapping[str, str]) -> tuple[Response, Timing]:
        """Post as Twilio does, and hold the answer to Twilio's terms."""
        url, path = urldefrag(url).url, urlsplit(url).path
        headers = {"X-Twilio-Signature": self._validator.compute_signature(url, parameters), **_FORM}
        began = time.perf_counter()
        response = self._send("POST", self._within(url), urlencode(parameters, errors="replace"), headers)
        timing = Timing(path, time.perf_counter() - began)
        if response.status == 403:
            raise SimulatorError(
                f"{path} refused the signature. Use the server's own TWILIO_AUTH_TOKEN (with none, its "
                "VOICEFORM_DB) and its VOICEFORM_PUBLIC_URL."
            )
        if response.status not in (200, 204):
            raise TwilioWouldRefuse(f"{path} answered with HTTP {response.status} (error 11200).")
        if self._is_timed and timing.seconds > DEADLINE_SECONDS:
            raise TwilioWouldRefuse(f"{path} took longer than Twilio's {DEADLINE_SECONDS} seconds.")
        return response, timing

    def fetch(self, url: str, entries: Mapping[str, Sequence[str]] | None = None) -> Response:
        """An unsigned request, with cookies: a GET, or with `entries` a form's POST."""
        if entries is None:
            return self._send("GET", self._within(url), None, {})
        return self._send("POST", self._within(url), urlencode(entries, doseq=True), _FORM)

    def socket(self, url: str) -> RelaySocket | None:
        """Shake hands as the relay does. None if nothing takes the connection."""
        path = self._within("http" + url.removeprefix("ws"))
        return self._connect(path, self._validator.compute_signature(url, {}))

    @abstractmethod
    def pause(self, seconds: int) -> None:
        """Carry out a <Pause>."""

    @abstractmethod
    def _send(self, method: str, path: str, body: str | None, headers: Mapping[str, str]) -> Response: ...

    @abstractmethod
    def _connect(self, path: str, signature: str) -> RelaySocket | None: ...

    def _within(self, url: str) -> str:
        if not url.startswith(f"{self.public_url}/"):
            raise SimulatorError(
                f"The service pointed at {urlsplit(url).netloc}, but its address is taken to be "
                f"{self.public_url}. Set VOICEFORM_PUBLIC_URL as it is set for the server."
            )
        return urldefrag(url).url.removeprefix(self.public_url)


class InProcess(Wire):
    """Straight into a Flask app. Pauses take no time."""

    def __init__(self, app: Flask) -> None:
        runtime = app.extensions.get("voiceform")
        super().__init__(
            app.config["PUBLIC_URL"], app.config["TWILIO_TOKENS"][0], runtime and runtime.settings
        )
        # With no background, a webhook waits for the model where a real server would put the call on hold.
        self._is_timed = runtime is None or runtime.workers.background or runtime.turns.mode == "off"
        self._app = app
        self._client = app.test_client()

    def pause(self, seconds: int) -> None:
        pass

    def _send(self, method: str, path: str, body: str | None, headers: Mapping[str, str]) -> Response:
        with self._client.open(
            path,
            method=method,
            base_url=self.public_url,
            data=body,
            headers=dict(headers),
            environ_base={IN_PROCESS: True},
        ) as got:
            return Response(got.status_code, got.content_type or "", got.data, got.headers.get("Location"))

    def _connect(self, path: str, signature: str) -> RelaySocket | None:
        if (service := self._app.extensions["relay"].connect(signature)) is None:
            raise _refused_handshake(path)
        return VirtualSocket(service)


class OverHttp(Wire):
    """To a server at `url`, which Twilio would know as `public_url`. Pauses take their real time."""

    def __init__(
        self,
        url: str,
        token: str,
        public_url: str | None = None,
        settings: Settings | None = None,
        pace: float = 0.02,
    ) -> None:
        """On a stream, speech takes `pace` times as long as a person's."""
        self._pace = pace
        super().__init__(public_url or url, token, settings)
        self._url = url.rstrip("/")
        self._session = requests.Session()
        self._session.trust_env = False  # a proxy for the internet cannot reach a server on this machine

    def close(self) -> None:
        self._session.close()

    def pause(self, seconds: int) -> None:
        time.sleep(seconds)

    def _send(self, method: str, path: str, body: str | None, headers: Mapping[str, str]) -> Response:
        try:
            got = self._session.request(
                method,
                self._url + path,
                data=body,
                headers=dict(headers),
                timeout=DEADLINE_SECONDS,
                allow_redirects=False,
            )
        except requests.RequestException as error:
            raise SimulatorError(
                f"No answer came from {self._url} ({type(error).__name__}). Is the server running?"
            ) from error
        content_type = got.headers.get("Content-Type", "")
        return Response(got.status_code, content_type, got.content, got.headers.get("Location"))

    def _connect(self, path: str, signature: str) -> RelaySocket | None:
        try:
            return NetworkSocket("ws" + self._url.removeprefix("http") + path, signature, self._pace)
        except (OSError, InvalidHandshake) as error:
            if isinstance(error, InvalidStatus) and error.response.status_code == 403:
                raise _refused_handshake(path) from None
            return None


def _refused_handshake(path: str) -> TwilioWouldRefuse:
    return TwilioWouldRefuse(f"{path} refused the relay's signed handshake (error 64102).")
