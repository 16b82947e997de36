import io
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser

import pytest

from tests.console.admin.owner import Owner, words
from tests.support.reminders import reminders
from voiceform.settings import MAX_REQUEST_BYTES

ANN, BOB = "+12025550143", "+12025550111"
LIST = f"""First name,phone,born,visit,ticket,SMS opt-in,<b>note</b>
Ann,{ANN},1980-04-23,2090-03-15,=1+1 <i>x</i>,yes
Bob,{BOB},1975-11-30,2090-03-16,,yes
Cy,+12025550122,1975-11-30,2090-03-16,,no
Di,soon,1975-11-30,2090-03-16,,yes
"""
CONSENT = "They ticked the box when they booked."


@pytest.fixture
def defaults(twilio):
    return reminders(twilio)


class Entries(HTMLParser):
    """What a browser would send from a page's inputs, as they stand."""

    def __init__(self, page):
        super().__init__()
        self.sent, self._select = {}, None
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self._select = given["name"]
        elif tag == "option" and ("selected" in given or self._select not in self.sent):
            self.sent[self._select] = given["value"]
        elif tag == "input" and "value" in given and (given.get("type") != "checkbox" or "checked" in given):
            self.sent[given["name"]] = given["value"]


def press(owner, page, action, **changes):
    return owner.post("/admin/new-campaign", **Entries(page).sent | {"action": action} | changes)


def upload(owner, text=LIST):
    file = (io.BytesIO(text.encode()), "March visits.csv")
    return press(owner, owner.get("/admin/new-campaign"), "check", file=file)


def test_a_list_is_shown_as_it_was_read_and_nothing_is_sent(open_console, twilio):
    service, owner = open_console()
    page = upload(owner)
    for shown in (
        "To contact 2",
        "Left out 2",
        "phone the number to contact",
        "Row 4 no consent",
        "Row 5 its",
    ):
        assert shown in words(page)
    assert "<i>" not in page.text and "<b>" not in page.text and "1980" not in words(page)
    rows = press(owner, page, "rows").text.splitlines()
    assert "'=1+1" in rows[1] and rows[3].startswith("4,left out") and "1980" not in rows[1]

    tried = words(press(owner, page, "try"))
    assert "A trial with 2 simulated contacts" in tried and " call: " in tried
    assert (service.runtime.campaigns.names(), twilio.calls.placed, twilio.messages) == ([], [], [])


def test_a_doubt_is_settled_on_the_page_and_only_what_was_seen_is_started(open_console):
    service, owner = open_console()
    page = upload(owner, f"home phone,work phone,born,visit\n{ANN},{BOB},1980-04-23,2090-03-15")
    assert '"home phone" and "work phone". Choose the numbers' in words(page) and "--" not in words(page)
    page = press(owner, page, "check", column="work phone")
    assert "Say how these people agreed" in words(press(owner, page, "start"))
    assert "Give times from 1s" in words(press(owner, page, "check", retry_after="soon"))
    assert "has changed" in words(press(owner, page, "start", consent=CONSENT, column="home phone"))
    assert service.runtime.campaigns.names() == []
    assert "+1 202-555-0111" in words(press(owner, page, "start", consent=CONSENT))


def test_two_clicks_start_one_campaign(open_console):
    service, owner = open_console()
    other_tab = Owner(service.app)
    other_tab.sign_in()
    tabs = [(each, upload(each)) for each in (owner, other_tab)]
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(lambda tab: press(*tab, "start", consent=CONSENT), tabs))
    (name,) = service.runtime.campaigns.names()
    assert {page.request.path for page in pages} == {f"/admin/campaigns/{name}"}
    assert sum("started already" in page.text for page in pages) == 1
    another = press(owner, tabs[0][1], "check", by="text")
    assert "Choose another name" in words(press(owner, another, "start", consent=CONSENT))


def test_a_campaign_is_watched_steered_and_downloaded(open_console, twilio):
    service, owner = open_console()
    path = press(owner, upload(owner), "start", consent=CONSENT, name="März 1").request.path
    twilio.calls.refusals[BOB] = 21210
    service.wait(seconds=1)
    twilio.calls.placed[0].callee(service.app).report("busy")
    service.wait(seconds=2)

    page = words(owner.get(path))
    assert (
        "It paused itself: the number to call" in page and "1 of 2 accounted for" in page and CONSENT in page
    )
    assert "0143" not in words(owner.get(path, only="pending")) and "März 1" in words(
        owner.get("/admin/campaigns")
    )
    history = words(owner.get(f"{path}/contacts/1"))
    assert "12:00 E" in history or "13:00 E" in history
    assert "call: busy" in history and "1980" not in history
    assert "'=1+1" in owner.get(f"{path}/download", format="csv").text
    for action, state in (("resume", "running"), ("pause", "paused"), ("stop", "done")):
        twilio.calls.refusals.clear()
        owner.post(f"{path}/steer", action=action)
        assert service.runtime.campaigns.status("März 1").state == state
    assert owner.post(f"{path}/steer", action="resume").status_code == 409
    assert {owner.get(each).status_code for each in (f"{path}/contacts/9", "/admin/campaigns/none")} == {404}


def test_only_the_owner_may_and_only_a_list_may_be_large(open_console, monkeypatch):
    service, owner = open_console()
    long = LIST + ",,\n" * (MAX_REQUEST_BYTES // 2)
    page = upload(owner, long)
    assert "To contact 2" in words(press(owner, page, "check"))
    assert press(owner, upload(owner), "start", consent=CONSENT, csrf_token="stale").status_code == 400
    assert service.client.post("/admin/new-campaign", data=Entries(page).sent).status_code == 401
    assert service.client.get("/admin/campaigns").status_code == 303
    assert owner.post("/admin/campaigns/x/steer", action=long).status_code == 413
    monkeypatch.setattr("console.data.contacts.table.MAX_BYTES", 1_000_000)
    assert "larger than the limit of 1 MB" in words(upload(owner, long))
