from tests.console.admin.owner import PASSWORD
from tests.console.admin.test_campaigns import CONSENT, LIST
from tests.console.admin.test_in_chromium import click, sign_in
from tests.support.browser import violations
from tests.support.reminders import reminders


def test_a_list_is_uploaded_and_started_on_a_phone(start, twilio, serve, new_page):
    service = start(**reminders(twilio), admin_password=PASSWORD)
    page = new_page(serve(service.app))
    sign_in(page, "/admin/new-campaign")
    page.get_by_label("A file with").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": LIST.encode()}
    )
    click(page, "Read the list")
    page.get_by_label("How did these people agree").fill(CONSENT)
    with page.expect_navigation():
        page.get_by_role("textbox", name="Name", exact=True).press("Enter")
    assert violations(page) == [] and service.runtime.campaigns.names() == []

    click(page, "Start contacting 2 people")
    page.get_by_role("button", name="Pause").wait_for()
    assert violations(page) == []
    assert (
        service.runtime.campaigns.status(*service.runtime.campaigns.names()).campaign.settings.consent
        == CONSENT
    )
