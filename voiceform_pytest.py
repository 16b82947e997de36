"""A pytest plug-in: each fixture in the folders that `voiceform_fixtures` names is a test.

pytest loads this in every project that has voiceform installed, so it imports nothing of voiceform's.
The fixtures are played by this same file in a child process, where a project's own `app.py` or
`webhooks.py` cannot be taken for ours.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

_FOLDERS = pytest.StashKey[list[Path]]()
_PLAYER = pytest.StashKey["subprocess.Popen[str]"]()
_SUFFIXES = (".yaml", ".yml", ".json")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("voiceform_fixtures", "Folders of voiceform fixtures, to run as tests.", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    folders = config.stash[_FOLDERS] = [each.resolve() for each in config.getini("voiceform_fixtures")]
    for folder in folders:
        if not folder.is_dir():
            raise pytest.UsageError(f"voiceform_fixtures: there is no folder {folder}.")
        is_collected = any(folder.is_relative_to(Path(each).resolve()) for each in config.args)
        if config.args_source is pytest.Config.ArgsSource.TESTPATHS and not is_collected:
            config.args.append(str(folder))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folders = parent.config.stash[_FOLDERS]
    is_fixture = file_path.suffix.lower() in _SUFFIXES and not file_path.name.startswith((".", "#", "~"))
    if folders and is_fixture and file_path.parent.resolve() in folders:
        return RecordedCall.from_parent(parent, path=file_path)
    return None


def pytest_unconfigure(config: pytest.Config) -> None:
    if player := config.stash.get(_PLAYER, None):
        player.communicate()


class RecordedCall(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ReplayTest.from_parent(self, name=self.path.stem)


class ReplayTest(pytest.Item):
    def runtest(self) -> None:
        player = _player(self.config)
        assert player.stdin and player.stdout
        print(json.dumps(os.path.relpath(self.path, self.config.rootpath)), file=player.stdin, flush=True)
        if not (line := player.stdout.readline()):
            pytest.fail(f"voiceform stopped, with status {player.wait()}.", pytrace=False)
        passed, report = json.loads(line)
        if not passed:
            pytest.fail(report, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"fixture {self.name}"


def _player(config: pytest.Config) -> "subprocess.Popen[str]":
    """One for the whole run, since starting takes longer than a replay."""
    if _PLAYER not in config.stash or config.stash[_PLAYER].poll() is not None:
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        config.stash[_PLAYER] = subprocess.Popen(
            [sys.executable, __file__], cwd=config.rootpath, text=True, **pipes
        )
    return config.stash[_PLAYER]


def _play_what_is_asked() -> None:
    """A line in names a file. A line out says whether it passed, and what `voiceform replay` printed."""
    from click.testing import CliRunner

    from app import create_app
    from console.cli import cli

    for line in sys.stdin:
        run = CliRunner().invoke(
            cli, ["replay", "--", json.loads(line)], obj=create_app, catch_exceptions=False
        )
        print(json.dumps([run.exit_code == 0, run.output]), flush=True)


if __name__ == "__main__":
    _play_what_is_asked()
