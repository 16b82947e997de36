from datetime import datetime

import click
import pytest

from app import create_app
from console.cli import cli


@pytest.fixture
def defaults():
    """The shipped examples, with no Twilio account."""
    return {"forms": {}, "now": datetime.fromisoformat("2027-03-02T17:00:00-05:00")}


@pytest.fixture(autouse=True)
def inside_a_command():
    """For tests that call what a command calls."""
    with click.Context(cli, obj=create_app):
        yield
