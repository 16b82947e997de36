"""A call or a text thread in the terminal."""

import sys
from contextlib import suppress

from console.simulation.fixtures.fixture import FixtureStep
from console.simulation.player import Player
from console.simulation.printer import NAME_WIDTH, StepPrinter
from console.simulation.trial import typed_lines
from webhooks.simulator import SimulatorError


class TerminalTalk:
    def __init__(self, player: Player, transcript: StepPrinter, number: str, vouched: bool) -> None:
        self._player = player
        self._transcript = transcript
        self._call = FixtureStep(action="call", value="vouched" if vouched else "")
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
                self._play(self._call, show=True)
            elif self._player.stage and self._player.stage.known:
                self._play(FixtureStep(action="invite"), show=True)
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
            and not self._awaits_a_photo()
        )

    def _awaits_a_photo(self) -> bool:
        """One that a call asked for by text may come after the call."""
        player = self._player
        was_asked = any("photo_by_text" in step.tells for step in player.steps)
        return was_asked and not (player.session and player.session.photos)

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
                step = typed_lines.step_for(line, on_the_line=on_the_line)
                self._play(self._call if step == FixtureStep(action="call") else step, show=self._is_piped)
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
        self._is_texting |= step.action in ("text", "invite")
        if played.transfer:
            self._play(FixtureStep(action="transfer_ends", value="no-answer"), show=True)
        elif (played.ends or step.action == "hang_up") and not self._is_over() and not show:
            next_step = "/photo sends a picture" if self._awaits_a_photo() else "/call calls back"
            self._transcript.aside(f"(the call has ended; {next_step}, /quit leaves)")

    def _finish(self) -> None:
        player, transcript = self._player, self._transcript
        player.session = player.caller.session()  # the link's page may have been sent meanwhile
        transcript.terminal.print()
        transcript.result(player.result())
        if player.session:
            transcript.row("Session", f"{player.session.id} (a trial, which exports leave out)", "bold")
            if player.session.status == "in_progress" and self._number != "hidden":
                transcript.aside(f"To go on with it, add --from {self._number}")
