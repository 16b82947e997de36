"""Streamed calls beside <Gather>: the wait after the final transcript, and many calls in one process.

python -m benchmarks.stream [ROUNDS [LINES [PACE]]]

A size of 0 leaves that part out.
"""

import asyncio
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks import booking, report, stream_load, waiting
from benchmarks.line import fictional_number
from benchmarks.servers import ServerProcess, running
from benchmarks.streamed_line import StreamedLine
from tests.support.model_server import ModelServer
from tests.support.twilio_api import FakeTwilio

ROUNDS = 2  # of the twelve calls in `waiting`
MODEL_SECONDS = 0.7
# From the last partial transcript to the final, which is the Reviewer's head start. Twilio publishes no
# figure. The first is its shortest speechTimeout, and the targets are held to that one.
ENDS_OF_TURN = (0.6, 0.3)

_PROMPT_SECONDS = 2.0
_FIELDS = {
    "How many people": "party_size",
    "What day": "day",
    "What time": "time",
    "Where would": "seating",
    "Does anyone": "has_allergies",
    "Which foods": "allergies",
    "What name": "name",
}


@dataclass(frozen=True)
class TimedTurn:
    words: str
    wait: float


def run(
    scratch: Path, rounds: int = ROUNDS, lines: int = stream_load.LINES, pace: int = stream_load.PACE_SECONDS
) -> bool:
    is_quick = not rounds or _compare(scratch, rounds)
    return (not lines or stream_load.run(scratch, lines, pace)) and is_quick


def _compare(scratch: Path, rounds: int) -> bool:
    calls = rounds * len(waiting.CALLS)
    with ExitStack() as stack:
        twilio, models, kinds = stack.enter_context(FakeTwilio()), [], []
        for end_of_turn in (0, *ENDS_OF_TURN):  # a server each, so that all have the same load
            models.append(model := stack.enter_context(ModelServer(waiting.good_model, delay=MODEL_SECONDS)))
            settings = model.environment() | twilio.environment | (stream_load.STREAM if end_of_turn else {})
            kinds.append(
                (stack.enter_context(running(scratch / f"after-{end_of_turn}", settings)), end_of_turn)
            )
        runs = asyncio.run(_side_by_side(kinds, calls))
    reviews = [[each for each in model.requests if each.agent == "reviewer"] for model in models]
    needs_the_model = {each.data["exchange"][-1]["reply"] for each in reviews[0]}
    by_rules = [[each.wait for each in turns if each.words not in needs_the_model] for turns in runs]
    by_model = [[each.wait for each in turns if each.words in needs_the_model] for turns in runs]
    report.heading(
        f"Stream: from the final transcript to the reply, {calls} calls each, a model that takes 700 ms",
        "<Gather>",
        *(f"final +{each * 1000:.0f} ms" for each in ENDS_OF_TURN),
    )
    for label, waits in (("rule turns", by_rules), ("model turns", by_model)):
        report.row(label, *map(len, waits))
        report.row("  p50", *(report.milliseconds(median(each)) for each in waits))
        report.row("  p95", *(report.milliseconds(report.percentile(each, 0.95)) for each in waits))
    report.row("Reviewer calls per form", *(f"{len(each) / calls:.2f}" for each in reviews))
    rules, reviewed = (median(waits[1]) / median(waits[0]) for waits in (by_rules, by_model))
    return all(
        [
            report.target("a rule turn's median, stream / <Gather>", f"{rules:.2f}", "<= 1", rules <= 1),
            report.target(
                "a model turn's median, stream / <Gather>", f"{reviewed:.2f}", "<= 0.5", reviewed <= 0.5
            ),
        ]
    )


async def _side_by_side(kinds: Sequence[tuple[ServerProcess, float]], calls: int) -> list[list[TimedTurn]]:
    """All at once, so that each kind meets the same machine."""
    runs: list[list[TimedTurn]] = [[] for _ in kinds]
    async with asyncio.TaskGroup() as group:
        for index in range(calls):
            for kind, (server, end_of_turn) in enumerate(kinds):
                line = StreamedLine(server, fictional_number(index * len(kinds) + kind))
                line.end_of_turn = end_of_turn
                group.create_task(_call(line, index % len(waiting.CALLS), runs[kind]))
                await asyncio.sleep(0.4)  # so few at once that no turn waits for another
    return runs


async def _call(line: StreamedLine, index: int, turns: list[TimedTurn]) -> None:
    answers, awkward = waiting.CALLS[index]
    first_tries = dict([awkward] if awkward else [])
    await line.dial()
    for _ in range(3 * len(_FIELDS)):
        question = booking.question_in(line.heard)
        field = _FIELDS.get(question)
        words = first_tries.pop(field, answers[field])[0] if field else booking.REPLIES.get(question, "Yes.")
        speaking = 0 if line.is_streaming else len(words.split()) * line.word_seconds
        await asyncio.sleep(_PROMPT_SECONDS + speaking)
        turns.append(TimedTurn(words, await line.say(words)))
        if not line.is_open:
            break
    line.close()
    if "has been received" not in line.heard or line.failures:
        raise RuntimeError(f"Call {index} did not end in a booking on one line. It heard: {line.heard}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not run(Path(folder), *map(int, sys.argv[1:4])))
