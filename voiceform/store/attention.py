"""The owner's work queue: the marks that still hold, and which of them have been handled."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import get_args

from voiceform.store.database import Db, placeholders, select, update
from voiceform.store.marks import Kind, Mark
from voiceform.store.outbox import TROUBLED
from voiceform.store.unfinished import FINISHED_SINCE, IN_A_CAMPAIGN, PUT_THROUGH

KINDS: tuple[Kind, ...] = get_args(Kind)  # the most pressing first
CALL_BACKS = KINDS[1 : KINDS.index("unfinished") + 1]
# So that a backlog slows neither every page nor the queue itself.
MOST_COUNTED = 100
MOST_RANKED = 2000  # the latest marks, and as many urgent ones again

_LAPSES_WITHIN = timedelta(days=3)
_OPEN_BY_TIME = "handled_at IS NULL AND trial IN (FALSE, TRUE) AND raised_at"  # as its index has it
_MESSAGE = "SELECT 1 FROM outbox WHERE outbox.id = marks.message_id"
_FILLED_IN = "SELECT 1 FROM corrections WHERE session_id = sessions.id AND stood != 'answered'"
_CAME_BACK = """
    EXISTS (SELECT 1 FROM turns WHERE session_id = sessions.id AND id > marks.turn_id AND channel != 'voice')
    OR EXISTS (SELECT 1 FROM calls WHERE session_id = sessions.id AND started_at > marks.raised_at)
"""
# What puts itself right is no longer work. Marks of the other kinds hold for good.
_HOLDS = f"""CASE marks.kind
    WHEN 'unfinished' THEN outcome IS NULL AND NOT ({_CAME_BACK} OR {FINISHED_SINCE})
        AND NOT EXISTS ({PUT_THROUGH})
    WHEN 'unanswered' THEN NOT EXISTS ({PUT_THROUGH} AND id > marks.turn_id)
    WHEN 'unresolved' THEN (unresolved IS NOT NULL OR outcome = 'unresolved' AND NOT EXISTS ({_FILLED_IN}))
        AND (status = 'completed' OR NOT {FINISHED_SINCE})
    WHEN 'remarks' THEN remarks IS NOT NULL
    WHEN 'audit_problems' THEN audit_problems
    WHEN 'audit_failed' THEN audit_failure IS NOT NULL
    WHEN 'refused' THEN EXISTS ({_MESSAGE} AND cause = 'receiver_refused')
    WHEN 'not_taken' THEN EXISTS (
        {_MESSAGE} AND status != 'delivered' AND coalesce(cause, '') != 'receiver_refused'
    )
    WHEN 'undelivered' THEN EXISTS (
        {_MESSAGE} AND status IN {TROUBLED} AND NOT (purpose = 'invitation' AND {IN_A_CAMPAIGN})
    )
    ELSE TRUE
END"""
_OF_THE_SESSION = f"SELECT 1 FROM marks WHERE marks.session_id = sessions.id AND {_HOLDS}"
# On a row of `marks`. Unlike a join, this has both engines start from the marks, which are few.
_STILL_HOLDS = f"(SELECT {_HOLDS} FROM sessions WHERE sessions.id = marks.session_id) IS TRUE"


@dataclass(frozen=True)
class QueueFilter:
    trial: bool = False
    form_id: str | None = None
    kind: Kind | None = None


@dataclass(frozen=True)
class WorkCount:
    """Sessions, each counted up to `MOST_COUNTED`."""

    all: int
    urgent: int


def is_marked() -> str:
    """An SQL condition: the session has a mark, handled or not."""
    return f"EXISTS ({_OF_THE_SESSION})"


def is_open(mark: str | None = None) -> str:
    """An SQL condition: the session has a mark of this kind, or of any, that has not been handled."""
    kinds = ", ".join(f"'{kind}'" for kind in KINDS if mark in (None, kind))
    return f"EXISTS ({_OF_THE_SESSION} AND handled_at IS NULL AND marks.kind IN ({kinds}))"


def waiting(db: Db) -> WorkCount:
    def count(which: str) -> str:
        where = f"handled_at IS NULL AND trial = FALSE {which} AND {_STILL_HOLDS}"
        found = f"SELECT DISTINCT session_id FROM marks WHERE {where} ORDER BY 1 LIMIT {MOST_COUNTED}"
        return f"(SELECT count(*) FROM ({found}) AS found)"

    urgent = count("AND kind = 'urgent'")
    return WorkCount(*db.execute(f"SELECT {count('')}, {urgent}").fetchone())


def counts(db: Db, among: QueueFilter) -> dict[Kind, int]:
    """Sessions with an open mark of each kind."""
    sql = f"SELECT kind, count(DISTINCT session_id) FROM {_latest_open(among)} GROUP BY 1"
    return dict(db.execute(sql, vars(among)).fetchall())


def open_sessions(db: Db, among: QueueFilter, skip: int, limit: int) -> list[str]:
    """The urgent, those who await a call, the merely unfinished, and the rest. Of each, the latest first."""
    rank = f"""CASE
        WHEN kind = 'urgent' THEN 0 WHEN kind = 'unfinished' THEN 2 WHEN kind IN {CALL_BACKS} THEN 1 ELSE 3
    END"""
    sql = f"""
        SELECT session_id FROM {_latest_open(among)} GROUP BY 1
        ORDER BY min({rank}), max(raised_at) DESC, max(id) DESC LIMIT {limit:d} OFFSET {skip:d}
    """
    return [session_id for (session_id,) in db.execute(sql, vars(among)).fetchall()]


def handled_sessions(db: Db, among: QueueFilter, marks_read: int) -> list[str]:
    """Those of the marks that were handled last."""
    sql = f"""
        SELECT session_id FROM marks WHERE handled_at IS NOT NULL AND {_among(among)} AND {_STILL_HOLDS}
        ORDER BY handled_at DESC LIMIT {marks_read:d}
    """
    return list(dict.fromkeys(session_id for (session_id,) in db.execute(sql, vars(among)).fetchall()))


def of_sessions(db: Db, session_ids: list[str]) -> dict[str, list[Mark]]:
    """The marks that hold: the most pressing kind first, and of one kind the earliest."""
    sql = f"SELECT * FROM marks WHERE session_id IN ({placeholders(session_ids)}) AND {_STILL_HOLDS}"
    found: dict[str, list[Mark]] = {session_id: [] for session_id in session_ids}
    for mark in sorted(select(db, Mark, sql, session_ids), key=lambda one: (KINDS.index(one.kind), one.id)):
        found[mark.session_id].append(mark)
    return found


def marks(db: Db, session_ids: list[str]) -> dict[str, dict[str, bool]]:
    """The kinds of mark that each session has, and whether all of that kind have been handled."""
    return {
        session_id: {one.kind: all(each.handled_at for each in its if each.kind == one.kind) for one in its}
        for session_id, its in of_sessions(db, session_ids).items()
    }


def handle(db: Db, mark_ids: Collection[int], now: datetime) -> None:
    """Only the marks that the owner was shown, so that nothing which has happened since is hidden."""
    update(
        db,
        "marks",
        {"handled_at": now},
        f"id IN ({placeholders(mark_ids)}) AND handled_at IS NULL",
        *mark_ids,
    )


def handle_old(db: Db, before: datetime, now: datetime) -> bool:
    """Clear some of a backlog, but nothing urgent. False once none is left."""
    old = f"SELECT id FROM marks WHERE {_OPEN_BY_TIME} < ? AND kind != 'urgent' LIMIT {MOST_RANKED}"
    return update(db, "marks", {"handled_at": now}, f"id IN ({old})", before)


def reopen(db: Db, mark_ids: Collection[int]) -> None:
    update(db, "marks", {"handled_at": None}, f"id IN ({placeholders(mark_ids)})", *mark_ids)


def delete_lapsed(db: Db, now: datetime) -> None:
    """So that counting never has to read past them. Few lapse once they are some days old."""
    sql = f"DELETE FROM marks WHERE {_OPEN_BY_TIME} > ? AND NOT ({_STILL_HOLDS})"
    db.execute(sql, [now - _LAPSES_WITHIN])


def _latest_open(among: QueueFilter) -> str:
    """A table to select from, with its WHERE."""
    where, latest = f"handled_at IS NULL AND {_among(among)}", f"ORDER BY raised_at DESC LIMIT {MOST_RANKED}"
    return f"""(
        SELECT * FROM (SELECT * FROM marks WHERE {where} AND kind = 'urgent' {latest}) AS urgent
        UNION ALL SELECT * FROM (SELECT * FROM marks WHERE {where} AND kind != 'urgent' {latest}) AS others
    ) AS marks WHERE {_STILL_HOLDS}"""


def _among(among: QueueFilter) -> str:
    given = [column for column in ("form_id", "kind") if vars(among)[column]]
    return " AND ".join([f"trial = {among.trial}", *(f"{column} = :{column}" for column in given)])
