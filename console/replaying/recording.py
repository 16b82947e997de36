"""Makes a fixture of what a player has played."""

import os
from datetime import datetime
from pathlib import Path

from agents.providers import model_for
from agents.scripted import RecordingModel
from console.replaying.fixture import FORMAT, Fixture, Wording
from console.replaying.player import Player
from voiceform.dialogue.agent_messages import Channel
from voiceform.forms import Form
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Settings
from voiceform.store import wordings
from voiceform.store.database import Db

_CHANNELS: tuple[Channel, ...] = ("voice", "sms")


def recording_model(settings: Settings) -> RecordingModel | None:
    """The configured model, if the agents are to use one, with its replies kept for a fixture."""
    model = None if settings.agents == "off" else model_for(settings)
    return RecordingModel(model) if model else None


def recording(player: Player, runtime: Runtime, form: str, began: datetime) -> Fixture:
    said = "\n".join(line for step in player.steps for line in (*step.hear, *step.texts))
    with runtime.database.read() as db:
        used = wordings_in(said, db, player.form)
    return Fixture(
        format=FORMAT,
        form=form,
        now=on_its_clock(began, player.form),
        agents=runtime.turns.mode,
        wordings=used,
        steps=player.steps,
        result=player.result(),
    )


def wordings_in(said: str, db: Db, form: Form) -> list[Wording]:
    """The questions that were worded ahead of time and were ready when their turn came."""
    return [
        Wording(
            field=name,
            question=worded.question,
            options=list(worded.options),
            language=language if language != form.languages[0] else None,
            channel=channel,
        )
        for language in form.languages
        for channel in _CHANNELS
        for name, worded in wordings.get(db, form.version, language, channel).items()
        if worded and worded.question in said
    ]


def on_its_clock(moment: datetime, form: Form) -> datetime:
    return form.local(moment).replace(microsecond=0)


def named_from(fixture: Path, form: str) -> str:
    """A form's id, or its path from where the fixture is to lie."""
    return Path(os.path.relpath(form, fixture.parent)).as_posix() if Path(form).is_file() else form
