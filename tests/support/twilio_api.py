"""Twilio's REST API on loopback, for the real SDK: Calls, Messages, media, numbers, Services, the Account.

with FakeTwilio() as twilio:
    settings = Settings.isolated(**twilio.settings)
    twilio.fail(20429)       # the next request gets this error
    twilio.hang()            # the one after is processed, and never answered
    ...
    assert twilio.wait_for_messages(1)[0]["Body"] == "..."
"""

import base64
import json
import re
import secrets
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.twilio_calls import FakeCalls

ACCOUNT_SID = "AC" + "0" * 32
AUTH_TOKEN = "fake-twilio-auth-token"

_ERRORS = {
    20003: (401, "Authenticate"),
    20404: (404, "The requested resource was not found"),
    20429: (429, "Too Many Requests"),
    20500: (500, "Internal Server Error"),
    21211: (400, "The 'To' number is not a valid phone number"),
    21408: (400, "Permission to send an SMS has not been enabled for the region"),
    21602: (400, "Message body is required"),
    21603: (400, "A 'From' phone number is required"),
    21608: (400, "The number is unverified: this is a trial account, or one with no compliance profile"),
    21609: (400, "The StatusCallback URL is not valid"),
    21610: (400, "Attempt to send to unsubscribed recipient"),
    21614: (400, "The 'To' number is not a valid mobile number"),
    21617: (400, "The message body exceeds the 1600 character limit"),
    21635: (400, "The 'To' number cannot be a landline"),
    572006: (400, "A trial account can send only Twilio's own templates"),
}
_NUMBER_SETTINGS = (
    "voice_url",
    "voice_fallback_url",
    "status_callback",
    "sms_url",
    "sms_fallback_url",
    "voice_application_sid",
    "sms_application_sid",
    "trunk_sid",
)


class FakeTwilio:
    def __init__(self, account_sid=ACCOUNT_SID, auth_token=AUTH_TOKEN):
        self.account = {"sid": account_sid, "friendly_name": "Fake", "status": "active", "type": "Full"}
        self.auth_token = auth_token
        self.requests = []  # (method, path, fields) of each, whatever became of it
        self.messages = []  # the form fields of each accepted text, and its "sid"
        self.calls = FakeCalls()
        self.numbers = {}  # by phone number, as the API gives them
        self.services = []  # Messaging Services, each with its "numbers"; None refuses to list them
        self.has_compliance_profile = True
        self.opted_out = set()  # numbers whose texts get error 21610
        self.media = {}  # by path: where the API redirects to
        self._mishaps = deque()
        self._changed = threading.Condition()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.fake, self._server.request_queue_size = self, 512
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def settings(self):
        """For `Settings.isolated`."""
        return {
            "twilio_account_sid": self.account["sid"],
            "twilio_auth_token": self.auth_token,
            "twilio_api_url": self.url,
        }

    @property
    def environment(self):
        """The same, for a command or another process."""
        return {
            "TWILIO_ACCOUNT_SID": self.account["sid"],
            "TWILIO_AUTH_TOKEN": self.auth_token,
            "VOICEFORM_TWILIO_API_URL": self.url,
        }

    def add_number(self, phone_number, **settings):
        self.numbers[phone_number] = {
            "sid": "PN" + secrets.token_hex(16),
            "account_sid": self.account["sid"],
            "phone_number": phone_number,
            "capabilities": {"voice": True, "sms": True, "mms": True, "fax": False},
            "voice_method": "POST",
            "sms_method": "POST",
            **dict.fromkeys(_NUMBER_SETTINGS),
            **settings,
        }
        return self.numbers[phone_number]

    def add_service(self, *numbers, defers=False, url=None):
        """A Messaging Service takes its numbers' texts, unless it `defers`. With no `url` it drops them."""
        sid = "MG" + secrets.token_hex(16)
        routing = {"use_inbound_webhook_on_number": defers, "inbound_request_url": url}
        self.services.append({"sid": sid, "friendly_name": "Reminders", "numbers": numbers, **routing})

    def add_media(self, location):
        """A `MediaUrl`, which takes the account's credentials and redirects to `location`."""
        path = f"/2010-04-01/Accounts/{self.account['sid']}/Messages/MM{secrets.token_hex(16)}/Media/ME1"
        self.media[path] = location
        return self.url + path

    def wait_for_messages(self, count, seconds=10):
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.messages) >= count, seconds)
            assert arrived, f"{len(self.messages)} of {count} texts were sent"
            return list(self.messages)

    # Each of these is queued, and meets one request.

    def fail(self, code, *, status=None, times=1):
        """Refuse it with one of Twilio's error codes."""
        self._mishaps.extend([lambda process: _error(code, status)] * times)

    def bad_gateway(self):
        """Process it, and answer with a proxy's 502, which is not JSON."""
        self._mishaps.append(lambda process: process() and (502, "<html>Bad Gateway</html>"))

    def hang(self, seconds=60):
        """Process it, and after this long close the connection without an answer."""

        def mishap(process):
            process()
            self._closing.wait(seconds)

        self._mishaps.append(mishap)

    def answer(self, method, path, fields, authorization):
        """A status and a body, or None for no answer."""
        with self._changed:
            self.requests.append((method, path, fields))
            mishap = self._mishaps.popleft() if self._mishaps else lambda process: process()
        credentials = base64.b64encode(f"{self.account['sid']}:{self.auth_token}".encode()).decode()
        if authorization != f"Basic {credentials}":
            return _error(20003)
        return mishap(lambda: self._process(method, path, fields))

    def _process(self, method, path, fields):
        resource = path.removeprefix(f"/2010-04-01/Accounts/{self.account['sid']}").removesuffix(".json")
        if method == "GET" and path in self.media:
            return 307, self.media[path]
        if method == "GET" and path.startswith("/v1/Services") and self.services is not None:
            return 200, self._listing_of_services(path)
        if (method, resource) == ("GET", ""):
            return 200, self.account
        if (method, resource) == ("POST", "/Messages"):
            return self._send(fields)
        if resource.startswith("/Calls"):
            answer = self.calls.process(method, resource.removeprefix("/Calls").lstrip("/"), fields)
            return _error(answer) if isinstance(answer, int) else answer
        if (method, resource) == ("GET", "/IncomingPhoneNumbers"):
            found = [each for number, each in self.numbers.items() if fields.get("PhoneNumber", "") in number]
            return 200, {"incoming_phone_numbers": found, "page": 0, "next_page_uri": None, "uri": path}
        for number in self.numbers.values():
            if resource == f"/IncomingPhoneNumbers/{number['sid']}":
                number.update({_snake_case(name): value for name, value in fields.items()})
                return 200, number
        return _error(20404)

    def _listing_of_services(self, path):
        key, listed = "services", self.services
        for service in self.services:
            if path == f"/v1/Services/{service['sid']}/PhoneNumbers":
                key, listed = "phone_numbers", [{"phone_number": each} for each in service["numbers"]]
        return {key: listed, "meta": {"key": key, "next_page_url": None}}

    def _send(self, fields):
        to, body = fields.get("To", ""), fields.get("Body", "")
        faults = {
            21211: not re.fullmatch(r"\+[1-9][0-9]{6,14}", to),
            21603: not (fields.get("From") or fields.get("MessagingServiceSid")),
            21602: not body,
            21617: len(body) > 1600,
            21609: "_" in urlsplit(fields.get("StatusCallback", "")).netloc,
            21610: to in self.opted_out,
            21608: not self.has_compliance_profile,
            572006: self.account["type"] == "Trial",
        }
        if code := next((code for code, applies in faults.items() if applies), None):
            return _error(code)
        sid = "SM" + secrets.token_hex(16)
        with self._changed:
            self.messages.append({**fields, "sid": sid})
            self._changed.notify_all()
        return 201, {"sid": sid, "status": "queued", "to": to, "from": fields.get("From"), "body": body}


def _error(code, status=None):
    usual, message = _ERRORS.get(code, (400, "Refused"))
    more_info = f"https://www.twilio.com/docs/errors/{code}"
    return status or usual, {
        "code": code,
        "message": message,
        "more_info": more_info,
        "status": status or usual,
    }


def _snake_case(name):
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        fields = dict(parse_qsl(sent or url.query, keep_blank_values=True))
        answer = self.server.fake.answer(self.command, url.path, fields, self.headers.get("Authorization"))
        if answer is None:
            return
        status, body = answer
        is_json = not isinstance(body, str)
        data = (json.dumps(body) if is_json else body).encode()
        self.send_response(status)
        if status == 307:
            self.send_header("Location", body)
        self.send_header("Content-Type", "application/json" if is_json else "text/html")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *_):
        pass
