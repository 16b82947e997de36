"""`voiceform schema`."""

import json

import click

from console.files import write_output
from voiceform.forms import json_schema


@click.command("schema")
def command() -> None:
    """Print the form file's JSON Schema, for editors.

    Save it beside your forms, and begin each form with the line

    \b
        # yaml-language-server: $schema=form.schema.json
    """
    write_output([json.dumps(json_schema(), indent=2).encode(), b"\n"])
