"""`voiceform forget`."""

import click

from console.data.phone_numbers import country_of, e164
from console.service import open_database
from console.terminal import confirm, counted
from voiceform.errors import VoiceformError
from voiceform.settings import Settings
from voiceform.store import erasure, submissions
from voiceform.store.database import Db
from voiceform.store.erasure import Traces


@click.command("forget")
@click.argument("number", nargs=-1, required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--compact", is_flag=True, help="Rewrite even a large file. Callers wait meanwhile.")
def command(number: tuple[str, ...], yes: bool, compact: bool) -> None:
    """Erase a person from the database.

    Their sessions go, with the answers, transcripts, messages and agent calls. Only an opt-out
    is remembered, in disguise. It is safe while serving, and cannot be undone.
    """
    settings = Settings.load()
    with open_database(settings) as database:
        with database.read() as db:
            traces = _find(db, " ".join(number), settings)
        if traces:
            click.echo(f"{traces.number}: {_described(traces)}.")
            if not yes:
                confirm("Erase them for good?", undone="Nothing was erased.")
        erasure.erase(database, traces)
        # Also when nothing is found, since an earlier run may have been cut short here.
        compact = compact or settings.db.stat().st_size <= erasure.COMPACTS_UNASKED
        erasure.wipe(database, compact=compact)
    if not traces:
        click.echo(f"Nothing is stored about {traces.number}.")
        return
    click.echo("Erased. Backups, exports, notifications and Twilio's logs keep their own copies.")
    if not compact:
        click.echo(
            "Fragments may remain in the file's unused space. Rewriting a file this large makes callers "
            "wait, so run this again with --compact at a quiet time."
        )


def _find(db: Db, typed: str, settings: Settings) -> Traces:
    """A number with no country code is tried in each country that the service has to do with."""
    numbers = [e164(typed)]
    if numbers == [None]:
        numbers = [*(e164(typed, country) for country in _countries(db, settings)), e164(f"+{typed}")]
    found = [erasure.find(db, number) for number in dict.fromkeys(numbers) if number]
    if not found:
        raise VoiceformError(f'"{typed}" is not a phone number. Give + and the country code: +12025550143.')
    known = [traces for traces in found if traces.is_exact] or [traces for traces in found if traces][:1]
    if len(known) > 1:
        either = " or ".join(traces.number for traces in known)
        raise VoiceformError(f'"{typed}" could be {either}. Nothing was erased. Give the one that you mean.')
    return (known or found)[0]


def _countries(db: Db, settings: Settings) -> list[str]:
    forms = [form for id in submissions.form_ids(db) for form in submissions.versions(db, id, trials=True)]
    ours = [country_of(number) for number in (settings.sms_from, *erasure.our_numbers(db))]
    spoken = [tag.partition("-")[2] for form in forms for tag in form.languages]
    countries = (*ours, *settings.sms_countries, *spoken)
    return [*dict.fromkeys(country.upper() for country in countries if country)] or ["US"]


def _described(traces: Traces) -> str:
    found = f"{counted(len(traces.sessions), 'session')} and {counted(traces.messages, 'text')}"
    if traces.mentions:
        found += f", and the number itself in {counted(len(traces.mentions), 'other session')}"
    return found
