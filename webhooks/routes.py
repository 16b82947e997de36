"""Puts Twilio's webhooks on an app."""

from pathlib import Path

from flask import Flask

from voiceform.dialogue.render.voice import SpokenLine
from voiceform.dialogue.stock import stock_lines
from voiceform.runtime.runtime import Runtime
from voiceform.store.recordings import SharedAudio
from webhooks.attempts import attempts_blueprint
from webhooks.relay.service import Relay
from webhooks.signatures import signing_tokens
from webhooks.sms import sms_blueprint
from webhooks.trials import trials_blueprint
from webhooks.twiml import Recordings
from webhooks.voice import voice_blueprint


def add_webhooks(app: Flask, runtime: Runtime) -> None:
    app.config["TWILIO_TOKENS"] = signing_tokens(runtime.settings)
    recordings = _add_speech(app, runtime) if runtime.settings.speech == "gtts" else None
    relay = app.extensions["relay"] = Relay(runtime, app.config["TWILIO_TOKENS"])
    app.register_blueprint(voice_blueprint(runtime, recordings, relay))
    app.register_blueprint(attempts_blueprint(runtime, recordings, relay))
    app.register_blueprint(sms_blueprint(runtime))
    app.register_blueprint(trials_blueprint(runtime))


def _add_speech(app: Flask, runtime: Runtime) -> Recordings:
    from webhooks.speech import MOST_FILES, Speech, speech_blueprint

    if isinstance(db := runtime.settings.db, Path):
        speech = Speech(db.parent / "voiceform-audio")
    else:
        speech = Speech(Path("voiceform-audio"), shared=SharedAudio(runtime.database, 2 * MOST_FILES))
    app.register_blueprint(speech_blueprint(speech))
    for form in runtime.forms.served().values():
        for language in form.languages:
            for line in stock_lines(form, language, runtime.clock()):
                speech.file_for(line.text, line.locale.tag)  # has it made ahead of the first call

    def recording(line: SpokenLine) -> str | None:
        name = speech.file_for(line.text, line.locale.tag)
        return name and f"{runtime.public_url}/audio/{name}"

    return recording
