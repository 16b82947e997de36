"""Leaving the plain form with something typed, and coming back to one that has been sent."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import small_targets, stored, violations
from tests.support.service import form_of
from tests.web.samples import BOOKING, CLINIC
from tests.web.test_in_chromium import press, ready, say

SMALLEST = {"width": 320, "height": 568}


@pytest.fixture
def browser(service):
    service.client.environ_base["HTTP_ACCEPT"] = "text/html"
    return service


def book(page, guests="4"):
    for name in ("day", "time", "name"):
        page.locator(f"[name={name}]").fill(BOOKING[name])
    page.get_by_label("Terrace").check()
    page.get_by_label("No", exact=True).check()
    page.get_by_label("How many people").fill(guests)


def test_reopening_after_an_error_goes_on_in_the_same_session(browser):
    other_tab = browser.open("/f/booking/page")
    browser.open("/f/booking/page").send(**BOOKING | {"party_size": "40"})
    assert browser.open("/f/booking/page").entries["name"] == ["Ann Lee"]

    assert "has been received" in other_tab.send(party_size="4").text
    assert "has been received" in other_tab.send(party_size="4").text
    assert (browser.count("sessions"), len(browser.submissions("booking"))) == (1, 1)


def test_an_older_blank_tab_makes_a_second_booking_only_when_sent_again(browser):
    other_tab = browser.open("/f/booking/page")
    browser.open("/f/booking/page").send(**BOOKING)

    warned = other_tab.send(**BOOKING)
    assert "already been sent from this browser" in warned.text
    assert browser.count("sessions") == 1

    assert warned.send(**BOOKING).text == warned.send(**BOOKING).text
    assert len(browser.submissions("booking")) == 2


def test_a_change_of_language_saves_a_sensitive_entry_since_it_cannot_be_shown(browser):
    page = browser.open("/f/clinic/page").send(member="482913", **{"only-to": "draw"})
    assert "Already given" in page.beside("member")
    page.send(**CLINIC | {"member": ""})
    assert browser.submissions("clinic")[0]["member"] == "482913"


def test_going_to_the_chat_from_a_blank_page_begins_nothing(browser):
    assert browser.open("/f/booking/page").send(**{"only-to": "leave"}).response.json == {}
    assert browser.count("sessions") == 0


@pytest.mark.parametrize("has_script", [True, False])
def test_back_reload_and_a_double_click_book_once(service, serve, new_page, has_script):
    page = new_page(serve(service.app), java_script_enabled=has_script)
    receipt = page.get_by_text("Your reference")
    page.goto("/f/booking/page")
    book(page)
    page.get_by_role("button", name="Send").dblclick()
    expect(receipt).to_be_visible()
    for move in (page.reload, page.go_back):
        move()
        expect(receipt).to_be_visible()
    assert service.count("sessions") == 1

    press(page, "Fill in another")
    expect(page.get_by_label("How many people")).to_have_value("")
    book(page, "5")
    page.get_by_role("link" if has_script else "button", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja-JP")
    page.locator("[name=party_size]").press("Enter")

    expect(page.locator(".reference")).to_be_visible()
    assert sorted(each["party_size"] for each in service.submissions("booking")) == [4, 5]
    assert service.count("sessions") == 2


def test_entries_outlast_a_reload_back_a_new_tab_a_language_and_the_chat(service, serve, new_page):
    page = new_page(serve(service.app))
    page.goto("/f/clinic/page")
    page.get_by_label("your name").fill("Ann Lee")
    page.get_by_label("Member number").fill("482913")
    page.get_by_label("Fever").check()
    page.get_by_label("Yes").check()
    page.get_by_label("Which medicines").fill("Aspirin")
    assert "Aspirin" in stored(page) and "482913" not in stored(page)

    page.reload()
    page.goto("/l/unknown")
    page.go_back()
    tab = page.context.new_page()
    tab.goto("/f/clinic/page")
    for each in (page, tab):
        expect(each.get_by_label("Which medicines")).to_have_value("Aspirin")
        expect(each.get_by_label("Which medicines")).to_be_visible()
        expect(each.get_by_label("Fever")).to_be_checked()
        expect(each.get_by_label("Member number")).to_have_value("")
    assert service.count("sessions") == 0

    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de-DE")
    page.locator("[name=member]").fill("4")
    page.once("dialog", lambda warning: warning.dismiss())
    press(page, "Lieber im Chat antworten")
    expect(page.locator("#errors li")).to_have_count(1)
    page.locator("[name=member]").fill("482913")
    press(page, "Lieber im Chat antworten")

    expect(page.locator(".assistant").first).to_be_visible()
    assert service.answers().keys() == {"name", "member", "symptoms", "medicated", "medicines"}
    page.route("**/say?*", lambda route: route.abort())
    say(page, "sorry, my member number is 482914")
    expect(page.get_by_role("alert")).not_to_be_empty()
    assert (stored(page), service.count("sessions")) == ("", 1)


def test_a_draft_fills_a_repeat_group_and_gives_way_to_a_newer_answer(service, serve, new_page):
    page = new_page(serve(service.app))
    page.goto("/f/household/page")
    page.get_by_label("How many people").fill("2")
    page.get_by_label("name of person 2").fill("Bob")
    page.reload()
    expect(page.get_by_label("How old is Bob?")).to_be_visible()
    page.get_by_role("button", name="Remove").last.click()
    page.get_by_role("button", name="Add another").click()
    expect(page.get_by_label("name of person 2")).to_have_value("")

    link = service.link("booking")
    page.goto(link)
    book(page)
    service.text_into(link, "six")
    page.reload()
    expect(page.locator("[name=name]")).to_have_value("Ann Lee")
    expect(page.get_by_label("How many people")).to_have_value("6")
    page.goto(service.link("booking"))
    expect(page.locator("[name=name]")).to_have_value("")


def test_a_spanish_price_reaches_the_server_as_it_was_typed(start, serve, new_page):
    service = start(forms={"order": form_of("{name: price, type: money}", extra="languages: [es-ES]")})
    page = new_page(serve(service.app))
    page.goto("/f/order/page")
    page.locator("[name=price]").press_sequentially("1.200 €\n")
    expect(page.locator(".reference")).to_be_visible()
    assert service.submissions("order") == [{"price": 1200}]


def test_the_smallest_phone_shows_the_summarys_question_and_has_room_for_a_finger(service, serve, new_page):
    page = new_page(serve(service.app), viewport=SMALLEST)
    page.goto("/f/booking")
    say(page, "four", "Friday", "7:30 pm", "terrace", "yes", "peanuts, shellfish and sesame " * 6, "Ann Lee")
    for _ in range(2):
        expect(
            page.get_by_text("all correct?").or_(page.get_by_text("all of that right?"))
        ).to_be_in_viewport(ratio=0.99)
        expect(page.get_by_role("button", name="No", exact=True)).to_be_in_viewport(ratio=0.99)
        page.get_by_label("Type your answer", exact=True).fill("change the day")
        page.reload()
        expect(page.get_by_label("Type your answer", exact=True)).to_have_value("change the day")
    assert (small_targets(page), violations(page)) == ([], [])
    press(page, "Yes")
    expect(page.locator("#reference")).to_be_visible()
    assert small_targets(page) == []

    for form in ("booking", "clinic", "household", "leak"):
        page.goto(f"/f/{form}/page")
        if form != "booking":
            press(page, "Continue" if form == "household" else "Send")
            expect(page.locator("#errors")).to_be_visible()
        assert small_targets(page) == [], form
    for language in ("ja-JP", "es-ES", "fr-FR", "de-DE"):
        page.goto(f"/f/clinic?language={language}")
        ready(page)
        assert small_targets(page) == [], language
