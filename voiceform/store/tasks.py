"""Background work that is waiting or under way. A task's row goes when it is finished."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from voiceform.store.database import Db, first, insert, placeholders, scalar, select, typed, update


@dataclass(frozen=True)
class Task:
    kind: str
    key: str  # no two tasks of a kind have the same
    due_at: datetime
    payload: str = ""  # JSON
    session_id: str | None = None
    lane: str | None = None  # tasks of one kind and lane run one at a time
    waits_for: str | None = None  # it does not run while its session has a task of this kind
    deadline: datetime | None = None
    lease_until: datetime | None = None  # set while some process has it
    attempts: int = 0  # each claim counts one, which also tells a claim from the one before
    wakes: int = 0  # each `wake` and `hurry` counts one
    id: int = 0


_IS_FREE = "due_at <= :now AND (lease_until IS NULL OR :may_repeat AND lease_until <= :now)"
_OTHERS = "SELECT 1 FROM tasks AS other WHERE other.kind = task.kind AND other.lane = task.lane"
# If two processes start tasks of one lane at once, the unique index `tasks_running` refuses the second.
_NEXT = f"""
    SELECT id FROM tasks AS task
    WHERE kind = :kind AND {_IS_FREE} AND (deadline IS NULL OR deadline > :now)
        AND NOT EXISTS ({_OTHERS} AND other.lease_until IS NOT NULL AND other.id != task.id)
        AND (NOT :in_order OR lease_until IS NOT NULL OR NOT EXISTS ({_OTHERS} AND other.id < task.id))
        AND NOT EXISTS (SELECT 1 FROM tasks WHERE session_id = task.session_id AND kind = task.waits_for)
    ORDER BY due_at, id LIMIT 1
"""
_CLAIM = f"""
    UPDATE tasks SET lease_until = :until, attempts = attempts + 1
    WHERE id = ({_NEXT} {{skip_locked}}) AND {_IS_FREE} RETURNING *
"""
_OVERDUE = """
    SELECT * FROM tasks WHERE kind = :kind AND deadline <= :now AND (:may_repeat OR lease_until IS NULL)
    UNION SELECT * FROM tasks WHERE NOT :may_repeat AND kind = :kind AND lease_until <= :now
"""
_IS_OURS = "id = ? AND attempts = ?"


def add(db: Db, task: Task) -> Task | None:
    """None if there is one with this key already."""
    row = _row(task)
    added = insert(db, "tasks", row, "ON CONFLICT (kind, key) DO NOTHING RETURNING id")
    return Task(**row, id=added) if added else None


def wake(db: Db, task: Task) -> None:
    """Add it, or hurry the one with this key. As one statement, it cannot miss one that is being finished."""
    sooner = "CASE WHEN excluded.due_at < tasks.due_at THEN excluded.due_at ELSE tasks.due_at END"
    changes = f"due_at = {sooner}, wakes = tasks.wakes + 1"
    insert(db, "tasks", _row(task), f"ON CONFLICT (kind, key) DO UPDATE SET {changes}")


def has_next(db: Db, kind: str, now: datetime, **rules: bool) -> bool:
    return bool(scalar(db, _NEXT, {"kind": kind, "now": now, **rules}))


def ready_since(db: Db, kind: str, now: datetime, **rules: bool) -> datetime | None:
    """Since when the next task could have been claimed."""
    sql = f"SELECT coalesce(lease_until, due_at) FROM tasks WHERE id = ({_NEXT})"
    since = scalar(db, sql, {"kind": kind, "now": now, **rules})
    return typed(datetime, since) if since else None


def claim(db: Db, kind: str, now: datetime, until: datetime, **rules: bool) -> Task | None:
    """Take the task that has been due for longest. The `rules` are `may_repeat` and `in_order`."""
    sql = _CLAIM.format(skip_locked=db.dialect.skip_locked)
    return first(db, Task, sql, {"kind": kind, "now": now, "until": until, **rules})


def overdue(db: Db, kind: str, now: datetime, **rules: bool) -> list[Task]:
    """Those that will never be claimed: too late, or interrupted and not to be repeated."""
    return select(db, Task, _OVERDUE, {"kind": kind, "now": now, **rules})


def renew(db: Db, ids: list[int], until: datetime) -> None:
    update(
        db, "tasks", {"lease_until": until}, f"id IN ({placeholders(ids)}) AND lease_until IS NOT NULL", *ids
    )


def put_back(db: Db, task: Task, due_at: datetime, attempts: int) -> bool:
    changes = {"due_at": due_at, "lease_until": None, "attempts": attempts}
    return update(db, "tasks", changes, _IS_OURS, task.id, task.attempts)


def finish(db: Db, task: Task) -> bool:
    """False if it has been finished, cancelled or claimed again since: the result must then be dropped."""
    return bool(db.execute(f"DELETE FROM tasks WHERE {_IS_OURS}", [task.id, task.attempts]).rowcount)


def rest(db: Db, task: Task, until: datetime | None) -> bool:
    """Put it back until then, or with None finish it.

    False if it has been woken since it was claimed. It then stays due, as this run may have missed the news.
    """
    unwoken, values = f"{_IS_OURS} AND wakes = ?", (task.id, task.attempts, task.wakes)
    if until:
        rests = update(db, "tasks", {"due_at": until, "lease_until": None, "attempts": 0}, unwoken, *values)
    else:
        rests = bool(db.execute(f"DELETE FROM tasks WHERE {unwoken}", values).rowcount)
    if not rests:
        put_back(db, task, task.due_at, task.attempts)
    return rests


def exists(db: Db, kind: str, key: str) -> bool:
    return bool(scalar(db, "SELECT 1 FROM tasks WHERE kind = ? AND key = ?", [kind, key]))


def hurry(db: Db, kind: str, key: str, due_at: datetime) -> None:
    sql = """
        UPDATE tasks SET due_at = CASE WHEN :due < due_at THEN :due ELSE due_at END, wakes = wakes + 1
        WHERE kind = :kind AND key = :key
    """
    db.execute(sql, {"kind": kind, "key": key, "due": due_at})


def cancel(db: Db, kind: str, key: str) -> None:
    db.execute("DELETE FROM tasks WHERE kind = ? AND key = ?", [kind, key])


def earliest(db: Db, kinds: Iterable[str]) -> datetime | None:
    """When the next task of these kinds can be claimed."""
    sql = "SELECT coalesce(lease_until, due_at) FROM tasks WHERE kind = ? ORDER BY due_at LIMIT 1"
    found = (scalar(db, sql, [kind]) for kind in kinds)
    return min((typed(datetime, each) for each in found if each), default=None)


def has_lane(db: Db, kind: str, lane: str) -> bool:
    return bool(scalar(db, "SELECT 1 FROM tasks WHERE kind = ? AND lane = ? LIMIT 1", [kind, lane]))


def of_session(db: Db, session_id: str) -> list[Task]:
    return select(db, Task, "SELECT * FROM tasks WHERE session_id = ? ORDER BY id", [session_id])


def _row(task: Task) -> dict[str, Any]:
    return {column: value for column, value in vars(task).items() if column != "id"}
