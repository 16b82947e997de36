"""`voiceform invite`."""

import time
from collections import Counter
from collections.abc import Generator
from datetime import timedelta
from pathlib import Path

import click
import phonenumbers
from rich.console import Console
from rich.progress import track

from console.data.contacts import People, Person, read_people
from console.data.phone_numbers import country_of, full_number
from console.service import open_service
from console.setup.account import Account, public_url, require_twilio
from console.terminal import plain
from voiceform.errors import VoiceformError
from voiceform.forms import Form, find_form, load_form
from voiceform.runtime.invitations import Invitations, Outcome
from voiceform.settings import Settings

MAX_FAILURES_IN_A_ROW = 5


@click.command("invite")
@click.argument("form_name", metavar="FORM")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--from", "sender", metavar="NUMBER", help="Our number. [default: VOICEFORM_SMS_FROM]")
@click.option("--column", metavar="HEADING", help="The column of phone numbers, if it is not found.")
@click.option("--country", metavar="CODE", help="For numbers with no +, such as GB. [default: the sender's]")
@click.option("--per-minute", type=click.IntRange(min=1), default=60, show_default=True, help="The pace.")
@click.option("--again-after", type=click.IntRange(1, 3650), metavar="DAYS", help="For a recurring form.")
@click.option("--dry-run", is_flag=True, help="Show what would happen to each row, and send nothing.")
@click.option("--force", is_flag=True, help="Send although the number is not connected to this form.")
def command(
    form_name: str,
    file: Path,
    sender: str | None,
    column: str | None,
    country: str | None,
    per_minute: int,
    again_after: int | None,
    dry_run: bool,
    force: bool,
) -> None:
    """Send the first text to a list of people who have agreed to it.

    FILE is CSV with a phone column, and perhaps a language column. Nobody is invited twice, so
    run it again to go on after Ctrl-C or quiet hours. Exits with 1 if a row needs your attention.
    """
    settings = Settings.load()
    if not dry_run:
        require_twilio(settings)
        public_url(settings)  # for delivery reports
    if not (sender := sender or settings.sms_from):
        raise VoiceformError("There is no number to send from. Give --from, or set VOICEFORM_SMS_FROM.")
    sender = full_number(sender)
    form = load_form(find_form(form_name, settings.forms))
    people = read_people(file, form, _country(country, sender), column)

    terminal = Console(soft_wrap=True)
    if not settings.db.exists():
        terminal.print(plain(f"Warning: {settings.db} is new. Use the server's VOICEFORM_DB.", "yellow"))
    if _replies_go_elsewhere(settings, sender, form):
        fix = f"voiceform connect {form.id} --number {sender}"
        if not force:
            raise VoiceformError(
                f"Nothing was sent: {sender} is not connected to {form.id}, so replies would be lost.\n"
                f"Run `{fix}`, or add --force to send anyway."
            )
        terminal.print(plain(f"Warning: replies will not reach this form until you run: {fix}", "yellow"))
    outcomes = _left_out(people, terminal)
    with open_service(settings, background=False) as (_, runtime):
        invitations = Invitations(runtime, form, sender, timedelta(days=again_after) if again_after else None)
        if dry_run:
            results = ((person, invitations.foresee(person.number)) for person in people.usable)
        else:
            runtime.outbox.sweep(["text"])  # what an interrupted run left behind
            results = _paced(invitations, people.usable, per_minute, terminal)
        try:
            for person, outcome in results:
                outcomes.append(outcome)
                if dry_run or outcome.kind != "invited":
                    _show(terminal, person, outcome)
        finally:
            results.close()
            terminal.print(plain(_summary(outcomes, form, dry_run=dry_run)))
    if any(outcome.needs_attention for outcome in outcomes):
        raise SystemExit(1)


def _replies_go_elsewhere(settings: Settings, sender: str, form: Form) -> bool:
    try:
        base = public_url(settings)
        numbers = Account(settings).numbers(sender)
    except VoiceformError:
        return False  # a dry run needs no account, and a real run's first text will say what is wrong
    return any(not number.texts_go_to(base, form.id) for number in numbers)


def _left_out(people: People, terminal: Console) -> list[Outcome]:
    outcomes = {row: Outcome("refused", why) for row, why in people.unusable.items()}
    outcomes |= {
        row: Outcome("skipped", f"the same number as row {first}") for row, first in people.repeated.items()
    }
    for row, outcome in sorted(outcomes.items()):
        terminal.print(plain(f"row {row}: {outcome.why}", "red" if outcome.needs_attention else ""))
    return list(outcomes.values())


def _show(terminal: Console, person: Person, outcome: Outcome) -> None:
    why = outcome.why or "would be invited" + (f" in {person.language}" if person.language else "")
    terminal.print(
        plain(f"row {person.row}: {person.number}: {why}", "red" if outcome.needs_attention else "")
    )


def _country(given: str | None, sender: str) -> str:
    country = (given or country_of(sender) or "").upper().replace("UK", "GB")
    if country not in phonenumbers.SUPPORTED_REGIONS:
        raise VoiceformError(f'"{country}" is not a country\'s code. Give --country one such as US or GB.')
    return country


def _paced(
    invitations: Invitations, people: list[Person], per_minute: int, terminal: Console
) -> Generator[tuple[Person, Outcome], None, None]:
    next_at, failures = 0.0, 0
    for person in track(people, "Inviting", console=terminal, disable=not terminal.is_terminal):
        outcome = invitations.foresee(person.number)
        if outcome.kind == "invited":
            time.sleep(max(0, next_at - time.monotonic()))
            next_at = time.monotonic() + 60 / per_minute
            outcome = invitations.send(person.number, person.language)
            failures = failures + 1 if outcome.kind == "failed" else 0
        yield person, outcome
        if failures == MAX_FAILURES_IN_A_ROW:
            raise VoiceformError(
                f"Stopped after {failures} failures in a row. Run `voiceform doctor`, and then this again."
            )


def _summary(outcomes: list[Outcome], form: Form, *, dry_run: bool) -> str:
    counts = Counter(outcome.kind for outcome in outcomes)
    rest = {"skipped": "skipped", "later": "left for later", "refused": "refused", "failed": "failed"}
    parts = [f"{counts['invited']:,} {'would be invited' if dry_run else 'invited'}"]
    parts += [f"{count:,} {rest[kind]}" for kind, count in sorted(counts.items()) if kind in rest]
    summary = ", ".join(parts) + "."
    if ends := [outcome.until for outcome in outcomes if outcome.until]:
        summary += f" Run this again from {form.local(min(ends)):%a %H:%M %Z}."
    return summary
