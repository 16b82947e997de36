import re

import pytest

from console.admin import display
from console.admin.attention import queue
from tests.console.admin.owner import newest, words
from tests.support import campaigns
from tests.support.receivers import Receiver
from tests.support.service import FORM, PIN, form_of
from voiceform.runtime.campaigns.service import Listed
from voiceform.store import attention

QUEUE = "/admin/attention"
WITH_AN_OPERATOR = FORM + "operator: '+12025550199'\n"
ANN, BOB, CAT = (f"+1202555015{each}" for each in "123")


def say(service, *replies, hangs_up=True, **phone):
    service.wait(minutes=1)
    caller = service.caller(**phone)
    caller.dial()
    for reply in replies:
        caller.say(reply)
    if hangs_up:
        caller.hang_up()
    return caller


def queued(owner, **place):
    return re.findall(r'<h3><a href="[./]*admin/sessions/(\w+)"', owner.get(QUEUE, **place).text)


def button(page, name="mark"):
    """What the last such button would send."""
    return {name: re.findall(f'name="{name}" value="([\\d ]+)"', page.text)[-1]}


def test_the_queue_puts_the_urgent_first_and_says_what_happened_and_what_to_do(open_console):
    service, owner = open_console()
    assert "Nothing needs attention" in words(owner.get(QUEUE))
    say(service, "I smell gas", number=ANN)
    say(service, "four", number=BOB)
    say(service, "do you take cheques?", hangs_up=False, number=CAT)
    say(service, "I smell gas", trial=True)

    page = owner.get(QUEUE)
    assert re.search(
        r"Urgent \+1 202-555-0151 .* Urgent Today, 1\d:01 E.T They said: I smell gas Ring them now\."
        r".* To call back .*0152 .* They stopped at “Leaking”.* Call them back to finish it\. Rooms 4"
        r".* To look over .* Asked, and got no answer: do you take cheques\?",
        words(page),
    )
    assert f'href="tel:{ANN}"' in page.text
    assert re.search("Needs attention 3 .* 1 urgent item is waiting", words(owner.get("/admin/forms")))
    assert [len(queued(owner, **place)) for place in ({"view": "trials"}, {"mark": "urgent"})] == [1, 1]
    assert queued(owner, form="another") == queued(owner, page=10**30) == []


def test_handled_covers_only_what_the_page_showed_and_can_be_undone(open_console):
    service, owner = open_console()
    caller = say(service, "I think I smell gas", hangs_up=False)
    drawn = owner.get(QUEUE)
    caller.say("now I really smell gas")

    page = owner.post(QUEUE, **button(drawn))
    assert "More has happened since" in words(page)
    assert re.search("now I really smell gas Ring them now.* handled They said: I think", words(page))
    page = owner.post(QUEUE, **button(page))
    assert (queued(owner), queued(owner, view="handled")) == ([], [newest(service).id])

    owner.post(QUEUE, **button(page, "reopen"))
    assert len(queued(owner)) == 1
    assert owner.post(QUEUE, mark=f"x -1 ² {10**30}").status_code == 200


def test_every_alarm_comes_back_even_once_the_owner_is_no_longer_notified(open_console):
    service, owner = open_console()
    texter = service.caller()
    for _ in range(7):
        texter.text("I smell gas")
        assert len(queued(owner, mark="urgent")) == 1
        path = f"/admin/sessions/{newest(service).id}"
        owner.post(f"{path}/handled", **button(owner.get(path)))
        assert queued(owner) == []


def test_a_notification_that_fails_again_comes_back(open_console):
    with Receiver(410, 410) as receiver:
        service, owner = open_console(FORM + f"notify: {{webhook: ['{receiver.url}/key']}}")
        service.call()
        page = owner.get(QUEUE)
        assert "The notification did not reach 127.0.0.1: the receiver answered 410" in words(page)
        assert PIN not in words(page)
        owner.post(QUEUE, **button(page))
        assert queued(owner) == []
        service.runtime.outbox.redeliver(service.messages("notification")[0].id)
    assert len(queued(owner)) == 1


@pytest.mark.parametrize("finish", ["call", "text", "new call", "page"])
def test_an_unfinished_call_is_no_work_once_it_is_finished(open_console, finish):
    service, owner = open_console(form_of("{name: rooms, type: integer}", "{name: phone, type: phone}"))
    say(service, "four", number=ANN)
    assert len(queued(owner)) == 1
    if finish == "call":
        say(service, "yes", "202 555 0151", "yes", number=ANN)
    elif finish == "text":
        service.text("hello", "202 555 0151", number=ANN)
    elif finish == "new call":
        say(service, "no", "five", "202 555 0151", "yes", number=ANN)
    else:
        service.open("/f/visit/page").send(rooms="4", phone="202 555 0151")
    assert len(service.export()) == 1
    assert queued(owner) == []
    service.wait(days=2)
    assert queued(owner) == []


def test_which_unfinished_sessions_are_work(open_console):
    service, owner = open_console(WITH_AN_OPERATOR)
    say(service, number=ANN)  # not a word
    say(service, "four", "let me speak to a person", hangs_up=False, number=BOB).end_transfer()
    say(service, "four", "text me the link", number=CAT)
    say(service, "purple", hangs_up=False)  # its end is never reported
    service.text("hello", number="+12025550154")
    service.text("hello", "four", number="+12025550155")
    assert queued(owner) == []

    service.wait(minutes=31)
    assert set(re.findall(r'href="tel:([^"]+)"', owner.get(QUEUE).text)) == {
        CAT,
        "+12025550143",
        "+12025550155",
    }
    service.text("yes", number="+12025550155")
    assert len(queued(owner)) == 2


@pytest.mark.parametrize(
    ("form", "told"),
    [
        (FORM, "They asked for a person, and the form has no operator."),
        (WITH_AN_OPERATOR, "nobody picked up"),
    ],
)
def test_someone_who_asked_for_a_person_and_got_nobody_can_be_found(open_console, form, told):
    service, owner = open_console(form)
    caller = say(service, hangs_up=False, number=ANN)
    if caller.say("let me speak to a person").transfer:
        caller.end_transfer("no-answer")
    caller.hang_up()
    assert told in words(owner.get(QUEUE))
    assert owner.listed(q="555 0151") == owner.listed(view="attention") == queued(owner) != []


def test_a_texter_who_asks_for_a_person_is_to_be_called_back_at_once(open_console):
    service, owner = open_console(WITH_AN_OPERATOR)
    service.text("hello", "let me speak to a person", number=ANN)
    page = owner.get(QUEUE)
    assert "were texted the number to call" in words(page) and f"tel:{ANN}" in page.text


def test_forms_are_chosen_by_title_and_by_id_only_where_that_is_shared(start):
    service = start(
        forms={"visit": FORM, "copy": FORM, "quiz": form_of("{name: a, type: text, question: A}")}
    )
    names = display.form_names(["copy", "gone", "quiz"], service.runtime.forms.served())
    assert names == {"copy": "Boiler visit (copy)", "gone": "gone", "quiz": "Test"}


def test_an_alarm_stays_when_its_call_joins_an_earlier_session(open_console):
    service, owner = open_console()
    say(service, "four")
    say(service, "yes, go on, I smell gas")
    assert (service.count("sessions"), len(queued(owner, mark="urgent"))) == (1, 1)


def test_a_call_that_ended_is_not_in_progress(open_console):
    service, owner = open_console()
    caller = say(service, "four", hangs_up=False)
    path = f"/admin/sessions/{newest(service).id}"
    assert "In progress" in words(owner.get(path))
    caller.hang_up()
    for shown in (words(owner.get(path)), words(owner.get("/admin")), service.run("log").stdout):
        assert "in progress" not in shown.lower() and "unfinished" in shown.lower()
    assert service.export("--partial")[0]["status"] == "in_progress"


def test_a_reply_that_failed_is_marked_where_it_stands(open_console):
    service, owner = open_console()
    service.text("hello", "repeat", "repeat", "four")
    failed = service.twilio.messages[2]["StatusCallback"]
    service.webhook(failed, MessageStatus="undelivered", ErrorCode="30003")
    for shown in (
        words(owner.get(f"/admin/sessions/{newest(service).id}")),
        service.run("log", "last").stdout,
    ):
        assert re.search("(?s)repeat.*repeat.*not delivered: the handset cannot be reached.*four", shown)
        assert shown.count("not delivered: ") == 1


def test_a_backlog_is_paged_counted_up_to_a_limit_and_cleared_but_for_the_urgent(open_console, monkeypatch):
    monkeypatch.setattr(queue, "PAGE", 2)
    monkeypatch.setattr(attention, "MOST_COUNTED", 2)
    service, owner = open_console()
    say(service, "I smell gas", number=ANN)
    say(service, "four", number=BOB)
    service.wait(days=8)
    say(service, "four", number=CAT)
    (urgent, recent), (old,) = queued(owner), queued(owner, page=2)
    assert "Needs attention 2 " in words(owner.get(QUEUE))

    owner.post(QUEUE, old="")
    assert (queued(owner), queued(owner, page=2)) == ([urgent, recent], [])
    assert old in queued(owner, view="handled")


def test_someone_who_gets_through_on_a_second_try_is_no_work(open_console):
    service, owner = open_console(WITH_AN_OPERATOR)
    caller = say(service, "four", "let me speak to a person", hangs_up=False)
    caller.end_transfer("busy")
    assert len(queued(owner)) == 1
    caller.say("let me speak to a person")
    caller.end_transfer()
    assert queued(owner) == []


def test_a_campaign_follows_up_its_own_contacts_but_an_alarm_is_work(open_console, twilio):
    service, owner = open_console(FORM + "owner: Elm Heating\n", **campaigns.survey(twilio))
    outing = campaigns.Outing(service, *map(Listed, (ANN, BOB, CAT)), by="call,text", retry_after="1m")
    outing.callee(ANN).report("no-answer")
    for number, said in ((BOB, "four"), (CAT, "I smell gas")):
        callee = outing.picked_up(number)
        callee.say(said)
        callee.hang_up()
    outing.wait(minutes=2)
    service.webhook(twilio.messages[0]["StatusCallback"], MessageStatus="undelivered", ErrorCode="30006")
    service.wait(hours=1)
    assert re.findall(r'href="tel:([^"]+)"', owner.get(QUEUE).text) == [CAT]


def test_an_alarm_among_sensitive_words_is_shown_without_them(open_console):
    service, owner = open_console()
    say(service, "four", "no", f"it's {PIN} and I smell gas")
    page = words(owner.get(QUEUE))
    assert "They used an urgent word" in page and PIN not in page + words(owner.get(f"{QUEUE}/asked"))


def test_a_streamed_call_that_is_left_is_work(open_console):
    service, owner = open_console(calls="stream")
    say(service, "four")
    assert "They stopped at “Leaking”" in words(owner.get(QUEUE))


def test_a_wish_to_cancel_is_passed_on_in_their_words(open_console):
    service, owner = open_console()
    say(service, "I need to cancel my appointment", "yes")
    assert re.search(
        "To call back .* Wants to cancel .* They said: I need to cancel my", words(owner.get(QUEUE))
    )


def test_a_session_that_expires_before_it_is_seen_to_be_quiet_is_work(open_console):
    service, owner = open_console()
    service.text("hello", "four")
    service.wait(days=30)
    assert "Expired Unfinished" in words(owner.get(QUEUE))
