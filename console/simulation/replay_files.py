"""Replays fixture files, and prints what has changed in each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from agents.model import Model
from console.authoring.form_finder import FormFinder
from console.files import save
from console.simulation.comparison import Replay
from console.simulation.fixtures.read import FixtureFile
from console.simulation.fixtures.write import fixture_text
from console.simulation.remote_replay import needs_this_process, replay_at
from console.simulation.replay import form_source, replay
from console.terminal import counted, plain, say
from voiceform.errors import VoiceformError
from voiceform.forms.folder import form_files
from voiceform.owner_files import FileError
from voiceform.settings import Settings

_MAX_SHOWN = 3  # once a call has gone another way, every later step differs too
_STYLES = {"ok": "green", "updated": "cyan", "skipped": "yellow", "failed": "red"}


def _files(given: Path) -> list[Path]:
    files = sorted(form_files(given).values()) if given.is_dir() else [given]
    if not files:
        raise VoiceformError(f"There are no fixtures in {given}.")
    return files


@dataclass(frozen=True)
class ReplayRun:
    settings: Settings
    url: str | None
    live: Model | None
    only_results: bool
    update: bool
    stream: bool = False

    def play_all(self, given: Iterable[Path]) -> bool:
        """Files and folders. Returns whether none failed, and not all were skipped."""
        verdicts = [self._one(path) for each in given for path in _files(each)]
        if len(verdicts) > 1:
            say(", ".join(f"{verdicts.count(v)} {v}" for v in _STYLES if v in verdicts))
        return "failed" not in verdicts and set(verdicts) != {"skipped"}

    def _one(self, path: Path) -> str:
        try:
            file = FixtureFile.load(path)
            if self.url and (why := needs_this_process(file.fixture, live_model=self.only_results)):
                return self._verdict("skipped", f"{path} ({why})")
            played = self._play(file)
        except FileError as error:
            self._verdict("failed", str(path))
            say(str(error))
            return "failed"
        if self.update and not (played.stopped or played.unscripted) and played.got != file.fixture:
            save(path, fixture_text(played.got, file, played.origins), force=True)
            verdict = "updated"
        else:
            verdict = "ok" if played.passed or (self.only_results and played.same_result) else "failed"
        self._verdict(verdict, str(path))
        if verdict != "ok":
            self._explain(file, played)
        elif played.passed:
            self._note(file, played)
        return verdict

    @cached_property
    def _finder(self) -> FormFinder:
        finder = FormFinder(self.settings)
        finder.do_without_database()
        return finder

    def _play(self, file: FixtureFile) -> Replay:
        source = form_source(file, self._finder.path)
        if self.url and isinstance(source, Path):
            return replay_at(self.url, file.fixture, source, self.settings, stream=self.stream)
        return replay(
            file.fixture,
            source,
            folder=file.path.parent,
            live=self.live,
            turn_seconds=self.settings.turn_seconds,
            stream=self.stream,
        )

    def _verdict(self, verdict: str, what: str) -> str:
        say(plain(f"{verdict:8}", _STYLES[verdict]) + plain(what))
        return verdict

    def _note(self, file: FixtureFile, played: Replay) -> None:
        if played.reworded:
            say(f"{'':8}note: built-in wording differs in {counted(len(played.reworded), 'step')}", "dim")
        for step, note in played.notes:
            say(f"{'':8}note: line {file.document.line('steps', step)}: {note}", "dim")

    def _explain(self, file: FixtureFile, played: Replay) -> None:
        def at(step: int | None, message: str) -> None:
            line = file.document.line("result") if step is None else file.document.line("steps", step)
            say(f"{file.path}:{line}: {message}", "bold")

        differences = played.differences
        in_steps = [each for each in differences if each.step is not None]
        for each in differences:
            if each in in_steps[_MAX_SHOWN:]:
                continue
            what = "the result" if each.step is None else f"step {each.step + 1}"
            at(each.step, f"{what} differs (- expected, + got)")
            for reason in each.reasons:
                say(f"  {reason}")
            for line in each.lines:
                say(line, {"-": "red", "+": "green"}.get(line[0], "dim"))
        if len(in_steps) > _MAX_SHOWN:
            say(f"{len(in_steps)} steps differ in all.")
        for step, agents in played.unscripted.items():
            fix = 'Add one under "model:", or use --live-model --update.'
            at(step, f"the {agents[0]} was asked, and the fixture has no reply for it. {fix}")
        if played.stopped:
            at(played.reached, f"this step cannot be played. {played.stopped}")
