"""A phone line that costs as little as it can, since it shares the processors with what it measures."""

import asyncio
import hmac
import html
import re
import secrets
import time
from base64 import b64encode
from urllib.parse import urlencode

from benchmarks.servers import PUBLIC_URL, ServerProcess

OUR_NUMBER = "+12025550100"

_NEXT = re.compile(r'action="([^"]+)"|<Redirect>([^<]+)')
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class WebhookFailed(Exception):
    pass


def fictional_number(index: int) -> str:
    return f"+1{201 + index // 100 % 700}55501{index % 100:02}"


class PhoneLine:
    def __init__(self, server: ServerProcess, number: str) -> None:
        self.number = number
        self.twiml = ""
        self.slowest_webhook = 0.0
        self._server = server
        self._call: dict[str, str] = {}
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @property
    def is_open(self) -> bool:
        return "<Gather" in self.twiml

    @property
    def heard(self) -> str:
        return self.twiml

    async def dial(self, form: str = "booking") -> float:
        self._call = {
            "CallSid": "CA" + secrets.token_hex(16),
            "CallStatus": "in-progress",
            "Direction": "inbound",
        }
        return await self._turn(f"{PUBLIC_URL}/voice/{form}", {})

    async def say(self, words: str) -> float:
        """Returns the caller's wait, holds included."""
        return await self._turn(self._next_url(), {"SpeechResult": words, "Confidence": "0.9"})

    async def post(self, url: str, parameters: dict[str, str]) -> str:
        parameters = {"From": self.number, "To": OUR_NUMBER, **parameters}
        signature = self._sign(url + "".join(name + parameters[name] for name in sorted(parameters)))
        body = urlencode(parameters)
        began = time.perf_counter()
        try:
            async with asyncio.timeout(15):
                head, reply = await self._exchange(
                    f"POST {url.removeprefix(PUBLIC_URL)} HTTP/1.1\r\nHost: forms.example\r\n"
                    f"X-Twilio-Signature: {signature}\r\nContent-Length: {len(body)}\r\n"
                    f"Content-Type: application/x-www-form-urlencoded\r\n\r\n{body}"
                )
        except (OSError, EOFError) as error:
            self.close()
            raise WebhookFailed(type(error).__name__) from error
        self.slowest_webhook = max(self.slowest_webhook, time.perf_counter() - began)
        if not head.startswith((b"HTTP/1.1 200", b"HTTP/1.1 204")):
            raise WebhookFailed(head[:12].decode())
        return reply.decode()

    def close(self) -> None:
        if self._connection:
            self._connection[1].close()
        self._connection = None

    def _sign(self, text: str) -> str:
        return b64encode(hmac.digest(self._server.token.encode(), text.encode(), "sha1")).decode()

    async def _turn(self, url: str, parameters: dict[str, str]) -> float:
        began = time.perf_counter()
        self.twiml = await self.post(url, self._call | parameters)
        while "<Redirect>" in self.twiml and "<Connect" not in self.twiml:
            await asyncio.sleep(1)  # as long as "one moment" takes to say
            self.twiml = await self.post(self._next_url(), self._call)
        return time.perf_counter() - began

    def _next_url(self) -> str:
        match = _NEXT.search(self.twiml)
        if match is None:
            raise WebhookFailed("the call has ended")
        return html.unescape(match[1] or match[2])

    async def _exchange(self, request: str) -> tuple[bytes, bytes]:
        if self._connection is None or self._connection[0].at_eof():
            self.close()
            self._connection = await asyncio.open_connection("127.0.0.1", self._server.port)
        reader, writer = self._connection
        writer.write(request.encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        return head, await reader.readexactly(int(length[1]) if length else 0)
