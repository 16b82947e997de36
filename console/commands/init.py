"""`voiceform init`."""

from pathlib import Path

import click

from console.commands.options import FILE, force_option
from console.files import next_steps, save, yaml_path
from voiceform.forms.folder import OWN_FOLDER, RECIPES, SUFFIXES, starters
from voiceform.language.catalogue import OWNER_SUFFIX, built_in_data, is_locale_file, language_tag
from voiceform.language.owner_locale import starter_locale
from voiceform.settings import Settings

_EXAMPLES = starters()


@click.command("init")
@click.argument("name", required=False)
@click.option(
    "-e",
    "--example",
    type=click.Choice(sorted(_EXAMPLES), case_sensitive=False),
    help="The example to start from. Default: the one called NAME, or else booking.",
)
@click.option("--locale", metavar="TAG", help="Start a locale file for this language instead, such as it-IT.")
@click.option("-o", "--output", type=FILE, help="The file to write.")
@force_option
def command(
    name: str | None, example: str | None, locale: str | None, output: Path | None, force: bool
) -> None:
    """Start a form from a shipped example.

    NAME is the new form's id, or the path of its file. It is written to the forms folder.
    """
    folder = Settings.load().forms or OWN_FOLDER
    if locale:
        if (tag := language_tag(locale)) is None:
            raise click.BadParameter("write a language code, such as it-IT.", param_hint="--locale")
        path = output or folder / f"{tag}{OWNER_SUFFIX}"
        if not is_locale_file(path.name):
            raise click.BadParameter(
                f"name the file {tag}{OWNER_SUFFIX}, or it is not used.", param_hint="-o"
            )
        save(path, starter_locale(tag, built_in_data(tag)), force=force)
        click.echo(f"Wrote {path}. Translate it, then: voiceform check {path}")
        return
    given = Path(name or example or "booking")
    example = example or (given.stem if given.stem in _EXAMPLES else "booking")
    if given.suffix.lower() not in SUFFIXES[:2]:
        given = Path(f"{given.with_suffix('') if given.suffix == '.json' else given}.yaml")
        given = given if len(given.parts) > 1 else folder / given
    path = yaml_path(output or given)
    save(path, _EXAMPLES[example].read_text("utf-8"), force=force)
    form = path.stem if path.parent == folder else path
    server = RECIPES / f"{example}_server.py"
    if server.exists() and not Path(server.name).exists():
        save(Path(server.name), server.read_text("utf-8"), force=False)
        click.echo(f"Wrote {server.name}, which plays your own system.")
    click.echo(f"Wrote {path}, from the {example} example. Edit it, then:")
    click.echo(next_steps(form))
