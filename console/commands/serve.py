"""`voiceform serve`."""

import click
from flask import Flask

from console.admin.sign_in import sign_in_link
from console.service import open_service
from console.setup.secret_warnings import secret_warnings
from console.setup.server import is_loopback, listen, serve
from voiceform import logs
from voiceform.errors import VoiceformError
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Settings


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="Anything else needs Twilio settings.")
def command(port: int, host: str) -> None:
    """Run the service until SIGTERM or Ctrl-C."""
    settings = Settings.load()
    host = "127.0.0.1" if host == "localhost" else host
    if not settings.has_twilio and not is_loopback(host):
        raise VoiceformError(
            "With no Twilio settings the server listens on loopback only. "
            "Set TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN, or leave out --host."
        )
    local = f"http://{'[::1]' if ':' in host else '127.0.0.1'}:{port}"
    logs.configure()
    public = settings.model_copy(update={"public_url": settings.public_url or local})
    with listen(host, port) as listener, open_service(public, serving=True) as (app, runtime):
        click.echo("\n".join([f"voiceform is listening on {local}", *_notes(app, runtime, settings)]))
        serve(app, listener)


def _notes(app: Flask, runtime: Runtime, settings: Settings) -> list[str]:
    url = runtime.public_url
    notes = [f"  Form      {url}/f/{form_id}" for form_id in runtime.forms.ids()]
    notes.append(f"  Console   {sign_in_link(app) or f'{url}/admin'}")
    notes.append(f"  Agents    {runtime.turns.mode}")
    if settings.calls == "stream":
        notes.append(f"  Calls     streamed, at {app.extensions['relay'].url}")
    if not runtime.forms.ids():
        notes.append(f"There are no forms in {runtime.forms.path} yet. `voiceform init` starts one.")
    if not settings.has_twilio:
        notes.append("There are no Twilio settings, so the console's phone stands in for a real one.")
    elif settings.public_url is None:
        notes.append("VOICEFORM_PUBLIC_URL is not set, so Twilio's signatures will be refused.")
    return [*notes, *secret_warnings(settings)]
