"""Fetches what a picture message carries, from Twilio and from nowhere else."""

import logging
import time
from base64 import b64decode
from collections.abc import Mapping
from urllib.parse import urljoin

import requests
from urllib3.exceptions import HTTPError
from urllib3.util import Url, parse_url

from voiceform.runtime.photos import PhotoRefused
from voiceform.runtime.picture_messages import Media, NotThereYet
from voiceform.settings import MAX_PHOTO_BYTES, Settings

log = logging.getLogger(__name__)

MOST_MEDIA = 10  # Twilio's own limit for one message
IN_PROCESS = "voiceform.in_process"  # a key of the WSGI environment, which no request from outside can set

_API = parse_url("https://api.twilio.com")
_MEDIA_HOSTS = ("mms.twiliocdn.com", "s3-external-1.amazonaws.com")
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_MOST_REDIRECTS = 3
_SILENCE_SECONDS = 5
_CHUNK_BYTES = 65_536


def media_in(parameters: Mapping[str, str]) -> tuple[Media, ...]:
    return tuple(
        Media(url, parameters.get(f"MediaContentType{index}", ""))
        for index in range(MOST_MEDIA)
        if (url := parameters.get(f"MediaUrl{index}"))
    )


class TwilioMedia:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._api = parse_url(settings.twilio_api_url) if settings.twilio_api_url else _API

    def fetch(self, url: str, deadline: float) -> bytes:
        try:
            if url.startswith("data:"):  # the simulator's, which has no media host
                return b64decode(url.partition(",")[2])
            return self._download(parse_url(url), deadline)
        except ValueError:
            raise _unfetchable("its address is malformed") from None
        except (requests.RequestException, HTTPError) as error:
            raise NotThereYet(type(error).__name__) from None  # the message would quote a signed link

    def _download(self, given: Url, deadline: float) -> bytes:
        settings = self._settings
        if not settings.has_twilio or _origin(given) not in (_origin(_API), _origin(self._api)):
            raise _unfetchable("its address is not that of Twilio's API")
        url = Url(self._api.scheme, None, self._api.host, self._api.port, given.path, given.query)
        for _ in range(_MOST_REDIRECTS + 1):
            is_api = _origin(url) == _origin(self._api)
            if not (is_api or self._is_media_host(url)):
                raise _unfetchable(
                    f"it was redirected to {url.host}, which is not one of Twilio's media hosts"
                )
            with requests.get(
                url.url,
                auth=(settings.twilio_account_sid or "", settings.twilio_auth_token[0]) if is_api else None,
                headers={"Accept-Encoding": "identity"},
                timeout=min(_SILENCE_SECONDS, _seconds_left(deadline)),
                stream=True,
                allow_redirects=False,
            ) as response:
                if not response.is_redirect:
                    return _content(response, deadline)
                url = parse_url(urljoin(url.url, response.headers["Location"]))
        raise _unfetchable("it was redirected too often")

    def _is_media_host(self, url: Url) -> bool:
        if self._api.host in _LOOPBACK:  # a stand-in for Twilio has its media host beside it
            return url.host in _LOOPBACK
        return _origin(url) in [("https", host, 443) for host in _MEDIA_HOSTS]


def _content(response: requests.Response, deadline: float) -> bytes:
    status = response.status_code
    if status in (404, 429) or status >= 500:
        raise NotThereYet(f"HTTP {status}")
    if status != 200:
        raise _unfetchable(f"HTTP {status}")
    content = bytearray()
    while chunk := response.raw.read1(_CHUNK_BYTES):  # returns what has come, so a trickle meets the deadline
        content += chunk
        if len(content) > MAX_PHOTO_BYTES:
            raise PhotoRefused("too_large")
        _seconds_left(deadline)
    return bytes(content)


def _origin(url: Url) -> tuple[str | None, str | None, int]:
    return url.scheme, url.host, url.port or (443 if url.scheme == "https" else 80)


def _seconds_left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise _unfetchable("it took too long")
    return seconds


def _unfetchable(why: str) -> PhotoRefused:
    log.warning("a picture could not be fetched: %s", why)
    return PhotoRefused("unfetchable")
