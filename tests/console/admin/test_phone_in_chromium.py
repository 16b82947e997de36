import itertools

import pytest
from itsdangerous import URLSafeSerializer
from playwright.sync_api import expect

from tests.console.admin.owner import PASSWORD, newest
from tests.console.admin.test_in_chromium import click, enter, hears, sign_in
from tests.support.browser import small_targets, stored, violations
from tests.support.service import PIN, form_of

FORM = form_of(
    *(f"{{name: {name}, type: yes_no, question: 'Is it {name}?'}}" for name in ("hot", "wet", "old", "big")),
    "{name: rooms, type: integer, question: 'How many rooms?'}",
    "{name: pin, type: code, label: Door code, question: 'What is the door code?', sensitive: true}",
    "{name: name, type: name, question: 'Your name?'}",
)


@pytest.fixture
def call(start, serve, new_page):
    """Places a call on a narrow screen. Its requests go to two servers in turn."""

    def call(transport="Turn by turn"):
        services = [start(FORM, admin_password=PASSWORD) for _ in range(2)]
        apps = itertools.cycle(each.app for each in services)
        page = new_page(serve(lambda *request: next(apps)(*request)), viewport={"width": 320, "height": 568})
        sign_in(page, "/admin/phone")
        page.get_by_label("How the call is carried").select_option(transport)
        page.get_by_role("button", name="Call", exact=True).dblclick()
        hears(page, "Is it hot?")
        return services[0], page

    return call


def test_a_double_click_or_a_held_key_answers_one_question_which_stays_in_view(call):
    service, page = call()
    page.get_by_role("button", name="Yes", exact=True).dblclick()
    hears(page, "Is it wet?")
    one = page.locator("[data-key='1']")
    one.click()
    hears(page, "Is it old?")
    one.dispatch_event("click", {"detail": 2})  # the reply came between the two clicks
    page.keyboard.down("2")
    hears(page, "Is it big?")
    page.keyboard.down("2")
    page.keyboard.up("2")
    one.focus()
    page.keyboard.down("Enter")
    hears(page, "How many rooms?")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    one.dblclick()
    expect(page.locator("#entry")).to_have_text("11")

    page.locator("#hang-up").scroll_into_view_if_needed()
    for part in ("#asked", "#entry", "[data-key='1']", "[data-key='#']"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#asked")).to_contain_text("How many rooms?")
    page.locator("[data-key='#']").click()
    hears(page, "door code")
    assert list(newest(service).values.values()) == [True, True, False, True, 11]
    assert (small_targets(page, "main"), violations(page)) == ([], [])


@pytest.mark.parametrize("transport", ["Turn by turn", "Streamed"])
def test_words_that_did_not_arrive_look_unsent_and_no_secret_is_kept(call, transport):
    service, page = call(transport)
    page.clock.set_fixed_time(2**32)  # so that no prompt is talked over
    unsent, later = page.locator(".unsent"), itertools.count(2**32 + 60, 60)

    def say(words):
        page.clock.set_fixed_time(next(later))
        enter(page, "What you say", words)

    def kept():
        sealed = page.evaluate("JSON.parse(Object.values(sessionStorage)[0]).phone")
        return f"{stored(page)} {URLSafeSerializer('').loads_unsafe(sealed)[1]}".replace(" ", "").replace(
            ",", ""
        )

    def lose_the_reply(route):
        response = route.fetch()
        route.abort() if "action=say" in route.request.post_data else route.fulfill(response=response)

    page.context.set_offline(True)
    say("yes")
    expect(unsent).to_contain_text("Not sent")
    assert small_targets(page, "main") == []
    page.context.set_offline(False)
    click(page, "Send again")
    hears(page, "Is it wet?")

    page.route("**/admin/phone", lose_the_reply)
    say("no")
    expect(unsent).to_be_visible()
    page.unroute_all(behavior="wait")
    say("no")
    hears(page, "Is it old?")
    expect(page.locator("#call-log .ours p")).to_have_text(["yes", "no"])
    assert list(newest(service).answers) == ["hot", "wet"]

    for words, question in (("yes", "Is it big?"), ("yes", "How many rooms?"), ("four", "door code")):
        say(words)
        hears(page, question)
    say(PIN)
    hears(page, "7")
    assert PIN not in kept() and "four" in kept()
    say("no")
    hears(page, "door code")
    page.clock.set_fixed_time(next(later))
    page.locator("[data-key='1']").focus()
    page.keyboard.type("86420#")
    hears(page, "Your name?")
    page.context.set_offline(True)
    page.get_by_role("button", name="Texts").click()
    enter(page, "Your text", "my door code is 86420")
    expect(unsent).to_be_visible()
    assert "86420" not in kept() and PIN not in kept()
