"""`voiceform import`."""

import shlex
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.console import Console

from console.commands.options import EXISTING_FILE, FILE, force_option
from console.files import refuse_existing, save, yaml_path
from console.terminal import counted, plain
from voiceform.errors import VoiceformError
from voiceform.forms.folder import OWN_FOLDER
from voiceform.language import add_locales
from voiceform.settings import Settings

if TYPE_CHECKING:
    from console.authoring.xlsform.convert import RowNote


@click.command("import")
@click.argument("file", type=EXISTING_FILE)
@click.option(
    "-o",
    "--output",
    type=FILE,
    help="The form file to write. Default: the workbook's name, in the forms folder.",
)
@click.option(
    "--skip-unsupported", is_flag=True, help="Leave out unsupported rows, and what depends on them."
)
@force_option
def command(file: Path, output: Path | None, skip_unsupported: bool, force: bool) -> None:
    """Turn an XLSForm (.xlsx or .xls) into a form file.

    Rows that a conversation cannot carry are listed, and stop the import.
    """
    if find_spec("pyxform") is None:
        pip = f"{shlex.quote(sys.executable)} -m pip"
        raise VoiceformError(f"Importing needs pyxform. Install it with: {pip} install 'pyxform>=4.5,<4.6'")
    from console.authoring.xlsform.convert import import_workbook

    output = yaml_path(output or (Settings.load().forms or OWN_FOLDER) / f"{file.stem}.yaml")
    if not force:
        refuse_existing(output)
    add_locales(output.parent)
    imported = import_workbook(file)
    terminal = Console(stderr=True, soft_wrap=True)
    for heading, style, lines in (
        ("Changed:", "yellow", [*imported.general, *_by_row(imported.changed)]),
        ("Left out:" if skip_unsupported else "Unsupported:", "red", list(_by_row(imported.unsupported))),
    ):
        if lines:
            terminal.print(plain(heading, style), *(plain(f"  {line}") for line in lines), sep="\n")
    if imported.yaml is None:
        raise VoiceformError(f"Nothing was written: {file} has no question that a conversation can carry.")
    if imported.unsupported and not skip_unsupported:
        fix = "Change the unsupported rows, or add --skip-unsupported to leave them out."
        raise VoiceformError(f"Nothing was written. {fix}")
    save(output, imported.yaml, force=force)
    count = counted(imported.field_count, "field")
    click.echo(f"Wrote {output}, with {count}. Next: voiceform check {output}")


def _by_row(remarks: "list[RowNote]") -> Iterator[str]:
    for row, text in remarks:
        called = ", ".join(filter(None, (row.name, row.type)))
        yield f"survey sheet, row {row.number} ({called}): {text}{'' if text.endswith('?') else '.'}"
