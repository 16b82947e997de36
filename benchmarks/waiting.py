"""How long callers wait, and what the model costs: `auto` against `always`, with a 700 ms model."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Any

from agents.providers import estimated_cost
from benchmarks import booking, report
from benchmarks.line import fictional_number
from benchmarks.servers import PUBLIC_URL, ServerProcess, running
from tests.support.model_server import ModelServer, agreeable
from tests.support.twilio_api import FakeTwilio
from webhooks.simulator import Caller, OverHttp

DAY, ISO_DAY = booking.DAY_IN_WORDS, booking.DAY.isoformat()

# What is said, and what a good Reviewer makes of it. None is a rejection.
Said = tuple[str, str | None]
CLEAN: list[dict[str, Said]] = [
    {
        "party_size": ("Four.", "4"),
        "day": (f"{DAY}.", ISO_DAY),
        "time": ("Seven thirty.", "19:30"),
        "seating": ("Indoors.", "indoors"),
        "has_allergies": ("No.", "false"),
        "name": ("Maria Lopez.", "Maria Lopez"),
    },
    {
        "party_size": ("There will be six of us.", "6"),
        "day": (f"On {DAY}, please.", ISO_DAY),
        "time": ("At eight p.m.", "20:00"),
        "seating": ("Outside, please.", "terrace"),
        "has_allergies": ("Yes.", "true"),
        "allergies": ("Peanuts and shellfish.", "Peanuts and shellfish"),
        "name": ("My name is Tom Becker.", "Tom Becker"),
    },
]
# One awkward first answer each: two vague, two corrected and two off topic.
AWKWARD: list[tuple[str, Said]] = [
    ("party_size", ("Oh, a few of us.", None)),
    ("time", ("Sometime in the evening.", None)),
    ("party_size", ("Five, no sorry, four.", "4")),
    ("seating", ("Indoors, actually no, make it outside.", "terrace")),
    ("day", ("Do you have parking?", None)),
    ("time", ("Is the chef still the same one?", None)),
]
CALLS: list[tuple[dict[str, Said], tuple[str, Said] | None]] = [
    (CLEAN[index % 2], awkward) for index, slip in enumerate(AWKWARD) for awkward in (None, slip)
]
_ALL_SAID = [*(said for call in CLEAN for said in call.values()), *(said for _, said in AWKWARD)]
MEANINGS = {words.rstrip(".?"): value for words, value in _ALL_SAID}  # a partial transcript has no stop


@dataclass(frozen=True)
class Run:
    waits: list[float]
    slowest_webhook: float
    model_calls: float  # these three are per finished form
    prompt_bytes: float
    dollars: float


def run(scratch: Path) -> bool:
    auto, always = _measure(scratch, "auto"), _measure(scratch, "always")
    runs = (auto, always)
    report.heading(f"Waiting: {len(CALLS)} booking calls, a model that takes 700 ms", "auto", "always")
    report.row("median wait per turn", *(report.milliseconds(median(each.waits)) for each in runs))
    report.row("mean wait", *(report.milliseconds(mean(each.waits)) for each in runs))
    report.row("p95 wait", *(report.milliseconds(report.percentile(each.waits, 0.95)) for each in runs))
    report.row("model calls per form", *(f"{each.model_calls:.1f}" for each in runs))
    report.row("prompt size per form", *(f"{each.prompt_bytes / 1000:.1f} kB" for each in runs))
    report.row("estimated cost per form", *(f"${each.dollars:.4f}" for each in runs))
    shorter = median(always.waits) / median(auto.waits)
    waits, calls = mean(auto.waits) / mean(always.waits), auto.model_calls / always.model_calls
    slowest = max(each.slowest_webhook for each in runs)
    return all(
        [
            report.target("median wait, times shorter", f"{shorter:.0f}", ">= 100", shorter >= 100),
            report.target("mean wait, auto / always", f"{waits:.2f}", "<= 0.25", waits <= 0.25),
            report.target("model calls, auto / always", f"{calls:.2f}", "<= 0.25", calls <= 0.25),
            report.target("slowest webhook", report.milliseconds(slowest), "<= 4 s", slowest <= 4),
        ]
    )


def _measure(scratch: Path, mode: str) -> Run:
    with ModelServer(good_model, delay=0.7) as model, FakeTwilio() as twilio:
        settings = model.environment() | twilio.environment | {"VOICEFORM_AGENTS": mode}
        with running(scratch / mode, settings) as server, ThreadPoolExecutor(len(CALLS)) as pool:
            callers = list(pool.map(lambda index: _call(server, index), range(len(CALLS))))
        # The server has drained by now, so wording ahead of time and every audit are counted.
        with closing(sqlite3.connect(server.database)) as db:
            spent = db.execute("SELECT model, tokens_in, tokens_out FROM agent_calls").fetchall()
    return Run(
        waits=[wait for caller in callers for wait in caller.turns],
        slowest_webhook=max(timing.seconds for caller in callers for timing in caller.webhooks),
        model_calls=len(model.requests) / len(CALLS),
        prompt_bytes=sum(request.size for request in model.requests) / len(CALLS),
        dollars=sum(estimated_cost(*call) or 0 for call in spent) / len(CALLS),
    )


def _call(server: ServerProcess, index: int) -> Caller:
    answers, awkward = CALLS[index]
    first_tries = dict([awkward] if awkward else [])
    time.sleep(1 + index * 1.1)
    with closing(OverHttp(server.url, server.token, PUBLIC_URL)) as wire:
        caller = Caller(wire, "booking", number=fictional_number(index))
        caller.dial()
        caller.press("1")
        while (standing := caller.session()) and caller.on_the_line:
            field = standing.asking if standing.awaiting == "answer" else None
            caller.say(first_tries.pop(field, answers[field])[0] if field else "Yes.")
    if standing is None or standing.status != "completed" or set(standing.answers) != set(answers):
        raise RuntimeError(f"Call {index} did not end in a whole booking.")
    return caller


def good_model(request: Any) -> Any:
    if request.agent != "reviewer":
        return agreeable(request)
    field, reply = request.data["field"]["name"], request.data["exchange"][-1]["reply"]
    if (value := MEANINGS.get(reply.rstrip(".?"))) is None:
        return {"reject": {"feedback": "That gives no exact answer."}}
    return {"accept": {"answers": [{"field": field, "value": value, "quote": reply}]}}
