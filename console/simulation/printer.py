"""Prints steps as a conversation, with the speakers' names in a column."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from rich.console import Console

from console.simulation.fixtures.fixture import FixtureStep, ModelTurn, OwnerExchange, PageSeen, Result
from console.terminal import counted, plain
from webhooks.simulator.relay.voice import spoken_words

NAME_WIDTH = 13

_AGENTS = {"quickcheck": "QuickCheck"}
_SENDS_BACK = ("revise", "reject", "fail", "prose")
_GESTURES = {
    "call": "(dials)",
    "press": "(presses {})",
    "silence": "(says nothing)",
    "hang_up": "(hangs up)",
    "transfer_ends": "(the transfer ends: {})",
    "fall_back": "(Twilio tries the fallback URL)",
    "drop": "(the stream's socket drops)",
    "invite": "(is invited by text)",
    "wait": "({} later)",
}


class StepPrinter:
    def __init__(self, terminal: Console, respondent: str) -> None:
        self.terminal = terminal
        self._respondent = respondent
        self.is_reached: Callable[[str], bool] = lambda to: False  # the owner's own system, by its name

    def step(self, step: FixtureStep) -> None:
        self.input(step)
        self.reply(step)

    def input(self, step: FixtureStep) -> None:
        if isinstance(step.value, dict):
            words = f"(fills in {_listed(step.value)}, and sends the page)"
        elif step.action == "page":
            words = "(opens the link)"
        else:
            words = _GESTURES.get(step.action, "{}").format(step.value)
        if step.pauses:
            spoken = enumerate(spoken_words(words), 1)
            words = "".join(
                word + (f"({step.pauses[at]:g} s) " if at in step.pauses else "") for at, word in spoken
            )
        over = [] if step.after_words is None else [f"(after {counted(step.after_words, 'word')})"]
        words = " ".join([*(f"(photo: {each})" for each in step.photos), *over, words])
        self.row(self._respondent, words, "bold cyan", "cyan")

    def reply(self, step: FixtureStep) -> None:
        for turn in step.model:
            self._agent(turn)
        for exchange in step.owner:
            self._exchange(exchange)
        if step.hear:
            self.row("voiceform", " ".join(step.hear), "bold green")
        if step.transfer:
            self.aside(f"(ringing {step.transfer})")
        if step.see:
            self.row("Page", _describe(step.see), "bold blue")
        for text in step.texts:
            self.row("Text", text, "bold blue")

    def result(self, result: Result) -> None:
        status = result.status.replace("none", "nothing")
        status += f", {result.outcome}" if result.outcome not in (None, result.status) else ""
        self.row("Stored", status.replace("_", " "), "bold")
        rows = {name: _json(value) for name, value in _by_entry(result)}
        rows |= {name: f"declined: {why}" for name, why in result.declined.items()}
        rows |= {name: f"known: {_json(value)}" for name, value in result.known.items()}
        rows |= {name: f'unresolved: "{words}"' for name, words in result.unresolved.items()}
        width = max(map(len, rows), default=0)
        for name, value in rows.items():
            self.row("", f"{name:{width}}  {value}")
        for remark in result.remarks:
            self.row("Remark", remark, "bold")

        if result.alerts:
            self.row("Alerts", f"{', '.join(result.alerts)} (a trial notifies nobody)", "bold")
        if result.undelivered:
            self.aside("submit_to has not taken it. A real submission would be tried again.")

    def aside(self, words: str) -> None:
        self.row("", words, style="dim")

    def row(self, name: str, words: str, name_style: str = "", style: str = "") -> None:
        width = max(self.terminal.width - NAME_WIDTH - 2, 20)
        for paragraph in words.split("\n"):
            text = plain(paragraph, style)
            # A link that is broken over two lines cannot be clicked.
            is_a_link = paragraph.startswith("http") and " " not in paragraph
            for line in [text] if is_a_link else text.wrap(self.terminal, width):
                line.rstrip()
                self.terminal.print(
                    plain(f"{name:>{NAME_WIDTH}}  ", name_style), line, sep="", soft_wrap=True
                )
                name = ""

    def _exchange(self, exchange: OwnerExchange) -> None:
        name = "Your system" if self.is_reached(exchange.to) else "Stand-in"
        came = (
            f"fails: {exchange.note or exchange.fail}"
            if exchange.fail
            else f"replies {_json(exchange.reply)}"
        )
        words = f"{exchange.to} is sent {_json(exchange.sent)}, and {came}"
        self.row(name, words, "magenta", "yellow" if exchange.fail else "dim")

    def _agent(self, turn: ModelTurn) -> None:
        for agent, reply in turn.items():
            style = "yellow" if next(iter(reply)) in _SENDS_BACK else "dim"
            self.row(_AGENTS.get(agent, agent.capitalize()), _as_a_call(reply), "magenta", style)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _by_entry(result: Result) -> Iterator[tuple[str, Any]]:
    for name, value in result.answers.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield from ((f"{name}[{number}]", entry) for number, entry in enumerate(value, 1))
        else:
            yield name, value


def _as_a_call(reply: dict[str, Any]) -> str:
    ((tool, arguments),) = reply.items()
    if tool == "calls" and isinstance(arguments, list):
        return ", ".join(map(_as_a_call, arguments))
    if not isinstance(arguments, dict | None):
        return f"(the model fails: {arguments})" if tool == "fail" else f"(calls no tool) {arguments}"
    return f"{tool}({', '.join(_argument(value) for value in (arguments or {}).values())})"


def _argument(value: Any) -> str:
    match value:
        case {"field": field, "value": found, "quote": quote}:
            return f'{field} = {found}, from "{quote}"'
        case [{"quote": _}, *_]:
            return "; ".join(map(_argument, value))
    return _json(value)


def _listed(entries: dict[str, str | list[str]]) -> str:
    return ", ".join(f"{name} = {_json(value)}" for name, value in entries.items())


def _describe(seen: PageSeen) -> str:
    if seen.status != 200:
        return f"HTTP {seen.status}"
    if seen.wrong:
        return f"Asks again for {', '.join(seen.wrong)}."
    if seen.finished:
        return "The form has been received."
    return f"Already filled in: {', '.join(seen.filled) or 'nothing'}."
