from datetime import timedelta
from pathlib import Path

from tests.console.admin.owner import words
from tests.support.service import form_of
from voiceform.store import figures


def test_the_figures_count_what_respondents_did(open_console):
    service, owner = open_console()
    service.call()
    service.call(trial=True)
    service.text("hello", "purple", "four", number="+12025550151")
    caller = service.caller(number="+12025550152")
    caller.dial()
    caller.hang_up()
    assert "Nobody has dropped off" in words(owner.get("/admin/forms/visit"))

    service.wait(hours=1)
    page = words(owner.get("/admin/forms/visit"))
    assert "Started 3 Finished 1 33%" in page
    assert "Call 50% 1 of 2 Text 0% 0 of 1" in page
    assert "Rooms 50% 1 Leaking 50% 1 Where 0% 0" in page
    assert "Rooms 33% 1 of 3 Leaking 0% 0 of 1" in page
    assert "None 100% 9" in page
    assert "No session fell back" in page
    assert "33% finished , of 3 sessions" in words(owner.get("/admin/forms"))


def test_waits_and_fallbacks_are_charted(open_console, model, monkeypatch):
    service, owner = open_console(form_of("{name: rooms, type: integer}"), model=model)
    reply = model.reply

    def slowly(request):
        service.now += timedelta(seconds=3)
        return reply(request)

    monkeypatch.setattr(model, "reply", slowly)
    model.queue("reviewer", {"fail": "blocked"})
    caller = service.caller()
    caller.dial()
    caller.say("purple")
    caller.say("four")

    page = words(owner.get("/admin/forms/visit"))
    assert "Median wait 0 s 95% of waits within 3 s" in page
    assert "None 67% 2 Up to 1 s 0% 0 1 to 2.5 s 0% 0 2.5 to 5 s 33% 1" in page
    assert "Blocked by the provider 100% 1" in page


def test_the_figures_are_bounded_and_say_so(open_console, monkeypatch):
    monkeypatch.setattr(figures, "MOST_SESSIONS", 2)
    service, owner = open_console()
    service.call()
    service.wait(days=10)
    assert "No sessions in this period" in words(owner.get("/admin/forms/visit", days=7))
    assert "in the last 30 days" in words(owner.get("/admin/forms/visit", days=10**30))

    service.call()
    service.call()
    page = words(owner.get("/admin/forms/visit"))
    assert "The latest 2 sessions" in page
    assert "Started 2" in page


def test_a_form_whose_file_is_gone_keeps_its_figures(open_console):
    service, owner = open_console()
    service.call()
    Path("forms/visit.yaml").unlink()
    assert "No longer served: visit" in words(owner.get("/admin/forms"))
    assert "Boiler visit" in words(owner.get("/admin/forms/visit"))
    assert owner.get("/admin/forms/never").status_code == 404


def test_a_drop_off_is_put_where_the_session_was_left(open_console):
    extra = "languages: [en-US, es-US]\noperator: '+12025550199'"
    fields = (f"{{name: {name}, type: integer}}" for name in ("rooms", "floors"))
    service, owner = open_console(form_of(*fields, extra=extra))
    callers = [service.caller(number=f"+1202555015{each}") for each in range(3)]
    for caller in callers:
        caller.dial()
    for caller, outcome in zip(callers, ("completed", "no-answer"), strict=False):
        caller.press("1")
        caller.say("let me speak to a person")
        caller.end_transfer(outcome)
    for caller in callers:
        caller.hang_up()
    service.open(service.link("visit")).send(rooms="4")

    service.wait(hours=1)
    assert (
        "Which language? 33% 1 Rooms 0% 0 Floors 0% 0 On the page 33% 1 After asking for a person 33% 1"
    ) in words(owner.get("/admin/forms/visit"))
