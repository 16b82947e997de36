"""Real Chromium against an app on loopback.

A conftest.py takes the fixtures with `from tests.support.browser import chromium, new_page, serve`. Then:

    page = new_page(serve(app), color_scheme="dark")
    page.goto("/f/booking")
    assert violations(page) == []
"""

import os
import re
import shutil
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

PHONE = {"width": 360, "height": 700}
DESKTOP = {"width": 1200, "height": 800}

_CHOSEN = os.environ.get("VOICEFORM_TEST_BROWSER")  # read now, before the suite clears our variables
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_NOT_LOOPBACK = re.compile(r"^(?!http://(127\.0\.0\.1|localhost)[:/])")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


# Per module, because Playwright keeps an event loop running that would get in other tests' way.
@pytest.fixture(scope="module")
def chromium():
    names = [_CHOSEN] if _CHOSEN else _NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"found no {names[0]}: install Chromium, or set VOICEFORM_TEST_BROWSER to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def serve():
    """serve(app) puts a WSGI app on a free loopback port, and gives its base URL."""
    servers = []

    def start(app):
        server = make_server("127.0.0.1", 0, app, threaded=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.port}"

    yield start
    for server in servers:
        server.shutdown()


@pytest.fixture
def new_page(chromium, serve):
    """new_page(base_url, **context_options) is a tab of a new profile, as wide as a small phone.

    The test fails if a script throws, the content security policy is broken, or a request leaves loopback.
    """
    contexts, faults = [], []

    def block(route):
        faults.append(f"a request to {route.request.url}")
        route.abort()

    def note_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(base_url, **options):
        usual = {"viewport": PHONE, "locale": "en-US", "reduced_motion": "reduce"}
        context = chromium.new_context(base_url=base_url, **usual | options)
        context.set_default_timeout(20_000)
        context.route(_NOT_LOOPBACK, block)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_policy)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def violations(page):
    """What axe finds wrong with the page as it stands, a line for each element."""
    # Its preloading fetches stylesheets, which a strict policy refuses.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    return [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}" for rule in found for node in rule["nodes"]
    ]


def small_targets(page, within="body"):
    """What can be pressed and is less than 44 pixels high or wide. A box's target is its label."""
    return page.locator(within).evaluate("""within =>
        [...within.querySelectorAll("a, button, input, textarea, select, summary")]
            .map((each) => each.closest("label") ?? each)
            .filter((each) => each.checkVisibility() && !each.matches(".unseen"))
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => `${each.offsetWidth} by ${each.offsetHeight}: ${each.outerHTML}`)""")


def stored(page):
    """All that the site has put in this tab's storage."""
    return page.evaluate("[...Object.values(sessionStorage), ...Object.values(localStorage)].join('')")
