"""The owner's pages with 200,000 sessions, on each engine, against one plain read of every answer."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import psycopg

from benchmarks import history, report
from benchmarks.postgres import find_initdb, running_postgres
from benchmarks.scale import PASSWORD, booking_turn_seconds, signed_in
from benchmarks.servers import running
from tests.support.twilio_api import FakeTwilio
from voiceform.settings import Settings
from voiceform.store.engines import open_database

SESSIONS = 200_000
RUNS = 3
MOST_READS = 10  # that a page may cost

_TABLE = "/admin/forms/booking/results?"
_DOWNLOAD = "/admin/download?form=booking&format=csv&"
_PAGES = {
    "the table, with its count": _TABLE,
    "sorted by name": _TABLE + "sort=name",
    "with the unfinished, by guests": _TABLE + "view=all&sort=-party_size",
    "tomorrow's, by time": _TABLE + "day.is=tomorrow",
    "two filters that keep many": _TABLE + "party_size.from=6&seating.is=terrace",
    'search "tomorrow 7:30 PM"': _TABLE + "q=tomorrow 7:30 PM",
    'search "obrien jose"': _TABLE + "q=obrien jose",
    "search for a phone number": _TABLE + "q=(999) 100-0321",
    "search that finds half": _TABLE + "q=terrace",
    "download of tomorrow's": _DOWNLOAD + "day.is=tomorrow",
    "the list of every form's": "/admin",
    "its search that finds nothing": "/admin?q=nobody",
    "the queue, with its count": "/admin/attention",
}


def run(scratch: Path) -> bool:
    folder = scratch / "results"
    folder.mkdir()
    met = _on("SQLite", folder, str(folder / "voiceform.db"))
    if not find_initdb():
        print("\nPostgreSQL is not installed, so it was left out.")
        return met
    with running_postgres() as postgres:
        return _on("PostgreSQL", folder, postgres.url) and met


def _on(engine: str, folder: Path, db: str) -> bool:
    with FakeTwilio() as twilio:
        settings = twilio.environment | {"VOICEFORM_ADMIN_PASSWORD": PASSWORD, "VOICEFORM_DB": db}
        with running(folder, settings) as server:
            asyncio.run(booking_turn_seconds(server, 1))
        history.fill(db, SESSIONS, with_turns=False)
        if engine == "PostgreSQL":  # as autovacuum would have done over the years
            with psycopg.connect(db, autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")
        with running(folder, settings) as server, signed_in(server) as get:
            found = re.findall(r'role="status">([\d,]+) rows?<', get(_TABLE + "day.is=tomorrow").text)
            if found in ([], ["0"]):
                raise RuntimeError("The table found no bookings for tomorrow.")
            times = [
                [_read_every_answer(db), *(_seconds(partial(get, page)) for page in _PAGES.values())]
                for _ in range(RUNS)
            ]
            shown = _seconds(partial(get, _DOWNLOAD + "began.from=60 days ago&sort=name"))
            exported = _seconds(partial(get, _DOWNLOAD + "began.from=60 days ago&columns=all"))
    read, *pages = (median(column) for column in zip(*times, strict=True))
    report.heading(f"Results: {SESSIONS:,} sessions on {engine}", "time", "reads")
    report.row("one read of every answer", report.milliseconds(read), "1")
    for label, seconds in zip(_PAGES, pages, strict=True):
        report.row(label, report.milliseconds(seconds), f"{seconds / read:.1f}")
    report.row(
        "download of 60 days, as shown / as exported",
        f"{shown:.1f} / {exported:.1f} s",
        f"{shown / exported:.1f}",
    )
    slowest = max(pages) / read
    return report.target(
        "the slowest page, in reads", f"{slowest:.1f}", f"<= {MOST_READS}", slowest <= MOST_READS
    )


def _read_every_answer(db: str) -> float:
    with closing(open_database(Settings.isolated(db=db))) as database, database.read() as reading:
        sql = "SELECT count(*) FROM answers WHERE value LIKE '%nobody%'"
        return _seconds(lambda: reading.execute(sql).fetchall())


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
