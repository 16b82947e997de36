from tests.dialogue.conversation import Conversation
from voiceform.dialogue.effects import End, Submitted
from voiceform.dialogue.inputs import PageSent
from voiceform.dialogue.render.statements import tell

WHOLE = {
    "guests": "4",
    "day": "2027-03-05",
    "time": "19:00",
    "seating": "Terrace",
    "has_allergies": "no",
    "name": "Ann",
}


def send_page(call, as_of=None, **entries):
    call.channel = "page"
    call.send(PageSent({name: [text] for name, text in entries.items()}, as_of))
    call.channel = "voice"
    return {path: tell(call.last.view, error).text for path, error in call.last.errors.items()}


def test_valid_entries_are_kept_beside_errors():
    call = Conversation().start()
    errors = send_page(call, **WHOLE | {"day": "2027-03-08", "name": ""})
    assert errors == {"day": "We are closed on Mondays.", "name": "Please answer this question."}
    assert call.values["time"] == "19:00"
    assert not call.did(Submitted)


def test_an_entry_that_does_not_apply_is_not_submitted():
    call = Conversation().start()
    assert send_page(call, **WHOLE, foods="peanuts") == {}
    assert "foods" not in call.values


def test_a_stale_page_does_not_silently_overwrite_a_newer_answer():
    call = Conversation().start()
    call.say("four")
    drawn = call.state.changes
    call.say("change the guests to six")
    assert "changed to 6" in send_page(call, drawn, **WHOLE)["guests"]
    assert call.values["guests"] == 6
    assert send_page(call, call.state.changes, **WHOLE) == {}


def test_a_page_sent_during_the_call_ends_it_with_one_submission():
    call = Conversation().start()
    send_page(call, **WHOLE)
    assert "has now been received" in call.say("five")
    assert call.last.effects == [End()]
    assert len(call.did(Submitted)) == 1
    assert call.values["guests"] == 4
