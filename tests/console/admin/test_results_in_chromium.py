import pytest
from playwright.sync_api import expect

from tests.console.admin.owner import PASSWORD
from tests.console.admin.tables import DINNER, EVENING, book
from tests.support.browser import DESKTOP, PHONE, violations

LONG_NAME = "Maria Guadalupe Fernández de la Cruz y Montenegro"


@pytest.mark.slow
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_find_tomorrows_bookings_and_correct_one(start, serve, new_page, viewport):
    service = start(DINNER, now=EVENING, admin_password=PASSWORD)
    book(service, name=LONG_NAME, seat="b2")
    book(service, time="13:00")
    book(service, day="2036-12-28", seat="b2")
    page = new_page(serve(service.app), viewport=viewport)

    def is_sound():
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]

    page.goto("/admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Dinner", exact=True).click()
    page.get_by_role("link", name="Tomorrow").click()
    expect(page.locator("td[data-label=Name]")).to_have_text(["Al Roe", LONG_NAME])
    page.get_by_text("Filter", exact=True).click()
    page.get_by_label("Terrace").check()
    is_sound()
    page.get_by_role("button", name="Show").click()
    expect(page.get_by_role("status")).to_have_text("1 row")
    assert page.url.endswith("results?day.is=tomorrow&seat.is=b2")

    page.locator("tbody a").click()
    page.get_by_role("link", name="Change Seat").click()
    page.get_by_label("Indoors").check()
    is_sound()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#answer-seat")).to_contain_text("It was Terrace")
    is_sound()
