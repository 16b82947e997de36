"""How a command gets a running app without importing the module that wires it."""

from typing import Protocol

from flask import Flask

from agents.model import Model
from voiceform.runtime.ports import Clock
from voiceform.settings import Settings


class AppFactory(Protocol):
    """`app.create_app`, which every command receives through `click.pass_obj`."""

    def __call__(
        self,
        settings: Settings | None = None,
        *,
        model: Model | None = None,
        clock: Clock | None = None,
        background: bool = True,
    ) -> Flask: ...
