"""Photos in the console, and in a download."""

import csv
import io
import re
import tracemalloc
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest

from console.data.photo_zip import with_photos
from tests.console.admin.owner import PASSWORD, newest, words
from tests.support.browser import DESKTOP, PHONE, violations
from tests.support.pictures import JPEG, PICTURES, PNG, png
from tests.support.service import form_of
from voiceform.store.submissions import Selection

PICTURE = "{name: picture, type: photo, label: Damage}"
FORM = form_of(PICTURE, "{name: leaks, type: integer, label: Leaks}")


def submit(service, *photos, **phone):
    service.caller(**phone).text("", photos=photos)
    service.text("2", **phone)
    return f"/admin/sessions/{newest(service).id}"


def pictures_on(response):
    return [
        urljoin(response.request.path, each)
        for each in re.findall(r'<img src="([^"]+/photos/[^"]+)"', response.text)
    ]


def test_only_a_signed_in_owner_gets_a_photo_and_it_can_do_nothing(open_console):
    service, owner = open_console(FORM)
    (url,) = pictures_on(owner.get(submit(service, PNG)))
    got = owner.get(url)
    assert (got.data, got.content_type) == (PNG, "image/png")
    assert (got.headers["X-Content-Type-Options"], got.headers["Cache-Control"]) == ("nosniff", "no-store")
    assert "sandbox" in got.headers["Content-Security-Policy"]
    assert service.client.get(url).status_code == 303
    saved = owner.get(url, download="").headers["Content-Disposition"]
    assert saved == f"attachment; filename=picture-{url.rpartition('/')[2]}.png"


def test_a_photo_is_found_only_under_its_own_session(open_console):
    service, owner = open_console(FORM)
    (url,) = pictures_on(owner.get(submit(service, PNG)))
    other = submit(service, JPEG, number="+12025550177")
    assert owner.get(f"{other}/photos/{url.rpartition('/')[2]}").status_code == 404


def test_a_sensitive_photo_is_shown_only_on_request(open_console):
    service, owner = open_console(FORM.replace("label: Damage", "sensitive: true"))
    page = submit(service, PNG)
    assert (len(pictures_on(owner.get(page))), len(pictures_on(owner.post(page)))) == (0, 1)


def test_a_photo_that_is_still_owed_shows(open_console):
    service, owner = open_console(FORM)
    caller = service.caller()
    caller.dial()
    caller.say("two")
    assert "none has come" in words(owner.get(f"/admin/sessions/{newest(service).id}"))


@pytest.mark.parametrize("front_end", ["console", "command"])
def test_a_zip_joins_each_photo_to_its_row(open_console, front_end):
    service, owner = open_console(FORM)
    submit(service, PNG, JPEG)
    service.caller(number="+12025550177").text("", photos=[PNG])  # unfinished, so in neither
    if front_end == "console":
        data = owner.get("/admin/download", form="visit", format="csv", photos="on").data
    else:
        data = service.run("export", "visit", "--format", "csv", "--photos").stdout_bytes
    with ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    (row,) = csv.DictReader(io.StringIO(files.pop("visit.csv").decode("utf-8-sig")))
    first, second = row["picture"].split(", ")
    folder = f"photos/{row['id']}"
    assert files == {f"{folder}/picture-{first}.png": PNG, f"{folder}/picture-{second}.jpg": JPEG}


def test_a_table_as_shown_names_its_photos_folders(open_console):
    service, owner = open_console(FORM)
    submit(service, PNG)
    data = owner.get("/admin/download", form="visit", view="completed", format="csv", photos="on").data
    with ZipFile(io.BytesIO(data)) as archive:
        (row,) = csv.DictReader(io.StringIO(archive.read("visit.csv").decode("utf-8-sig")))
        assert row["Leaks"] == "2"
        assert archive.namelist()[1].startswith(f"photos/{row['id']}/")


def test_a_zip_is_never_whole_in_memory(start):
    service = start(FORM)
    for number in ("+12025550177", "+12025550178"):
        submit(service, *[PNG.ljust(200_000)] * 10, number=number)
    tracemalloc.start()
    size = sum(map(len, with_photos(service.runtime.database, Selection("visit"), "csv", [b"id"])))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size > 4_000_000 > 2 * peak


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_pictures_are_drawn_and_fit(start, new_page, serve, viewport):
    service = start(FORM, admin_password=PASSWORD, public_url=None, twilio=None)
    trial = service.caller()
    trial.text(
        "here it is", photos=[png(width=1600, height=1200), png((40, 90, 160), 300, 900), PICTURES[-1][1]]
    )
    page = new_page(serve(service.app), viewport=viewport)
    page.goto(f"/admin/sessions/{newest(service).id}")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    picture = page.get_by_alt_text("Damage, photo 1")
    picture.scroll_into_view_if_needed()
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") == 1600
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    assert violations(page) == []
    picture.click()
    assert page.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 1600
