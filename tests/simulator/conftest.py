from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from app import create_app
from console.cli import cli
from console.replaying.stage import PinnedClock
from voiceform.settings import Settings


@pytest.fixture
def run():
    def run(*arguments, input=None, env=None):
        arguments = [str(each) for each in arguments]
        return CliRunner().invoke(
            cli, arguments, obj=create_app, input=input, env=env, catch_exceptions=False
        )

    return run


@pytest.fixture
def clock():
    return PinnedClock(datetime.fromisoformat("2027-03-02T17:00:00-05:00"))


@pytest.fixture
def service(clock):
    """Makes an app on ./voiceform.db, which is where the commands look."""
    with ExitStack() as stack:

        def service(model=None, **settings):
            settings = Settings.isolated(db=Path("voiceform.db"), **settings)
            app = create_app(settings, model=model, clock=clock, background=False)
            stack.enter_context(closing(app.extensions["voiceform"]))
            return app

        yield service
