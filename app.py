"""The only wiring: which agents, sender and pages make up the service."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from agents.model import Model
    from voiceform.runtime.transactions import Clock
    from voiceform.settings import Settings

LOCAL_URL = "http://127.0.0.1:8000"
CANNOT_START = 3  # on any other exit status, gunicorn starts its worker again for ever


def create_app(
    settings: Settings | None = None,
    *,
    model: Model | None = None,
    clock: Clock | None = None,
    background: bool = True,
    serving: bool = True,
) -> Flask:
    """The service as a WSGI app. With no `background`, agents and the outbox run inside each request.

    A command is not `serving`: its shell may lack the console's password, which is then no change of it.
    """
    # Imported here, so that `voiceform --help` waits for none of it.
    from flask import Flask

    from agents.providers import model_for
    from agents.team import Team
    from console.admin.routes import add_console
    from console.admin.sign_in import note_password
    from voiceform import logs
    from voiceform.errors import VoiceformError
    from voiceform.runtime.runtime import Runtime
    from voiceform.settings import MAX_REQUEST_BYTES, Settings
    from voiceform.store.database import DatabaseBusy
    from voiceform.web.api import add_api
    from voiceform.web.health import add_health
    from voiceform.web.metrics import add_metrics
    from voiceform.web.routes import add_pages
    from webhooks.dialler import TwilioDialler
    from webhooks.media import TwilioMedia
    from webhooks.routes import add_webhooks
    from webhooks.sender import TwilioSender

    if settings is None:  # run by a WSGI server, with no command around it
        logs.configure()
        try:
            return create_app(
                Settings.load(), model=model, clock=clock, background=background, serving=serving
            )
        except VoiceformError as error:
            print(f"Error: {error}", file=sys.stderr)
            sys.exit(1 if isinstance(error, DatabaseBusy) else CANNOT_START)
    model = model or model_for(settings)
    public_url = settings.public_url or LOCAL_URL
    runtime = Runtime(
        settings,
        public_url=public_url,
        agents=Team(model) if model else None,
        sender=TwilioSender(settings, public_url) if settings.has_twilio else None,
        dialler=TwilioDialler(settings, public_url) if settings.has_twilio else None,
        fetch=TwilioMedia(settings).fetch,
        clock=clock,
        background=background,
    )

    app = Flask("voiceform", static_folder=None)
    app.config.update(PUBLIC_URL=public_url, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    app.extensions["voiceform"] = runtime
    add_webhooks(app, runtime)
    add_api(app, runtime)
    add_pages(app, runtime)
    add_health(app, runtime)
    add_metrics(app, runtime)
    add_console(app, runtime, model, create_app)
    if serving:
        note_password(runtime)
    return app


def main() -> None:
    from console.cli import cli

    cli(obj=create_app)
