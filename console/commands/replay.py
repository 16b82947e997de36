"""`voiceform replay`."""

from pathlib import Path

import click

from agents.providers import model_for
from console.simulation.replay_files import ReplayRun
from voiceform.errors import VoiceformError
from voiceform.settings import Settings


@click.command("replay")
@click.argument("fixtures", nargs=-1, required=True, metavar="FIXTURE...", type=click.Path(path_type=Path))
@click.option("--update", is_flag=True, help="Write what happens now into each fixture.")
@click.option("--live-model", is_flag=True, help="Ask the configured model, and compare only the results.")
@click.option("--url", help="Replay against the server that is running at this address.")
@click.option("--stream", is_flag=True, help="Stream the calls, in place of <Gather>.")
def command(
    fixtures: tuple[Path, ...], update: bool, live_model: bool, url: str | None, stream: bool
) -> None:
    """Replay recorded calls and show what changed.

    FIXTURE is a file or a folder. Exits with 1 if any fails.
    """
    if url and update:
        raise click.UsageError("--update needs the pinned clock, so it cannot go with --url.")
    settings = Settings.load()
    live = model_for(settings) if live_model and not url else None
    if live_model and not (url or live):
        raise VoiceformError("--live-model needs a model. Set GEMINI_API_KEY or OPENAI_API_KEY.")
    if not ReplayRun(settings, url, live, live_model, update, stream).play_all(fixtures):
        raise SystemExit(1)
