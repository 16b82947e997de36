import html
import io
import json
import re
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from tests.console.admin.owner import newest, session_ids, words
from tests.support.receivers import Receiver
from tests.support.service import FORM, PIN, form_of
from voiceform.store import listing

ROOMS = "{name: rooms, type: integer, label: Rooms}"
AUDITED = form_of(ROOMS, "{name: leaking, type: yes_no}")


def after(service, act, *args, **phone):
    """The id of the session that `act` makes, a minute after the one before."""
    service.wait(minutes=1)
    act(*args, **phone)
    return newest(service).id


def say(service, *replies, **phone):
    caller = service.caller(**phone)
    caller.dial()
    for reply in replies:
        caller.say(reply)
    caller.hang_up()


def test_each_view_lists_its_own_sessions(open_console):
    service, owner = open_console()
    assert "No submissions yet" in words(owner.get("/admin"))
    done = after(service, service.call)
    begun = after(service, say, service, "four", number="+12025550151")
    after(service, say, service, number="+12025550152")  # a wrong number
    urgent = after(service, say, service, "I smell gas", number="+12025550153")
    trial = after(service, service.call, trial=True)

    assert owner.listed() == [urgent, begun, done]
    assert owner.listed(view="completed") == [done]
    assert owner.listed(view="unfinished") == [urgent, begun]
    assert owner.listed(view="attention") == [urgent, begun]
    assert owner.listed(view="trials") == [trial]
    assert owner.listed(form="visit", view="completed") == [done]
    assert owner.listed(form="another") == []


def test_search_finds_answers_numbers_and_references(open_console):
    service, owner = open_console()
    first = after(service, service.call, "by the Éclair oven, 100% wet", number="+447700900123")
    reference = newest(service).reference
    second = after(service, service.call, "台所の下")

    typed = f"{reference[:3]} {reference[3:]}"
    for search in ("OVEN", "éCLAIR", "100%", "07700 900123", "+44 7700 900123", typed, first):
        assert owner.listed(q=search) == [first], search
    for search in ("台所", "(202) 555-0143", "５５５０１４３"):
        assert owner.listed(q=search) == [second], search
    for search in ("o%n", "o_en", "é*", "é[", "' OR 1=1 --", "x" * 5000):
        assert "Nothing found" in words(owner.get("/admin", q=search)), search


def test_search_reaches_past_the_recent_sessions(open_console, monkeypatch):
    monkeypatch.setattr(listing, "_RECENT", 0)
    service, owner = open_console()
    ids = [after(service, service.call, where) for where in ("the attic", "the cellar", "the attic")]
    assert owner.listed(q="attic") == [ids[2], ids[0]]


def test_pages_neither_skip_nor_repeat_while_sessions_arrive(open_console, monkeypatch):
    monkeypatch.setattr(listing, "PAGE", 2)
    service, owner = open_console()
    for _ in range(5):
        service.call()  # all at the same moment

    def turn(page, way):
        link = re.search(f'rel="{way}" href="([^"]+)"', page.text)
        return link and owner.get("/" + html.unescape(link[1]))

    pages = [owner.get("/admin")]
    latecomer = after(service, service.call)
    while older := turn(pages[-1], "next"):
        pages.append(older)
    ids = [id for page in pages for id in session_ids(page)]
    assert len(ids) == len(set(ids) - {latecomer}) == 5
    assert session_ids(turn(pages[2], "prev")) == session_ids(pages[1])
    assert owner.get("/admin", before="nonsense", view="nonsense", mark="nonsense").status_code == 200


def test_a_session_shows_its_transcript_across_channels_and_each_answers_origin(open_console):
    service, owner = open_console()
    say(service, "four", "go back", "five rooms")
    service.text("hello", "yes", "<script>alert(1)</script> sink")
    response = owner.get(f"/admin/sessions/{newest(service).id}")

    page = words(response)
    assert "Rooms 5 five rooms Call, read by rule Replaced 4" in page
    assert "Where <script>alert(1)</script> sink" in page
    assert "Door code Stopped here" in page
    assert re.search("Call · .*How many rooms.*call ended.*Text · .*Where does it leak", page)
    assert "<script>alert" not in response.text + owner.get("/admin").text


def test_a_sensitive_value_is_shown_only_when_asked_for(open_console):
    service, owner = open_console()
    service.call()
    path = f"/admin/sessions/{newest(service).id}"
    assert PIN not in words(owner.get(path)) + words(owner.get("/admin"))
    assert f"Door code {PIN}" in words(owner.post(path))


@pytest.mark.parametrize(
    ("reply", "mark", "told"),
    [
        (
            {"report": {"summary": "A flood.", "problems": [{"field": "rooms", "problem": "So many?"}]}},
            "audit_problems",
            "A flood. Rooms. So many?",
        ),
        ({"fail": "blocked"}, "audit_failed", "The audit failed: blocked by the provider"),
    ],
)
def test_the_audit_is_shown_and_marks_its_session(open_console, model, reply, mark, told):
    service, owner = open_console(AUDITED, model=model)
    model.queue("auditor", reply)
    say(service, "four", "no")
    id = newest(service).id
    page = words(owner.get(f"/admin/sessions/{id}"))
    assert told in page
    assert "Agents’ calls" in page
    assert owner.listed(view="attention", mark=mark) == [id]
    assert owner.listed(view="attention", mark="urgent") == []


def test_a_clean_audit_needs_no_attention(open_console, model):
    service, owner = open_console(AUDITED, model=model)
    model.queue("auditor", {"report": {"summary": "Dry.", "problems": []}})
    say(service, "four", "no")
    assert "The Auditor found no problems" in words(owner.get(f"/admin/sessions/{newest(service).id}"))
    assert owner.listed(view="attention") == []


def test_an_unresolved_field_needs_attention_until_it_is_handled(open_console):
    service, owner = open_console(form_of(ROOMS, extra="fallback: script"))
    caller = service.caller()
    caller.dial()
    while caller.on_the_line:
        caller.say("purple")
    id = newest(service).id
    assert "Unresolved They said purple" in words(owner.get(f"/admin/sessions/{id}"))
    assert owner.listed(view="attention", mark="unresolved") == [id]

    assert "Unresolved, handled" in words(owner.post(f"/admin/sessions/{id}/handled", mark="unresolved"))
    assert (owner.listed(view="attention"), owner.listed()) == ([], [id])
    owner.post(f"/admin/sessions/{id}/handled")
    assert owner.listed(view="attention") == [id]


def test_a_failed_notification_can_be_sent_again(open_console):
    with Receiver(410) as receiver:
        service, owner = open_console(FORM + f"notify: {{webhook: ['{receiver.url}/key']}}")
        service.call()
        id = newest(service).id
        assert owner.listed(view="attention", mark="undelivered") == [id]
        page = owner.get(f"/admin/sessions/{id}")
        assert "/key" not in page.text
        message = re.search(r'name="message" value="(\d+)"', page.text)[1]

        assert owner.post("/admin/sessions/another/redeliver", message=message).status_code == 404
        assert "Send again" not in words(owner.post(f"/admin/sessions/{id}/redeliver", message=message))
        assert owner.post(f"/admin/sessions/{id}/redeliver", message=message).status_code == 409
    assert len(receiver.posts) == 2
    assert owner.listed(view="attention") == []


def test_a_model_that_is_set_up_wrongly_is_reported_until_it_answers(open_console, model):
    service, owner = open_console(AUDITED, model=model)
    model.queue("reviewer", {"fail": "setup"})
    say(service, "purple")
    reason = "The model was scripted to fail (setup)."
    assert f"The model is not set up correctly. {reason}" in words(owner.get("/admin/forms"))
    assert f"Fell back: model set-up. {reason}" in words(owner.get(f"/admin/sessions/{newest(service).id}"))

    model.queue("reviewer", {"accept": {"answers": [{"field": "rooms", "value": "2", "quote": "purple"}]}})
    say(service, "purple", number="+12025550151")
    assert "not set up correctly" not in words(owner.get("/admin/forms"))


def test_a_broken_form_file_is_reported_with_its_place(open_console):
    service, owner = open_console()
    service.write_form(form_of("{name: rooms, type: intger}"), "broken")
    page = words(owner.get("/admin"))
    assert "The form “broken” has errors" in page
    assert re.search(r"broken\.yaml.*intger", page)


def test_downloads_hold_submissions_and_no_trials(open_console):
    service, owner = open_console()
    service.call("=the sink")
    service.call(trial=True)
    say(service, "four")
    Path("forms/visit.yaml").unlink()

    def download(format, **more):
        return owner.get("/admin/download", form="visit", format=format, **more)

    (line,) = download("jsonl").text.splitlines()
    assert json.loads(line)["answers"]["rooms"] == 4
    assert len(download("jsonl", partial="on").text.splitlines()) == 2
    assert download("jsonl", since="2999-01-01").text == ""
    assert len(download("csv").text.splitlines()) == 2
    assert openpyxl.load_workbook(io.BytesIO(download("xlsx").data)).active.max_row == 2
    assert re.search(r"attachment.*visit-[\d-]+\.csv", download("csv").headers["Content-Disposition"])
    assert (download("pdf").status_code, download("csv", since="soon").status_code) == (404, 400)
    assert owner.get("/admin/download", form="../visit", format="csv").status_code == 404


def test_a_download_counts_days_in_the_forms_zone_even_once_its_file_is_gone(open_console):
    service, owner = open_console(FORM.replace("America/New_York", "Asia/Tokyo"))
    service.call()
    service.write_form(FORM)  # a draft in another zone, which only a trial uses
    service.call(trial=True)
    Path("forms/visit.yaml").unlink()
    day = service.now.astimezone(ZoneInfo("Asia/Tokyo")).date()  # in UTC it is still the day before

    assert len(owner.get("/admin/download", form="visit", format="jsonl", since=day).text.splitlines()) == 1
