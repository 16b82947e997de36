"""Printing figures beside their targets."""

import math
from collections.abc import Sequence


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}")
    if columns:
        row("", *columns)


def row(label: str, *cells: object) -> None:
    print(f"  {label:<44}" + "".join(f"{cell!s:>14}" for cell in cells), flush=True)


def target(label: str, figure: str, wanted: str, met: bool) -> bool:
    row(label, figure, wanted, "met" if met else "MISSED")
    return met
