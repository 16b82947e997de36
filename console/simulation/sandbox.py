"""A service for one form, with a temporary database and a pinned clock."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from flask import Flask

from agents.model import Model
from console.authoring.form_finder import copy_locales
from console.files import save, temporary_folder, write_errors_explained
from console.service import open_service
from console.simulation.fixtures.fixture import InlineForm
from console.terminal import logs_hidden
from voiceform.forms import Form, load_form
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Mode, Settings


@dataclass
class PinnedClock:
    now: datetime

    def __call__(self) -> datetime:
        return self.now.astimezone(UTC)


@dataclass(frozen=True)
class Sandbox:
    app: Flask
    runtime: Runtime
    form: Form
    clock: PinnedClock


@contextmanager
def folder_of_one(source: Path | InlineForm) -> Iterator[tuple[Path, Form]]:
    """A folder to serve that holds this form alone, wherever its file is and whatever lies beside it."""
    with temporary_folder() as folder:
        if isinstance(source, InlineForm):
            save(folder / "inline.yaml", source.text, force=False)
            form = load_form(folder / "inline.yaml")
        else:
            form = load_form(source)  # first, so that an error names the owner's file
            with write_errors_explained(f"a copy of the form in {folder.parent} (TMPDIR)"):
                shutil.copyfile(source, folder / f"{form.id}.yaml")
            copy_locales(source.parent, folder)
        yield folder, form


@contextmanager
def sandbox(
    source: Path | InlineForm,
    now: datetime,
    mode: Mode,
    model: Model | None,
    turn_seconds: float,
    *,
    stream: bool = False,
) -> Iterator[Sandbox]:
    """Whatever the environment says, nothing is sent, and no model but the given one is asked."""
    clock = PinnedClock(now)
    with (
        folder_of_one(source) as (folder, form),
        logs_hidden(logging.WARNING),
    ):  # a scripted outage is expected
        settings = Settings.isolated(
            db=folder / "data" / "sandbox.db",
            forms=folder,
            agents=mode,
            turn_seconds=turn_seconds,
            calls="stream" if stream else "gather",
        )
        model = None if mode == "off" else model
        with open_service(settings, model=model, clock=clock, background=False) as (app, runtime):
            yield Sandbox(app, runtime, form, clock)
