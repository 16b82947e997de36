"""Look-ups and `submit_to`, against the owner's server on loopback."""

import gzip
import json
import re
import subprocess
import sys
import threading
from datetime import timedelta

import pytest
from standardwebhooks import Webhook

from tests.support.browser import serve
from tests.support.knowing import BOOKED, BORN, FREE, book, knowing, marks, tables
from tests.support.receivers import Receiver
from tests.support.service import PIN, boiler_visit, eventually, form_of
from voiceform.dialogue.inputs import PageSent
from voiceform.runtime import calls, owner_tasks, visits
from voiceform.runtime.notify import posts
from voiceform.store import sessions
from webhooks.simulator import THEIR_NUMBER

__all__ = ["serve"]

SECRET = "whsec_" + "c2VjcmV0" * 4


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio) | {"webhook_secret": SECRET}


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver
        receiver.release.set()


def dripping(first):
    def answer(handler):
        handler.wfile.write(first)
        while not handler.server.release.wait(0.02):
            handler.wfile.write(b" ")

    return answer


def packed(body, **headers):
    def answer(handler):
        handler.begin(**{"Content_Encoding": "gzip"} | headers)
        handler.wfile.write(body)

    return answer


def in_chunks(handler):
    handler.begin(Transfer_Encoding="chunked")
    for byte in json.dumps(FREE).encode():
        handler.wfile.write(b"1\r\n%c\r\n" % byte)
    handler.wfile.write(b"0\r\n\r\n")


@pytest.mark.parametrize("background", [False, True])
def test_a_booking_is_looked_up_and_submitted_in_signed_posts(start, receiver, background):
    receiver.answers += [FREE, BOOKED]
    service = start(tables(receiver.url), background=background)
    assert "Booked as K-7" in book(service).text

    lookup, submitting = (Webhook(SECRET).verify(*post) for post in receiver.posts)
    (line,) = service.export()
    about = {"id": line["id"], "form": "visit", "from_number": THEIR_NUMBER}
    assert (lookup["type"], lookup["data"]) == ("lookup", about | {"name": "free", "values": {"guests": 4}})
    assert submitting["type"] == "session.submitting"
    assert submitting["data"] == about | {"name": None, "values": line["answers"], "known": {}}
    assert (line["known"], line["delivery"], marks(service)) == ({"ticket": "K-7"}, "delivered", [])


def test_a_lookup_gets_only_the_known_values_that_it_sends(start, receiver):
    known = "known: [{name: born, type: date}, {name: patient, type: text}]"
    lookup = f"{{name: file, type: lookup, url: '{receiver.url}', send: [patient]}}"
    service = start(form_of(lookup, "{name: dob, type: date, verify: born}", extra=known))
    knowing(service, {"born": BORN, "patient": "417"})
    assert receiver.bodies[0]["data"]["values"] == {"patient": "417"}
    assert b"1980" not in receiver.posts[0][0]


@pytest.mark.parametrize(
    "answer",
    [
        in_chunks,
        packed(gzip.compress(json.dumps(FREE).encode())),
        b"\xef\xbb\xbf" + json.dumps(FREE).encode(),
    ],
)
def test_an_ordinary_reply_is_read_however_it_is_packed(start, receiver, answer):
    receiver.answers.append(answer)
    caller = start(tables(receiver.url)).caller()
    caller.dial()
    assert "Early" in caller.say("four").text


BAD_REPLIES = {
    "status": (500, "answered 500"),
    "redirect": (307, "redirects are not followed"),
    "endless redirect": (
        dripping(b"HTTP/1.0 302 Found\r\nLocation: /elsewhere\r\n\r\n"),
        "redirects are not",
    ),
    "dropped": ("drop", "no answer came"),
    "silent": ("hang", "did not answer in time"),
    "dripping headers": (dripping(b"HTTP/1.0 200 OK\r\nX-Slow:"), "did not answer in time"),
    "dripping body": (dripping(b"HTTP/1.0 200 OK\r\n\r\n"), "did not answer in time"),
    "oversized": (b" " * (posts.MAX_ANSWER + 1), "too long"),
    "exploding": (packed(gzip.compress(b" " * 20_000_000, 1)), "too long"),
    "not gzip": (packed(b"{}"), "not the JSON"),
    "cut short": (packed(b"{", Content_Encoding="identity", Content_Length="50"), "no answer came"),
    "html": (b"<h1>Booked</h1>", "not the JSON"),
    "a list": (b"[]", "not the JSON"),
    "not UTF-8": (b'{"say": "\xff"}', "not the JSON"),
    "half a character": (b'{"say": "\\ud83d"}', "not the JSON"),
    "nested": (b'{"known": {"ticket": ' + b"[" * 40_000 + b"]" * 40_000 + b"}}", "not the JSON"),
    "endless number": (b'{"known": {"ticket": ' + b"9" * 9000 + b"}}", "not the JSON"),
    "wrong shape": ({"options": "early"}, "`options` in the receiver's answer"),
    "bad value": ({"known": {"until": "soon"}}, "not valid: until"),
    "unknown field": ({"refuse": {"field": "nothing"}}, "names no field"),
}


@pytest.mark.parametrize("answer, why", BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_a_bad_reply_ends_no_call_loses_no_answer_and_is_explained(start, receiver, monkeypatch, answer, why):
    if "in time" in why:
        monkeypatch.setattr(owner_tasks, "DEADLINE", timedelta(seconds=0.3))
    receiver.answers += [answer, answer]
    service = start(tables(receiver.url))
    caller = service.caller()
    caller.dial()
    assert "Your PIN?" in caller.say("four").text
    closing = caller.press(f"{PIN}#").text
    assert "nothing is settled yet" in closing and "Booked" not in closing

    (line,) = service.export()
    assert (line["answers"]["guests"], line["answers"]["pin"], line["delivery"]) == (4, PIN, "pending")
    assert {"lookup_failed", "not_taken"} <= set(marks(service))
    assert list(receiver.arrivals.queue) == ["/hook"] * 2
    assert why in next(row for row in service.run("log", "last").stdout.splitlines() if "free failed" in row)


def test_a_caller_hears_one_moment_and_then_the_options(start, receiver, monkeypatch):
    monkeypatch.setattr(calls, "WAIT_SECONDS", 0.001)
    receiver.answers.append(receiver.held(FREE))
    caller = start(tables(receiver.url), background=True).caller()
    caller.dial()
    caller.wire.pause = lambda seconds: receiver.release.set()
    heard = caller.say("four")
    assert ("moment" in heard.holds[0].text, "Early" in heard.text) == (True, True)


def test_a_text_that_comes_during_a_lookup_waits_its_turn(start, receiver):
    receiver.answers.append(receiver.held(FREE))
    service = start(tables(receiver.url).replace(", sensitive: true", ""), background=True)
    for sid, body in enumerate(("hi", "four", "late")):
        sent = {"From": THEIR_NUMBER, "To": service.settings.sms_from, "Body": body, "MessageSid": f"SM{sid}"}
        service.webhook("/sms/visit", **sent)
    receiver.release.set()
    eventually(lambda: any("Your PIN?" in each["Body"] for each in service.twilio.messages))
    assert service.answers()["slot"] == '"t2"'


def test_a_text_that_may_hold_a_secret_costs_no_try_and_loses_no_alarm(start, receiver):
    receiver.answers.append(receiver.held({"known": {"born": BORN}}))
    extra = "known: [{name: born, type: date}]\nurgent: {words: [smell gas], say: Get out.}"
    lookup = f"{{name: file, type: lookup, url: '{receiver.url}'}}"
    service = start(form_of(lookup, "{name: dob, type: date, verify: born}", extra=extra), background=True)
    for sid, body in enumerate(("hi", "May 6 1981", "May 6 1981", "May 6 1981 and I smell gas")):
        sent = {"From": THEIR_NUMBER, "To": service.settings.sms_from, "Body": body, "MessageSid": f"SM{sid}"}
        service.webhook("/sms/visit", **sent)
    assert "May 6" not in service.dump()
    receiver.release.set()
    eventually(lambda: any("Get out." in each["Body"] for each in service.twilio.messages))
    (line,) = service.export("--partial")
    assert (line["status"], line["urgent"], line["remarks"]) == ("in_progress", True, [])


def test_the_chat_waits_and_then_gets_the_options(start, receiver, monkeypatch):
    monkeypatch.setattr(visits, "WAIT_SECONDS", 0.001)
    receiver.answers.append(receiver.held(FREE))
    service = start(tables(receiver.url), background=True)
    chat = service.chat("visit").say("four")
    assert "Early" not in chat.response.text
    receiver.release.set()
    eventually(lambda: "Early" in chat.post("open").response.text)


def test_an_entry_that_is_removed_during_a_lookup_leaves_no_turn_waiting(start, receiver):
    receiver.answers.append(receiver.held({}))
    group = "{name: people, type: repeat, fields: [{name: age, type: integer}]}"
    lookup = f"{{name: price, type: lookup, url: '{receiver.url}', send: [people]}}"
    service = start(form_of(group, lookup, "{name: rooms, type: integer}"), background=True)
    id = knowing(service, {}, "41", "yes", "9", "no")
    eventually(lambda: receiver.posts)
    with service.runtime.transactions.begin() as tx:
        removal = PageSent({}, removes="people[1]")
        service.runtime.turns.take(tx, sessions.get(tx.db, id, tx.now), "page", removal)
    receiver.release.set()
    eventually(lambda: set(service.column("SELECT status FROM turns")) == {"done"})
    assert receiver.bodies[-1]["data"]["values"] == {"people": [{"age": 9}]}


def test_hanging_up_during_submitting_loses_nothing(start, receiver, monkeypatch):
    monkeypatch.setattr(calls, "WAIT_SECONDS", 0.001)
    receiver.answers += [FREE, receiver.held(BOOKED)]
    service = start(tables(receiver.url), background=True)
    caller = service.caller()
    caller.dial()
    caller.say("four")
    caller.say("late")

    def hang_up(seconds):
        caller.hang_up()
        raise ConnectionAbortedError

    caller.wire.pause = hang_up
    with pytest.raises(ConnectionAbortedError):
        caller.press(f"{PIN}#")
    assert PIN not in "".join(service.column("SELECT payload FROM tasks"))
    receiver.release.set()
    assert eventually(service.export)[0]["known"] == {"ticket": "K-7"}


KILLED = """
import sys
from datetime import datetime
from tests.support.browser import serve
from tests.support.knowing import book
from tests.support.service import Service
book(Service(forms={"visit": sys.argv[1]}, trials_reach="all", now=datetime.fromisoformat(sys.argv[2])))
"""


def test_a_process_that_is_killed_in_mid_request_is_taken_over(start, receiver, pytestconfig):
    receiver.answers += [FREE, "hang", BOOKED]
    form = tables(receiver.url)
    service = start(form, trials_reach="all")
    environment = {"PYTHONPATH": str(pytestconfig.rootpath), "VOICEFORM_DB": service.env["VOICEFORM_DB"]}
    with subprocess.Popen(
        [sys.executable, "-c", KILLED, form, service.now.isoformat()], env=environment
    ) as first:
        try:
            eventually(lambda: len(receiver.posts) == 2)
        finally:
            first.kill()
    service.wait(seconds=3)
    assert (receiver.posts[1][0], receiver.ids[1]) == (receiver.posts[2][0], receiver.ids[2])
    assert service.export("--trials")[0]["known"] == {"ticket": "K-7"}


def test_a_request_that_outlasts_its_deadline_is_given_up_by_any_process(start, receiver):
    receiver.answers += [FREE, receiver.held({"known": {"ticket": "too late"}})]
    service = start(tables(receiver.url))
    heard = []
    calling = threading.Thread(target=lambda: heard.append(book(service).text))
    calling.start()
    eventually(lambda: len(receiver.posts) == 2)
    service.wait(seconds=9)
    receiver.release.set()
    calling.join()
    assert ("nothing is settled yet" in heard[0], service.export()[0]["known"]) == (True, {})


@pytest.mark.parametrize(
    "reach, types", [("nothing", []), ("lookups", ["lookup"]), ("all", ["lookup", "session.submitting"])]
)
def test_a_trial_reaches_only_what_it_is_allowed_to(start, receiver, reach, types):
    receiver.answers += [FREE, BOOKED]
    service = start(tables(receiver.url), trials_reach=reach)
    book(service, trial=True)
    service.wait(minutes=5)
    assert [body["type"] for body in receiver.bodies] == types
    assert ("VOICEFORM_TRIALS_REACH" in service.run("log", "last").stdout) == (reach == "nothing")


def test_a_quota_holds_when_two_people_finish_at_once(start, monkeypatch):
    service = start(form_of("{name: rooms, type: integer}", extra="quotas: [{limit: 1}]"), background=True)
    callers = [service.caller(number=f"+1202555014{digit}") for digit in (1, 2)]
    for caller in callers:
        caller.dial()
    turns, both_stepped, waited = service.runtime.turns, threading.Barrier(2), threading.local()
    step = turns.step

    def step_together(*arguments):
        """Each has seen a free place before either writes."""
        stepped = step(*arguments)
        if not getattr(waited, "once", False):
            waited.once = True
            both_stepped.wait(30)
        return stepped

    monkeypatch.setattr(turns, "step", step_together)
    threads = [threading.Thread(target=caller.say, args=["four"]) for caller in callers]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(line["outcome"] for line in service.export("--partial")) == ["completed", "over_quota"]
    assert service.column("SELECT taken FROM quotas") == [1]


def test_a_refusal_gives_the_place_back(start, receiver):
    receiver.answers += [FREE, {"refuse": {"field": "slot", "say": "Just gone."}}, FREE]
    service = start(tables(receiver.url, "quotas: [{limit: 1}]"))
    assert "Just gone." in book(service).text
    assert service.column("SELECT taken FROM quotas") == [0]


def test_the_example_in_the_docs_books_a_table(start, serve, monkeypatch, pytestconfig):
    page = (pytestconfig.rootpath / "docs/integrating.md").read_text(encoding="utf-8")
    form, code = re.findall(r"```(?:yaml|python)\n(.*?)```", page, re.DOTALL)
    monkeypatch.setenv("SECRET", SECRET)
    exec(code, example := {"__name__": "example"})
    caller = start(form.replace("http://127.0.0.1:8001", serve(example["app"]))).caller()
    caller.dial()
    caller.say("four")
    caller.say("early")
    assert "Your ticket is T1" in caller.say("yes").text
