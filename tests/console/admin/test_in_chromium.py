from pathlib import Path

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from app import create_app
from console.admin.sign_in import sign_in_link
from tests.console.admin.owner import ASKS, DRAFTS, PASSWORD, newest
from tests.support.browser import DESKTOP, PHONE, violations
from tests.support.service import FORM
from voiceform.settings import Settings

expect.set_options(timeout=20_000)

OVERHEAR = """
    window.overheard = [];
    speechSynthesis.speak = (utterance) => overheard.push(`${utterance.lang} ${utterance.text}`);
"""


@pytest.fixture
def fresh_install(model):
    """No password, no Twilio account and no forms folder."""
    app = create_app(Settings.isolated(agents="off"), model=model)
    yield app
    app.extensions["voiceform"].close()


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).last.click()


def sign_in(page, path):
    page.goto(path)
    page.get_by_label("Password").fill(PASSWORD)
    with page.expect_navigation():  # so that the next page's scripts have run
        click(page, "Sign in")


def enter(page, label, words):
    page.get_by_label(label, exact=True).fill(words)
    page.keyboard.press("Enter")


def hears(page, words):
    expect(page.locator("#call-log .theirs").last).to_contain_text(words)


def test_design_a_form_call_it_and_find_the_transcript(fresh_install, model, serve, new_page):
    model.queue("designer", ASKS)
    model.queue("designer", DRAFTS)
    page = new_page(serve(fresh_install), viewport=DESKTOP)

    page.goto(sign_in_link(fresh_install).removeprefix(fresh_install.config["PUBLIC_URL"]))
    click(page, "Designer", "link")
    page.get_by_label("Title").fill("Bike repair")
    page.get_by_label("What is it for?").fill("Learn what is bent.")
    click(page, "Start")
    expect(page.get_by_text("Do you take electric bikes?")).to_be_visible()
    page.reload()
    enter(page, "Your reply", "Only pedal bikes")
    click(page, "Save the form")
    click(page, "Call it now", "link")

    click(page, "Call")
    hears(page, "What kind of bike?")
    click(page, "2 Mountain")
    expect(page.locator("#answers")).to_contain_text("Mountain")
    enter(page, "What you say", "just one")
    expect(page.locator("#answers")).to_contain_text("Submitted")
    expect(page.locator("#status")).to_have_text("Call ended")

    click(page, "Submissions", "link")
    page.get_by_role("navigation").get_by_role("link", name="Trials").click()
    enter(page, "Search", "mountain")
    page.wait_for_url("**q=mountain**")
    page.get_by_role("link", name="Bike repair").last.click()
    transcript = page.get_by_role("region", name="Transcript")
    expect(transcript).to_contain_text("How many wheels are bent?")
    expect(transcript).to_contain_text("just one")
    expect(page.locator(".value")).to_have_text(["Mountain", "1"])
    assert Path("forms/bike-repair.yaml").is_file()
    assert model.unused() == []


def test_one_session_by_call_text_and_link_behind_a_path_prefix(start, serve, new_page):
    service = start(public_url="https://forms.example/desk", admin_password=PASSWORD)

    def behind_a_proxy(environ, start_response):
        return service.app(environ | {"SCRIPT_NAME": ""}, start_response)

    page = new_page(serve(DispatcherMiddleware(NotFound(), {"/desk": behind_a_proxy})), viewport=DESKTOP)
    missing = []
    page.on("response", lambda response: response.status >= 400 and missing.append(response.url))
    page.add_init_script(OVERHEAR)
    sign_in(page, "/desk/admin/phone")

    click(page, "Place the call")
    hears(page, "How many rooms?")
    assert "en-US How many rooms?" in page.evaluate("overheard")
    click(page, "Mute")
    page.evaluate("overheard.length = 0")
    page.keyboard.type("4#")
    hears(page, "Is it leaking?")
    assert page.evaluate("overheard") == []

    page.reload()
    click(page, "Text me the link")
    click(page, "Hang up")
    click(page, "Texts 1 new")
    enter(page, "Your text", "hello")
    enter(page, "Your text", "yes")
    enter(page, "Your text", "<img src=x> sink")
    expect(page.locator("#answers")).to_contain_text("<img src=x> sink")
    with page.context.expect_page() as opened:
        page.locator("#text-log a").click()
    opened.value.get_by_label("door code").fill("73914")
    opened.value.keyboard.press("Enter")
    expect(page.locator("#answers")).to_contain_text("Submitted")

    click(page, "Open the transcript", "link")
    expect(page.locator(".divider")).to_contain_text(["Call", "Text", "Page"])
    click(page, "Submissions", "link")
    click(page, "Download")
    with page.expect_download() as download:
        click(page, "CSV")
    assert download.value.suggested_filename.endswith(".csv")
    assert missing == []


@pytest.mark.parametrize(
    ("viewport", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_every_page_is_accessible_and_fits(start, model, serve, new_page, viewport, scheme):
    service = start(FORM + "notify: {email: [owner@example.com]}", model=model, admin_password=PASSWORD)
    service.write_form("title: Broken", "broken")
    model.queue(
        "auditor", {"report": {"summary": "Wet.", "problems": [{"field": "where", "problem": "Odd."}]}}
    )
    model.queue("designer", DRAFTS)
    service.call("sink" * 40)
    page = new_page(serve(service.app), viewport=viewport, color_scheme=scheme)

    def check():
        assert violations(page) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], page.url

    page.goto("/admin")
    check()
    sign_in(page, "/admin")
    queue = ("/attention", "/attention/asked")
    for path in ("", *queue, f"/sessions/{newest(service).id}", "/forms", "/forms/visit", "/designer"):
        page.goto(f"/admin{path}")
        check()
    page.get_by_label("Title").fill("Bike repair")
    page.get_by_label("What is it for?").fill("Learn what is bent.")
    click(page, "Start")
    expect(page.get_by_role("heading", name="Draft")).to_be_visible()
    check()
    page.goto("/admin/phone")
    click(page, "Place the call")
    enter(page, "What you say", "four")
    hears(page, "Is it leaking?")
    check()


def test_a_streamed_prompt_can_be_talked_over(fresh_install, serve, new_page):
    page = new_page(serve(fresh_install), viewport=PHONE)
    page.goto(sign_in_link(fresh_install).removeprefix(fresh_install.config["PUBLIC_URL"]))
    page.goto("/admin/phone?form=booking")
    page.clock.set_fixed_time(1000)
    page.get_by_label("How the call is carried").select_option("Streamed")
    click(page, "Place the call")
    hears(page, "For English")
    page.clock.set_fixed_time(1002)
    click(page, "1 English")
    hears(page, "How many people")
    greeting = page.locator("#call-log .theirs").first
    expect(greeting).to_contain_text("Cut off after 5 of")
    expect(greeting.locator(".unheard").first).to_have_text("assistant")

    page.clock.set_fixed_time(1010)
    enter(page, "What you say", "four")
    hears(page, "What day")
    expect(page.locator(".cut")).to_have_count(1)
    assert violations(page) == []
    for _ in range(2):
        click(page, "Drop the socket")
        hears(page, "the line dropped")
    expect(page.get_by_text("The call goes on by <Gather>")).to_be_visible()
