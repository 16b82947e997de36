import pytest
from playwright.sync_api import expect

from tests.console.admin.owner import PASSWORD
from tests.console.admin.test_attention import QUEUE, say


@pytest.mark.slow
def test_handling_keeps_the_place_and_a_double_click_handles_one_item(start, serve, new_page):
    service = start(admin_password=PASSWORD)
    for at in range(8):
        say(service, "four", number=f"+1202555015{at}")
    page = new_page(serve(service.app))
    page.goto(QUEUE)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    buttons = page.get_by_role("button", name="Mark as handled")

    with page.expect_navigation(url="**handled=**"):
        buttons.nth(4).click()
    expect(buttons.nth(3)).to_be_in_viewport()
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport()

    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    buttons.nth(4).hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    say(service, "I smell gas", number="+12025550160")
    with page.expect_navigation():
        buttons.nth(5).click()
    expect(page.get_by_role("heading", name="Urgent")).to_be_in_viewport()
    assert (len(posts), buttons.count()) == (1, 7)
