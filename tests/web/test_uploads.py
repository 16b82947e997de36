import re
import secrets
from io import BytesIO

import pytest

from tests.support.pictures import JPEG, PNG, SVG
from voiceform.settings import MAX_PHOTO_BYTES, MAX_REQUEST_BYTES

LARGE = PNG + bytes(2 * MAX_REQUEST_BYTES)


def files(*contents):
    return [(BytesIO(content), "photo.png") for content in contents]


def stored(service):
    return service.column("SELECT content FROM photos")


def test_an_upload_survives_errors_can_be_removed_and_its_id_is_not_shown(service):
    page = service.open("/f/leak/page").send(safe="true", picture=files(LARGE, JPEG), flat="x" * 3000)
    assert "Photo 2" in page.text and "too long" in page.beside("flat")
    assert not any(id in page.html for id in service.column("SELECT id FROM photos"))

    page = page.press("remove-photo", re.search('"remove-photo" value="([^"]+)"', page.html)[1], flat="")

    assert stored(service) == [JPEG]
    page.send(flat="4")
    assert service.submissions("leak")[0]["picture"] == service.column("SELECT id FROM photos")


@pytest.mark.parametrize(
    ("contents", "error", "kept"),
    [
        ([PNG, SVG], "JPEG, PNG", 1),
        ([PNG, PNG + bytes(MAX_PHOTO_BYTES)], "too large", 1),
        ([PNG, JPEG, LARGE], "kept the first", 2),
        ([], "Please answer", 0),
    ],
    ids=["type", "size", "number", "none"],
)
def test_a_refused_photo_is_said_and_holds_the_form(service, contents, error, kept):
    page = service.open("/f/leak/page").send(safe="true", flat="4", picture=files(*contents))
    assert error in page.beside("picture").partition('class="error"')[2]
    assert (len(stored(service)), service.submissions("leak")) == (kept, [])


def test_a_full_store_holds_the_form(start):
    service = start(photo_mb_per_day=1)
    page = service.open("/f/leak/page").send(safe="true", flat="4", picture=files(PNG, LARGE))
    assert "no room" in page.beside("picture") and service.submissions("leak") == []


def test_a_post_sent_twice_stores_its_photo_once_and_a_change_of_language_keeps_it(service):
    page = service.open("/f/leak/page")
    for _ in range(2):
        page.send(picture=files(PNG), **{"only-to": "draw"})
    assert stored(service) == [PNG]


def test_a_photo_that_comes_after_the_form_was_sent_is_not_dropped_without_a_word(service):
    page = service.open(service.link("leak"))
    page.send(safe="true", flat="4", picture=files(PNG))
    assert "not saved" in page.send(picture=files(JPEG)).text
    assert stored(service) == [PNG]


def test_only_a_form_with_a_photo_field_takes_a_large_request(service):
    assert service.open("/f/clinic/page").send(name=files(LARGE)).response.status_code == 413


def test_the_chat_takes_photos_once_and_says_why_not(service):
    chat = service.chat("leak").say("yes")
    assert chat.news["question"]["photos"] == 2
    key = {"delivery-key": secrets.token_hex(16), "after": chat.after, "text": ""}
    assert "JPEG" in chat.post("say", photos=files(SVG), **key).news["advice"]
    for _ in range(2):
        chat.post("say", photos=files(LARGE, JPEG), **key)
    assert (chat.texts[0], len(stored(service))) == ("2 photos", 2)
    assert "Which flat?" in chat.texts[-1]
    assert not any(id in chat.response.text for id in service.column("SELECT id FROM photos"))
