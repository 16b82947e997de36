"""Finding sessions for the owner, a page at a time."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from voiceform.store import answers, attention
from voiceform.store.database import Db

PAGE = 50

View = Literal["all", "completed", "unfinished", "attention", "trials"]

# Someone who reports a gas leak and hangs up has given no answer, and must be seen all the same.
_WORTH_SEEING = f"({answers.EXIST} OR {attention.is_marked()})"
_VIEWS: dict[View, str] = {
    "all": f"(status = 'completed' OR {_WORTH_SEEING})",
    "completed": "status = 'completed'",
    "unfinished": f"status != 'completed' AND {_WORTH_SEEING}",
    "attention": attention.is_open(),
    "trials": "true",
}
_RECENT = 5000
_FEWEST_DIGITS = 4  # fewer are part of nearly every phone number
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
class SessionPage:
    ids: list[str]  # newest first
    newer: str | None
    older: str | None


def find(db: Db, query: Query) -> SessionPage:
    conditions = ["trial = TRUE" if query.view == "trials" else "trial = FALSE", _VIEWS[query.view]]
    values: dict[str, object] = {"form": query.form_id}
    if query.form_id:
        conditions.append("form_id = :form")
    if query.mark:
        conditions.append(attention.is_open(query.mark))
    if query.search:
        conditions.insert(1, _matching(db, query.search, values))
    started, _, values["id"] = (query.after or query.before or "").partition("_")
    with suppress(ValueError, OverflowError):  # there is no edge, or it is not one of ours
        values["started"] = datetime.fromisoformat(started).astimezone(UTC)
        conditions.append(f"(started_at, id) {'>' if query.after else '<'} (:started, :id)")
    order = "ASC" if query.after else "DESC"
    rows = db.execute(
        "SELECT id, started_at || '_' || id FROM sessions"
        f" WHERE {' AND '.join(conditions)} ORDER BY started_at {order}, id {order} LIMIT {PAGE + 1}",
        values,
    ).fetchall()
    has_more, rows = len(rows) > PAGE, rows[:PAGE]
    if not rows:
        return SessionPage([], None, None)
    if query.after:
        return SessionPage([id for id, _ in reversed(rows)], rows[-1][1] if has_more else None, rows[0][1])
    return SessionPage(
        [id for id, _ in rows], rows[0][1] if query.before else None, rows[-1][1] if has_more else None
    )


def _matching(db: Db, search: str, values: dict[str, object]) -> str:
    search = unicodedata.normalize("NFKC", search)
    holds, pattern = db.dialect.contains(search)
    values |= {"search": search, "pattern": pattern}
    in_answer, in_session = f"value {holds}", f"id = :search OR unresolved {holds}"
    if _NUMBER.fullmatch(search) and len(digits := re.sub(r"\D", "", search)) >= _FEWEST_DIGITS:
        # A number is dialled with a leading zero that its stored form lacks.
        values |= {"reference": digits, "digits": f"%{digits.lstrip('0') or digits}%"}
        in_answer += " OR value LIKE :digits"
        in_session += " OR reference = :reference OR number LIKE :digits OR mobile LIKE :digits"
    # A common word fills the page from recent sessions. Only a rare one pays for reading every answer.
    return f"""({in_session} OR CASE
        WHEN started_at < (SELECT started_at FROM sessions ORDER BY 1 DESC LIMIT 1 OFFSET {_RECENT})
        THEN id IN (SELECT session_id FROM answers WHERE {in_answer})
        ELSE EXISTS (SELECT 1 FROM answers WHERE session_id = sessions.id AND ({in_answer}))
    END)"""
