"""Agent work as stored tasks, with real threads."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agents.scripted import ScriptedModel
from tests.dialogue.conversation import form_of
from tests.support.service import eventually
from voiceform.runtime import calls, pending_turns

# Verbatim, so that no Orchestrator words them in the background.
FORM = {
    "booking": form_of(
        "name: guests, type: integer, verbatim: true", "name: age, type: integer, verbatim: true"
    )
}
TWO = {"accept": {"answers": [{"field": "guests", "value": "2", "quote": "me and Sam"}]}}


class SlowModel(ScriptedModel):
    """Answers when it is let go."""

    def __init__(self, *replies):
        super().__init__()
        self.asked, self.go = threading.Event(), threading.Event()
        for reply in replies:
            self.queue("reviewer", reply)

    def reply(self, request):
        self.asked.set()
        self.go.wait(30)
        return super().reply(request)


@pytest.fixture
def model(start, monkeypatch):
    monkeypatch.setattr(calls, "WAIT_SECONDS", 0.05)
    model = SlowModel(TWO)
    yield model
    model.go.set()


def on_hold(service):
    """A caller whose vague answer has been met with "one moment", and the URL to come back to."""
    caller = service.caller()
    action = caller.dial().gather.action
    twiml = service.webhook(action, CallSid=caller.phone.call_sid, SpeechResult="me and Sam").body.decode()
    assert "One moment." in twiml
    return caller, twiml.partition("<Redirect>")[2].partition("<")[0].replace("&amp;", "&")


def come_back(service, caller, url):
    def reply():
        twiml = service.webhook(url, CallSid=caller.phone.call_sid).body.decode()
        return "<Gather" in twiml and twiml

    return eventually(reply)


def test_any_process_can_answer_the_redirect(start, model):
    first, second = start(forms=FORM, model=model, background=True), start(forms=FORM)
    caller, url = on_hold(first)
    model.go.set()
    assert "2 people" in come_back(second, caller, url)


def test_a_dead_processs_task_is_taken_over_and_its_late_result_counts_for_nothing(start, model):
    first = start(forms=FORM, model=model, background=True)
    caller, url = on_hold(first)
    first.runtime.workers.closing.set()  # it renews no more leases
    rescuer = SlowModel(TWO)
    rescuer.go.set()
    second = start(forms=FORM, model=rescuer)
    second.wait(seconds=4)
    assert "2 people" in come_back(second, caller, url)
    model.go.set()
    eventually(lambda: second.column("SELECT count(*) FROM agent_calls") == [2])
    assert come_back(second, caller, url).count("2 people.") == 1


def test_ten_seconds_of_waiting_bring_the_fallback(start, model):
    service = start(forms=FORM, model=model, background=True)
    caller, url = on_hold(service)
    service.wait(seconds=10)
    assert "I'll try to text you" in come_back(service, caller, url)
    assert "/l/" in eventually(service.texts)[0]


def test_hanging_up_cancels_no_review(start, model):
    service = start(forms=FORM, model=model, background=True)
    caller, _ = on_hold(service)
    caller.hang_up()
    model.go.set()
    assert eventually(service.answers) == {"guests": "2"}


def test_texts_that_come_during_a_review_apply_in_order(start, model):
    service = start(forms=FORM, model=model, background=True)
    texter = service.caller()
    for body in ("hi", "me and Sam", "yes", "40"):
        texter.text(body)
    assert service.answers() == {}
    model.go.set()
    eventually(lambda: service.answers() == {"guests": "2", "age": "40"})


def test_a_turn_that_needs_no_model_is_not_held_up_by_those_that_do(start, model, monkeypatch):
    monkeypatch.setattr(pending_turns, "MAX_WAITING", 0)
    monkeypatch.setattr(calls, "WAIT_SECONDS", 60)
    service = start(forms=FORM, model=model, background=True)
    on_hold(service)
    other = service.caller(number="+12025550144")
    other.dial()
    assert other.say("four").text.endswith("people. Age?")


def test_the_same_delivery_many_times_at_once_is_one_turn(start):
    service = start(forms=FORM, background=True)
    caller = service.caller()
    action = caller.dial().gather.action
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(
            lambda _: service.webhook(action, CallSid=caller.phone.call_sid, Digits="4").body, range(8)
        )
        assert len(set(replies)) == 1
    assert service.answers() == {"guests": "4"}


def test_a_turn_is_stepped_again_if_a_text_got_in_first(start, monkeypatch):
    service = start(forms=FORM)
    caller = service.caller()
    caller.dial()
    caller.text("hi")
    step = service.runtime.turns.step

    def step_while_a_text_arrives(*arguments):
        monkeypatch.setattr(service.runtime.turns, "step", step)
        stepped = step(*arguments)
        caller.text("4")
        caller.text("40")
        return stepped

    monkeypatch.setattr(service.runtime.turns, "step", step_while_a_text_arrives)
    assert "Age?" not in caller.say("six").text
    assert service.answers() == {"guests": "4", "age": "40"}


def test_model_calls_are_capped_per_session_and_per_day(start):
    model = ScriptedModel()
    for _ in range(9):
        model.queue("reviewer", {"command": {"name": "repeat"}})
    service = start(forms=FORM, model=model, model_calls_per_session=2, model_calls_per_day=3)
    for number in ("+12025550141", "+12025550142"):
        caller = service.caller(number=number)
        caller.dial()
        for _ in range(3):
            caller.say("lovely weather")
    assert len(model.requests) == 3
    assert len(service.column("SELECT id FROM sessions WHERE fallback LIKE '%budget%'")) == 2


def test_questions_are_worded_once_and_shared_between_callers(start):
    model = ScriptedModel()
    model.queue("orchestrator", {"ask": {"question": "How many of you?"}})
    model.queue("quickcheck", {"approve": {}})
    forms = {"booking": form_of("name: guests, type: integer")}
    service = start(forms=forms, model=model, background=True)
    assert service.caller().dial().text.endswith("Guests?")
    eventually(lambda: service.caller().dial().text.endswith("How many of you?"))
    assert start(forms=forms, model=model, background=True).caller().dial().text.endswith("How many of you?")
    assert len(model.requests) == 2
    assert "555" not in str(model.requests)
