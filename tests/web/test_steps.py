"""Forms that the page takes in steps: a `verify`, a look-up, and the ways to end."""

import json
import re

import pytest

from tests.support.pages import Page
from tests.support.service import form_of
from tests.web.samples import ANN, check, link_for

RIGHT, WRONG = ANN["born"], "1981-05-06"
HIDDEN = ("coming", "mood", "March 12", "nurse", "1980")
BROWSER = {"Accept": "text/html"}


def button(page):
    return re.search(r'data-fresh="send">(\w+)', page.html)[1]


def outcomes(service):
    return service.column("SELECT outcome FROM sessions")


def test_nothing_behind_a_check_is_sent_to_the_browser_and_only_a_counted_post_tests_a_guess(service):
    link = link_for(service, "reminder")
    page = service.open(link)
    before = service.dump()
    right, wrong = (check(page, dob=guess, coming="true") for guess in (RIGHT, WRONG))
    drawn = page.send(dob=RIGHT, **{"only-to": "draw"})
    assert service.dump() == before
    assert right["applying"] == wrong["applying"] == ["dob"]

    chat = service.client.post("/f/reminder/join", data={"token": link[3:]}) and service.chat("reminder")
    seen = page.html + drawn.html + json.dumps([right, chat.news]) + page.send(dob=WRONG, coming="true").html
    assert [word for word in HIDDEN if word in re.sub("[0-9a-f]{32}", "", seen)] == []
    assert chat.news["progress"]["total"] == 1
    assert ("Hello Ann." in page.text, "Ann" in page.html.partition("</head>")[0]) == (True, False)


def test_a_blank_is_no_try_a_repeated_post_is_one_and_three_end_it(service):
    page = service.open(link_for(service, "reminder")).send().send().send()
    assert "Please answer" in page.beside("dob")
    first, page = page.send(dob=WRONG), page.send(dob=WRONG)
    assert first.text == page.text and "Tries left: 2" in page.text

    ended = page.send(dob=WRONG).send(dob="nonsense", **{"only-to": "save"})

    assert "couldn't confirm who you are" in ended.text and "tel:+12025550199" in ended.html
    assert "come on" not in page.send(dob=RIGHT).text
    assert outcomes(service) == ["unverified"]


def test_the_step_after_a_check_comes_without_errors_even_after_a_double_click(service):
    first = service.open(link_for(service, "reminder"))
    assert button(first) == "Continue"
    first.send(dob=RIGHT)
    for page in (first.send(dob=RIGHT), first.send(dob=f" {RIGHT}")):
        assert "Can you come on Friday, March 12?" in page.text and "Please answer" not in page.text
        assert "dob" not in page.inputs and "{" not in page.text

    done = page.send(coming="true", mood="3")

    assert "Your score is 6." in done.text and "Thank you, Ann. See you on Friday, March 12." in done.text
    assert "score" not in service.open(first.action).text


def test_a_check_that_may_not_apply_hides_the_rest_until_that_is_known(start):
    form = form_of(
        "{name: member, type: yes_no}",
        "{name: dob, type: date, verify: born, ask_if: member}",
        "{name: wishes, type: text}",
        extra="known: [{name: born, type: date}]",
    )
    service = start(forms={"club": form})
    page = service.open("/f/club/page")
    assert "wishes" not in page.html + check(page, member="true")["html"]
    page.send(member="false").send(wishes="None")
    assert service.submissions("club") == [{"member": False, "wishes": "None"}]


def test_a_check_is_made_again_when_another_customer_is_looked_up(start, restaurant):
    form = form_of(
        "{name: account, type: integer}",
        f"{{name: who, type: lookup, url: 'http://127.0.0.1:{restaurant.port}/free', send: [account]}}",
        "{name: dob, type: date, verify: born}",
        "{name: pays, type: yes_no, question: 'Will you pay {owed}?'}",
        extra="known: [{name: born, type: date}, {name: owed, type: integer}]",
    )
    restaurant.free = {"known": {"born": RIGHT, "owed": 111}}
    page = start(forms={"bill": form}).open("/f/bill/page").send(account="1").send(dob=RIGHT)
    assert "pay 111" in page.text
    restaurant.free = {"known": {"born": WRONG, "owed": 222}}
    page = page.send(account="2")
    assert "222" not in page.text and "dob" in page.inputs


@pytest.mark.parametrize("why", ["dont_know", "refused"])
def test_declining_is_an_answer_but_not_beside_a_value(service, why):
    link = link_for(service, "reminder")
    page = service.open(link).send(dob=RIGHT).send(coming="true", mood=["2", f"declined:{why}"])
    assert "not both" in page.beside("mood")
    page.send(mood=["", f"declined:{why}"], **{"only-to": "save"})
    service.open(link).send()
    assert json.loads(service.run("export", "reminder").stdout)["declined"] == {"mood": why}


@pytest.mark.parametrize("language", ["en-US", "de-DE", "es-ES", "fr-FR", "ja-JP"])
@pytest.mark.parametrize(("at", "why"), [(0, "dont_know"), (1, "refused")])
def test_the_chats_buttons_for_declining_are_understood(start, language, at, why):
    field = "{name: job, type: text, allow: [dont_know, refused]}"
    service = start(forms={"job": form_of(field, extra=f"languages: [{language}]")})
    chat = service.chat("job")
    chat.say(chat.news["question"]["declines"][at])
    assert service.export()[0]["declined"] == {"job": why}


def test_a_label_that_lacks_a_value_is_not_left_empty(start):
    options = "[Post, {value: same, label: 'Same as {town}'}]"
    form = form_of("{name: town, type: text}", f"{{name: way, type: choice, options: {options}}}")
    page = start(forms={"post": form}).open("/f/post/page")
    assert "Same as town" in page.text
    assert "Same as &lt;Leeds&gt;" in check(page, town="<Leeds>")["html"]


def test_the_order_on_a_blank_page_is_the_order_that_is_stored(start):
    field = "{name: pick, type: choice, shuffle: true, options: [a1, b2, c3, d4, e5, f6, g7, h8]}"
    service = start(forms={"poll": form_of(field)})
    pages = [service.open("/f/poll/page") for _ in range(3)]
    orders = [re.findall(r'name="pick" value="(\w+)"', page.html) for page in pages]
    assert pages[0].send(**{"only-to": "draw"}).text == pages[0].text
    for page in pages:
        page.send(pick="a1")
    assert sorted(line["order"]["pick"] for line in service.export()) == sorted(orders)
    assert len(set(map(tuple, orders))) > 1


def test_a_full_quota_ends_the_page_in_the_owners_words(start):
    extra = "quotas: [{when: 'age > 17', limit: 1, say: We have enough adults.}]"
    service = start(forms={"poll": form_of("{name: age, type: integer}", extra=extra)})
    first, second = (service.open("/f/poll/page").send(age="30") for _ in range(2))
    assert "reference" in first.text
    assert "enough adults" in second.text and "reference" not in second.text
    assert "enough adults" in service.chat("poll").say("40").news["receipt"]["closing"]


def test_an_alert_waits_for_its_answer_and_a_hand_over_gives_the_number(service):
    page = service.open("/f/leak/page").send()
    assert service.column("SELECT urgent FROM sessions") == [0]

    done = page.send(safe="false")

    assert "passed on" in done.text and "Call +12025550199" in done.text and "Leave" not in done.text
    assert (outcomes(service), service.column("SELECT urgent FROM sessions")) == (["transferred"], [1])
    assert service.chat("leak").say("no").news["receipt"]["phone"] == "+12025550199"


def test_a_hand_over_for_a_missed_answer_does_not_close_with_the_note_for_no(start):
    form = form_of(
        "{name: coming, type: yes_no, if_missed: operator}",
        "{name: bye, type: note, question: We will free the slot., ask_if: not coming, then: end}",
        extra="operator: '+12025550199'",
    )
    receipt = start(forms={"visit": form}).chat("visit").say(*["purple"] * 3).news["receipt"]
    assert receipt["closing"].startswith("I've passed on") and receipt["phone"] == "+12025550199"


def test_a_note_with_an_outcome_is_not_on_the_page_before_it_applies(start):
    form = form_of(
        "{name: coming, type: yes_no}",
        "{name: bye, type: note, question: It is cancelled., ask_if: not coming, then: end, outcome: off}",
    )
    page = start(forms={"visit": form}).open("/f/visit/page")
    assert "It is cancelled." not in page.html
    assert "It is cancelled." in page.send(coming="false").text


@pytest.fixture
def tables(start, restaurant):
    return start(forms={"tables": restaurant.form})


def test_a_look_up_gives_options_and_a_refusal_stands_beside_fresh_ones(tables, restaurant):
    page = tables.open("/f/tables/page")
    assert ("slot" in page.html, button(page)) == (False, "Continue")
    page = page.send(day="2027-03-05")
    assert "We have <two> tables." in page.text and "Please" not in page.text

    restaurant.free = {"options": ["Early"]}
    restaurant.bookings = [{"refuse": {"field": "slot", "say": "That has just gone."}}]
    page = page.send(slot="Late", wishes="A window")
    assert "That has just gone." in page.beside("slot") and "Late" not in page.text
    assert (page.entries["wishes"], tables.submissions("tables")) == (["A window"], [])

    restaurant.bookings = [{"known": {"ticket": "T7"}, "say": "See you soon."}]
    assert "See you soon. Booked as T7." in page.send(slot="Early").text


def test_options_follow_a_changed_answer_without_sending_the_form(tables, restaurant):
    page = tables.open("/f/tables/page").send(day="2027-03-05")
    assert "outdated" in check(page, day="2027-03-06")["html"]
    page = page.press("save-at", "slot", day="2027-03-06", slot="Late")
    restaurant.free = {"options": ["Noon"]}
    page = page.send(day="2027-03-07")
    assert "on offer now" in page.beside("slot") and "Noon" in page.text
    assert restaurant.asked == ["/free"] * 3


def test_a_booking_that_was_not_confirmed_is_not_called_booked(tables, restaurant):
    restaurant.bookings = [None] * 5
    done = tables.client.post("/f/tables/page", data={"day": "2027-03-05", "slot": "Late", "wishes": ""}).text
    assert "nothing is settled" in done and "Booked" not in done and "#check" not in done


@pytest.mark.parametrize(("if_missed", "outcome"), [("go_on", "completed"), ("end", "unresolved")])
def test_a_failed_look_up_is_said_and_is_no_dead_end(start, restaurant, if_missed, outcome):
    form = restaurant.form.replace("options_from: free", f"options_from: free, if_missed: {if_missed}")
    service, restaurant.free, restaurant.bookings = start(forms={"tables": form}), None, [{}]
    page = service.open("/f/tables/page").send(day="2027-03-05")
    assert "nothing to choose from" in page.beside("slot")
    page.send()
    assert outcomes(service) == [outcome]


def test_a_slow_reply_gets_a_waiting_page_and_a_second_click_books_nothing_more(start, restaurant):
    service = start(forms={"tables": restaurant.form}, background=True)
    restaurant.bookings = [{"known": {"ticket": "T7"}}]
    restaurant.is_ready.clear()
    data = service.open("/f/tables/page").entries | {"day": "2027-03-05", "slot": "Late", "wishes": ""}
    for _ in range(2):
        waiting = Page(service.client, service.client.post("/f/tables/page", data=data, headers=BROWSER))
        assert "One moment" in waiting.text

    restaurant.is_ready.set()

    assert "Booked as T7." in service.open(waiting.response.headers["Refresh"].partition("../..")[2]).text
    assert (restaurant.asked, service.count("sessions")) == (["/free", "/book"], 1)


def test_the_chat_waits_for_the_owners_system_and_says_its_words_once(start, restaurant):
    service = start(forms={"tables": restaurant.form}, background=True)
    restaurant.is_ready.clear()
    restaurant.bookings = [{"known": {"ticket": "T7"}, "say": "See you soon."}]
    chat = service.chat("tables").say("Friday")
    assert (chat.news["busy"], chat.news["question"]) == (True, None)
    restaurant.is_ready.set()
    assert "We have <two> tables." in chat.post("wait").texts
    chat.press("2").say("skip").post("wait")
    assert (chat.texts, chat.news["receipt"]["closing"]) == ([], "See you soon. Booked as T7.")
