import re
import threading

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from agents.scripted import ScriptedModel
from tests.support.browser import DESKTOP, PHONE, violations
from tests.support.pictures import JPEG, PNG

expect.set_options(timeout=20_000)


def ready(page):
    page.wait_for_selector("#chat:not(.busy) .bubble")


def say(page, *texts):
    for text in texts:
        ready(page)
        page.locator("#words:visible, #secret:visible").fill(text)
        page.keyboard.press("Enter")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def fits(page):
    parts = page.locator("html, .scroller, .commands")
    return parts.evaluate_all("parts => parts.every(part => part.scrollWidth <= part.clientWidth)")


@pytest.mark.parametrize(("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_in_the_chat(service, serve, new_page, scheme, viewport):
    page = new_page(serve(service.app), color_scheme=scheme, viewport=viewport)
    page.goto("/f/clinic")
    say(page, "Ann Lee")
    expect(page.get_by_label("Type your answer (hidden)")).to_have_attribute("type", "password")
    say(page, "482913", "I have chest pain")
    press(page, "Yes")  # urgent words are read back before they count as a free answer
    page.get_by_label("Fever").check()
    page.get_by_label("Aches, pains").check()
    assert violations(page) == []
    assert "482913" not in page.content()

    for label in ("Done", "No", "Yes"):
        press(page, label)

    expect(page.locator("#reference")).to_contain_text(re.compile(r"\d{3} \d{3}"))
    assert violations(page) == []
    assert service.submissions("clinic")[0]["symptoms"] == ["Fever", "Aches, pains"]


@pytest.mark.parametrize(("scheme", "viewport"), [("light", DESKTOP), ("dark", PHONE)])
def test_axe_finds_nothing_on_the_pages(service, serve, new_page, scheme, viewport):
    page = new_page(serve(service.app), color_scheme=scheme, viewport=viewport)
    page.goto(service.link("clinic", "Ann Lee", "482913", "I have chest pain"))
    page.get_by_label("Yes").check()
    press(page, "Send")
    expect(page.locator("#errors")).to_be_focused()
    assert violations(page) == []

    page.get_by_role("link", name="Which medicines").click()
    page.keyboard.type("Aspirin")
    press(page, "Send")
    expect(page.get_by_text("We will call you")).to_be_visible()
    assert violations(page) == []

    page.goto("/l/unknown")
    assert violations(page) == []


def test_every_language_fits_the_narrowest_phone(service, serve, new_page):
    page = new_page(serve(service.app), viewport={"width": 320, "height": 568})
    for language in ("ja-JP", "es-ES", "fr-FR", "de-DE"):
        page.goto(f"/f/clinic/page?language={language}")
        assert fits(page)
        page.goto(f"/f/clinic?language={language}")
        ready(page)
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert fits(page)


def test_the_chat_by_keyboard_alone_and_across_a_reload(service, serve, new_page):
    page = new_page(serve(service.app))
    page.goto("/f/booking")
    say(page, "four", "Friday", "7:30 pm")
    ready(page)
    page.reload()
    expect(page.get_by_label("Type your answer", exact=True)).to_be_focused()
    for key in ("Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("group", name="food allergy")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Type your answer", exact=True)).to_be_focused()
    assert page.locator(".respondent [dir]").all_inner_texts() == [
        "four",
        "Friday",
        "7:30 pm",
        "Terrace",
        "No",
    ]


def test_a_message_survives_a_lost_request_a_reload_and_a_lost_reply(service, serve, new_page):
    page = new_page(serve(service.app))
    page.goto("/f/booking")
    page.route("**/say?*", lambda route: route.abort())
    say(page, "<b>four</b>")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.unroute("**/say?*")
    page.route("**/say?*", lambda route: (route.fetch(), route.abort()), times=1)

    page.reload()

    expect(page.locator(".respondent [dir]")).to_have_text(["<b>four</b>"])
    ready(page)
    expect(page.get_by_role("alert")).to_be_empty()
    assert service.count("turns") == 2


class SlowModel(ScriptedModel):
    """Has nothing queued, and so fails: but not until it is let go."""

    def __init__(self):
        super().__init__()
        self.let_go = threading.Event()

    def reply(self, request):
        self.let_go.wait(30)
        return super().reply(request)


def test_typing_shows_while_an_agent_works_and_its_failure_opens_the_page(start, serve, new_page):
    model = SlowModel()
    service = start(model=model, background=True)
    page = new_page(serve(service.app))
    page.goto("/f/booking")
    say(page, "four")
    with page.expect_request("**/wait?*"):
        say(page, "whenever my sister lands")
    expect(page.locator("#typing")).to_be_visible()

    model.let_go.set()

    expect(page.get_by_text("The assistant is having trouble")).to_be_visible()
    expect(page.get_by_label("How many people")).to_have_value("4")


def test_from_chat_to_page_and_back_under_a_proxys_prefix(service, serve, new_page):
    def unaware_of_the_prefix(environ, start_response):
        return service.app(environ | {"SCRIPT_NAME": ""}, start_response)

    page = new_page(serve(DispatcherMiddleware(NotFound(), {"/forms": unaware_of_the_prefix})))
    page.goto("/forms/f/booking")
    say(page, "four")
    ready(page)
    page.get_by_role("link", name="Form").click()
    expect(page.get_by_label("How many people")).to_have_value("4")
    page.context.clear_cookies()

    press(page, "Answer in a chat instead")

    expect(page.locator(".respondent [dir]")).to_have_text(["four"])
    say(page, "Japanese please")
    expect(page.get_by_role("heading")).to_have_text("イタリアーノのご予約")


def test_fields_come_and_go_and_a_change_of_language_keeps_what_was_typed(service, serve, new_page):
    page = new_page(serve(service.app))
    page.goto("/f/clinic/page")
    heading = page.get_by_role("heading", name="Medicines")
    expect(heading).to_be_hidden()
    page.get_by_label("Yes").check()
    expect(heading).to_be_visible()
    page.get_by_label("What brings you in?").fill("chest pain")
    expect(page.get_by_text("Call 911 now.")).to_be_visible()

    page.get_by_role("link", name="Deutsch").click()

    expect(page.get_by_label("Ja", exact=True)).to_be_checked()
    page.get_by_label("Nein").check()
    expect(heading).to_be_hidden()
    assert service.count("sessions") == 0


def test_without_javascript_the_chats_address_leads_to_a_form_that_works(service, serve, new_page):
    page = new_page(serve(service.app), java_script_enabled=False)
    page.goto("/f/clinic", wait_until="commit")
    expect(page.get_by_label("Which medicines")).to_be_visible()
    for label, entry in (("your name", "Ann Lee"), ("Member number", "482913"), ("brings you", "A check-up")):
        page.get_by_label(label).fill(entry)
    page.get_by_label("No", exact=True).check()
    press(page, "Send")

    expect(page.get_by_text("We will call you")).to_be_visible()
    assert len(service.submissions("clinic")) == 1


def test_entries_and_their_words_follow_what_is_typed_and_enter_sends_the_form(service, serve, new_page):
    page = new_page(serve(service.app))
    page.goto("/f/household/page")
    size = page.get_by_label("How many people")
    size.fill("2")
    page.get_by_label("name of person 1").fill("Ann")
    page.get_by_label("name of person 2").fill("Bob")
    size.fill("1")
    expect(page.get_by_label("name of person 2")).to_be_hidden()
    size.fill("2")
    page.get_by_label("How old is Bob?").fill("9")
    page.get_by_label("How old is Ann?").fill("40")
    assert violations(page) == []

    page.keyboard.press("Enter")

    expect(page.get_by_text("Your reference")).to_be_visible()
    assert service.submissions("household")[0]["people[2].age"] == 9


def test_a_slow_look_up_and_options_that_go_out_of_date(start, restaurant, serve, new_page):
    page = new_page(serve(start(forms={"tables": restaurant.form}, background=True).app))
    restaurant.is_ready.clear()
    page.goto("/f/tables/page")
    page.get_by_label("Which day?").fill("2027-03-05")
    press(page, "Continue")
    expect(page.get_by_text("One moment")).to_be_visible()
    restaurant.is_ready.set()
    page.get_by_label("Late").check()
    page.get_by_label("Which day?").fill("2027-03-06")
    expect(page.get_by_label("Late")).to_be_hidden()

    press(page, "Continue")

    expect(page.get_by_label("Late")).to_be_visible()
    assert restaurant.asked == ["/free", "/free"]


def test_photos_are_chosen_in_the_chat_and_on_the_page(service, serve, new_page):
    def choose(*contents):
        files = [
            {"name": f"{at}.png", "mimeType": "image/png", "buffer": each} for at, each in enumerate(contents)
        ]
        page.locator("[type=file]").set_input_files(files)

    page = new_page(serve(service.app))
    page.goto("/f/leak")
    say(page, "yes")
    expect(page.get_by_role("button", name="Choose photos")).to_be_visible()
    choose(JPEG, PNG)
    press(page, "Remove 0.png")
    press(page, "Send")
    expect(page.get_by_text("Which flat?")).to_be_visible()

    page.get_by_role("link", name="Form").click()
    page.get_by_label("Which flat?").fill("4")
    choose(JPEG)

    expect(page.get_by_role("button", name="Remove Photo 2")).to_be_visible()
    expect(page.get_by_label("Which flat?")).to_have_value("4")
    assert sorted(service.column("SELECT content FROM photos")) == sorted([PNG, JPEG])
