"""A loopback server that stands in for Gemini and for an OpenAI-compatible server.

    with ModelServer(delay=0.7) as server:
        server.queue("reviewer", {"reject": {"feedback": "No day was given."}})
        settings = Settings.isolated(**server.settings())      # or settings("openai"), or environment()
        ...
        assert server.requests[0].data["field"]["name"] == "day"

A reply is a dict as in `agents.scripted`, but `{"fail": KIND}` takes more kinds:

    outage (503), crash (500), rate_limit (429), daily_quota, setup (a bad key), retired (404),
    timeout (hangs), trickle, dropped, html, blocked (the prompt), unsafe (the reply),
    empty, malformed, cut_short; from Gemini, spending_cap; from OpenRouter, data_policy and no_endpoint

and `{"http": {"status": 400, "body": {...}}}` sends just that. With nothing queued for an agent,
`answer(request)` gives the reply. By default that is an outage; `agreeable` is a model that goes along.

Like a local server, it can fall short: `ignores={"tools"}` answers in prose when it is sent tools, and
`refuses={"schema"}` gives a 400 when they come as a JSON schema. Each takes either word, or both.
Some model ids have the real ones' demands: see `OpenAIWire._unmet_demand`.
"""

import json
import threading
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.model_wires import KEY, GeminiWire, OpenAIWire
from voiceform.settings import Settings

AGENT_BY_TOOL = {
    "propose_form": "designer",
    "report": "auditor",
    "accept": "reviewer",
    "approve": "quickcheck",
}


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict  # by lower-case name
    body: dict
    model: str
    system: str
    messages: list  # the text of each
    tools: list  # the name of each
    size: int  # bytes on the wire; the tokens that the server reports are a quarter of it

    @property
    def agent(self):
        return next((agent for tool, agent in AGENT_BY_TOOL.items() if tool in self.tools), "orchestrator")

    @property
    def style(self):
        return "schema" if "response_format" in self.body else "tools"

    @property
    def data(self):
        """The JSON that the agent was given."""
        return json.loads(self.messages[0])


def agreeable(request):
    """Asks the form's own question, approves it, takes each reply as it is, and finds no problem."""
    if request.agent == "orchestrator":
        return {"ask": {"question": request.data["field"]["question"]}}
    if request.agent == "reviewer":
        name, reply = request.data["field"]["name"], request.data["exchange"][-1]["reply"]
        return {"accept": {"answers": [{"field": name, "value": reply, "quote": reply}]}}
    if request.agent == "auditor":
        return {"report": {"summary": "All is in order.", "problems": []}}
    return {"approve": {}}


class ModelServer:
    def __init__(self, answer=lambda request: {"fail": "outage"}, *, delay=0.0, ignores=(), refuses=()):
        self.ignores, self.refuses = ignores, refuses
        self.answer = answer
        self.delay = delay  # seconds before each reply
        self.requests = []
        self.closing = threading.Event()
        self.abandoned = threading.Event()  # the client has hung up on a trickle
        self._queued = defaultdict(deque)
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.fake = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def queue(self, agent, *replies):
        self._queued[agent].extend(replies)

    def settings(self, provider="gemini"):
        """The values for `Settings.isolated` that point a provider at this server."""
        if provider == "gemini":
            return {"gemini_api_key": KEY, "model_url": self.url}
        return {"openai_api_key": KEY, "model_url": f"{self.url}/v1", "model": "local-model"}

    def environment(self, provider="gemini"):
        """The same, for another process."""
        return {Settings.variable(name): value for name, value in self.settings(provider).items()}

    def reply_to(self, request):
        if request.style in self.refuses:
            message = f"{request.model} does not support {request.style}"
            return {"http": {"status": 400, "body": {"error": {"message": message}}}}
        if request.style in self.ignores:
            return {"prose": "Certainly! That seems fine to me."}
        try:
            return self._queued[request.agent].popleft()
        except IndexError:
            return self.answer(request)


class _Http(ThreadingHTTPServer):
    request_queue_size = 512


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # a client that gives up is part of many tests
            super().handle()

    def do_POST(self):
        fake = self.server.fake
        wire = OpenAIWire if self.path.endswith("/chat/completions") else GeminiWire
        size = int(self.headers["Content-Length"])
        body = json.loads(self.rfile.read(size))
        headers = {name.lower(): ", ".join(self.headers.get_all(name)) for name in self.headers}
        request = Request(self.path, headers, body, *wire.read(self.path, body), size)
        fake.requests.append(request)
        fake.closing.wait(fake.delay)
        if refusal := wire.refusal(request):
            return self._send(*refusal)
        match reply := fake.reply_to(request):
            case {"fail": "timeout"}:
                fake.closing.wait()
                self.close_connection = True
            case {"fail": "dropped"}:
                self.close_connection = True
            case {"fail": "trickle"}:
                self._trickle(fake)
            case {"fail": "html"}:
                self._send(200, "<html>Sign in to this network</html>")
            case {"fail": str(kind)}:
                self._send(*wire.failure(kind, request))
            case {"http": response}:
                self._send(**response)
            case {"prose": str(text)}:
                self._send(200, wire.success(request, text=text))
            case _:
                calls = [next(iter(call.items())) for call in reply.get("calls", [reply])]
                self._send(200, wire.success(request, calls=calls))
        return None

    def _send(self, status, body, headers=None):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self._begin(status, len(content), headers or {})
        self.wfile.write(content)

    def _trickle(self, fake):
        self.close_connection = True
        self._begin(200, 1_000_000, {})
        try:
            while not fake.closing.wait(0.05):
                self.wfile.write(b" ")
        except ConnectionError:
            fake.abandoned.set()

    def _begin(self, status, length, headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": length, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *args):
        """Keeps the tests' output clean."""
