"""`voiceform call`."""

from pathlib import Path

import click

from console.commands.options import FILE, force_option
from console.simulation.trial.conversation import run_trial


@click.command("call")
@click.argument("form")
@click.option("--from", "number", metavar="NUMBER", help="Call from this, or `hidden`. Default: a new one.")
@click.option("--record", type=FILE, help="Save the call as a fixture.")
@force_option
def command(form: str, number: str | None, record: Path | None, force: bool) -> None:
    """Call a form from this terminal.

    Type to speak. A line of digits, * and # presses keys, an empty line is silence, and /hangup hangs up.
    Nothing real is sent, and exports leave the session out.
    """
    run_trial(form, "voice", number, record, force=force)
