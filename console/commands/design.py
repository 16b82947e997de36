"""`voiceform design`."""

from pathlib import Path

import click

from agents.providers import model_for
from console.authoring.design import design
from console.commands.options import FILE
from console.files import yaml_path
from voiceform.errors import VoiceformError
from voiceform.settings import Settings


@click.command("design")
@click.option("--title", help="The form's title. Asked for if left out.")
@click.option("--purpose", help="What the form is for. Asked for if left out.")
@click.option(
    "-o",
    "--output",
    type=FILE,
    help="Where to save the form. By default it is named after its title, in the forms folder.",
)
@click.option("--resume", is_flag=True, help="Go on with the last interview that was left unfinished here.")
def command(title: str | None, purpose: str | None, output: Path | None, resume: bool) -> None:
    """Draft a form by talking to the Designer.

    It asks a few questions and shows a draft, which you can change in words before it is saved.
    """
    output = output and yaml_path(output)
    settings = Settings.load()
    model = model_for(settings)
    if model is None:
        raise VoiceformError(
            "The Designer needs a model. Set GEMINI_API_KEY, or VOICEFORM_MODEL_URL and VOICEFORM_MODEL.\n"
            "To start from an example instead, run `voiceform init`."
        )
    design(model, settings, title, purpose, output, resume=resume)
