"""A call or a text thread in the terminal, as a trial on the configured database and model."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from flask import Flask
from rich.console import Console

from agents.model import Model
from console.files import refuse_existing, refuse_unwritable, save
from console.service import open_service
from console.setup.server import listen, serve_in_thread
from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.fixtures.record import form_reference, recording, recording_model
from console.simulation.fixtures.write import fixture_text
from console.simulation.player import Player, fresh_number
from console.simulation.printer import NAME_WIDTH, StepPrinter
from console.simulation.replay import replay
from console.simulation.sandbox import folder_of_one
from console.simulation.trial import typed_lines
from console.terminal import plain
from voiceform.forms import find_form
from voiceform.runtime.runtime import Runtime
from voiceform.settings import Settings
from webhooks.simulator import THEIR_NUMBER, Caller, SimulatorError

_MOST_WORDED_FIRST = 30  # fields; for a longer form the wait would be minutes
_HINTS = {
    "voice": "Type to speak. Digits are keys, and an empty line is silence. /help has more.",
    "sms": "Each line is a text, and the first starts the form. /help has more.",
}


def run_trial(
    given: str,
    channel: Literal["voice", "sms"],
    number: str | None,
    record: Path | None,
    *,
    force: bool,
) -> None:
    if number and not (
        re.fullmatch(r"\+[1-9][0-9]{6,14}", number) or (number, channel) == ("hidden", "voice")
    ):
        raise SimulatorError(f'"{number}" is not a full phone number. Write it like {THEIR_NUMBER}.')
    if record:
        refuse_unwritable(record)
        if not force:
            refuse_existing(record)
    settings = Settings.load()
    source = find_form(given, settings.forms)
    model = recording_model(settings)
    terminal = Console(highlight=False)
    with (
        folder_of_one(source) as (folder, form),
        local_service(settings.model_copy(update={"forms": folder}), model) as (app, runtime),
    ):
        if model and runtime.turns.mode == "auto" and len(form.fields) <= _MOST_WORDED_FIRST:
            with terminal.status("Wording the questions, once for this version of the form"):
                runtime.wordings.prepare(form, form.languages[0], channel)
            model.take()
        began = runtime.clock()
        player = Player(Caller(app, form.id), form, model)
        terminal.print(plain(_HINTS[channel] + "\n", "dim"))
        _Conversation(player, terminal, number or fresh_number()).hold(channel)
        if record and player.steps:
            fixture = recording(player, runtime, form_reference(record, given), began)
            save(record, fixture_text(fixture), force=force)
            terminal.print(
                plain(f"\nRecorded. Play it again with: voiceform replay {record}"), soft_wrap=True
            )
            if not replay(fixture, source).passed:
                terminal.print(
                    "It will differ: it rests on an earlier session, or on a page sent in a browser."
                )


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


class _Conversation:
    def __init__(self, player: Player, terminal: Console, number: str) -> None:
        self._player = player
        self._transcript = StepPrinter(terminal, "You")
        self._number = number
        self._is_piped = not sys.stdin.isatty()
        self._is_texting = False

    def hold(self, channel: str) -> None:
        self._is_texting = channel == "sms"
        if not self._is_piped:
            with suppress(ImportError):
                import readline  # noqa: F401 (gives `input` its arrow keys)
        with suppress(EOFError, KeyboardInterrupt):
            if channel == "voice":
                self._play(FixtureStep(action="call"), show=True)
            while not self._is_over() and (line := self._read()).lower() not in ("/quit", "/exit"):
                self._take(line)
        if self._player.caller.on_the_line:
            self._play(FixtureStep(action="hang_up"), show=True)
        self._finish()

    def _is_over(self) -> bool:
        session = self._player.session
        return (
            bool(session and session.status != "in_progress" and session.outcome != "opted_out")
            and not self._player.caller.on_the_line
        )

    def _read(self) -> str:
        try:
            line = input("" if self._is_piped else f"{'You':>{NAME_WIDTH}}  ")
            line.encode()  # in some locales, Python lets bad bytes through as lone surrogates
        except UnicodeError:
            raise SimulatorError("The input is not UTF-8 text. Save it with that encoding.") from None
        return line.removeprefix("\ufeff").strip()

    def _take(self, line: str) -> None:
        on_the_line = self._player.caller.on_the_line
        if line.lower() == "/help":
            self._transcript.aside(typed_lines.HELP)
        elif on_the_line or line.startswith("/") or (line and self._is_texting):
            try:
                self._play(typed_lines.step_for(line, on_the_line=on_the_line), show=self._is_piped)
            except SimulatorError as error:
                self._transcript.row("", str(error), style="yellow")
        elif line:
            self._transcript.aside("The call is over. /call calls back, /text WORDS texts, /quit leaves.")

    def _play(self, step: FixtureStep, *, show: bool) -> None:
        if show:
            self._transcript.input(step)
        if not self._player.steps:
            step = step.model_copy(update={"number": self._number})
        with self._transcript.terminal.status(""):  # a slow model can take minutes
            played = self._player.play(step)
        self._transcript.reply(played)
        self._is_texting |= step.action == "text"
        if played.transfer:
            self._play(FixtureStep(action="transfer_ends", value="no-answer"), show=True)
        elif (played.ends or step.action == "hang_up") and not self._is_over() and not show:
            self._transcript.aside("(the call has ended; /call calls back, /quit leaves)")

    def _finish(self) -> None:
        player, transcript = self._player, self._transcript
        player.session = player.caller.session()  # the link's page may have been sent meanwhile
        transcript.terminal.print()
        transcript.result(player.result())
        if player.session:
            transcript.row("Session", f"{player.session.id} (a trial, which exports leave out)", "bold")
            if player.session.status == "in_progress" and self._number != "hidden":
                transcript.aside(f"To go on with it, add --from {self._number}")
