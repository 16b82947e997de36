"""What several commands take."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[tuple[str, str]]:
    if any("=" not in each for each in given):
        raise click.BadParameter(f"write it as {option.metavar}.")
    return [(name.strip(), value.strip()) for name, value in (each.split("=", 1) for each in given)]


known_option = click.option(
    "--known", multiple=True, metavar="NAME=VALUE", callback=_pairs, help="A known value. May be repeated."
)
reply_option = click.option(
    "--reply",
    "replies",
    multiple=True,
    metavar="NAME=REPLY",
    callback=_pairs,
    help="What a look-up or submit_to gets: JSON, error or timeout. Several for one name are given in order.",
)
reach_option = click.option(
    "--reach",
    type=click.Choice(["nothing", "lookups", "all"], case_sensitive=False),
    help="What is really posted to your system. With all, submit_to gets this trial.",
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
