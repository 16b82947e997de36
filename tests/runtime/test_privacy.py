import json
import logging

import pytest

from agents.scripted import ScriptedModel
from tests.dialogue.conversation import form_of
from voiceform import logs
from voiceform.store.sessions import Party
from webhooks.simulator import OUR_NUMBER

PIN = "73914826"
SECRET_FORM = {
    "booking": form_of(
        "name: pin, type: code, label: PIN, sensitive: true", "name: note, type: text, criteria: Any."
    )
}


def everything_but_the_answer(service):
    dump = service.dump()
    assert dump.count(PIN) == 1
    return dump.replace(PIN, "").replace(" ", "").replace(",", "")


@pytest.mark.parametrize("how", ["say", "press", "text"])
def test_a_sensitive_value_is_stored_as_an_answer_and_nowhere_else(start, caplog, how):
    caplog.set_level(logging.INFO, "voiceform")
    model = ScriptedModel()
    model.queue(
        "reviewer", {"accept": {"answers": [{"field": "note", "value": "as I said", "quote": "as I said"}]}}
    )
    model.queue("auditor", {"report": {"summary": "Fine.", "problems": []}})
    service = start(forms=SECRET_FORM, model=model)
    caller = service.caller()
    caller.text("hi") if how == "text" else caller.dial()
    getattr(caller, how)(PIN)
    if how == "say":
        assert PIN in caller.redeliver().text.replace(" ", "").replace(",", "")
        caller.press("1")
    speak = caller.text if how == "text" else caller.say
    for words in (f"as I said it is {' '.join(PIN)}", "yes", "yes"):
        speak(words)

    assert "completed" in service.column("SELECT status FROM sessions")
    assert [request.agent for request in model.requests] == ["reviewer", "auditor"]
    elsewhere = everything_but_the_answer(service) + str(model.requests) + caplog.text + str(service.texts())
    assert PIN not in elsewhere.replace(" ", "")


def test_a_sensitive_value_corrected_at_the_summary_is_masked(start):
    service = start(forms=SECRET_FORM)
    caller = service.caller()
    caller.dial()
    caller.press("11112222#")
    caller.say("nothing much")
    caller.say(f"change the PIN to {PIN}")
    caller.press(f"{PIN}#")
    assert PIN not in everything_but_the_answer(service)
    assert "11112222" not in everything_but_the_answer(service)


def test_expiry_drops_the_working_state_and_keeps_the_answers(service):
    caller = service.caller()
    caller.dial()
    caller.say("four")
    service.wait(hours=23)
    assert service.column("SELECT status FROM sessions") == ["in_progress"]
    service.wait(hours=2)
    assert service.column("SELECT status FROM sessions WHERE state IS NULL") == ["expired"]
    assert service.answers() == {"guests": "4"}


def test_retention_erases_old_sessions_from_the_file(start):
    service = start(forms={"booking": form_of("name: note, type: text")}, retention_days=30)
    texter = service.caller()
    for body in ("hi", "marzipan hedgehog", "1"):
        texter.text(body)
    service.wait(days=29)
    assert b"marzipan" in service.stored_bytes()
    service.wait(days=2)
    assert b"marzipan" not in service.stored_bytes()
    assert b"5550143" not in service.stored_bytes()


def test_a_log_line_is_json_with_the_session_and_without_numbers_tokens_or_quoted_errors():
    words = "my " + "secret"
    try:
        raise ValueError(words)
    except ValueError as error:
        record = logging.makeLogRecord(
            {"msg": f"/l/{'ab' * 16} +12025550143", "session": "s1", "exc_info": (ValueError, error, None)}
        )
    line = logs.JsonFormatter().format(record)
    assert (
        json.loads(line).items() >= {"message": "/l/… +…43", "session": "s1", "error": "ValueError"}.items()
    )
    assert words not in line


def test_words_that_come_while_an_agent_works_are_never_stored_unmasked(start, monkeypatch):
    form = form_of(
        "name: note, type: text, criteria: Any.", "name: pin, type: code, label: PIN, sensitive: true"
    )
    service = start(forms={"booking": form}, model=ScriptedModel())
    monkeypatch.setattr(service.runtime.workers, "start", lambda work: None)  # so the agent never answers
    caller = service.caller()
    for at, body in enumerate(("hi", "a leak", PIN)):
        service.runtime.texts.receive("booking", f"SM{at}", Party(caller.phone.number, OUR_NUMBER), body)

    assert service.column("SELECT DISTINCT status FROM turns") == ["done"]
    assert service.answers() == {"note": '"a leak"', "pin": f'"{PIN}"'}
    assert PIN not in everything_but_the_answer(service)


def test_forget_masks_a_number_in_somebody_elses_remarks(service):
    service.text("hi", "4")
    with service.runtime.database.write() as db:
        db.execute("UPDATE sessions SET remarks = ?", ['["ring my sister on 202 555 0177"]'])
    service.run("forget", "+12025550177", "--yes")
    assert service.column("SELECT remarks FROM sessions") == ['["ring my sister on •••"]']
