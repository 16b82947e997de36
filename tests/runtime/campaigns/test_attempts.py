from datetime import timedelta

import pytest

from tests.support.campaigns import ANN, BOB, CAT, NOON, SURVEY, Outing
from voiceform.runtime.campaigns.service import Listed
from voiceform.store.database import StoreError


def test_attempts_follow_the_list_of_ways_with_their_delays(service):
    outing = Outing(service, by="call,call,text", retry_after="30m,2h")
    outing.callee().report("busy")
    assert len(outing.wait(minutes=29).calls.placed) == 1
    outing.wait(minutes=1.1).callee().report("no-answer")
    outing.wait(minutes=119)
    assert service.texts() == []
    outing.wait(minutes=2)
    (text,) = service.texts()
    assert text.startswith("Elm Town Library: the library survey (automated)") and "member, Ann?" in text
    assert (outing.dispositions, outing.status.state) == (["pending"], "running")
    outing.wait(hours=2)
    assert outing.results == ["busy", "no_answer", "texted"]
    assert (outing.dispositions, outing.status.state) == (["unreachable"], "done")


def test_calls_at_once_and_calls_a_second_hold_across_processes(start):
    service, other = start(calls_per_second=1), start(calls_per_second=1)
    outing = Outing(service, ANN, BOB, CAT, at_once=2)
    other.runtime.campaigns.run_due()
    assert len(outing.calls.placed) == 1
    other.now = outing.wait(seconds=5).service.now
    other.runtime.campaigns.run_due()
    first, second = outing.calls.placed
    assert second.created_at - first.created_at == timedelta(seconds=1)
    outing.complete(ANN)
    assert outing.wait(seconds=1).calls.placed[2].to == CAT


def test_texts_are_paced_too(start):
    service = start(calls_per_second=1)
    outing = Outing(service, ANN, BOB, by="text")
    assert len(service.texts()) == 1
    outing.wait(seconds=1)
    assert len(service.texts()) == 1


def test_someone_who_hangs_up_goes_on_by_text_days_later(service):
    outing = Outing(service, by="call,text", retry_after="3d")
    callee = outing.picked_up()
    callee.say("yes")
    callee.hang_up()
    assert outing.dispositions == ["in_progress"]
    service.wait(days=2)  # past the form's own expiry
    outing.wait(days=1, minutes=1)
    (text,) = service.texts()
    assert "Which branch" in text and "member" not in text
    service.text("south", number=ANN)
    assert outing.dispositions == ["completed"]
    assert service.submissions("survey") == [{"member": True, "branch": "South"}]


def test_someone_who_began_by_text_goes_on_by_call(service):
    outing = Outing(service, by="text,call")
    service.text("yes", number=ANN)
    heard = outing.wait(hours=2, seconds=5).callee().pick_up()
    assert "where you left off" in heard.text and "Which branch" in heard.text
    outing.callee().hang_up()
    assert outing.dispositions == ["partial"]


@pytest.mark.parametrize("has_been_called", [True, False])
def test_someone_who_rings_in_is_recognised_and_not_called_again(service, has_been_called):
    outing = Outing(service, *([ANN] if has_been_called else [BOB, ANN]), by="call,call", at_once=1)
    if has_been_called:
        outing.callee().report("no-answer")
    caller = service.caller(number=ANN, vouched=True)
    assert "Are you a member, Ann?" in caller.dial().text
    caller.say("yes")
    caller.say("north")
    if not has_been_called:
        outing.complete(BOB)
    outing.wait(days=2)
    assert len(outing.calls.to(ANN)) == has_been_called
    assert set(outing.dispositions) == {"completed"} and outing.status.state == "done"


def test_a_reply_after_the_last_attempt_still_counts(service):
    outing = Outing(service)
    outing.callee().report("no-answer")
    assert outing.wait(days=3).dispositions == ["unreachable"]
    service.text("hello", "yes", number=ANN)
    assert outing.dispositions == ["partial"]
    service.text("north", number=ANN)
    assert outing.dispositions == ["completed"]


def test_someone_who_was_given_up_part_way_does_not_hold_the_number_for_long(service):
    callee = Outing(service).picked_up()
    callee.say("yes")
    callee.hang_up()
    service.wait(hours=25)
    assert service.column("SELECT status FROM sessions") == ["expired"]


def test_nobody_is_rung_while_they_are_ringing_us(service):
    outing = Outing(service, by="call,call", retry_after="1s")
    outing.callee().report("busy")
    service.caller(number=ANN).dial()
    assert len(outing.wait(seconds=20).calls.placed) == 1


def test_people_who_share_a_phone_are_rung_in_turn(service):
    outing = Outing(service, ANN, Listed(ANN, known={"first_name": "Raj"}))
    assert len(outing.calls.placed) == 1
    outing.complete()
    assert "Raj" in outing.wait(seconds=61).callee().pick_up().text


@pytest.mark.parametrize(
    ("language", "words", "promise", "hours"),
    [
        ("en-US", "Call me tomorrow after six", "tomorrow at about 6 PM", 30),
        ("en-US", "I'm driving, can you call back in an hour?", "today at about 1 PM", 1),
        ("en-US", "call me at four", "today at about 4 PM", 4),
        ("en-US", "try me Friday morning", "on Friday", 69),
        ("en-US", "call me back at 11 pm", "tomorrow at about 9 AM", 21),  # which is out of hours
        ("es-US", "llámeme mañana después de las seis", "mañana", 30),
        ("fr-FR", "rappelez-moi demain après 18 heures", "demain", 30),
        ("de-DE", "rufen Sie mich morgen nach 18 Uhr an", "morgen", 30),
        ("ja-JP", "明日の6時以降に電話してください", "明日", 30),
    ],
)
def test_a_wish_to_be_called_back_sets_an_extra_attempt(start, language, words, promise, hours):
    outing = Outing(start(f"languages: [{language}]{SURVEY}"))
    heard = outing.picked_up().say(words)
    assert heard.ended and promise in heard.text
    assert outing.contact.due_at == NOON + timedelta(hours=hours, seconds=0.5 * ("hour?" in words))
    outing.wait(hours=hours)
    assert len(outing.wait(seconds=1).calls.placed) == 2


def test_a_call_back_is_in_the_contacts_own_time_and_can_be_asked_for_by_text(service):
    seattle = "+12065550111"
    outing = Outing(service, seattle, by="text", hours="00:00-24:00").wait(hours=3)
    assert outing.status.state == "done"
    service.text("call me tomorrow after six", number=seattle)
    assert "tomorrow at about 6" in service.texts()[-1]
    assert (outing.contact.due_at, outing.status.state) == (NOON + timedelta(hours=33), "running")


@pytest.mark.parametrize("words", ["I'll call you back tomorrow", "not now"])
def test_no_call_is_promised_to_someone_who_asked_for_none(service, words):
    outing = Outing(service)
    assert "call us on" in outing.picked_up().say(words).text
    assert outing.dispositions == ["unreachable"]


@pytest.mark.parametrize(("failures", "last_words"), [(2, "Are you a member"), (3, "Sorry to have troubled")])
def test_someone_who_picks_up_while_the_database_is_away_hears_no_error(
    service, monkeypatch, failures, last_words
):
    outing, calls = Outing(service), service.runtime.campaigns.calls
    answer, left = type(calls).answer, [StoreError("The database is away.")] * failures

    def answer_in_the_end(*arguments):
        if left:
            raise left.pop()
        return answer(*arguments)

    monkeypatch.setattr(type(calls), "answer", answer_in_the_end)
    heard = outing.callee().pick_up()
    assert last_words in heard.text and not left
