"""Forms that know the person, ask the owner's system, and end in an outcome."""

from datetime import timedelta

import pytest

from tests.dialogue.conversation import NUMBER, Conversation, form_of
from voiceform.dialogue.effects import (
    AskForPhoto,
    CountPlace,
    DeliverLater,
    FlaggedUrgent,
    NobodyAnswered,
    Submitted,
    Transfer,
)
from voiceform.dialogue.handlers.owner import values_sent
from voiceform.dialogue.inputs import PageSent, TransferEnded, Words
from voiceform.dialogue.owner_messages import OwnerFailed, OwnerReply

CLINIC = """
title: Clinic
operator: "+12025550199"
greeting: "Hello {first_name}."
closing: "Thank you, {first_name}. Your ticket is {ticket}."
known:
  - {name: first_name, type: name}
  - {name: visit, type: date}
  - {name: born, type: date}
  - {name: ticket, type: text}
fields:
  - {name: dob, type: date, question: "Date of birth?", verify: born}
  - {name: coming, type: yes_no, question: "Can you come on {visit}?", if_missed: operator}
  - {name: bye, type: note, question: We will free it., ask_if: not coming, then: end, outcome: cancelled}
  - {name: mood, type: integer, min: 0, max: 3, allow: [dont_know, refused]}
  - {name: score, type: calculated, value: "mood * 2"}
  - {name: low, type: note, question: "Score {score}. A nurse will call.", ask_if: "score >= 4", alert: true}
"""
ANN = {"first_name": "Ann", "visit": "2027-03-12", "born": "1980-04-05"}
RIGHT, WRONG = "April 5 1980", "May 6 1981"
TABLES = """
title: Tables
submit_to: https://example.com/book
closing: "Booked as {ticket}."
known: [{name: ticket, type: text}]
fields:
  - {name: day, type: date, question: "Which day?"}
  - {name: free, type: lookup, url: "https://example.com/free", send: [day]}
  - {name: slot, type: choice, question: "Which time?", options_from: free}
"""
FREE = OwnerReply(options=(("early", "Early"), ("late", "Late")))


def clinic(*said, vouched=True, form=CLINIC, **scene):
    talk = Conversation(form, **{"known": ANN} | scene).start(vouched=vouched)
    if said:
        talk.say(*said)
    return talk


def at_the_summary():
    talk = Conversation(TABLES).start(vouched=False)
    talk.say("Friday")
    talk.send(FREE)
    talk.say("late")
    return talk


def page(talk, **entries):
    talk.channel = "page"
    talk.send(PageSent({name: [text] for name, text in entries.items()}))
    return talk.last.errors


def test_known_values_are_worded_by_type_and_a_missing_one_leaves_no_hole():
    talk = clinic()
    assert "Hello Ann." in talk.heard
    assert talk.say(RIGHT).endswith("Can you come on Friday, March 12?")
    assert "Score 6. A nurse will call." in talk.say("yes", "three")
    assert talk.say("yes").startswith("Thank you, Ann. Your reference")
    assert talk.last.view.plan.answers == {"dob": "1980-04-05", "coming": True, "mood": 3, "score": 6}
    assert len(talk.did(FlaggedUrgent)) == 1


def test_an_unvouched_caller_hears_no_known_value_until_the_check_has_passed():
    talk = clinic(vouched=False)
    assert talk.heard == "Hello, this is the automated assistant for Clinic. Date of birth?"
    assert "March 12" in talk.say(RIGHT)


@pytest.mark.parametrize(
    "tries",
    [
        [WRONG] * 3,
        ["purple"] * 3,
        ["skip", "skip", "skip", "go back", "change the mood", WRONG, "start over", "yes", WRONG, WRONG],
        [f"{WRONG}, and is there parking?"] * 3,
    ],
)
def test_nothing_gets_past_a_check(tries):
    talk = clinic(mode="always")
    heard = [talk.say(words) for words in tries]
    assert (talk.state.status, talk.state.outcome, talk.values) == ("ended", "unverified", {})
    assert not any(word in " ".join(heard) + repr(talk.requests) for word in ("1980", "come on", "March 12"))
    assert "come on" not in talk.say(RIGHT)


def test_failures_add_up_across_channels_and_calls():
    talk = clinic(WRONG)
    assert list(page(talk, dob="1981-05-06", coming="true")) == ["dob"]
    assert talk.values == {}
    talk.channel = "voice"
    talk.start(vouched=False).say(WRONG)
    assert talk.state.outcome == "unverified"


def test_a_new_unvouched_caller_is_checked_again():
    talk = clinic(RIGHT).start(vouched=False)
    assert talk.heard.endswith("Date of birth?")
    assert "come on" not in talk.say("skip") + talk.say("yes")
    assert "March 12" in talk.say(RIGHT)


def test_with_nothing_known_no_answer_passes():
    assert clinic(RIGHT, RIGHT, RIGHT, known={}).state.outcome == "unverified"


def test_a_page_shows_what_was_behind_the_check_before_it_asks_for_it():
    talk = clinic(channel="sms")
    assert (page(talk, dob="1980-04-05"), talk.state.submitted) == ({}, False)
    page(talk, coming="true", mood="declined:refused")
    assert (talk.state.submitted, talk.state.declined) == (True, {"mood": "refused"})


def test_a_note_gives_the_outcome():
    talk = clinic(RIGHT, "no")
    assert (talk.state.status, talk.state.outcome) == ("completed", "cancelled")


@pytest.mark.parametrize(
    "words, why", [("I don't know", "dont_know"), ("I'd rather not say", "refused"), ("skip", "refused")]
)
def test_not_knowing_is_an_answer_where_it_is_allowed(words, why):
    assert clinic(RIGHT, "yes", words).state.declined == {"mood": why}


def test_a_missed_answer_can_hand_over_and_nobody_answering_alerts_the_owner():
    talk = clinic(RIGHT, "purple", "orange", "green")
    assert (talk.effects, talk.state.outcome) == ([Submitted(), Transfer("+12025550199")], "transferred")
    assert "nobody picked up" in talk.send(TransferEnded(answered=False))
    assert talk.did(NobodyAnswered)


def test_a_missed_answer_can_end_the_form_with_no_reference():
    talk = Conversation(form_of("name: day, type: date, if_missed: end")).start()
    assert "reference" not in talk.say("purple", "orange", "green")
    assert (talk.state.status, talk.state.outcome) == ("ended", "unresolved")


def test_an_emergency_is_submitted_before_the_one_on_duty_is_rung():
    form = form_of(
        "name: flood, type: yes_no",
        "name: sos, type: note, question: Hold on., ask_if: flood, then: operator, operator: '{duty}'",
        "name: more, type: text",
        header="known: [{name: duty, type: phone}]",
    )
    talk = Conversation(form, known={"duty": "+12025550188"}).start(vouched=False)
    assert "Hold on. I'll put you through" in talk.say("yes")
    assert talk.effects == [Submitted(), Transfer("+12025550188")]


def test_opening_hours_follow_the_clock():
    form = form_of(
        "name: shut, type: note, question: We are closed., ask_if: not is_open() and now() > 12:00",
        "name: age, type: integer",
        header="hours: {mon-fri: 09:00-17:00}",
    )
    late = Conversation(form)
    late.now += timedelta(hours=3)
    assert "closed" in late.start().heard and "closed" not in Conversation(form).start().heard


def test_a_look_up_gives_the_options_and_runs_again_when_its_value_changes():
    talk = at_the_summary()
    talk.say("change the day to Saturday")
    assert values_sent(talk.last.view, talk.last.request.lookup) == {"day": "2027-03-06"}
    assert "isn't on offer now" in talk.send(OwnerReply(options=(("early", "Early"),)))
    assert talk.values == {"day": "2027-03-06"}


def test_a_failed_look_up_leaves_the_choice_open_and_says_so():
    talk = Conversation(TABLES).start()
    talk.say("Friday")
    assert "nothing to offer" in talk.send(OwnerFailed())
    assert list(talk.state.unresolved) == ["slot"]


def test_the_closing_waits_for_the_owners_system_and_may_use_its_values():
    talk = at_the_summary()
    assert (talk.say("yes"), talk.state.submitted) == ("", False)
    assert "Booked as {day} <b>7." in talk.send(OwnerReply({"ticket": "{day} <b>7"}))


def test_a_refusal_reopens_the_field_with_fresh_options():
    talk = at_the_summary()
    talk.say("yes")
    assert talk.send(OwnerReply(refused="slot", why_refused="That has just gone.")) == "That has just gone."
    assert "Which time?" in talk.send(FREE)
    assert (talk.values, talk.state.submitted) == ({"day": "2027-03-05"}, False)


@pytest.mark.parametrize(
    "result", [OwnerFailed(), OwnerReply({"ticket": {"a": 1}}), OwnerReply(refused="nothing")]
)
def test_a_submission_that_was_not_taken_is_kept_and_never_called_booked(result):
    talk = at_the_summary()
    talk.say("yes")
    request = talk.last.request
    heard = talk.send(result)
    assert "nothing is settled" in heard and "Booked" not in heard
    assert (talk.state.submitted, talk.did(DeliverLater)) == (True, [DeliverLater(request)])


def test_what_caller_id_alone_found_is_not_said_to_an_unvouched_caller():
    form = form_of(
        "name: who, type: lookup, url: 'https://example.com'",
        "name: age, type: integer, question: 'How old are you, {first_name}?'",
        header="known: [{name: first_name, type: name}]",
    )
    heard = [
        Conversation(form).start(vouched=each).send(OwnerReply({"first_name": "Ann"}))
        for each in (True, False)
    ]
    assert heard == ["How old are you, Ann?", "How old are you?"]


def test_a_page_runs_the_look_up_before_it_shows_the_choice():
    talk = Conversation(TABLES, channel="sms").start()
    page(talk, day="2027-03-05")
    talk.send(FREE)
    assert (talk.last.errors, talk.last.request) == ({}, None)
    page(talk, day="2027-03-05", slot="late")
    talk.send(OwnerReply())
    assert talk.state.submitted


def test_keys_follow_the_shuffled_order():
    form = form_of(
        "name: pick, type: choice, shuffle: true, options: [Ant, Bee, Cat, {value: Other, fixed: true}]"
    )
    firsts = set()
    for seed in "abcdefghijkl":
        talk = Conversation(form)
        talk.state.seed = seed
        labels = [option.label for option in talk.start().prompts[-1].options]
        talk.press("1")
        assert (talk.values["pick"], labels[-1]) == (labels[0], "Other")
        firsts.add(labels[0])
    assert firsts == {"Ant", "Bee", "Cat"}


def test_a_full_quota_ends_the_form_as_soon_as_it_is_known_to_apply():
    form = form_of(
        "name: region, type: choice, options: [north, south]",
        "name: age, type: integer",
        header="summary: false\nquotas: [{when: 'region != \"south\"', limit: 1}]",
    )
    full = Conversation(form, is_full=lambda quota: True).start()
    assert full.state.outcome is None
    full.say("north")
    assert full.state.outcome == "over_quota"
    room = Conversation(form).start()
    room.say("north", "forty")
    assert [effect.change for effect in room.did(CountPlace)] == [1]


PHOTO = form_of("name: picture, type: photo", "name: age, type: integer", header="summary: false")


def test_a_call_asks_for_a_photo_by_text_and_it_counts_after_the_form_is_sent():
    talk = Conversation(PHOTO).start()
    talk.say("forty")
    assert talk.effects[:2] == [AskForPhoto(NUMBER, "picture"), Submitted()]
    talk.channel = "sms"
    assert talk.send(Words("", ("abc",))).startswith("Thanks, I have the photo.")
    assert talk.values["picture"] == ["abc"]


def test_a_photo_that_nobody_wants_is_refused_aloud_and_its_caption_counts():
    talk = Conversation(channel="sms").start()
    assert "can't take a picture" in talk.send(Words("four", ("abc",)))
    assert (talk.values, [each.kind for each in talk.state.remarks]) == ({"guests": 4}, ["photo"])


def test_a_miss_never_decides_an_outcome():
    talk = clinic(RIGHT, "skip", "skip", form=CLINIC.replace(", if_missed: operator", ""))
    assert (talk.state.submitted, talk.state.outcome) == (False, "unresolved")
    assert "free it" not in talk.heard


@pytest.mark.parametrize(
    "said", [("I need to cancel my appointment",), ("cancel it",), ("yes", "I need to cancel my appointment")]
)
def test_a_wish_to_cancel_is_the_answer_where_the_form_takes_cancellations(said):
    talk = clinic(RIGHT, *said)
    assert "We will free it." in talk.say("yes")
    assert (talk.state.submitted, talk.state.outcome, talk.values["coming"]) == (True, "cancelled", False)


def test_a_description_is_kept_when_it_turns_out_to_be_an_emergency():
    form = form_of(
        "name: flood, type: yes_no",
        "name: sos, type: note, question: Hold on., ask_if: flood, then: operator",
        "name: problem, type: text",
        "name: day, type: date",
        header="operator: '+12025550199'",
    )
    talk = Conversation(form).start()
    talk.say("no", "the kitchen pipe is leaking", "change the flood", "yes")
    assert talk.state.outcome == "transferred"
    assert [each.text for each in talk.state.remarks] == ["the kitchen pipe is leaking"]


def test_a_full_day_is_asked_for_again_but_not_for_ever():
    talk = Conversation(TABLES.replace("type: date,", "type: date, when: future,")).start()
    talk.say("Friday")
    assert talk.send(OwnerReply(options=())) == "Sorry, nothing is free on that day. Which day?"
    assert "nothing to offer" in talk.say(*["Friday"] * 4)


def at_the_times():
    talk = Conversation(TABLES).start()
    talk.say("Friday")
    talk.send(OwnerReply(options=(("18:00", "18:00"), ("19:30", "19:30"))))
    return talk


def test_a_look_ups_bare_times_are_said_as_times_and_stored_as_sent():
    talk = at_the_times()
    assert "1 for 6 PM, 2 for 7:30 PM" in talk.heard
    assert "not one of the options" in talk.say("eight o'clock")
    assert "at 7:30 PM" in talk.say("half past seven")
    assert talk.values["slot"] == "19:30"


@pytest.mark.parametrize(("words", "time"), [("the earliest one", "18:00"), ("the latest please", "19:30")])
def test_the_earliest_or_latest_time_can_be_asked_for(words, time):
    talk = at_the_times()
    talk.say(words)
    assert talk.values["slot"] == time
