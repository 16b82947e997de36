"""`voiceform text`."""

from pathlib import Path

import click

from console.commands.options import FILE, force_option
from console.simulation.trial.conversation import run_trial


@click.command("text")
@click.argument("form")
@click.option("--from", "number", metavar="NUMBER", help="Text from this number. Default: a new one.")
@click.option("--record", type=FILE, help="Save it as a fixture.")
@force_option
def command(form: str, number: str | None, record: Path | None, force: bool) -> None:
    """Text a form from this terminal.

    Each line is one text, and the first starts the form.
    Nothing real is sent, and exports leave the session out.
    """
    run_trial(form, "sms", number, record, force=force)
