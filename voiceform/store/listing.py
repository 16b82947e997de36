"""Finding sessions for the owner, a page at a time."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from voiceform.store.database import Db
from voiceform.store.outbox import TROUBLED

PAGE = 50

View = Literal["all", "completed", "unfinished", "attention", "trials"]

# Why a session may need attention.
_MARKS = {
    "urgent": "urgent",
    "unresolved": "unresolved IS NOT NULL",
    "audit_problems": "json_array_length(audit, '$.report.problems') > 0",
    "audit_failed": "json_type(audit, '$.failure') = 'object'",
    "undelivered": f"+id IN (SELECT session_id FROM outbox WHERE status IN {TROUBLED})",
}
_MARKED = f"({' OR '.join(_MARKS.values())})"
# Someone who reports a gas leak and hangs up has given no answer, and must be seen all the same.
_WORTH_SEEING = f"(EXISTS (SELECT 1 FROM answers WHERE session_id = sessions.id) OR {_MARKED})"
_VIEWS: dict[View, str] = {
    "all": f"(status = 'completed' OR {_WORTH_SEEING})",
    "completed": "status = 'completed'",
    "unfinished": f"status != 'completed' AND {_WORTH_SEEING}",
    "attention": _MARKED,
    "trials": "true",
}
_NUMBER = re.compile(r"[\d\s+().-]+")


@dataclass(frozen=True)
class Query:
    view: View = "all"
    form_id: str | None = None
    mark: str | None = None
    search: str = ""
    before: str | None = None  # a page's `older` or `newer`, which new sessions do not shift
    after: str | None = None


@dataclass(frozen=True)
class Page:
    ids: list[str]  # newest first
    newer: str | None
    older: str | None


def find(db: Db, query: Query) -> Page:
    conditions = ["trial = :trial", _VIEWS[query.view], _MARKS.get(query.mark or "", "true")]
    values: dict[str, object] = {"trial": query.view == "trials", "form": query.form_id}
    if query.form_id:
        conditions.append("form_id = :form")
    if query.search:
        conditions.append(_matching(query.search, values))
    if edge := query.after or query.before:
        values["started"], _, values["id"] = edge.partition("_")
        conditions.append(f"(started_at, id) {'>' if query.after else '<'} (:started, :id)")
    order = "ASC" if query.after else "DESC"
    rows = db.execute(
        f"SELECT id, started_at || '_' || id FROM sessions WHERE {' AND '.join(conditions)}"
        f" ORDER BY started_at {order}, id {order} LIMIT {PAGE + 1}",
        values,
    ).fetchall()
    has_more, rows = len(rows) > PAGE, rows[:PAGE]
    if not rows:
        return Page([], None, None)
    if query.after:
        return Page([id for id, _ in reversed(rows)], rows[-1][1] if has_more else None, rows[0][1])
    return Page(
        [id for id, _ in rows], rows[0][1] if query.before else None, rows[-1][1] if has_more else None
    )


def marks(db: Db, ids: list[str]) -> dict[str, list[str]]:
    """Why each of these sessions needs attention, if it does."""
    rows = db.execute(
        f"SELECT id, {', '.join(_MARKS.values())} FROM sessions WHERE id IN ({', '.join('?' * len(ids))})",
        ids,
    )
    return {id: [mark for mark, holds in zip(_MARKS, row, strict=True) if holds] for id, *row in rows}


def form_versions(db: Db) -> dict[str, str]:
    """The latest version of every form that has been used, whether or not its file is still there."""
    rows = db.execute("SELECT form_id, version, max(rowid) FROM form_versions GROUP BY 1")
    return {form_id: version for form_id, version, _ in rows}


def _matching(search: str, values: dict[str, object]) -> str:
    search = unicodedata.normalize("NFKC", search)
    values |= {"search": search, "pattern": f"*{''.join(map(_either_case, search))}*"}
    in_answers, in_session = "value GLOB :pattern", "+id = :search OR unresolved GLOB :pattern"
    if _NUMBER.fullmatch(search) and (digits := re.sub(r"\D", "", search)):
        # A number is dialled with a leading zero that its stored form lacks.
        values |= {"reference": digits, "digits": digits.lstrip("0") or digits}
        in_answers += " OR instr(value, :digits)"
        in_session += " OR reference = :reference OR instr(number, :digits) OR instr(mobile, :digits)"
    return f"({in_session} OR +id IN (SELECT session_id FROM answers WHERE {in_answers}))"


def _either_case(character: str) -> str:
    """For GLOB, because LIKE knows the case of ASCII letters only."""
    cases = sorted({each for each in (character, character.lower(), character.upper()) if len(each) == 1})
    return f"[{''.join(cases)}]" if len(cases) > 1 or character in "*?[" else character
