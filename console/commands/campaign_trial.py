"""`voiceform campaign try`."""

import logging
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
from rich.progress import Progress

from console.authoring.form_finder import FormFinder
from console.commands.list_options import list_options, read_list, show_reading
from console.commands.options import EXISTING_FILE
from console.data.campaign_report import reason_in_words, span
from console.service import open_service
from console.simulation.campaign import CampaignTrial, play_campaign, trial_settings
from console.simulation.sandbox import PinnedClock, Sandbox, folder_of_one
from console.terminal import counted, logs_hidden, say
from voiceform.runtime.campaigns.options import read_settings
from voiceform.settings import Settings
from webhooks.simulator import OUR_NUMBER

_MOST_STORIES = 50


@click.command("try")
@click.argument("form_name", metavar="FORM")
@click.argument("file", metavar="LIST", type=EXISTING_FILE)
@click.option("--by", default="call,call,text", show_default=True, help="The attempts, in order.")
@click.option("--retry-after", default="2h", show_default=True, help="The wait after each attempt.")
@click.option("--hours", help="The contact's local ones, such as 09:00-20:00.")
@click.option("--at-once", default="5", show_default=True, metavar="N", help="The most calls at once.")
@click.option("--from", "sender", metavar="NUMBER", help="Our number. [default: VOICEFORM_SMS_FROM]")
@click.option("--first", type=click.IntRange(min=1), metavar="N", help="Play only this many contacts.")
@click.option("--seed", default=1, show_default=True, help="Another gives other people.")
@list_options
def command(
    form_name: str,
    file: Path,
    by: str,
    retry_after: str,
    hours: str | None,
    at_once: str,
    sender: str | None,
    first: int | None,
    seed: int,
    **listing: Any,
) -> None:
    """Play a campaign on simulated people, with a fast clock.

    It needs no account, and sends and keeps nothing.
    """
    real, clock = Settings.load(), PinnedClock(datetime.now(UTC))
    sender = sender or real.sms_from or OUR_NUMBER
    settings = read_settings(sender=sender, by=by, retry_after=retry_after, hours=hours, at_once=at_once)
    with folder_of_one(FormFinder(real).path(form_name)) as (folder, form):
        people = read_list(file, form, settings.sender, **listing)
        show_reading(people)
        played, isolated = (
            people.usable[:first],
            trial_settings(real, folder / "data" / "sandbox.db", folder),
        )
        with (
            logs_hidden(logging.WARNING),
            open_service(isolated, clock=clock, background=False) as (app, runtime),
            Progress(transient=True, disable=not sys.stdout.isatty()) as progress,
        ):
            bar, box = progress.add_task("Playing", total=len(played)), Sandbox(app, runtime, form, clock)
            trial = play_campaign(
                box, played, settings, seed, lambda tried: progress.update(bar, completed=tried)
            )
    _show(trial)


def _show(trial: CampaignTrial) -> None:
    for title, words in trial.samples.items():
        say(f"\n{title}: {words}")
    for story in trial.stories[:_MOST_STORIES]:
        contact = story.contact
        say(f"\nrow {contact.list_row}: {contact.number}: {contact.disposition}", "bold")
        for event in story.events or filter(None, [reason_in_words(contact.reason)]):
            say(f"  {event}")
    if more := len(trial.stories[_MOST_STORIES:]):
        say(f"\nAnd {more:,} more.")
    status = trial.status
    made = counted(sum(each.count for each in status.attempts), "attempt")
    say(f"\n{counted(len(trial.stories), 'contact')} and {made}, in {span(trial.took)} of simulated time:")
    say(", ".join(f"{count:,} {disposition}" for disposition, count in status.counts.items() if count) + ".")
    if why := status.campaign.why:
        say(f"It paused itself: {why}.", "yellow")
    say("Nothing was sent or kept. What each person does is made up, so the counts forecast nothing.", "dim")
