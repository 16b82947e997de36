"""`voiceform demo`."""

import sys
from pathlib import Path

import click
from rich.console import Console

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.fixtures.read import FixtureFile
from console.simulation.printer import StepPrinter
from console.simulation.replay import form_source, replay
from console.terminal import plain
from voiceform.errors import VoiceformError
from voiceform.forms import EXAMPLES

_RECORDINGS = {
    "1. A caller who talks as people do": "real_talk.yaml",
    "2. The agents at work": "booking_call.yaml",
    "3. The model fails": "model_outage.yaml",
}
_OPENING = (
    "Three calls to a restaurant's booking form, through the real webhooks. A simulator plays Twilio, and "
    "the model's replies are scripted, so nothing leaves this machine."
)
_NEXT = {
    "call booking": "make this call yourself, by typing",
    "serve": "a phone in the browser, and the web chat",
    "init": "start a form of your own",
    "rehearse booking": "send simulated callers through a form",
}
_CLOSING = "The model's replies above were scripted. For a live model, set GEMINI_API_KEY."


@click.command("demo")
def command() -> None:
    """Watch three scripted calls fill in a booking.

    It needs no account, key or input, and touches no database of yours.
    """
    terminal = Console(highlight=False)
    terminal.width = min(terminal.width, 80)
    transcript = StepPrinter(terminal, "Caller")

    def show(step: FixtureStep) -> None:
        terminal.print()
        transcript.step(step)

    terminal.print(_OPENING)
    for heading, name in _RECORDINGS.items():
        file = FixtureFile.load(EXAMPLES / "demo" / name)
        terminal.print()
        terminal.rule(plain(heading, "bold"), align="left", style="dim")
        terminal.print(plain(file.fixture.about))
        played = replay(file.fixture, form_source(file), watch=show)
        if not played.same_result:
            raise VoiceformError(f"The demo went wrong. `voiceform replay {file.path}` shows where.")
        terminal.print()
        transcript.result(played.got.result)
    terminal.print()
    terminal.rule(plain("Try next", "bold"), align="left", style="dim")
    program = ".venv/bin/voiceform" if Path(sys.argv[0]).parent.parent.name == ".venv" else "voiceform"
    for words, what in _NEXT.items():
        terminal.print(plain(f"{program} {words:18}", "bold") + plain(what))
    terminal.print(f"\n{_CLOSING}")
