"""What several commands take."""

from pathlib import Path

import click

FILE = click.Path(dir_okay=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
