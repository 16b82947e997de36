"""`voiceform replay`."""

from dataclasses import dataclass
from pathlib import Path

import click
from rich.console import Console

from agents.model import Model
from agents.providers import model_for
from console.files import save
from console.simulation.fixtures.read import FixtureFile
from console.simulation.fixtures.write import fixture_text
from console.simulation.remote_replay import needs_this_process, replay_at
from console.simulation.replay import Replay, form_source, replay
from console.terminal import plain
from voiceform.errors import VoiceformError
from voiceform.forms.folder import form_files
from voiceform.owner_files import FileError
from voiceform.settings import Settings

_MAX_SHOWN = 3  # once a call has gone another way, every later step differs too
_STYLES = {"ok": "green", "updated": "cyan", "skipped": "yellow", "failed": "red"}


@click.command("replay")
@click.argument("fixtures", nargs=-1, required=True, metavar="FIXTURE...", type=click.Path(path_type=Path))
@click.option("--update", is_flag=True, help="Write what happens now into each fixture.")
@click.option("--live-model", is_flag=True, help="Ask the configured model, and compare only the results.")
@click.option("--url", help="Replay against the server that is running at this address.")
def command(fixtures: tuple[Path, ...], update: bool, live_model: bool, url: str | None) -> None:
    """Replay recorded calls and show what changed.

    FIXTURE is a file or a folder. Exits with 1 if any fails.
    """
    if url and update:
        raise click.UsageError("--update needs the pinned clock, so it cannot go with --url.")
    settings = Settings.load()
    live = model_for(settings) if live_model and not url else None
    if live_model and not (url or live):
        raise VoiceformError("--live-model needs a model. Set GEMINI_API_KEY or OPENAI_API_KEY.")
    run = _Run(settings, Console(soft_wrap=True), url, live, live_model, update)
    verdicts = [run.one(path) for given in fixtures for path in _files(given)]
    if len(verdicts) > 1:
        run.terminal.print(", ".join(f"{verdicts.count(v)} {v}" for v in _STYLES if v in verdicts))
    if "failed" in verdicts or set(verdicts) == {"skipped"}:
        raise SystemExit(1)


def _files(given: Path) -> list[Path]:
    files = sorted(form_files(given).values()) if given.is_dir() else [given]
    if not files:
        raise VoiceformError(f"There are no fixtures in {given}.")
    return files


@dataclass(frozen=True)
class _Run:
    settings: Settings
    terminal: Console
    url: str | None
    live: Model | None
    only_results: bool
    update: bool

    def one(self, path: Path) -> str:
        try:
            file = FixtureFile.load(path)
            if self.url and (why := needs_this_process(file.fixture, live_model=self.only_results)):
                return self._verdict("skipped", f"{path} ({why})")
            played = self._play(file)
        except FileError as error:
            self._verdict("failed", str(path))
            self.terminal.print(plain(str(error)))
            return "failed"
        if played.passed:
            return self._verdict("ok", str(path))
        if self.update and not (played.stopped or played.unscripted):
            save(path, fixture_text(played.got, file), force=True)
            verdict = "updated"
        else:
            verdict = "ok" if self.only_results and played.same_result else "failed"
        self._verdict(verdict, str(path))
        if verdict != "ok":
            self._explain(file, played)
        return verdict

    def _play(self, file: FixtureFile) -> Replay:
        source = form_source(file, self.settings.forms)
        if self.url and isinstance(source, Path):
            return replay_at(self.url, file.fixture, source, self.settings)
        return replay(file.fixture, source, live=self.live)

    def _verdict(self, verdict: str, what: str) -> str:
        self.terminal.print(plain(f"{verdict:8}", _STYLES[verdict]) + plain(what))
        return verdict

    def _explain(self, file: FixtureFile, played: Replay) -> None:
        def say(step: int | None, message: str) -> None:
            line = file.line("result") if step is None else file.line("steps", step)
            self.terminal.print(plain(f"{file.path}:{line}: {message}", "bold"))

        differences = played.differences()
        in_steps = [each for each in differences if each.step is not None]
        for each in differences:
            if each in in_steps[_MAX_SHOWN:]:
                continue
            what = "the result" if each.step is None else f"step {each.step + 1}"
            say(each.step, f"{what} differs (- expected, + got)")
            for line in each.lines:
                self.terminal.print(plain(line, {"-": "red", "+": "green"}.get(line[0], "dim")))
        if len(in_steps) > _MAX_SHOWN:
            self.terminal.print(f"{len(in_steps)} steps differ in all.")
        for step, agents in played.unscripted.items():
            fix = 'Add one under "model:", or use --live-model --update.'
            say(step, f"the {agents[0]} was asked, and the fixture has no reply for it. {fix}")
        if played.stopped:
            say(len(played.got.steps), f"this step cannot be played. {played.stopped}")
