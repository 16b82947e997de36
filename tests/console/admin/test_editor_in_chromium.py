from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.console.admin.owner import PASSWORD
from tests.console.admin.test_in_chromium import click, sign_in
from tests.support.browser import DESKTOP, PHONE, violations
from tests.support.service import FORM

pytestmark = pytest.mark.slow

FILE = Path("forms/visit.yaml")
RENAMED = FORM.replace("How many rooms?", "How many floors?")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("viewport", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_edit_try_clash_save_and_go_back(start, serve, new_page, viewport, scheme):
    page = new_page(serve(start(admin_password=PASSWORD).app), viewport=viewport, color_scheme=scheme)
    sign_in(page, "/admin/forms/visit/edit")
    text = page.get_by_label("The form’s text")
    text.fill(RENAMED.replace("yes_no", "yesno"))
    page.get_by_role("link", name="Error, line 8").press("Enter")
    assert text.evaluate("box => box.value.slice(box.selectionStart)").startswith("- {name: leaking")
    assert (violations(page), fits(page)) == ([], True)

    text.fill(RENAMED)
    click(page, "Phone")
    phone = page.frame_locator("iframe")
    phone.get_by_role("button", name="Place the call").click()
    expect(phone.locator("#call-log")).to_contain_text("How many floors?")
    with page.context.expect_page() as opened:
        phone.get_by_role("link", name="Open the transcript").click()
    expect(opened.value.get_by_text("How many floors?").first).to_be_visible()
    opened.value.close()

    page.context.clear_cookies()
    text.press("Control+s")
    expect(page.locator("#result")).to_contain_text("You are signed out")
    FILE.write_text(f"# By hand{FORM}")
    sign_in(page, page.url)
    expect(text).to_have_value(RENAMED)
    click(page, "Save")
    expect(page.locator("#clash")).to_be_focused()
    assert (violations(page), fits(page)) == ([], True)
    click(page, "Combine both")
    expect(text).to_have_value(f"# By hand{RENAMED}")

    later = page.context.new_page()
    page.close()
    later.goto("/admin/forms/visit/edit")
    click(later, "Bring them back")
    click(later, "Save")
    expect(later.locator("#result")).to_contain_text("Saved as version 2")
    assert FILE.read_text() == f"# By hand{RENAMED}"

    click(later, "Versions", "link")
    later.get_by_role("link", name="Version 1").click()
    expect(later.get_by_text("Going back would change this")).to_be_visible()
    assert (violations(later), fits(later)) == ([], True)
    click(later, "Go back to this version")
    click(later, "Edit", "link")
    expect(later.get_by_label("The form’s text")).to_have_value(f"# By hand{FORM}")
    expect(later.locator("#left-over")).to_be_hidden()
