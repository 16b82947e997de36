"""A service of its own for one form, with a database that is thrown away and a clock that stands still."""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from flask import Flask

from agents.model import Model
from console.service import open_service
from console.simulation.fixtures.fixture import InlineForm
from console.terminal import logs_hidden
from voiceform.forms import Form, load_form
from voiceform.forms.folder import SUFFIXES
from voiceform.language.catalogue import is_locale_file
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Mode, Settings


@dataclass
class PinnedClock:
    now: datetime

    def __call__(self) -> datetime:
        return self.now.astimezone(UTC)


@dataclass(frozen=True)
class Stage:
    app: Flask
    runtime: Runtime
    form: Form
    clock: PinnedClock


@contextmanager
def folder_of_one(source: Path | InlineForm) -> Iterator[tuple[Path, Form]]:
    """A folder to serve that holds this form alone, wherever its file is and whatever lies beside it."""
    with tempfile.TemporaryDirectory(prefix="voiceform-") as temporary:
        folder = Path(temporary)
        if isinstance(source, InlineForm):
            (folder / "inline.yaml").write_text(source.text, encoding="utf-8")
            form = load_form(folder / "inline.yaml")
        else:
            form = load_form(source)  # first, so that an error names the owner's file
            shutil.copyfile(source, folder / f"{form.id}{SUFFIXES[0]}")
            for path in source.parent.iterdir():
                if is_locale_file(path.name):
                    shutil.copyfile(path, folder / path.name)
        yield folder, form


@contextmanager
def stage(source: Path | InlineForm, now: datetime, mode: Mode, model: Model | None) -> Iterator[Stage]:
    """Whatever the environment says, nothing is sent, and no model but the given one is asked."""
    clock = PinnedClock(now)
    with (
        folder_of_one(source) as (folder, form),
        logs_hidden(logging.WARNING),
    ):  # a scripted outage is expected
        settings = Settings.isolated(db=folder / "data" / "stage.db", forms=folder, agents=mode)
        model = None if mode == "off" else model
        with open_service(settings, model=model, clock=clock, background=False) as (app, runtime):
            yield Stage(app, runtime, form, clock)
