"""`voiceform invite`."""

from datetime import timedelta
from pathlib import Path
from typing import Any

import click

from console.authoring.form_finder import FormFinder
from console.commands.list_options import list_options, read_list, show_reading
from console.commands.options import EXISTING_FILE
from console.data.invite import invite_all
from console.data.phone_numbers import full_number
from console.service import open_service
from console.setup.account import Account, public_url, require_twilio
from console.terminal import say
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.list_invitations import ListInvitations
from voiceform.settings import Settings
from voiceform.store.engines import database_exists


@click.command("invite")
@click.argument("form_name", metavar="FORM")
@click.argument("file", type=EXISTING_FILE)
@click.option("--from", "sender", metavar="NUMBER", help="Our number. [default: VOICEFORM_SMS_FROM]")
@list_options
@click.option("--per-minute", type=click.IntRange(min=1), default=60, show_default=True, help="The pace.")
@click.option("--again-after", type=click.IntRange(1, 3650), metavar="DAYS", help="For a recurring form.")
@click.option("--dry-run", is_flag=True, help="Show what would happen to each row, and send nothing.")
@click.option("--force", is_flag=True, help="Send although the number is not connected to this form.")
def command(
    form_name: str,
    file: Path,
    sender: str | None,
    per_minute: int,
    again_after: int | None,
    dry_run: bool,
    force: bool,
    **listing: Any,
) -> None:
    """Send the first text to a list of people who have agreed to it.

    FILE is CSV or .xlsx with a phone column, a column for each known value, and perhaps columns for
    language, country and consent. Nobody is invited twice, so run it again to go on after Ctrl-C or
    quiet hours. Exits with 1 if a row needs your attention.
    """
    settings = Settings.load()
    if not dry_run:
        require_twilio(settings)
        public_url(settings)  # for delivery reports
    if not (sender := sender or settings.sms_from):
        raise VoiceformError("There is no number to send from. Give --from, or set VOICEFORM_SMS_FROM.")
    sender = full_number(sender)
    form = FormFinder(settings).form(form_name)
    people = read_list(file, form, sender, **listing)

    if not database_exists(settings):
        say(f"Warning: {settings.db} is new. Use the server's VOICEFORM_DB.", "yellow")
    if _replies_go_elsewhere(settings, sender, form):
        fix = f"voiceform connect {form.id} --number {sender}"
        if not force:
            raise VoiceformError(
                f"Nothing was sent: {sender} is not connected to {form.id}, so replies would be lost.\n"
                f"Run `{fix}`, or add --force to send anyway."
            )
        say(f"Warning: replies will not reach this form until you run: {fix}", "yellow")
    with open_service(settings, background=False) as (_, runtime):
        invitations = ListInvitations(
            runtime, form, sender, timedelta(days=again_after) if again_after else None
        )
        if not dry_run:
            runtime.tasks.sweep(["text"])  # what an interrupted run left behind
        show_reading(people)
        outcomes = invite_all(invitations, people, form, per_minute, dry_run=dry_run)
    if any(outcome.needs_attention for outcome in outcomes):
        raise SystemExit(1)


def _replies_go_elsewhere(settings: Settings, sender: str, form: Form) -> bool:
    try:
        base = public_url(settings)
        numbers = Account(settings).numbers(sender)
    except VoiceformError:
        return False  # a dry run needs no account, and a real run's first text will say what is wrong
    return any(not number.texts_go_to(base, form.id) for number in numbers)
