"""How `invite` and `campaign` take a list."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from console.data.contacts import People, read_people
from console.data.phone_numbers import country_for
from console.terminal import say
from voiceform.forms import Form
from voiceform.forms.written_dates import ORDERS, Order

_OPTIONS = (
    click.option("--column", metavar="HEADING", help="The column of phone numbers, if it is not found."),
    click.option(
        "--consent-column", metavar="HEADING", multiple=True, help="Contact only rows with a yes here."
    ),
    click.option("--ignore-column", metavar="HEADING", multiple=True, help="Read nothing from this column."),
    click.option(
        "--country", metavar="CODE", help="For numbers with no +, such as GB. [default: the sender's]"
    ),
    click.option("--sheet", metavar="NAME", help="The list's sheet, if a workbook has several lists."),
    click.option("--dates", type=click.Choice(ORDERS, case_sensitive=False), help="How to read 01/02/2027."),
)


def list_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that `read_list` takes by name."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_list(
    file: Path,
    form: Form,
    sender: str,
    *,
    column: str | None,
    consent_column: Sequence[str],
    ignore_column: Sequence[str],
    country: str | None,
    sheet: str | None,
    dates: Order | None,
) -> People:
    country = country_for(country, sender)
    return read_people(
        file, form, country, column, sheet=sheet, dates=dates, consent=consent_column, ignored=ignore_column
    )


def show_reading(people: People) -> None:
    """How each column was read, and each row that is left out."""
    if len(people.columns) > 1:
        for column in people.columns:
            say(f'column "{column.name}": {column.meaning}', "" if column.is_used else "dim")
    for note in people.notes:
        say(note, "yellow")
    for row, why in people.left_out().items():
        say(f"row {row}: {why}", "red" if row in people.unusable else "")
