from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.forms.helpers import form_text, write
from voiceform.errors import VoiceformError
from voiceform.forms import EXAMPLES, FormFolder, find_form


def asking(name):
    return form_text(f"{{name: {name}, type: text}}")


@pytest.fixture
def folder():
    write("forms/a.yaml", asking("one"))
    return FormFolder(Path("forms"))


def test_the_examples_stand_in_until_there_is_a_forms_folder():
    assert FormFolder(None).ids() == ["booking", "repair", "survey"]
    write("forms/a.yml", asking("one"))
    assert FormFolder(None).ids() == ["a"]


def test_a_missing_folder_is_named():
    with pytest.raises(VoiceformError, match="no folder nowhere"):
        FormFolder(Path("nowhere"))


def test_new_edited_and_deleted_files_are_noticed(folder):
    assert folder.get("a") is folder.get("a")
    write("forms/a.yaml", asking("longer"))
    write("forms/b.json", '{"title": "B", "fields": [{"name": "b", "type": "text"}]}')
    write("forms/form.schema.json", "{}")
    assert list(folder.get("a").by_name) == ["longer"]
    assert (folder.ids(), folder.errors()) == (["a", "b"], {})
    Path("forms/a.yaml").unlink()
    assert folder.get("a") is None


def test_a_broken_edit_keeps_the_last_good_version_and_is_logged_once(folder, caplog):
    good = folder.get("a")
    write("forms/a.yaml", "title: [")
    assert folder.get("a") is folder.get("a") is good
    assert "a.yaml:1" in folder.errors()["a"]
    assert len(caplog.records) == 1
    write("forms/a.yaml", asking("mended"))
    assert (list(folder.get("a").by_name), folder.errors()) == (["mended"], {})


def test_a_form_that_never_loaded_is_not_served(folder):
    write("forms/b.yaml", "")
    assert (folder.get("b"), folder.ids(), list(folder.errors())) == (None, ["a"], ["b"])


@pytest.mark.parametrize(
    "form_id", ["../secret", "sub/inner", "", ".", "a.yaml", "a\0", ".hidden", "x" * 5000]
)
def test_an_id_cannot_leave_the_folder(folder, form_id):
    for name in ("secret.yaml", "forms/sub/inner.yaml", "forms/.hidden.yaml"):
        write(name, asking("one"))
    assert folder.get(form_id) is None


def test_threads_share_one_loading(folder):
    with ThreadPoolExecutor(8) as pool:
        forms = list(pool.map(folder.get, ["a"] * 64))
    assert all(form is forms[0] is not None for form in forms)


def test_find_form_prefers_a_path_then_the_folder_then_the_examples():
    own = write("forms/booking.yaml", asking("one"))
    assert find_form("forms/booking.yaml", None) == find_form("booking", None) == own
    assert find_form("survey", Path("forms")) == EXAMPLES / "survey.yaml"
    with pytest.raises(VoiceformError, match='Did you mean "repair"'):
        find_form("repiar", None)


def test_the_examples_give_way_to_a_forms_folder_made_later(tmp_path):
    folder = FormFolder()
    assert "booking" in folder.ids()
    (tmp_path / "forms").mkdir()
    (tmp_path / "forms" / "lunch.yaml").write_text("title: Lunch\nfields: [{name: dish, type: text}]")
    assert folder.ids() == ["lunch"]
