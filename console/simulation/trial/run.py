"""Sets up a trial in the terminal, on the configured database and model, and records it."""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from flask import Flask
from rich.console import Console

from agents.model import Model
from console.authoring.form_finder import FormFinder
from console.files import refuse_existing, refuse_unwritable, save
from console.service import open_service
from console.setup.server import listen, serve_in_thread
from console.simulation.fixtures.fixture import SUBMIT_TO, Fixture, OwnerExchange
from console.simulation.fixtures.record import as_seen_from, recording, recording_model
from console.simulation.fixtures.write import fixture_text
from console.simulation.owner_script import OwnerScript, Post, read_replies, real_reply, unscripted, urls
from console.simulation.player import Player, fresh_number
from console.simulation.printer import StepPrinter
from console.simulation.replay import replay
from console.simulation.sandbox import folder_of_one
from console.simulation.stage import Stage, known_values
from console.simulation.trial.conversation import TerminalTalk
from console.terminal import plain
from voiceform.forms import Form, parts_of
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Settings
from webhooks.simulator import THEIR_NUMBER, Caller, SimulatorError

_MOST_WORDED_FIRST = 30  # fields; for a longer form the wait would be minutes
_HINTS = {
    "voice": "Type to speak. Digits are keys, and an empty line is silence. /help has more.",
    "sms": "Each line is a text, and the first starts the form. /help has more.",
    "invited": "You are invited, and each line is a text. /help has more.",
}


@dataclass(frozen=True)
class TrialOptions:
    number: str | None
    record: Path | None
    force: bool
    known: Sequence[tuple[str, str]]
    replies: Sequence[tuple[str, str]]
    reach: str | None
    vouched: bool = False
    stream: bool | None = None  # None: as the service is set


def run_trial(given: str, channel: Literal["voice", "sms"], options: TrialOptions) -> None:
    number, record, force = options.number, options.record, options.force
    if number and not (
        re.fullmatch(r"\+[1-9][0-9]{6,14}", number) or (number, channel) == ("hidden", "voice")
    ):
        raise SimulatorError(f'"{number}" is not a full phone number. Write it like {THEIR_NUMBER}.')
    if record:
        refuse_unwritable(record)
        if not force:
            refuse_existing(record)
    settings = Settings.load()
    source = FormFinder(settings).path(given)
    reach = options.reach or settings.trials_reach
    model = recording_model(settings)
    terminal = Console(highlight=False)
    with (
        folder_of_one(source) as (folder, form),
        # Here it is the stand-in that passes a post on, so that the reply can be shown and recorded.
        local_service(settings.model_copy(update={"forms": folder, "trials_reach": "nothing"}), model) as (
            app,
            runtime,
        ),
        runtime.forms.trying(form),  # though another version may have been saved
    ):
        scripted = {name for name, _ in options.replies}
        reached = {
            name for name in urls(form) if reach == "all" or (reach == "lookups" and name != SUBMIT_TO)
        } - scripted
        stage = _stage(runtime, form, options, reached)
        if model and runtime.turns.mode == "auto" and len(form.fields) <= _MOST_WORDED_FIRST:
            with terminal.status("Wording the questions, once for this version of the form"):
                runtime.wordings.prepare(form, form.languages[0], channel)
            model.take()
        began = runtime.clock()
        player = Player(Caller(app, form.id, stream=options.stream), form, model, stage=stage)
        hints = [*_hints(form, channel, options, reached)]
        terminal.print(plain("\n".join(hints) + "\n", "dim"))
        transcript = StepPrinter(terminal, "You")
        transcript.is_reached = lambda to: parts_of(to).name in reached
        TerminalTalk(player, transcript, number or fresh_number(), options.vouched).hold(channel)
        if record and player.steps:
            fixture = recording(player, runtime, as_seen_from(record, given), began)
            save(record, fixture_text(_with_photos_from(record, fixture)), force=force)
            terminal.print(
                plain(f"\nRecorded. Play it again with: voiceform replay {record}"), soft_wrap=True
            )
            if not replay(fixture, source).passed:
                terminal.print(
                    "It will differ: it rests on an earlier session, or on a page sent in a browser."
                )


def _stage(runtime: Runtime, form: Form, options: TrialOptions, reached: set[str]) -> Stage:
    def otherwise(to: str, post: Post) -> OwnerExchange:
        return real_reply(runtime, form, to, post) if parts_of(to).name in reached else unscripted(to, post)

    owner = OwnerScript(read_replies(form, options.replies), otherwise)
    stage = Stage(runtime, form, dict(options.known), secrets.token_hex(4), owner=owner)
    known_values(form, stage.known, runtime)  # so that a bad one is named before the call begins
    return stage


def _hints(form: Form, channel: str, options: TrialOptions, reached: set[str]) -> Iterator[str]:
    yield _HINTS["invited" if channel == "sms" and options.known else channel]
    needed = [each.verify for each in form.every_field if each.verify]
    if missing := [name for name in needed if name not in dict(options.known)]:
        yield f"Nobody can pass the check unless a look-up gives its value. Add --known {missing[0]}=VALUE."
    if options.known and channel == "voice" and not options.vouched:
        yield "Without --vouched, the caller hears no known value until a check has passed."
    if reached:
        yield f"Your own system is asked for: {', '.join(sorted(reached))}."
    if left := [name for name in urls(form) if name not in reached | dict(options.replies).keys()]:
        effects = (f"{name} takes anything" if name == SUBMIT_TO else f"{name} fails" for name in left)
        yield f"A stand-in plays your system: {', '.join(effects)}. See --reply and --reach."


def _with_photos_from(record: Path, fixture: Fixture) -> Fixture:
    steps = [
        step.model_copy(update={"photos": [as_seen_from(record, each) for each in step.photos]})
        for step in fixture.steps
    ]
    return fixture.model_copy(update={"steps": steps})


@contextmanager
def local_service(settings: Settings, model: Model | None) -> Iterator[tuple[Flask, Runtime]]:
    """On a free port, so that a link in the terminal opens. It leaves background work to the real server."""
    with listen("127.0.0.1", 0) as listener:
        local = {"public_url": f"http://127.0.0.1:{listener.getsockname()[1]}", "speech": "say", "proxies": 0}
        with (
            open_service(settings.model_copy(update=local), model=model, background=False) as (app, runtime),
            serve_in_thread(app, listener),
        ):
            yield app, runtime
