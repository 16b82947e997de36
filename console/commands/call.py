"""`voiceform call`."""

from typing import Any

import click

from console.commands.options import FILE, force_option, known_option, reach_option, reply_option
from console.simulation.trial.run import TrialOptions, run_trial


@click.command("call")
@click.argument("form")
@click.option("--from", "number", metavar="NUMBER", help="Call from this, or `hidden`. Default: a new one.")
@click.option("--record", type=FILE, help="Save the call as a fixture.")
@force_option
@known_option
@click.option("--vouched", is_flag=True, help="The carrier vouches for the number.")
@reply_option
@reach_option
def command(form: str, **options: Any) -> None:
    """Call a form from this terminal.

    Type to speak. A line of digits, * and # presses keys, an empty line is silence, and /hangup hangs up.
    Nothing real is sent, and exports leave the session out.
    """
    run_trial(form, "voice", TrialOptions(**options))
