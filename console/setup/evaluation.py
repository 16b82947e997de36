"""The report of `voiceform evaluate`."""

from collections.abc import Sequence
from math import ceil
from statistics import median

from rich import get_console
from rich.table import Column, Table

from agents.evaluation import CaseMark, ReviewerCase, Trial
from agents.model import ROLES, Role
from console.terminal import say

_HEADINGS = ("Valid calls", "Right verdicts", "Wrong values", "Median", "Slowest")
_IN_A_TURN: tuple[Role, ...] = ("reviewer", "orchestrator", "quickcheck")  # a rejection takes all three


def print_trials(title: str, trials: Sequence[Trial]) -> None:
    if not trials:
        return
    table = Table("Agent", *(Column(heading, justify="right") for heading in _HEADINGS), box=None)
    for role in ROLES:
        if own := [trial for trial in trials if trial.case.agent == role]:
            table.add_row(role, *_figures(own, role))
        if by_rule := [trial.case.mark_rules() for trial in own if isinstance(trial.case, ReviewerCase)]:
            table.add_row("rules alone", "", _right(by_rule), _wrong_values(by_rule), style="dim")
    say(f"\n{title}", "bold")
    get_console().print(table)
    if wrong := [trial for trial in trials if not trial.mark.right]:
        say("\nWrong verdicts", style="bold")
        for trial in wrong:
            say(f"{trial.case.agent}: {trial.case.subject}")
            say(f"  wanted {trial.case.wanted}", "green")
            say(f"  got    {trial.mark.given}", "red")


def _figures(trials: Sequence[Trial], role: Role) -> list[str]:
    marks, seconds = [trial.mark for trial in trials], [trial.seconds for trial in trials]
    return [
        f"{sum(trial.valid_calls for trial in trials)} of {sum(len(trial.calls) for trial in trials)}",
        _right(marks),
        _wrong_values(marks) if role == "reviewer" else "",
        f"{median(seconds):.1f} s",
        f"{max(seconds):.1f} s",
    ]


def _right(marks: Sequence[CaseMark]) -> str:
    return f"{sum(mark.right for mark in marks)} of {len(marks)}"


def _wrong_values(marks: Sequence[CaseMark]) -> str:
    return str(sum(mark.wrong_value for mark in marks))


def print_wordings(trials: Sequence[Trial]) -> None:
    if worded := [trial for trial in trials if trial.case.agent == "orchestrator" and trial.mark.right]:
        say("\nIts questions. Any valid one counts as right above, so read them.", style="bold")
        for trial in worded:
            say(f"{trial.case.subject}: {trial.mark.given}")


def print_advice(trials: Sequence[Trial], turn_seconds: float) -> None:
    times = ([trial.seconds for trial in trials if trial.case.agent == role] for role in _IN_A_TURN)
    needed = ceil(sum(max(seconds, default=0) for seconds in times))
    if needed > turn_seconds:
        say(
            f"\nA turn could take {needed} s, but falls back after {turn_seconds:g} s. "
            "Raise VOICEFORM_TURN_SECONDS, or choose a faster model.",
            style="yellow",
        )
