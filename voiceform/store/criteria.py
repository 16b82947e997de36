"""What an owner asks of sessions' values, and its SQL: a search, a filter or an order."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from voiceform.fields import Scale, Value
from voiceform.forms import Path
from voiceform.store.database import Parameters, as_json

Presence = Literal["answered", "unanswered", "unresolved", "declined"]
OwnColumn = Literal["reference", "outcome", "started_at", "number"]

FEWEST_DIGITS = 4  # fewer are part of nearly every phone number
_WHOLE_NUMBER = 9  # digits, from which a leading zero is only for dialling
_BEGINS_A_NUMBER = tuple("-0123456789")


@dataclass(frozen=True)
class Source:
    """Where a column's values are stored."""

    scale: Scale
    paths: tuple[Path, ...] = ()  # several, for a field of a repeat group
    versions: tuple[str, ...] = ()  # of the form; other sessions count as having no value
    options: tuple[Value, ...] = ()  # in their order
    has_lists: bool = False  # of options
    is_derived: bool = False
    own: OwnColumn | None = None  # of `sessions`, in place of all those


class Meaning(NamedTuple):
    source: Source
    values: tuple[Value, ...]


@dataclass(frozen=True)
class SearchTerm:
    """A word that must be part of some value, unless a value is one of those that it means."""

    word: str  # as `searchable` gives it
    meanings: tuple[Meaning, ...] = ()


@dataclass(frozen=True)
class Search:
    terms: tuple[SearchTerm, ...] = ()
    hidden: tuple[Source, ...] = ()  # stored before they were marked sensitive


@dataclass(frozen=True)
class Filter:
    """In a repeat group, one entry must meet all of it."""

    source: Source
    low: Value | datetime | None = None
    high: Value | datetime | None = None
    among: tuple[Value, ...] = ()
    terms: tuple[SearchTerm, ...] = ()
    presence: Presence | None = None


class Order(NamedTuple):
    source: Source
    descending: bool = False


def found_by(search: Search, bind: Parameters, among: str = "") -> str:
    """An SQL condition on a row of `sessions`. Each table is read once, however many the terms are.

    `among` is a SELECT of the only ids that are worth reading.
    """
    in_sessions = [_in_a_session(term, bind) for term in search.terms]
    hits = [
        f"{_hits_in('answers', search, bind, among)} AND applies",
        _hits_in("derived", search, bind, among),
        f"SELECT id, {_flags(in_sessions)} FROM sessions WHERE ({' OR '.join(in_sessions)})",
    ]
    every = " AND ".join(f"count(t{at}) > 0" for at in range(len(search.terms)))
    return f"sessions.id IN (SELECT id FROM ({' UNION ALL '.join(hits)}) AS hits GROUP BY id HAVING {every})"


def kept_by(filter: Filter, bind: Parameters) -> str:
    """An SQL condition on a row of `sessions`."""
    source = filter.source
    if source.own:
        among = [f"{source.own} IN {bind.all(filter.among)}"] if filter.among else []
        return " AND ".join([*among, *_in_range(filter, source.own, bind)])
    tests = [*_in_range(filter, _key(source, "held", bind), bind)]
    tests += [f"({_in_a_value(term, bind)})" for term in filter.terms]
    if filter.among:
        tests.append(_is_any(source, "value", filter.among, bind))
    conditions = [_exists(source, tests, bind)] if tests or filter.presence == "answered" else []
    if filter.presence == "unanswered":
        conditions.append(f"NOT {_exists(source, [], bind)}")
    elif filter.presence in ("unresolved", "declined"):
        conditions.append(_holds_any(filter.presence, (f"{as_json(path)}:" for path in source.paths), bind))
    return " AND ".join(conditions)


def sorted_by(orders: Iterable[Order], bind: Parameters) -> tuple[str, list[str]]:
    """Joins to `sessions`, and the terms of an ORDER BY. Sessions with no value come last either way."""
    joins, terms = "", []
    for at, (source, descending) in enumerate(orders):
        held, way = f"by{at}", "DESC" if descending else "ASC"
        if source.own in ("started_at", "reference"):  # never null, which lets an index give the order
            terms.append(f"sessions.{source.own} {way}")
            continue
        if source.own:
            key = f"sessions.{source.own}"
        elif len(source.paths) == 1:
            joins += f" LEFT JOIN {_table(source)} AS {held} ON {_of_the_session(source, held, bind)}"
            key = _key(source, held, bind)
        else:
            first = f"{'max' if descending else 'min'}({_key(source, held, bind)})"
            entries = f"{_table(source)} AS {held} WHERE {_of_the_session(source, held, bind)}"
            key = f"(SELECT {first} FROM {entries})"
        terms.append(f"{key} {way} NULLS LAST")
    return joins, terms


def _hits_in(table: str, search: Search, bind: Parameters, among: str) -> str:
    """The values that pass any term. Only for those is the session looked up, which is the dear part."""
    where = f"({' OR '.join(_in_a_value(term, bind) for term in search.terms)})"
    if among:
        where += f" AND session_id IN ({among})"
    if search.hidden or any(term.meanings for term in search.terms):
        table, where = f"{table} CROSS JOIN sessions", f"{where} AND sessions.id = session_id"
    for source in search.hidden:
        where += (
            f" AND NOT (field IN {bind.all(source.paths)} AND form_version IN {bind.all(source.versions)})"
        )
    passed = _flags([_in_a_value(term, bind, by_version=True) for term in search.terms])
    return f"SELECT session_id AS id, {passed} FROM {table} WHERE {where}"


def _flags(tests: list[str]) -> str:
    """A column for each test, which is null where it fails."""
    return ", ".join(f"CASE WHEN {test} THEN 1 END AS t{at}" for at, test in enumerate(tests))


def _in_a_value(term: SearchTerm, bind: Parameters, *, by_version: bool = False) -> str:
    is_a_phone_number = len(term.word) >= _WHOLE_NUMBER and term.word.isdecimal()
    part = _pattern(term.word.lstrip("0") or term.word if is_a_phone_number else term.word)
    tests = [f"folded LIKE {bind(part)} ESCAPE '!'"]
    for source, values in (each for each in term.meanings if not each.source.own):
        held = _is_any(source, "value", values, bind)
        version = f" AND form_version IN {bind.all(source.versions)}" if by_version else ""
        tests.append(f"field IN {bind.all(source.paths)} AND {held}{version}")
    return " OR ".join(tests)


def _in_a_session(term: SearchTerm, bind: Parameters) -> str:
    tests = [f"id = {bind(term.word)}"]
    if len(digits := term.word.removeprefix("+")) >= FEWEST_DIGITS and digits.isdecimal():
        # A number is dialled with a leading zero that its stored form lacks.
        part = bind(_pattern(digits.lstrip("0") or digits))
        tests += [f"reference = {bind(digits)}", f"number LIKE {part}", f"mobile LIKE {part}"]
    if numbers := [number for source, values in term.meanings if source.own for number in values]:
        tests += [f"{column} IN {bind.all(numbers)}" for column in ("number", "mobile")]
    return " OR ".join(tests)


def _exists(source: Source, tests: list[str], bind: Parameters) -> str:
    where = " AND ".join([_of_the_session(source, "held", bind), *tests])
    return f"EXISTS (SELECT 1 FROM {_table(source)} AS held WHERE {where})"


def _table(source: Source) -> str:
    return "derived" if source.is_derived else "answers"


def _of_the_session(source: Source, held: str, bind: Parameters) -> str:
    counts = f"{held}.value IS NOT NULL" if source.is_derived else f"{held}.applies"
    return (
        f"{held}.session_id = sessions.id AND {held}.field IN {bind.all(source.paths)} AND {counts}"
        f" AND sessions.form_version IN {bind.all(source.versions)}"
    )


def _key(source: Source, held: str, bind: Parameters) -> str:
    """What a row's value is compared by. Values are stored as JSON."""
    value = f"{held}.value"
    if source.scale == "number":  # another version's field of this name may hold anything
        is_a_number = f"substr({value}, 1, 1) IN {_BEGINS_A_NUMBER}"
        return f"CASE WHEN {is_a_number} THEN CAST({value} AS DOUBLE PRECISION) END"
    if source.scale == "options":
        places = (
            f"WHEN {_is_any(source, value, [each], bind)} THEN {at}" for at, each in enumerate(source.options)
        )
        return f"CASE {' '.join(places)} WHEN {value} IS NOT NULL THEN {len(source.options)} END"
    return f"{held}.folded" if source.scale == "words" else value


def _in_range(filter: Filter, key: str, bind: Parameters) -> list[str]:
    ends = {
        test: as_json(end) if isinstance(end, str) else end
        for test, end in ((">=", filter.low), ("<=", filter.high))
        if end is not None
    }
    tests = [f"{key} {test} {bind(end)}" for test, end in ends.items()]
    crosses_midnight = filter.source.scale == "time" and len(ends) == 2 and str(filter.low) > str(filter.high)
    return [f"({' OR '.join(tests)})"] if crosses_midnight else tests


def _is_any(source: Source, column: str, values: Iterable[Value], bind: Parameters) -> str:
    stored = map(as_json, values)
    return _holds_any(column, stored, bind) if source.has_lists else f"{column} IN {bind.all(stored)}"


def _holds_any(column: str, parts: Iterable[str], bind: Parameters) -> str:
    """Not by LIKE, which one engine reads in any case."""
    return "(" + " OR ".join(f"replace({column}, {bind(part)}, '') != {column}" for part in parts) + ")"


def _pattern(word: str) -> str:
    return "%" + re.sub("[%_!]", r"!\g<0>", word) + "%"
