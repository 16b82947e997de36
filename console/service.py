"""How a command gets at the service and its database."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import TYPE_CHECKING, Any

import click

from voiceform.settings import Settings
from voiceform.store import engines
from voiceform.store.database import Database

if TYPE_CHECKING:
    from flask import Flask

    from voiceform.runtime.runtime import Runtime


@contextmanager
def open_service(
    settings: Settings, *, serving: bool = False, **options: Any
) -> "Iterator[tuple[Flask, Runtime]]":
    """`options` are those of `app.create_app`, which `app.main` hands to click as the context's object."""
    app = click.get_current_context().obj(settings, serving=serving, **options)
    with closing(app.extensions["voiceform"]) as runtime:
        yield app, runtime


def open_database(settings: Settings) -> AbstractContextManager[Database]:
    return closing(engines.open_database(settings, create=False))
