"""Finding sessions for the owner: the list of every form's, and one form's table."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from voiceform.store import answers, attention, criteria
from voiceform.store.criteria import Filter, Order, Search
from voiceform.store.database import Db, Parameters, scalar, typed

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


@dataclass(frozen=True)
class Query:
    view: View = "all"
    form_id: str | None = None
    mark: str | None = None
    search: Search = field(default_factory=Search)
    filters: tuple[Filter, ...] = ()


@dataclass(frozen=True)
class SessionPage:
    ids: list[str]  # newest first
    newer: str | None
    older: str | None


def find(db: Db, query: Query, before: str | None = None, after: str | None = None) -> SessionPage:
    """`before` is a page's `older`, and `after` its `newer`. New sessions shift neither."""
    # A common word fills the page from recent sessions. Only a rare one pays for reading every answer.
    recent = f"SELECT id FROM sessions ORDER BY started_at DESC, id DESC LIMIT {_RECENT}"
    found = _past_an_edge(db, query, before, None, recent) if query.search.terms and not after else []
    if len(found) <= PAGE:
        found = _past_an_edge(db, query, before, after)
    has_more, ids = len(found) > PAGE, [id for id, _ in found[:PAGE]]
    edges = [f"{typed(datetime, started).isoformat()}_{id}" for id, started in found[:PAGE]]
    if not ids:
        return SessionPage([], None, None)
    if after:
        return SessionPage(ids[::-1], edges[-1] if has_more else None, edges[0])
    return SessionPage(ids, edges[0] if before else None, edges[-1] if has_more else None)


def in_order(db: Db, query: Query, orders: Sequence[Order], limit: int | None = None) -> list[str]:
    bind = Parameters()
    joins, terms = criteria.sorted_by(orders, bind)
    if query.filters:  # keeps SQLite off the index by time: answers are far quicker read in their own order
        terms.insert(0, "sessions.id IS NULL")
    way = "DESC" if orders[-1].descending else "ASC"
    sql = (
        f"SELECT sessions.id FROM (SELECT * FROM sessions WHERE {_where(query, bind)}) AS sessions {joins}"
        f" ORDER BY {', '.join(terms)}, sessions.id {way}{f' LIMIT {limit:d}' if limit else ''}"
    )
    return [id for (id,) in db.execute(sql, bind).fetchall()]


def page_in_order(db: Db, query: Query, orders: Sequence[Order], page: int) -> tuple[list[str], int]:
    """The ids on a page, counting from 1, and how many there are on all."""
    if query.search.terms or query.filters:  # finding them is the dear part, so it is done once
        ids = in_order(db, query, orders)
        return ids[(page - 1) * PAGE : page * PAGE], len(ids)
    bind = Parameters()
    count = scalar(db, f"SELECT count(*) FROM sessions WHERE {_where(query, bind)}", bind)
    return in_order(db, query, orders, page * PAGE)[(page - 1) * PAGE :], count


def versions(db: Db, form_id: str, view: View) -> set[str]:
    """Those that the view's sessions may have used."""
    only = "AND status = 'completed'" if view == "completed" else ""
    sql = f"SELECT DISTINCT form_version FROM sessions WHERE form_id = ? AND trial = ? {only}"
    return {version for (version,) in db.execute(sql, [form_id, view == "trials"]).fetchall()}


def _past_an_edge(
    db: Db, query: Query, before: str | None, after: str | None, among: str = ""
) -> list[tuple[str, object]]:
    bind = Parameters()
    where, (started, _, id) = _where(query, bind, among), (after or before or "").partition("_")
    with suppress(ValueError, OverflowError):  # there is no edge, or it is not one of ours
        edge = datetime.fromisoformat(started).astimezone(UTC)
        where += f" AND (started_at, id) {'>' if after else '<'} ({bind(edge)}, {bind(id)})"
    way = "ASC" if after else "DESC"
    sql = f"SELECT id, started_at FROM sessions WHERE {where} ORDER BY started_at {way}, id {way}"
    return list(db.execute(f"{sql} LIMIT {PAGE + 1}", bind).fetchall())


def _where(query: Query, bind: Parameters, among: str = "") -> str:
    conditions = ["trial = TRUE" if query.view == "trials" else "trial = FALSE"]
    if query.form_id:
        conditions.append(f"form_id = {bind(query.form_id)}")
    if query.search.terms:
        conditions.append(criteria.found_by(query.search, bind, among))
    conditions += [criteria.kept_by(each, bind) for each in query.filters]
    # A wrong number has an outcome and nothing else.
    if not (query.view == "all" and any(each.source.own == "outcome" for each in query.filters)):
        conditions.append(_VIEWS[query.view])
    if query.mark:
        conditions.append(attention.is_open(query.mark))
    return " AND ".join(conditions)
