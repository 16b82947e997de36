"""`voiceform schema`."""

import json

import click

from voiceform.forms import json_schema


@click.command("schema")
def command() -> None:
    """Print the form file's JSON Schema, for editors.

    Save it beside your forms, and begin each form with the line

    \b
        # yaml-language-server: $schema=form.schema.json
    """
    click.echo(json.dumps(json_schema(), indent=2))
