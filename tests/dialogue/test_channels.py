"""One session, with several channels at work on it at once."""

import pytest

from tests.dialogue.conversation import TO_THE_SUMMARY, Conversation, form_of
from voiceform.dialogue.agent_messages import Accepted, Claim, Rejected
from voiceform.dialogue.inputs import Arrival, HangUp, PageSent
from voiceform.dialogue.privacy import MASK

NOTES = form_of(
    "name: guests, type: integer, label: Guests",
    "name: notes, type: text, label: Notes",
    "name: seating, type: choice, options: [Indoors, Terrace]",
)
CONSENT = form_of(
    "name: age, type: integer",
    "name: notice, type: note, question: We keep your answers for a year.",
    "name: agrees, type: yes_no, question: Do you agree",
    "name: thanks, type: note, question: That was the last question.",
)


def on(talk, channel):
    talk.channel = channel
    return talk


def test_a_text_does_not_overwrite_what_a_call_has_settled_since():
    talk = Conversation(NOTES, channel="sms").start()
    talk.say("4")
    on(talk, "voice").start(vouched=True).say("peanut allergy")
    talk.send(HangUp())
    reply = on(talk, "sms").say("sorry we got cut off")
    assert talk.values == {"guests": 4, "notes": "peanut allergy"}
    assert "peanut allergy" in reply and "Terrace" in reply


@pytest.mark.parametrize("late, channel", [("1", "sms"), ("five", "sms"), ("1", "chat")])
def test_a_bare_number_does_not_change_an_answer_that_has_moved_on(late, channel):
    talk = Conversation(NOTES, channel=channel).start()
    on(talk, "voice").start(vouched=True).say("four", "none")
    on(talk, channel).say(late)
    assert talk.values == {"guests": 4, "notes": "none"}


def test_a_plain_correction_still_counts_at_a_stale_question():
    talk = Conversation(NOTES, channel="sms").start()
    on(talk, "voice").start(vouched=True).say("four")
    assert "5" in on(talk, "sms").say("change guests to 5")
    assert talk.values == {"guests": 5}


def test_keys_do_not_overwrite_what_a_text_has_settled_since():
    talk = Conversation(NOTES).start(vouched=True)
    on(talk, "sms").start().say("4")
    on(talk, "voice").press("7")
    assert talk.values == {"guests": 4}


def test_a_stale_no_does_not_take_back_a_newer_answer():
    talk = Conversation(form_of("name: name, type: name", "name: age, type: integer")).start(vouched=True)
    talk.say("Ann Lee")
    on(talk, "page").send(PageSent({"name": ["Anne Leigh"]}))
    on(talk, "voice").say("no")
    assert talk.values == {"name": "Anne Leigh"}


def test_an_unvouched_caller_does_not_hear_what_is_texted_during_the_call():
    talk = Conversation(NOTES).start()
    talk.say("four")
    talk.start(vouched=False, greeted=True)
    on(talk, "sms").start().say("the door code is under the mat")
    heard = on(talk, "voice").say("anything") + talk.say("terrace") + talk.say("repeat")
    assert "Terrace" in heard
    assert "mat" not in heard and "4" not in heard


def test_an_unvouched_caller_is_not_read_back_a_texted_answer():
    talk = Conversation(form_of("name: age, type: integer, confirm: always")).start(vouched=False)
    on(talk, "sms").start().say("47")
    assert "47" not in on(talk, "voice").say("hello")


def test_a_vouched_caller_hears_everything_after_an_unvouched_one():
    talk = Conversation(NOTES).start()
    talk.say("four", "none")
    talk.start(vouched=False).start(vouched=True)
    assert "4" in talk.say("terrace")


@pytest.mark.parametrize("verdict", [Accepted((Claim("guests", "2", "a pair"),)), Rejected("Vague.")])
def test_a_page_that_settles_the_field_under_review_ends_the_review(verdict):
    talk = Conversation(NOTES, mode="auto").start(vouched=True)
    talk.say("a pair I suppose, if Bob drives")
    on(talk, "page").send(PageSent({"guests": ["3"]}))
    assert on(talk, "voice").send(verdict).endswith("Notes?")
    assert (talk.values, talk.last.request, talk.last.asked_again) == ({"guests": 3}, None, False)


def test_a_page_that_leaves_the_field_blank_does_not_disturb_its_review():
    talk = Conversation(NOTES.replace("label: Guests", "required: false"), mode="auto").start(vouched=True)
    talk.say("a handful I suppose, if Bob drives")
    on(talk, "page").send(PageSent({"guests": [""], "notes": ["none"]}))
    on(talk, "voice").send(Accepted((Claim("guests", "5", "a handful"),)))
    assert talk.values == {"guests": 5, "notes": "none"}


def test_a_page_that_comes_after_submission_is_kept_for_the_owner():
    talk = Conversation().start()
    talk.say(*TO_THE_SUMMARY, "yes")
    assert "not saved" not in on(talk, "page").send(PageSent({"guests": ["4"]}))
    assert "not saved" in talk.send(PageSent({"guests": ["6"], "seating": ["Terrace"]}))
    assert talk.values["guests"] == 4
    assert [remark.text for remark in talk.state.remarks] == ["Guests: 6"]
    assert "not saved" in talk.send(PageSent({"guests": ["4"]}))  # or guesses could be tested


def test_a_late_secret_is_not_kept():
    talk = Conversation(form_of("name: pin, type: code, sensitive: true", header="summary: false")).start()
    talk.press("7391")
    on(talk, "page").send(PageSent({"pin": ["5566"]}))
    on(talk, "chat").say("7788")
    assert [remark.text for remark in talk.state.remarks] == [f"Pin: {MASK}", MASK]
    assert talk.last.heard == MASK


@pytest.mark.parametrize("again", [lambda talk: talk.say("repeat"), lambda talk: talk.send(Arrival())])
def test_a_note_is_said_again_with_the_question_that_it_leads_to(again):
    talk = Conversation(CONSENT).start()
    assert talk.say("forty").count("for a year") == 1
    assert again(talk).count("for a year") == 1
    assert "for a year" not in talk.say("yes")
    heard = again(talk)
    assert "last question" in heard and "for a year" not in heard


def test_a_note_that_was_said_on_another_channel_comes_with_its_question():
    talk = Conversation(CONSENT, channel="sms").start()
    on(talk, "voice").start(vouched=True).say("forty")
    assert "for a year" in on(talk, "sms").say("ok")
