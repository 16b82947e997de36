"""The `voiceform` command. Subcommands load on use, so that `--help` does not wait for any SDK."""

import io
import sys
from importlib import import_module

import click

from console.files import drop_unwritable_output
from voiceform.errors import VoiceformError

COMMANDS = {
    "Try it": {
        "demo": "Watch three scripted calls fill in a booking.",
        "call": "Call a form from this terminal.",
        "text": "Text a form from this terminal.",
        "replay": "Replay recorded calls and show what changed.",
        "fixture": "Turn a stored session into a fixture.",
        "understand": "Show how the rules read answers.",
    },
    "Make a form": {
        "init": "Start a form from a shipped example.",
        "design": "Draft a form by talking to the Designer.",
        "import": "Turn an XLSForm into a form file.",
        "check": "Find a form's errors, and what would fail on a phone.",
        "publish": "Save form files to the database, for every server.",
        "rehearse": "Send simulated respondents through a form.",
        "schema": "Print the form file's JSON Schema, for editors.",
    },
    "Run it": {
        "serve": "Run the service.",
        "connect": "Point a Twilio number at this server.",
        "doctor": "Check the set-up, with a fix for each failure.",
        "evaluate": "Judge the model on cases with known answers.",
        "invite": "Send the first text to a list of people.",
        "campaign": "Call and text a list until everyone is reached.",
        "export": "Write a form's submissions to standard output.",
        "log": "Print a session's transcript.",
        "backup": "Copy the database, safely while serving.",
        "move-db": "Copy the database to PostgreSQL, or back to SQLite.",
        "forget": "Erase a person from the database.",
    },
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in COMMANDS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = "import_xlsform" if cmd_name == "import" else cmd_name.replace("-", "_")
        command: click.Command = import_module(f"console.commands.{module}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, section in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl(list(section.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on `voiceform export ... | head`
        except (VoiceformError, OSError) as error:
            drop_unwritable_output()
            raise click.ClickException(str(error)) from error


@click.group(cls=LazyGroup)
@click.version_option(package_name="voiceform")
def cli() -> None:
    """Fill in forms by phone call, text or web chat.

    FORM is a form's id or the path of its file.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks Japanese shows ? and goes on
