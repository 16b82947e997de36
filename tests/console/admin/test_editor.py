import html
import re
from pathlib import Path

import pytest

from console.admin.editor.changes import combined
from console.admin.editor.page import MOST_CHARACTERS
from tests.console.admin.owner import Owner, words
from tests.support.service import FORM
from voiceform.forms.folder import starters

EDIT = "/admin/forms/visit/edit"
FILE = Path("forms/visit.yaml")
RENAMED = FORM.replace("How many rooms?", "How many floors?")
WIDER = FORM.replace("Boiler visit", "Boiler check  # since May")


def entries(page):
    """What the editor's form would post."""
    hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.text)
    text = re.findall(r"<textarea[^>]*name=\"(text)\"[^>]*>\n(.*?)</textarea>", page.text, re.S)
    return {name: html.unescape(value) for name, value in hidden + text}


def send(owner, page, action, text=None):
    typed = {} if text is None else {"text": text.replace("\n", "\r\n")}
    return owner.post(page.request.path, **entries(page) | typed, action=action)


@pytest.fixture
def console(open_console):
    return open_console()


@pytest.fixture
def owner(console):
    return console[1]


def test_a_save_keeps_the_text_as_typed_and_a_second_click_adds_nothing(console):
    service, owner = console
    page = owner.get(EDIT)
    for _ in range(2):
        assert "Saved as version 2" in words(send(owner, page, "save", WIDER))
    assert FILE.read_bytes() == owner.get("/admin/forms/visit/file").data == WIDER.encode()
    assert service.runtime.forms.get("visit").title.say("en") == "Boiler check"


def test_a_form_with_errors_never_goes_live(owner):
    opened = owner.get(EDIT)
    for text, status, said in [
        (FORM.replace("yes_no", "yesno"), 422, "Error, line 8"),
        (FORM.replace("min: 1,", "valid_if: rooms > 50, min: 1,"), 422, "Error, line 7"),
        ("", 422, "This is not a form"),
        (FORM + "#" * MOST_CHARACTERS, 413, "up to 200,000 characters"),
        ("#" * 11 * MOST_CHARACTERS, 413, "up to 200,000 characters"),
    ]:
        page = send(owner, opened, "save", text)
        assert (page.status_code, FILE.read_text()) == (status, FORM)
        assert said in words(page)


def test_two_editors_lose_neither_text(owner):
    first, second = owner.get(EDIT), owner.get(EDIT)
    send(owner, first, "save", WIDER)
    clash = send(owner, second, "save", RENAMED)
    assert (clash.status_code, FILE.read_text(), entries(clash)["text"]) == (409, WIDER, RENAMED)
    assert "added: title: Boiler check" in words(clash)
    send(owner, send(owner, clash, "combine"), "save")
    assert FILE.read_text() == WIDER.replace("How many rooms?", "How many floors?")
    assert send(owner, clash, "save_over").status_code == 409  # it has changed once more


def test_an_edit_by_hand_is_shown_and_kept_if_it_is_saved_over(owner):
    page = owner.get(EDIT)
    FILE.write_text(WIDER)
    clash = send(owner, page, "save", RENAMED)
    assert FILE.read_text() == WIDER
    send(owner, clash, "save_over")
    assert (FILE.read_text(), owner.get("/admin/forms/visit/versions/1/file").text) == (RENAMED, WIDER)


def test_where_both_changed_a_line_both_are_kept_and_cannot_be_saved(owner):
    both = combined(FORM, RENAMED, FORM.replace("How many rooms?", "How many beds?"))
    assert both.index("floors") < both.index("beds")
    assert "line 7 You both changed this" in words(page := send(owner, owner.get(EDIT), "save", both))
    assert page.status_code == 422


def test_going_back_and_going_offline(console):
    service, owner = console
    send(owner, owner.get(EDIT), "save", WIDER)
    page = owner.get("/admin/forms/visit/versions/1")
    assert "removed: title: Boiler check # since May added: title: Boiler visit" in words(page)
    assert "Version 3 Live" in words(owner.post(f"{page.request.path}/restore", **entries(page)))
    assert FILE.read_text() == FORM
    assert owner.post("/admin/forms/visit/offline", **entries(page)).status_code == 409

    page = owner.post("/admin/forms/visit/offline", **entries(owner.get(EDIT)))
    assert (service.runtime.forms.ids(), FILE.exists()) == ([], False)
    assert "Offline, with versions to go back to: visit" in words(owner.get("/admin/forms"))
    owner.post("/admin/forms/visit/versions/2/restore", **entries(page))
    assert FILE.read_text() == WIDER


def test_a_broken_file_can_be_mended(owner):
    FILE.write_text(FORM.replace("yes_no", "yesno"))
    assert "Mend it in the editor" in words(owner.get("/admin/forms"))
    page = owner.get(EDIT)
    assert "Error, line 8" in words(page)
    send(owner, page, "save", FORM)
    assert "has errors" not in words(owner.get("/admin/forms"))


def test_a_new_form_is_served_once_it_is_saved(console):
    service, owner = console
    for name in ("Visit", "../outside", "en.locale"):
        assert owner.get("/admin/new-form", name=name).status_code == 400
    page = owner.get("/admin/new-form", name="Repairs", example="landlord")
    for said in (
        "From 1 to 40",
        "Only if emergency",
        "Mon to Fri 08:00-17:00",
        "Takes calls +1 312-555-0170",
    ):
        assert said in words(page)
    assert service.runtime.forms.get("repairs") is None
    send(owner, page, "save")
    assert Path("forms/repairs.yaml").read_text() == starters()["landlord"].read_text()
    assert owner.post("/admin/forms/.hidden/edit", text=FORM, base="").status_code == 404


@pytest.mark.parametrize("example", ["household", "restaurant"])
def test_the_preview_names_every_field(owner, example):
    page = owner.get("/admin/forms/new/edit", example=example)
    for name in re.findall(r"- \{?name: (\w+)", starters()[example].read_text()):
        assert f'">{name}</a>' in page.text


def test_any_server_plays_a_draft_and_only_on_the_phone(console, open_console):
    service, owner = console
    page = send(owner, owner.get(EDIT), "try", RENAMED.replace(", sensitive: true", ""))
    draft = re.search(r"draft=(\w+)", page.text)[1]
    other, owner = open_console()
    phone = owner.get("/admin/phone", form="visit", draft=draft)
    sealed = re.search(r'data-phone="([^"]+)"', phone.text)[1]
    heard = owner.post(f"/admin/phone?draft={draft}", phone=sealed, action="call").json["heard"]
    assert "How many floors?" in str(heard)
    assert other.runtime.forms.get("visit") == service.runtime.forms.get("visit")
    assert FILE.read_text() == FORM
    assert other.column("SELECT name FROM sensitive_names") == ["pin"]
    assert owner.get("/admin/phone", draft="unknown").status_code == 404
    assert Owner(other.app).client.get(f"/admin/phone?draft={draft}").status_code == 303
