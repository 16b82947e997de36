import threading

import pytest

from agents.scripted import ScriptedModel, from_script
from tests.support.service import eventually, form_of
from tests.webhooks.relay.test_turn_taking import FLOOR, PETS, ROOMS, SECRET

VAGUE = "a handful at a guess"
FORM = form_of(ROOMS, PETS, FLOOR, SECRET)


class Reviewer:
    """Makes five rooms of anything, once it is let go."""

    def __init__(self):
        self.seen, self.free = [], threading.Event()
        self.free.set()

    def reply(self, request):
        if request.agent != "reviewer":
            raise from_script({"fail": "outage"})
        self.seen.append(repr(request))
        assert self.free.wait(30)
        return from_script({"accept": {"answers": [{"field": "rooms", "value": "5", "quote": "a handful"}]}})


@pytest.fixture
def model():
    reviewer = Reviewer()
    yield reviewer
    reviewer.free.set()


def speak(call, words, pace=0.35):
    for count in range(len(words.split())):
        call.partial(" ".join(words.split()[: count + 1]))
        call.wait(pace)


def unused(call):
    return call.service.column("SELECT reply FROM agent_calls WHERE agent = 'reviewer' AND turn_id IS NULL")


def test_a_review_of_the_last_partial_is_used_if_the_final_matches(dial, model):
    call = dial(FORM, model=model)
    call.listen()
    speak(call, VAGUE)
    asked = len(model.seen)
    assert asked and call.service.answers() == {}
    assert "5" in call.final("A handful, at a guess.")
    assert len(model.seen) == asked and unused(call) == ["{}"] * (asked - 1)


@pytest.mark.parametrize(("lag", "is_thrifty"), [(0, True), (0.5, False)])
def test_only_the_whole_is_guessed_at_where_the_relay_tells_of_pauses_at_once(dial, model, lag, is_thrifty):
    call = dial(form_of(PETS, ROOMS, FLOOR), model=model)
    for words in ("yes", VAGUE):
        call.listen()
        call.info("clientSpeaking", "on")
        speak(call, words, pace=0.2)
        call.wait(lag)
        call.info("clientSpeaking", "off")
        call.wait(0.1)
        asked = len(model.seen)
        assert call.send("prompt", voicePrompt=words, last=True) and len(model.seen) == asked
    assert (unused(call) == []) is is_thrifty


def test_a_review_of_other_words_is_not_used(dial, model):
    call = dial(FORM, model=model)
    call.listen()
    speak(call, VAGUE)
    asked = len(model.seen)
    call.final(f"{VAGUE} or thereabouts")
    assert len(model.seen) == asked + 1 and "thereabouts" in model.seen[-1] and len(unused(call)) == asked


def test_a_guess_that_failed_is_not_made_again(dial):
    call = dial(FORM, model=ScriptedModel())
    call.listen()
    call.partial(VAGUE)
    call.wait(0.3)
    asked = call.service.count("agent_calls")
    assert "link" in call.final(VAGUE) and call.service.count("agent_calls") == asked


def test_words_that_the_rules_read_start_no_review(dial, model):
    call = dial(FORM, model=model)
    call.listen()
    speak(call, "four rooms please", pace=0.7)
    call.final("four rooms please")
    assert model.seen == []


def test_wasted_reviews_are_bounded_for_an_utterance_and_leave_half_of_the_cap(dial, model):
    rambling = " ".join(["a handful of big dusty cold damp empty old"] * 3)
    call = dial(FORM, model=model)
    call.listen()
    speak(call, rambling, pace=0.7)
    assert len(model.seen) == len(unused(call)) == 5

    capped = dial(FORM, model=model, model_calls_per_session=4)
    capped.listen()
    speak(capped, rambling, pace=0.7)
    assert len(model.seen) == 7 and "5" in capped.final(VAGUE)


@pytest.mark.parametrize("fields", [(SECRET, ROOMS), (ROOMS, SECRET)])
def test_nothing_is_guessed_at_or_beside_a_sensitive_field(dial, model, fields):
    call = dial(form_of(*fields), model=model)
    call.listen()
    speak(call, "well that would be my seven three thing", pace=0.7)
    assert model.seen == []


def test_a_real_wait_is_filled_once_and_the_reply_follows(dial, model):
    model.free.clear()
    call = dial(FORM, model=model, background=True)
    call.listen()
    assert call.final(VAGUE) + call.wait(0.9) == "" and call.socket.is_waiting
    assert call.wait(3) == "One moment. " and call.final("Hello? Are you there?") == ""
    model.free.set()
    assert "5" in eventually(lambda: call.wait(0)) and len(model.seen) == 1


def test_a_guess_that_is_still_running_is_waited_for(dial, model):
    model.free.clear()
    call = dial(FORM, model=model, background=True)
    call.listen()
    call.partial(VAGUE)
    call.wait(0.3)
    assert call.final(VAGUE) == ""
    model.free.set()
    assert "5" in eventually(lambda: call.wait(0)) and len(model.seen) == 1


def test_more_words_during_a_review_replace_it(dial, model):
    model.free.clear()
    call = dial(FORM, model=model, background=True)
    call.listen()
    call.final("the place is fairly big")
    call.wait(0.5)
    call.final("it has a handful")
    eventually(lambda: any("fairly big it has a handful" in each for each in model.seen))
    model.free.set()
    assert "5" in eventually(lambda: call.wait(0)) and call.service.count("turns") == 2
