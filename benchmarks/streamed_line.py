"""A phone line that also plays ConversationRelay, in real time and as cheaply as it can."""

import asyncio
import html
import json
import re
import secrets
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from benchmarks.line import OUR_NUMBER, PhoneLine, WebhookFailed
from benchmarks.servers import ServerProcess
from webhooks.simulator.relay.leg import END_OF_TURN_SECONDS, failure
from webhooks.simulator.relay.voice import WORD_SECONDS

_URL = re.compile(r'<ConversationRelay [^>]*\burl="([^"]+)"')
_PARAMETER = re.compile(r'<Parameter name="([^"]+)" value="([^"]*)"')
_CLAUSES = re.compile(r"(?<=[,.?]) ")
_DROPPED = failure("64105", "WebSocket ended")
_PATIENCE_SECONDS = 30


class StreamedLine(PhoneLine):
    """Follows whichever TwiML it gets. A prompt plays until the caller next speaks."""

    def __init__(self, server: ServerProcess, number: str) -> None:
        super().__init__(server, number)
        self.word_seconds = WORD_SECONDS
        self.end_of_turn = END_OF_TURN_SECONDS  # from the last partial transcript to the final
        self.failures = 0  # relays that ended as failed
        self.has_fallen_back = False
        self._socket: ClientConnection | None = None
        self._spoken = self._session_id = ""

    @property
    def is_streaming(self) -> bool:
        return self._socket is not None

    @property
    def is_open(self) -> bool:
        return self.is_streaming or super().is_open

    @property
    def heard(self) -> str:
        return self._spoken if self.is_streaming else self.twiml

    async def dial(self, form: str = "booking") -> float:
        began = time.perf_counter()
        await super().dial(form)
        await self._follow(None)
        return time.perf_counter() - began

    async def say(self, words: str) -> float:
        """On a stream, the wait is from the final transcript to the reply's first token, or to `end`."""
        if not self.is_streaming:
            wait = await super().say(words)
            await self._follow(None)
            return wait
        began = await self.speak(words)
        replied, ending = await self._reply()
        await self._follow(ending)
        return replied - began

    async def speak(self, words: str) -> float:
        """Returns when the final transcript was sent."""
        for clause in _CLAUSES.split(self._spoken):
            await self._send(type="info", name="tokensPlayed", value=clause)
        await self._send(type="info", name="agentSpeaking", value="off")
        await self._send(type="info", name="clientSpeaking", value="on")
        so_far = []
        for word in words.split():
            await asyncio.sleep(self.word_seconds)
            so_far.append(word)
            await self._send(type="prompt", voicePrompt=" ".join(so_far).rstrip(".,?"), lang="en", last=False)
        await self._send(type="info", name="clientSpeaking", value="off")
        await asyncio.sleep(self.end_of_turn)
        began = time.perf_counter()
        await self._send(type="prompt", voicePrompt=words, lang="en", last=True)
        return began

    async def drop(self) -> None:
        await self._follow(_DROPPED)

    async def _follow(self, ending: dict[str, str] | None) -> None:
        """Until a question has been put, or the call is over."""
        while ending or ("<Connect" in self.twiml and not self.is_streaming):
            if ending:
                await self._end(ending)
            ending = await self._connect() if "<Connect" in self.twiml else None
            self.has_fallen_back |= "<Gather" in self.twiml

    async def _end(self, ending: dict[str, str]) -> None:
        socket, self._socket = self._socket, None
        self.failures += "ErrorCode" in ending
        if socket and "ErrorCode" in ending:
            socket.transport.abort()
        elif socket:
            await socket.close()
        await self._turn(self._next_url(), {"SessionId": self._session_id, **ending})

    async def _connect(self) -> dict[str, str] | None:
        self.close()  # Twilio keeps no connection open for webhooks meanwhile
        (url,) = _URL.findall(self.twiml)
        self._session_id = "VX" + secrets.token_hex(16)
        try:
            self._socket = await connect(
                f"ws://127.0.0.1:{self._server.port}{urlsplit(url).path}",
                additional_headers={"X-Twilio-Signature": self._sign(url)},
                proxy=None,
                compression=None,
                ping_interval=None,
            )
        except (OSError, EOFError, WebSocketException):
            return failure("64102", "Unable to connect to the WebSocket URL")
        await self._send(
            type="setup",
            sessionId=self._session_id,
            callSid=self._call["CallSid"],
            **{"from": self.number, "to": OUR_NUMBER},
            direction="inbound",
            customParameters={name: html.unescape(value) for name, value in _PARAMETER.findall(self.twiml)},
        )
        return (await self._reply())[1]

    async def _reply(self) -> tuple[float, dict[str, str] | None]:
        """When it began, and how the relay ended, if it did. The acknowledgement of a wait is no reply."""
        assert self._socket
        tokens: list[tuple[float, str]] = []
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while (frame := json.loads(await self._socket.recv()))["type"] != "end":
                    if frame["type"] == "text" and not frame.get("preemptible"):
                        tokens.append((time.perf_counter(), frame["token"]))
                        if frame.get("last"):
                            self._spoken = "".join(token for _, token in tokens).strip()
                            await self._send(type="info", name="agentSpeaking", value="on")
                            return tokens[0][0], None
        except ConnectionClosed:
            return time.perf_counter(), _DROPPED
        except TimeoutError:
            raise WebhookFailed("the line was dead") from None
        return time.perf_counter(), {"SessionStatus": "ended", "HandoffData": frame.get("handoffData", "")}

    async def _send(self, **frame: Any) -> None:
        assert self._socket
        with suppress(ConnectionClosed):  # that shows when the reply is awaited
            await self._socket.send(json.dumps(frame))
