"""How long the rules take to read an answer, and how that grows with the text."""

import timeit
from datetime import UTC, datetime
from pathlib import Path

from benchmarks import rate, report
from voiceform.forms import find_form, load_form
from voiceform.understand import read_answer

RAMBLE = "well I think it is probably going to be about four of us on Friday at half past seven but "


def run(scratch: Path) -> bool:
    form = load_form(find_form("booking", scratch))
    context = form.context("en-US", datetime.now(UTC))

    def seconds(text: str, index: int = 0) -> float:
        others = [field for field in form.fields if field is not form.fields[index]]
        return (
            min(timeit.repeat(lambda: read_answer(text, form.fields[index], others, context), number=10)) / 10
        )

    typical = [seconds(text, index) for index, text in enumerate(rate.SPOKEN[: len(form.fields)])]
    report.heading("Reading: the booking's answers, with every other field open")
    report.row("an answer", report.milliseconds(sum(typical) / len(typical)))
    growth = seconds(RAMBLE * 20) / seconds(RAMBLE * 2)
    return report.target("ten times the text costs", f"{growth:.1f} times", "about 10", growth <= 12)
