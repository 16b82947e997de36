"""`voiceform connect`."""

import click

from console.authoring.form_finder import FormFinder
from console.data.phone_numbers import e164
from console.setup.account import SERVICES_UNSEEN, Account, TwilioNumber, public_url, why_unfit
from console.terminal import confirm, say
from voiceform.errors import VoiceformError
from voiceform.forms import load_form
from voiceform.forms.problems import some_of
from voiceform.phone_numbers import country_of_number
from voiceform.settings import Settings


@click.command("connect")
@click.argument("form_name", metavar="FORM")
@click.option("--number", help="A number of your Twilio account. [default: its only one]")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def command(form_name: str, number: str | None, yes: bool) -> None:
    """Point a Twilio number's calls and texts at this server, showing first what will change."""
    settings = Settings.load()
    account, base = Account(settings), public_url(settings)
    if why := why_unfit(settings):
        raise VoiceformError(why)
    finder = FormFinder(settings)
    path, folder = finder.path(form_name), finder.forms()
    form = load_form(path)
    if folder.get(form.id) is None:
        raise VoiceformError(f"The server answers for the forms in {folder.path}. Copy {path} there first.")

    ours = _chosen(account, number)
    changes = ours.changes(base, form.id)
    for name, value in changes.items():
        say(name, "bold")
        say(f"  - {ours.setting(name) or '(not set)'}", "red")
        say(f"  + {value}", "green")
    warnings = ours.overrides()
    if (diverted := account.diverted_texts(base)) is None:
        warnings.append(SERVICES_UNSEEN)
    elif ours.e164 in diverted:
        warnings.append(diverted[ours.e164])
    warnings += [] if ours.takes_calls else ["It takes no calls."]
    warnings += [] if ours.takes_texts else ["It sends no texts. Set VOICEFORM_SMS_FROM to one that does."]
    for warning in warnings:
        say(f"Warning about {ours.e164}: {warning}", "yellow")
    if not changes:
        say(f"{ours.e164} already points at {form.id}.")
        return
    if not yes:
        confirm(f"Change {ours.e164}?", undone="Nothing was changed.")
    ours.update(changes)
    say(f"{ours.e164} now points at {form.id}. Check it all with `voiceform doctor`.")


def _chosen(account: Account, typed: str | None) -> TwilioNumber:
    if typed and (full := e164(typed)) and (found := account.numbers(full)):
        return found[0]
    numbers = account.numbers()
    if not numbers:
        raise VoiceformError("The Twilio account has no number. Get one in Twilio's console.")
    fitting = [
        each for each in numbers if typed is None or e164(typed, country_of_number(each.e164)) == each.e164
    ]
    if len(fitting) == 1:
        return fitting[0]
    problem = f"The Twilio account has no number {typed}." if typed else "Choose a number with --number."
    raise VoiceformError(f"{problem} It has {some_of([each.e164 for each in numbers])}.")
