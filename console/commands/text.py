"""`voiceform text`."""

from typing import Any

import click

from console.commands.options import FILE, force_option, known_option, reach_option, reply_option
from console.simulation.trial.run import TrialOptions, run_trial


@click.command("text")
@click.argument("form")
@click.option("--from", "number", metavar="NUMBER", help="Text from this number. Default: a new one.")
@click.option("--record", type=FILE, help="Save it as a fixture.")
@force_option
@known_option
@reply_option
@reach_option
def command(form: str, **options: Any) -> None:
    """Text a form from this terminal.

    Each line is one text, and the first starts the form. With --known, you are invited instead.
    Nothing real is sent, and exports leave the session out.
    """
    run_trial(form, "sms", TrialOptions(**options))
