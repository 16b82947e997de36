import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FORM = "title: Lunch\nsummary: false\nfields: [{name: size, type: integer}]\n"
FIXTURE = """\
format: 2
now: 2027-03-02T17:00:00-05:00
form: lunch
steps:
  - call:
  - say: Four.
    stores: {size: %d}
"""


@pytest.fixture
def project(pytester):
    """With modules of its own that have the names of ours."""
    for folder in ("forms", "calls", "tests"):
        pytester.mkdir(folder)
    Path("forms/lunch.yaml").write_text(FORM)
    Path("calls/right.yaml").write_text(FIXTURE % 4)
    Path("calls/wrong.yaml").write_text(FIXTURE % 5)
    Path("calls/broken.yml").write_text("format: 2\nsteps: [dance]\n")
    Path("tests/test_own.py").write_text("def test_own(): pass")
    pytester.makepyfile(app="raise SystemExit", webhooks="raise SystemExit")
    return pytester


def test_each_fixture_is_a_test_with_a_failure_that_can_be_read(project):
    project.makeini("[pytest]\ntestpaths = tests\nvoiceform_fixtures = calls")
    result = project.runpytest("-p", "voiceform_pytest")
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(
        ["*calls/broken.yml:2:*does nothing*", "*calls/wrong.yaml:6: step 2 differs*", "+*stores: {size: 4}"]
    )
    assert "Traceback" not in result.stdout.str()
    project.runpytest("-p", "voiceform_pytest", "tests").assert_outcomes(passed=1)


def test_a_project_that_does_not_ask_is_left_alone(project):
    project.runpytest("-p", "voiceform_pytest").assert_outcomes(passed=1)
    loaded = "import sys, voiceform_pytest; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", loaded], cwd=ROOT, text=True).split()
    assert {"voiceform", "console", "app", "click", "flask", "pydantic"}.isdisjoint(modules)


def test_a_folder_that_is_not_there_is_an_error(project):
    result = project.runpytest("-p", "voiceform_pytest", "-o", "voiceform_fixtures=nowhere")
    result.stderr.fnmatch_lines(["*there is no folder*nowhere*"])


def test_pytest_finds_the_plug_in_and_is_not_needed_to_run_voiceform():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["entry-points"]["pytest11"] == {"voiceform_pytest": "voiceform_pytest"}
    assert not any(each.startswith("pytest") for each in project["dependencies"])
