"""On PostgreSQL: the rate against a floor, from one server to two, and what a turn asks of the database."""

import asyncio
import itertools
import time
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import psycopg

from benchmarks import report
from benchmarks.line import PhoneLine
from benchmarks.postgres import PostgresProcess, find_initdb, running_postgres
from benchmarks.rate import CALLS, FLOOR, RUNS, SPOKEN, NewLine, check_bookings, rates, turns_a_second
from benchmarks.servers import ServerProcess, running
from tests.support.twilio_api import FakeTwilio

_TURNS = len(SPOKEN) + 2  # with the first webhook, and the choice of language
_IDLE_SECONDS = 5
_COSTS = {
    "statements, with BEGIN and COMMIT": "SELECT sum(calls) FROM pg_stat_statements",
    "bytes of write-ahead log": "SELECT pg_current_wal_insert_lsn() - '0/0'",
    "bytes of tables and indexes": "SELECT pg_database_size(current_database())",
}


class BalancedLine(PhoneLine):
    """Sends each webhook to the next server, as a balancer does that knows nothing of calls."""

    def __init__(self, servers: Sequence[ServerProcess], number: str) -> None:
        super().__init__(servers[0], number)
        self._lines = [PhoneLine(server, number) for server in servers]
        self._turn_about = itertools.islice(itertools.cycle(self._lines), int(number) % len(servers), None)

    async def post(self, url: str, parameters: dict[str, str]) -> str:
        return await next(self._turn_about).post(url, parameters)

    def close(self) -> None:
        for line in self._lines:
            line.close()


def run(scratch: Path) -> bool:
    if not find_initdb():
        report.heading("PostgreSQL: left out, since its server is not installed")
        return True
    with FakeTwilio() as twilio, running_postgres() as postgres, ExitStack() as stack:
        _count_statements(postgres)
        settings = twilio.environment | {"VOICEFORM_DB": postgres.url}
        servers = [stack.enter_context(running(scratch / name, settings)) for name in ("one", "two")]
        ways: dict[str, NewLine] = {
            "one server": partial(PhoneLine, servers[0]),
            "two, a call staying on one": lambda number: PhoneLine(servers[int(number) % 2], number),
            "two, taking turns": partial(BalancedLine, servers),
        }
        with running(scratch / "postgres-floor", settings, FLOOR) as floor:
            all_ways: list[NewLine] = [partial(PhoneLine, floor), *ways.values()]
            floor_rate, *own = rates([(each, SPOKEN) for each in all_ways])
        costs = [_costs(postgres, servers, each) for each in list(ways.values())[1:]]
        idle = _idle_statements(postgres) / len(servers)
        check_bookings(servers[0], CALLS * (len(ways) * (RUNS + 1) + len(costs)))

    report.heading(f"PostgreSQL: medians of {RUNS} interleaved runs", "a second", "of the floor", "of one")
    report.row("the floor", f"{floor_rate:.0f}")
    for label, rate in zip(ways, own, strict=True):
        report.row(label, f"{rate:.0f}", f"{rate / floor_rate:.0%}", f"{rate / own[0]:.2f}")
    report.heading("A turn, over whole calls on two servers", "staying", "taking turns")
    for label in costs[0]:
        report.row(label, *(f"{each[label]:,.1f}" for each in costs))
    report.row("an idle server's statements a second", f"{idle:.0f}")
    share = own[0] / floor_rate
    return report.target("one server's share of the floor's rate", f"{share:.0%}", ">= 50%", share >= 0.5)


def _count_statements(postgres: PostgresProcess) -> None:
    _ask(postgres, "CREATE EXTENSION pg_stat_statements")
    _ask(postgres, "ALTER SYSTEM SET shared_preload_libraries = 'pg_stat_statements'")
    postgres.stop("fast")
    postgres.start()


def _costs(postgres: PostgresProcess, servers: list[ServerProcess], new_line: NewLine) -> dict[str, float]:
    def totals() -> dict[str, float]:
        return {label: _ask(postgres, sql) for label, sql in _COSTS.items()} | {
            "bytes sent, HTTP and SQL together": int(
                Path("/sys/class/net/lo/statistics/tx_bytes").read_text()
            ),
            "the servers' processor, ms": 1000 * sum(each.processor_seconds() for each in servers),
            "the database's processor, ms": 1000 * postgres.processor_seconds(),
        }

    before = totals()
    asyncio.run(turns_a_second(new_line))
    return {label: (total - before[label]) / (CALLS * _TURNS) for label, total in totals().items()}


def _idle_statements(postgres: PostgresProcess) -> float:
    count = partial(_ask, postgres, _COSTS["statements, with BEGIN and COMMIT"])
    before = count()
    time.sleep(_IDLE_SECONDS)
    return (count() - before) / _IDLE_SECONDS


def _ask(postgres: PostgresProcess, sql: str) -> float:
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        cursor = connection.execute(sql.encode())
        return float(cursor.fetchall()[0][0]) if cursor.description else 0.0
