"""The chat in a browser, through Gemini's SDK to the loopback model."""

import threading

from playwright.sync_api import expect

from tests.support.model_server import ModelServer, agreeable
from tests.support.service import eventually, form_of
from tests.web.test_in_chromium import say
from voiceform.runtime import visits

FORM = form_of(
    "{name: pet, type: text, question: 'Which pet?', criteria: An animal.}",
    "{name: trouble, type: text, question: 'What is wrong?', criteria: A symptom.}",
)


def test_a_quick_reply_and_a_slow_one_across_a_reload(start, serve, new_page, monkeypatch):
    monkeypatch.setattr(visits, "WAIT_SECONDS", 0.2)  # so that the browser has to ask again
    let_go = threading.Event()

    def answer(request):
        if request.agent == "reviewer" and request.data["field"]["name"] == "trouble":
            let_go.wait(60)
        return agreeable(request)

    with ModelServer(answer) as model:
        model.queue("reviewer", {"reject": {"feedback": "No animal was named."}})
        service = start(forms={"vet": FORM}, background=True, turn_seconds=90, **model.settings())
        page = new_page(serve(service.app))
        page.goto("/f/vet")
        say(page, "the usual one", "a cat")
        expect(page.locator("#log .assistant").last).to_contain_text("What is wrong?")

        say(page, "it limps")
        eventually(lambda: sum(each.agent == "reviewer" for each in model.requests) == 3)
        page.reload()
        for _ in range(2):
            page.wait_for_event("request", lambda request: "/wait" in request.url)
        expect(page.locator("#typing")).to_be_visible()
        expect(page.locator(".respondent [dir]")).to_have_text(["the usual one", "a cat", "it limps"])
        let_go.set()

        expect(page.locator("#reference")).to_be_visible()
        assert service.submissions("vet") == [{"pet": "a cat", "trouble": "it limps"}]
        assert sum(each.agent == "reviewer" for each in model.requests) == 3
