import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from console.cli import cli
from voiceform.forms import FormError, parse_form

NOW = datetime(2027, 3, 3, 15, tzinfo=UTC)  # a Wednesday


def form_text(*fields, head=""):
    """The first field is on line 3, plus the lines of `head`."""
    lines = [field if isinstance(field, str) else json.dumps(field) for field in fields]
    return f"title: Test\n{head}fields:\n" + "".join(f"  - {line}\n" for line in lines)


def form_of(*fields, head=""):
    return parse_form(form_text(*fields, head=head), "test")


def problems_of(text):
    with pytest.raises(FormError) as raised:
        parse_form(text, "test")
    return raised.value.problems


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def run(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)
