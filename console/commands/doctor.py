"""`voiceform doctor`."""

import click

from console.service import open_database
from console.setup.doctor import examine
from console.terminal import counted, logs_hidden, plain, say
from voiceform.runtime.notify import posts
from voiceform.settings import Settings

_STYLES = {"ok": "green", "off": "dim", "warning": "yellow", "failed": "bold red"}
_INDENT = " " * 21


@click.command("doctor")
@click.option("--webhook-secret", is_flag=True, help="Only print the secret that signs posts to your URL.")
def command(webhook_secret: bool) -> None:
    """Check the set-up, with a fix for each failure. Exits with 1 if there are any.

    It contacts only what is configured, begins no session, and sends no message.
    """
    if webhook_secret:
        settings = Settings.load()
        with open_database(settings) as database:
            click.echo(posts.secret(settings, database))
        return
    failures = 0
    with logs_hidden():  # the findings say all that the log would
        for about, (level, message) in examine():
            failures += level == "failed"
            line = f"{about:12}{message}".replace("\n", f"\n{_INDENT}")
            say(plain("") + plain(f"{level:9}", _STYLES[level]) + plain(line))
    say(f"\n{counted(failures, 'check')} failed." if failures else "\nNothing failed.")
    if failures:
        raise SystemExit(1)
