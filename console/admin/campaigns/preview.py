"""What a new campaign would do, from the entries on its page."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from console.data.campaign_report import why_not_connected
from console.data.contacts import ListFile, People, read_people
from console.data.export.as_csv import as_csv
from console.data.export.columns import Cell
from console.data.phone_numbers import country_for
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.forms.written_dates import ORDERS
from voiceform.runtime.campaigns.estimate import Estimate
from voiceform.runtime.campaigns.options import BadOption, read_settings
from voiceform.runtime.runtime import Runtime
from voiceform.store import causes
from voiceform.store.campaigns import CampaignSettings

# The reader's advice names the command's flags.
_CONTROLS = {
    "Give --dates dmy or --dates mdy": "Choose the order of dates",
    "give --dates": "choose the order of dates",
    "Give --column the heading of": "Choose",
    ", or give --column its heading": "",
    "give it to --ignore-column": "tick it under Columns to ignore",
    "Give --sheet the name of one": "Choose the sheet",
    "Give --country one": "Give one",
    "--column names it": "you choose it",
}


@dataclass(frozen=True)
class Preview:
    form: Form
    people: People
    settings: CampaignSettings
    estimate: Estimate
    fingerprint: str  # of all that decides who is contacted, and how

    @property
    def cautions(self) -> list[str]:
        """The page has a place of its own for consent."""
        left_out = self.estimate.left_out.items()
        barred = [f"{count:,} will not be contacted: {causes.in_words(cause)}." for cause, count in left_out]
        warnings = [each.replace("`", "") for each in self.estimate.warnings if "--consent" not in each]
        return [*map(without_flags, self.people.notes), *barred, *warnings]

    def every_row(self) -> Iterator[bytes]:
        """As CSV, without sensitive values."""
        names = [each.name for each in self.form.known if not self.form.is_secret(each.name)]
        rows: dict[int, list[Cell]] = {
            row: [row, "left out", without_flags(why)] for row, why in self.people.left_out().items()
        }
        for person in self.people.usable:
            known = [
                self.form.field_at(n).unparse(person.known[n]) if n in person.known else None for n in names
            ]
            rows[person.row] = [person.row, "read", None, person.number, person.language, person.zone, *known]
        headings = ["row", "result", "why", "phone", "language", "time zone", *names]
        return as_csv(headings, (rows[row] for row in sorted(rows)))


def preview(runtime: Runtime, file: ListFile, entries: Mapping[str, str], ignored: Sequence[str]) -> Preview:
    form = runtime.forms.get(entries["form"])
    if form is None:
        raise BadOption("form", "Choose a form that is served.")
    settings = read_settings(
        sender=entries["from"],
        **{name: entries[name] for name in ("by", "retry_after", "hours", "at_once", "consent")},
    )
    try:
        country = country_for(entries["country"], settings.sender)
    except VoiceformError as error:
        raise BadOption("country", str(error)) from None
    people = read_people(
        file,
        form,
        country,
        entries["column"] or None,
        sheet=entries["sheet"] or None,
        dates=next((order for order in ORDERS if order == entries["dates"]), None),
        consent=[entries["consent_column"]] if entries["consent_column"] else [],
        ignored=ignored,
        now=runtime.clock(),
    )
    deciding = [(name, entry) for name, entry in sorted(entries.items()) if name not in ("name", "consent")]
    fingerprint = hashlib.sha256(repr((deciding, ignored, form.version)).encode() + file.content).hexdigest()
    estimate = runtime.campaigns.estimate(form, people.usable, settings)
    if runtime.settings.has_twilio and (why := why_not_connected(runtime.settings, settings.sender, form)):
        estimate.warnings.append(why)
    return Preview(form, people, settings, estimate, fingerprint)


def without_flags(message: str) -> str:
    for flag, control in _CONTROLS.items():
        message = message.replace(flag, control)
    return message
