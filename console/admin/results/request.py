"""What a table's URL asks for: `?day.is=tomorrow&party_size.from=6&sort=time&q=jose`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, get_args
from zoneinfo import ZoneInfo

from console.admin.results.columns import Column
from console.admin.results.search import LONGEST, read_search, read_value
from voiceform.errors import VoiceformError
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.owner_files import did_you_mean
from voiceform.runtime.readout import owners_contexts
from voiceform.store.criteria import Filter, Order, Presence, Search

UrlParameters = Mapping[str, Sequence[str]]  # a URL's parameters, none of them blank

MOST_SORTS = 4
_TESTS = {"options": ("is",), "words": ("has",)}
_EXAMPLES = {"number": "4 or 12.5", "date": "tomorrow, December 26 or 2027-03-05", "time": "7:30 PM or 19:30"}
_DAYS_AHEAD = {"Today": ("is", "today"), "Tomorrow": ("is", "tomorrow"), "From today on": ("from", "today")}
_DAYS_PAST = {
    "Today": ("is", "today"),
    "Yesterday": ("is", "yesterday"),
    "Last 7 days": ("from", "6 days ago"),
}


class BadRequest(VoiceformError):
    pass


def tests_of(column: Column) -> tuple[str, ...]:
    """The ways in which a column can be filtered."""
    if column.is_secret or column.source.own in ("reference", "number"):
        return ()
    by_value = ("is", "from", "to") if column.has_range else _TESTS.get(column.source.scale, ())
    return by_value if column.source.own else (*by_value, "state")


class Applied(NamedTuple):
    """One parameter, as it was understood."""

    name: str
    words: str


class RequestReader:
    def __init__(self, form: Form, columns: Sequence[Column], now: datetime) -> None:
        self._form, self._columns, self._now = form, {each.key: each for each in columns}, now
        self._contexts = owners_contexts(form, now)
        self.applied: list[Applied] = []
        self.chosen: dict[str, tuple[Value, ...]] = {}  # options, by their column's key

    def filters(self, given: UrlParameters) -> tuple[Filter, ...]:
        filters: dict[str, Filter] = {}
        for name, texts in given.items():
            key, _, test = name.rpartition(".")
            column = self._column(key or name, "filter by")
            if test not in (tests := tests_of(column)):
                ways = ", ".join(f"{column.key}.{each}" for each in tests)
                raise BadRequest(
                    f"“{name[:LONGEST]}” is not a filter. "
                    + (f"Use {ways}." if ways else "Search for it instead.")
                )
            if max(map(len, texts)) > LONGEST:
                raise BadRequest(f"A filter can have at most {LONGEST} characters.")
            if test == "is" and {f"{key}.from", f"{key}.to"} & given.keys():
                raise BadRequest(f"{column.label}: give either “is”, or “from” and “to”.")
            key = column.key
            filters[key], words = self._narrowed(filters.get(key, Filter(column.source)), column, test, texts)
            self.applied.append(Applied(name, f"{column.label}: {words}"))
        return tuple(self._checked(each, self._columns[key]) for key, each in filters.items())

    def orders(self, sort: str, search: Search, filters: Sequence[Filter]) -> list[tuple[Column, Order]]:
        """Whoever asks for a day wants it in the order of time, so that is the default then."""
        columns = [each for each in self._columns.values() if each.can_be_sorted]
        if keys := sort.split(",") if sort else []:
            if len(keys) > MOST_SORTS:
                raise BadRequest(f"Sort by at most {MOST_SORTS} columns.")
            chosen = [(self._column(key.removeprefix("-"), "sort by"), key.startswith("-")) for key in keys]
        else:
            asked = {each.source for each in filters if each.low or each.high}
            asked |= {meaning.source for term in search.terms for meaning in term.meanings}
            dates = sorted(self._dates(), key=self._looks_ahead, reverse=True)
            chosen = [(each, False) for each in dates if each.source in asked][:1]
        if unfit := next((each for each, _ in chosen if not each.can_be_sorted), None):
            raise BadRequest(f"“{unfit.label}” cannot be sorted.")
        if chosen and chosen[-1][0].source.scale == "date" and not chosen[-1][0].source.own:
            day, descending = chosen[-1]
            after = columns[columns.index(day) :] + columns
            chosen += [(each, descending) for each in after if each.source.scale == "time"][:1]
        if all(each.source.own != "started_at" for each, _ in chosen):
            chosen += [(each, True) for each in columns if each.source.own == "started_at"]
        return [(each, Order(each.source, descending)) for each, descending in chosen]

    def shortcuts(self) -> dict[str, dict[str, str | None]]:
        """Changes to the URL, by the day of the booking or, with none, the day it was filled in."""
        day = next((each for each in self._dates() if self._looks_ahead(each)), None)
        key, ways = (
            (day.key, _DAYS_AHEAD) if day else (self._column("session:began", "filter by").key, _DAYS_PAST)
        )
        blank: dict[str, str | None] = dict.fromkeys(("sort", f"{key}.is", f"{key}.from", f"{key}.to"))
        return {label: blank | {f"{key}.{test}": words} for label, (test, words) in ways.items()}

    def _dates(self) -> list[Column]:
        return [
            each for each in self._columns.values() if each.source.scale == "date" and each.source.versions
        ]

    def _looks_ahead(self, day: Column) -> bool:
        tomorrow = self._contexts[0].now.date() + timedelta(1)
        return not (day.is_earlier or day.fields[0].problem(tomorrow.isoformat(), self._contexts[0]))

    def _column(self, key: str, purpose: str) -> Column:
        if (column := self._columns.get(key) or self._own(key)) is None:
            fix = did_you_mean(
                key[:LONGEST], self._columns, "The form may have changed since this link was made."
            )
            raise BadRequest(f"There is no column “{key[:LONGEST]}” to {purpose}. {fix}")
        if column.is_secret:
            raise BadRequest(f"“{column.label}” is sensitive, so there is no way to {purpose} it.")
        return column

    def _own(self, key: str) -> Column | None:
        """By the longer name that it has beside a field of its own name."""
        return next(
            (each for each in self._columns.values() if each.source.own and key == f"session:{each.key}"),
            None,
        )

    def _narrowed(
        self, filter: Filter, column: Column, test: str, texts: Sequence[str]
    ) -> tuple[Filter, str]:
        if test == "is" and not column.has_range:
            among = self.chosen[column.key] = tuple(
                dict.fromkeys(self._option(column, text) for text in texts)
            )
            return replace(filter, among=among), " or ".join(column.options()[each] for each in among)
        if len(texts) > 1:
            raise BadRequest(f"Give “{column.key}.{test}” only once.")
        if test == "has":
            terms = read_search(texts[0], [(self._form, [column])], self._now).terms
            return replace(filter, terms=terms, presence=filter.presence or "answered"), f"has “{texts[0]}”"
        if test == "state":
            if (presence := next((each for each in get_args(Presence) if each == texts[0]), None)) is None:
                raise BadRequest(f"“{column.key}.state” must be one of {', '.join(get_args(Presence))}.")
            return replace(filter, presence=presence), presence
        if (value := read_value(texts[0], column, self._contexts)) is None:
            example = _EXAMPLES[column.source.scale]
            raise BadRequest(f"{column.label}: “{texts[0]}” is not clear. Write it like {example}.")
        low, high = (filter.low if test == "to" else value), (filter.high if test == "from" else value)
        written = column.fields[0].written(value, self._contexts[-1])
        return replace(filter, low=low, high=high), written if test == "is" else f"{test} {written}"

    def _option(self, column: Column, text: str) -> Value:
        readings = (field.parse(text, context) for field in column.fields for context in self._contexts)
        for value in (text, *readings):
            one = value[0] if isinstance(value, list) and len(value) == 1 else value
            if not isinstance(one, list) and one in column.options():
                return one
        fix = did_you_mean(text, map(str, column.options()), "Choose one under Filter.")
        raise BadRequest(f"{column.label} has no option “{text}”. {fix}")

    def _checked(self, filter: Filter, column: Column) -> Filter:
        low, high = filter.low, filter.high
        if None not in (low, high) and column.source.scale != "time" and low > high:  # type: ignore[operator]
            raise BadRequest(f"{column.label}: “from” is past “to”, so nothing can match. Swap them.")
        if column.source.own != "started_at":
            return filter
        return replace(
            filter, low=low and self._moment(low, time.min), high=high and self._moment(high, time.max)
        )

    def _moment(self, day: object, at: time) -> datetime:
        # The first and last years leave no room for a change of zone.
        within = min(max(date.fromisoformat(str(day)), date(1000, 1, 1)), date(9000, 1, 1))
        return datetime.combine(within, at, ZoneInfo(self._form.timezone))
