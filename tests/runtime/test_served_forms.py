"""Several servers on one database, each with a forms folder of its own."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from console.setup.doctor.local import check_forms
from tests.support.service import form_of
from voiceform.errors import VoiceformError
from voiceform.forms import FormFolder
from voiceform.runtime.saved_forms import Clash
from voiceform.runtime.served_forms import ServedForms
from voiceform.store import form_saves
from voiceform.store.form_saves import digest


def asking(name):
    return f"# Keep this\n{form_of(f'{{name: {name}, type: text}}')}"


def asks(forms):
    form = forms.get("a")
    return form and form.fields[0].name


def write(folder, text):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "a.yaml").write_text(text)


def save(forms, text):
    return forms.save("a", text, digest(forms.text("a")), "editor")


def settle(*servers):
    for _ in range(3):
        for each in servers:
            each.refresh()
    return [asks(each) for each in servers]


@pytest.fixture
def service(start):
    return start(forms={"a": asking("first")})


@pytest.fixture
def server(service):
    """Starts another server's forms, on a folder that is given this text first."""

    def server(folder, text=None, *, read_only=False):
        if text:
            write(folder, text)
        forms = ServedForms(Path(folder), service.runtime.transactions)
        if read_only:  # permissions do not stop root
            forms.folder.write = lambda *_: open("/nowhere/at/all")  # noqa: PTH123, SIM115
        return forms

    return server


def history(service):
    with service.runtime.database.read() as db:
        return [each.saved_by for each in reversed(form_saves.listing(db, "a", 100, up_to=100))]


def test_a_save_reaches_every_server_whatever_its_folder_holds(service, server):
    here = service.runtime.forms
    others = [
        server("same", asking("first")),
        server("stuck", asking("first"), read_only=True),
        server("different", asking("odd")),
    ]
    save(here, asking("second"))
    late = [server("missing"), server("new", asking("first")), server("unheard_of", asking("strange"))]
    assert [asks(each) for each in late] == ["second"] * 3
    assert settle(here, *others, *late) == ["second"] * 7
    assert history(service) == ["file", "editor"]
    assert Path("forms/a.yaml").read_text() == Path("same/a.yaml").read_text() == asking("second")
    assert Path("different/a.yaml").read_text() == asking("odd")  # no version holds it, so it is left
    assert [each.differs("a") for each in others] == [False, True, True]


@pytest.mark.parametrize("text", ["third", "first"], ids=["new", "an earlier one"])
@pytest.mark.parametrize("is_running", [True, False])
def test_a_later_edit_by_hand_wins(service, server, text, is_running):
    here, other = service.runtime.forms, server("other", asking("first"), read_only=True)
    save(here, asking("second"))
    write("forms", asking(text))
    here = here if is_running else server("forms")
    assert asks(here) == text
    assert settle(here, other) == [text] * 2
    assert history(service) == ["file", "editor", "file"]


def test_an_edit_in_a_folder_that_cannot_be_written_counts_once(service, server):
    here, other = service.runtime.forms, server("other", asking("first"), read_only=True)
    save(here, asking("second"))
    settle(other)
    Path("other/a.yaml").touch()
    assert asks(other) == "second"
    write("other", asking("third"))
    assert settle(here, other) == ["third"] * 2
    save(here, asking("fourth"))
    assert settle(here, other, server("other", read_only=True)) == ["fourth"] * 3


def test_a_server_whose_disk_was_reset_changes_nothing(service, server):
    save(service.runtime.forms, asking("second"))
    shutil.rmtree("forms")
    assert settle(service.runtime.forms) == ["second"]
    assert (service.runtime.forms.text("a"), service.runtime.forms.errors()) == (asking("second"), {})
    assert settle(server("forms", asking("first"))) == ["second"]


def test_processes_that_share_a_folder_do_not_take_a_save_for_an_edit(service, server):
    here, twin = service.runtime.forms, server("forms")
    for name in ("second", "third", "fourth"):
        save(here, asking(name))
        save(twin if name == "third" else here, asking(f"{name}_too"))
    assert settle(here, twin) == ["fourth_too"] * 2
    assert history(service) == ["file", *["editor"] * 6]


@pytest.mark.parametrize("is_saved", [False, True])
def test_an_editor_opened_before_an_edit_by_hand_is_refused(service, is_saved):
    here = service.runtime.forms
    if is_saved:
        save(here, asking("second"))
    opened = digest(here.text("a"))
    write("forms", asking("by_hand"))
    with pytest.raises(Clash):
        here.save("a", asking("stale"), opened, "editor")
    assert (settle(here), Path("forms/a.yaml").read_text()) == (["by_hand"], asking("by_hand"))


def test_of_editors_who_save_at_once_one_wins(service, server):
    servers = [server(f"folder{number}", asking("first")) for number in range(4)]

    def attempt(number):
        try:
            return servers[number].save("a", asking(f"by{number}"), digest(asking("first")), "editor")
        except Clash:
            return None

    with ThreadPoolExecutor(4) as pool:
        (winner,) = filter(None, pool.map(attempt, range(4)))
    assert {each.text("a") for each in servers if settle(each)} == {winner.text}


def test_a_broken_edit_stays_on_its_server_and_is_kept_when_it_is_saved_over(service, server):
    here, other = service.runtime.forms, server("other", asking("first"))
    save(here, asking("second"))
    write("forms", "title: [\0")
    assert settle(here, other, server("forms")) == ["second"] * 3
    assert (list(here.errors()), other.errors()) == (["a"], {})
    save(here, asking("mended"))
    assert (settle(here, other), here.errors()) == (["mended"] * 2, {})
    assert history(service) == ["file", "editor", "file", "editor"]
    assert Path("forms/a.yaml").read_text() == asking("mended")


def test_deleting_the_file_takes_the_form_offline_until_it_is_back(service, server):
    here, other = service.runtime.forms, server("other", asking("first"), read_only=True)
    save(here, asking("second"))
    Path("forms/a.yaml").unlink()
    assert settle(here, other) == [None, None]
    write("forms", asking("second"))
    assert settle(here, other) == ["second"] * 2
    save(other, None)
    assert settle(here, other) == [None, None]
    assert not Path("forms/a.yaml").exists()


def test_a_server_that_cannot_load_a_version_goes_on_with_its_last_good_one(service, server):
    other = server("other", asking("first"), read_only=True)
    save(service.runtime.forms, f"languages: [it-IT]\n{asking('second')}")
    assert settle(other) == ["first"]
    assert "no locale for it-IT" in other.errors()["a"]


def test_a_file_keeps_its_line_endings(service):
    Path("forms/a.yaml").write_bytes(asking("first").replace("\n", "\r\n").encode("utf-8-sig"))
    save(service.runtime.forms, asking("second"))
    assert Path("forms/a.yaml").read_bytes() == asking("second").replace("\n", "\r\n").encode()


def test_a_missing_folder_is_an_error_only_while_nothing_is_saved(server):
    with pytest.raises(VoiceformError, match="no folder missing"):
        server("missing")


def test_the_first_save_keeps_the_examples_answering(start):
    forms = start(forms={}).runtime.forms
    save(forms, asking("first"))
    assert forms.ids() == FormFolder().ids() == ["a", "booking", "repair", "survey"]


def test_a_call_under_way_keeps_its_version_and_answering_reads_no_form(service, monkeypatch):
    caller = service.caller()
    caller.dial()
    save(service.runtime.forms, asking("second"))
    caller.say("blue")
    assert list(service.answers()) == ["first"]
    monkeypatch.setattr(service.runtime.forms, "_transactions", None)
    assert asks(service.runtime.forms) == "second"


def test_commands_see_what_the_server_serves_and_publish_only_when_told(service, server):
    save(server("other", asking("first")), asking("second"))
    Path("forms/a.yaml").write_text(asking("odd"))
    assert "a (saved version 2): " in service.run("check", "a").output
    assert "a (saved version 2): " in service.run("check").output
    assert "second" in service.run("export", "a", "--format", "csv").output
    assert "second" in service.run("call", "a").output.lower()
    assert "odd" in service.run("call", "forms/a.yaml").output.lower()
    assert "differs from the saved version" in str(list(check_forms(service.settings, [])))
    assert history(service) == ["file", "editor"]

    assert "is version 3 of a" in service.run("publish", "forms/a.yaml").output
    assert asks(server("missing")) == "odd"
