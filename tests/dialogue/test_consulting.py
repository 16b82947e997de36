"""The dialogue's side of the agents: when they are asked, and how little they are believed."""

import pytest

from tests.dialogue.conversation import BOOKING, NUMBER, Conversation, form_of
from voiceform.dialogue.agent_messages import (
    Accepted,
    Claim,
    Commanded,
    Failed,
    Problem,
    Rejected,
    Report,
    ReviewRequest,
    Worded,
    WordRequest,
)
from voiceform.dialogue.effects import FellBack, SendLink, ShowPage, StartAudit, Submitted
from voiceform.dialogue.inputs import Arrival, Audited

OUTAGE = Failed("outage")
PROBLEM = form_of("name: problem, type: text, criteria: Says what and where.")


def accept(field, value, quote):
    return Accepted((Claim(field, value, quote),))


def reviewing(words, form=BOOKING, **options):
    call = Conversation(form, mode="auto", **options).start()
    call.say(words)
    assert isinstance(call.last.request, ReviewRequest)
    return call


def test_auto_asks_no_agent_about_words_that_the_rules_are_sure_of():
    call = Conversation(mode="auto", wordings={"en-US": {"day": Worded("When suits you?")}}).start()
    assert call.say("four") == "4 people. When suits you?"
    assert not call.requests


def test_always_words_every_question_and_reviews_every_spoken_answer():
    call = Conversation(mode="always").start()
    assert call.send(Worded("How many of you?")) == "How many of you?"
    call.say("four")
    call.send(accept("guests", "4", "four"))
    call.send(Worded("When?"))
    call.press("0305")
    assert [type(request) for request in call.requests] == [
        WordRequest,
        ReviewRequest,
        WordRequest,
        WordRequest,
    ]
    assert [call.state.answers[name].read_by for name in ("guests", "day")] == ["model", "keypad"]


def test_a_verbatim_question_is_never_reworded():
    call = Conversation(form_of("name: age, type: integer, verbatim: true"), mode="always").start()
    assert not call.requests


def test_a_question_with_no_translation_is_worded_in_the_respondents_language():
    call = Conversation(form_of("name: age, type: integer", header="languages: [en-US, fr-FR]"), mode="auto")
    call.start().press("2")
    assert call.last.request.form.language == "fr-FR"


def test_a_value_that_the_rules_cannot_derive_is_read_back():
    call = reviewing("me and Sam")
    assert call.send(accept("guests", "2", "me and Sam")) == "So that's 2 people. Is that right?"


@pytest.mark.parametrize(
    "verdict",
    [
        accept("guests", "2", "two of us"),
        accept("guests", "2", "Sa"),
        accept("guests", "2", ""),
        accept("guests", "plenty", "me and Sam"),
        accept("guests", "99", "me and Sam"),
        accept("nonsense", "2", "me and Sam"),
        Accepted(()),
        Commanded("submit"),
    ],
)
def test_an_unquoted_or_invalid_claim_stores_nothing(verdict):
    call = reviewing("me and Sam")
    call.send(verdict)
    assert call.values == {}


def test_the_reviewers_feedback_goes_to_the_orchestrator():
    call = reviewing("a few")
    call.send(Rejected("Ask for an exact number."))
    assert call.last.request.feedback == "Ask for an exact number."


def test_the_reviewer_can_recognise_a_command():
    call = reviewing("is there a grown-up there")
    assert call.send(Commanded("operator")).startswith("I'll put you through.")


def test_three_rejections_are_the_cap():
    call = reviewing("a few")
    for _ in range(2):
        call.send(Rejected("Vague."))
        call.send(Worded("Exactly how many?"))
        call.say("a handful")
    assert call.send(Rejected("Vague.")).endswith("How many?")
    assert call.did(FellBack)[0].failure.cause == "cap"
    assert call.did(SendLink) == [SendLink(NUMBER)]
    assert call.state.tries("guests").words == "a handful"


def test_a_vague_answer_is_built_up_from_small_questions():
    call = reviewing("it's broken", PROBLEM)
    for reply in ("the tap", "it drips"):
        call.send(Rejected("More.", progress=True))
        call.send(Worded("Go on?"))
        call.say(reply)
    call.send(Rejected("Where?", progress=True))
    assert "1 for Kitchen, 2 for Bathroom" in call.send(Worded("Which room?", ("Kitchen", "Bathroom")))
    call.press("2")
    assert [each.reply for each in call.last.request.exchange] == [
        "it's broken",
        "the tap",
        "it drips",
        "Bathroom",
    ]
    call.send(accept("problem", "The bathroom tap drips", "the tap ... it drips ... Bathroom"))
    assert call.values == {"problem": "The bathroom tap drips"}


def test_small_questions_stop_at_five():
    call = reviewing("it's broken", PROBLEM)
    for detail in ("it hums", "it rattles", "it smells", "it gets hot"):
        call.send(Rejected("More.", progress=True))
        call.send(Worded("Go on?"))
        call.say(detail)
    call.send(Rejected("More.", progress=True))
    assert call.did(FellBack)


def test_after_a_failure_the_words_are_kept_and_no_agent_is_asked_again():
    call = reviewing("the kitchen tap drips", PROBLEM)
    assert "I'll try to text you" in call.send(OUTAGE)
    assert call.values == {"problem": "the kitchen tap drips"}
    call.press("1")
    assert call.did(Submitted)
    assert len(call.requests) == 1


@pytest.mark.parametrize(
    "options", [{"number": None}, {"textable": ()}, {"form": "fallback: script" + BOOKING}]
)
def test_nobody_is_promised_a_text_that_will_not_be_sent(options):
    call = reviewing("a few", **options)
    heard = call.send(OUTAGE)
    assert heard.endswith("How many?")
    assert "text" not in heard
    assert not call.did(SendLink)


@pytest.mark.parametrize(("key", "links"), [("1", 1), ("2", 0)])
def test_fallback_ask_gets_consent_first(key, links):
    call = reviewing("a few", "fallback: ask" + BOOKING)
    assert "May I text you a link" in call.send(OUTAGE)
    assert not call.did(SendLink)
    assert call.press(key).endswith("How many?")
    assert len(call.did(SendLink)) == links


def test_a_chat_falls_back_on_the_plain_form():
    chat = reviewing("a few", channel="chat", number=None)
    chat.send(OUTAGE)
    assert chat.did(ShowPage)


def test_agents_are_not_shown_what_an_unvouched_caller_may_not_hear():
    call = Conversation(mode="auto").start()
    call.say("four")
    call.send(Arrival(vouched=False, greeted=True))
    call.say("whenever suits")
    assert [brief.answer for brief in call.last.request.others if brief.name == "guests"] == [None]


def being_audited():
    call = Conversation(form_of("name: adults, type: integer", "name: seats, type: integer"), mode="auto")
    call.start().press("4", "2")
    assert len(call.did(StartAudit)) == 1
    return call


def test_a_problem_found_in_time_gets_one_round_of_follow_up():
    call = being_audited()
    report = Report("Odd.", (Problem("seats", "Fewer seats than adults."),))
    call.send(Audited(report))
    call.press("1")
    assert call.last.request.feedback == "Fewer seats than adults."
    call.send(Worded("Four adults and two seats: how many seats?"))
    assert call.press("3").startswith("That's 3 seats.")
    call.send(Audited(report))
    call.press("1")
    assert call.did(Submitted)


def test_a_follow_up_that_fails_does_not_hold_up_the_submission():
    call = being_audited()
    call.send(Audited(Report("Odd.", (Problem("seats", "Too few."),))))
    call.press("1")
    call.send(OUTAGE)
    assert call.did(Submitted)
    assert not call.did(SendLink)


def test_a_reply_to_a_follow_up_is_not_lost_when_the_reviewer_fails():
    call = reviewing("shellfish", PROBLEM)
    call.send(accept("problem", "shellfish", "shellfish"))
    call.send(Audited(Report("Odd.", (Problem("problem", "Only one food."),))))
    call.press("1")
    call.send(Worded("Anything else?"))
    call.say("sesame")
    assert "shellfish, sesame. " in call.send(OUTAGE)
    assert call.state.is_pending("problem")


@pytest.mark.parametrize("outcome", [Report("Fine."), OUTAGE])
def test_a_slow_audit_is_attached_afterwards(outcome):
    call = being_audited()
    call.press("1")
    assert call.did(Submitted)
    call.send(Audited(outcome))
    assert outcome in (call.state.audit.report, call.state.audit.failure)


def test_even_with_confirm_never_nothing_rests_on_a_models_word_alone():
    call = reviewing("hmm whatever", form_of("name: guests, type: integer, confirm: never"))
    assert "9 people. Is that right?" in call.send(accept("guests", "9", "whatever"))
