"""The only wiring: which agents, sender and pages make up the service."""

from typing import Any


def create_app(*args: Any, **kwargs: Any) -> Any:
    raise NotImplementedError


def main() -> None:
    from console.cli import cli

    cli(obj=create_app)
