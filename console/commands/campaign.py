"""`voiceform campaign`."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from console.authoring.form_finder import FormFinder
from console.commands import campaign_trial
from console.commands.list_options import list_options, read_list, show_reading
from console.commands.options import EXISTING_FILE
from console.data import campaign_export, campaign_report
from console.data.do_not_call import read_numbers
from console.data.export import MEDIA_TYPES
from console.data.phone_numbers import country_for, full_number
from console.files import write_output
from console.service import open_database, open_service
from console.setup.account import public_url, require_twilio
from console.terminal import counted, fit_for_output, say
from voiceform.errors import VoiceformError
from voiceform.runtime.campaigns.options import read_name, read_settings
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Settings
from voiceform.store.engines import database_exists


@click.group("campaign")
def command() -> None:
    """Call and text a list until each person is accounted for."""


command.add_command(campaign_trial.command)


@command.command()
@click.argument("form_name", metavar="FORM")
@click.argument("file", metavar="LIST", type=EXISTING_FILE)
@click.option("--name", help="What the other commands call it. [default: the list's file name]")
@click.option("--by", default="call", show_default=True, help="The attempts, such as call,call,text.")
@click.option("--retry-after", default="2h", show_default=True, metavar="TIMES", help="Such as 30m,2h,1d.")
@click.option("--hours", help="In each contact's time. [default: 09:00-20:00, Sundays from noon]")
@click.option("--at-once", default="5", show_default=True, metavar="N", help="The most calls under way.")
@click.option("--from", "sender", metavar="NUMBER", help="Our number. [default: VOICEFORM_SMS_FROM]")
@click.option("--consent", metavar="TEXT", help="How these people agreed to it. Kept with the campaign.")
@list_options
@click.option("--dry-run", is_flag=True, help="Show what would happen and its cost, and store nothing.")
def start(
    form_name: str,
    file: Path,
    name: str | None,
    by: str,
    retry_after: str,
    hours: str | None,
    at_once: str,
    sender: str | None,
    consent: str | None,
    dry_run: bool,
    **listing: Any,
) -> None:
    """Store a campaign, which `serve` then runs.

    LIST is CSV or .xlsx, with a phone column and a column for each known value.
    """
    settings, name = Settings.load(), read_name(name or file.stem)
    sender = full_number(given) if (given := sender or settings.sms_from) else None
    terms = read_settings(
        sender=sender, by=by, retry_after=retry_after, hours=hours, at_once=at_once, consent=consent
    )
    if not dry_run:
        require_twilio(settings)
        public_url(settings)
    form = FormFinder(settings).form(form_name)
    people = read_list(file, form, terms.sender, **listing)
    cautions = [] if database_exists(settings) else [f"{settings.db} is new. Use the server's VOICEFORM_DB."]
    with open_service(settings, background=False) as (_, runtime):
        runtime.campaigns.refuse_name_in_use(name)
        show_reading(people)
        found = runtime.campaigns.estimate(form, people.usable, terms)
        for line in (*campaign_report.plan_lines(terms), *campaign_report.estimate_lines(found, form)):
            say(line)
        unconnected = campaign_report.why_not_connected(settings, terms.sender, form)
        for caution in filter(None, (*cautions, *found.warnings, unconnected)):
            say(f"Warning: {caution}", "yellow")
        if dry_run:
            say("This was a dry run: nothing was stored, and nobody is contacted.")
            return
        runtime.campaigns.start(name, form, people.usable, terms)
    say(f"Stored. `voiceform serve` runs it. To follow it: voiceform campaign status {shlex.quote(name)}")


@command.command()
@click.argument("name", required=False)
@click.option("--json", "as_json", is_flag=True, help="With every contact and their history.")
def status(name: str | None, as_json: bool) -> None:
    """Show a campaign's counts and rates, or with no NAME, list the campaigns."""
    if as_json and not name:
        raise click.UsageError("--json needs a campaign's NAME.")
    with _runtime() as runtime:
        if name and as_json:
            write_output(campaign_export.status_json(runtime, name))
        elif name:
            found = runtime.campaigns.status(name)
            zone = campaign_export.form_of(runtime, found).timezone
            say("\n".join(campaign_report.status_lines(found, zone, runtime.clock())))
        else:
            lines = [
                campaign_report.headline(runtime.campaigns.status(each)) for each in runtime.campaigns.names()
            ]
            say("\n".join(lines) or "There are no campaigns.")


@command.command()
@click.argument("name")
def pause(name: str) -> None:
    """Make no more attempts until `resume`."""
    with _runtime() as runtime:
        runtime.campaigns.pause(name)
        say(f"{name} is paused.{_still_going(runtime, name)}")


@command.command()
@click.argument("name")
def resume(name: str) -> None:
    """Go on with a campaign that is paused."""
    with _runtime() as runtime:
        runtime.campaigns.resume(name)
    say(f"{name} is running.")


@command.command()
@click.argument("name")
def stop(name: str) -> None:
    """End a campaign for good. People can still call or text back."""
    with _runtime() as runtime:
        runtime.campaigns.stop(name)
        say(f"{name} is done.{_still_going(runtime, name)}")


@command.command()
@click.argument("name")
@click.option(
    "--format", type=click.Choice(list(MEDIA_TYPES), case_sensitive=False), default="jsonl", show_default=True
)
def export(name: str, format: str) -> None:
    """Write each contact's disposition, history and answers to standard output."""
    if format == "xlsx" and sys.stdout.isatty():
        raise VoiceformError("A workbook cannot be shown in a terminal. Add: > campaign.xlsx")
    with _runtime() as runtime:
        write_output(fit_for_output(campaign_export.export(runtime, name, format)))


@command.command("do-not-call")
@click.argument("file", metavar="LIST", type=EXISTING_FILE)
@click.option("--sheet", metavar="NAME", help="The list's sheet, if a workbook has several lists.")
@click.option("--country", metavar="CODE", help="For numbers with no +. [default: VOICEFORM_SMS_FROM's]")
@click.option("--remove", is_flag=True, help="Take them off the list. A person's own opt-out stays.")
def do_not_call(file: Path, sheet: str | None, country: str | None, remove: bool) -> None:
    """Import numbers that no campaign or invitation may reach.

    Exits with 1 if a row could not be read, since that person could still be called.
    """
    settings = Settings.load()
    home = country_for(country, settings.sms_from or "") if country or settings.sms_from else None
    numbers, unread = read_numbers(file, home, sheet)
    if not database_exists(settings):
        say(f"Warning: {settings.db} is new. Use the server's VOICEFORM_DB.", "yellow")
    with open_service(settings, background=False) as (_, runtime):
        changed = runtime.campaigns.forbid(numbers, undo=remove)
    for row in unread:
        say(f"row {row}: no phone number was found. Give + and the country code, or --country.", "red")
    done, rest = ("taken off", "not on it") if remove else ("put on", "on it already")
    others = f" ({len(numbers) - changed:,} {rest})" if changed < len(numbers) else ""
    say(f"{counted(changed, 'number')} {done} the do-not-call list{others}.")
    if unread:
        raise SystemExit(1)


@contextmanager
def _runtime() -> Iterator[Runtime]:
    settings = Settings.load()
    with open_database(settings), open_service(settings, background=False) as (_, runtime):
        yield runtime


def _still_going(runtime: Runtime, name: str) -> str:
    under_way = runtime.campaigns.status(name).under_way
    return f" {counted(under_way, 'attempt')} under way will run to the end." if under_way else ""
