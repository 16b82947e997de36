"""Commands whose files cannot grow, which is how a full disk looks to a process."""

import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.console.admin.owner import PASSWORD, Owner, words
from tests.support.service import form_of

pytestmark = pytest.mark.slow

FIXTURE = Path(__file__).parents[2] / "fixtures" / "keypad_only.yaml"
WIDE = form_of("{name: a, type: integer}", *(f"{{name: b{n}, type: text, ask_if: a > 9}}" for n in range(40)))


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def fails():
    """Runs a command as a process, since some failures show only as Python exits. Gives what it said."""
    Path("temporary").mkdir()

    def fails(*arguments, room, output="output"):
        code = (
            f"import app, resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room})); app.main()"
        )
        environment = os.environ | {"TMPDIR": str(Path("temporary").absolute())}
        with Path(output).open("ab") as file:
            command = [sys.executable, "-B", "-c", code, *map(str, arguments)]
            done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, text=True, env=environment)
        assert done.returncode == 1 and done.stderr.startswith("Error: "), done.stderr
        assert done.stderr.count("\n") == 1, done.stderr
        assert [*Path("temporary").iterdir(), *Path().rglob(".voiceform-*")] == []
        return done.stderr

    return fails


@pytest.fixture
def submitted(start):
    """It keeps the database open, so that a reader needs no new file."""
    service = start(WIDE, admin_password=PASSWORD)
    service.text("hi", "4")
    return service


@pytest.mark.parametrize("room", [500, 4500], ids=["a part", "the zip file"])
def test_a_workbook(submitted, fails, room):
    assert "Free some space" in fails("export", "visit", "--format", "xlsx", room=room)
    assert Path("output").read_bytes() == b""


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", [("export", "visit", "--format", "csv"), ("schema",)], ids=str)
def test_output_that_is_cut_short_is_taken_back(submitted, fails, command, unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    Path("output").write_text("earlier\n")
    assert "Cannot write the output" in fails(*command, room=100)
    assert Path("output").read_text() == "earlier\n"


def test_a_report_to_a_full_file(fails, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "")
    fails("check", "booking", room=10)


def test_a_backup(submitted, fails):
    assert "free space" in fails("backup", "copy.db", room=5000)
    assert not Path("copy.db").exists()


@pytest.mark.parametrize("room", [100, 20_000], ids=["the form", "the database"])
def test_a_replays_temporary_files(fails, room):
    fails("replay", FIXTURE, room=room)


def test_a_form_is_saved_whole_or_not_at_all(run):
    Path("forms").mkdir()
    Path("forms/old.yaml").write_text("mine")
    with files_limited_to(100):
        results = [run("init", "new"), run("init", "old", "--force")]
    assert all("Free some space" in result.stderr for result in results)
    assert {path.name: path.read_text() for path in Path("forms").iterdir()} == {"old.yaml": "mine"}


def test_a_download_that_cannot_be_built_is_a_page(submitted):
    owner = Owner(submitted.app)
    owner.sign_in()
    with files_limited_to(500):
        response = owner.get("/admin/download", form="visit", format="xlsx")
    assert response.status_code == 503 and "Free some space" in words(response)
