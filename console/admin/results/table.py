"""A form's table, as a URL asks for it: its page, and the file that holds the same."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from console.admin import display
from console.admin.results.cells import ResultRow
from console.admin.results.columns import Column, adds_columns, columns_of, versions_of
from console.admin.results.request import BadRequest, RequestReader, UrlParameters, tests_of
from console.admin.results.search import LONGEST, read_search
from console.admin.urls import link
from console.data.export import last_used
from console.data.export.table import group_names
from voiceform.dialogue.inputs import printable
from voiceform.runtime.runtime import Runtime
from voiceform.store import derived, listing, submissions
from voiceform.store.criteria import Order
from voiceform.store.listing import Query, View

VIEWS: dict[View, str] = {
    "completed": "Submitted",
    "unfinished": "Unfinished",
    "all": "All",
    "trials": "Trials",
}

_NOT_FILTERS = ("q", "view", "mark", "sort", "page")
_MOST_VALUES = 200  # in a URL


def add_results(console: Blueprint, runtime: Runtime) -> None:
    @console.get("/forms/<form_id>/results")
    def results(form_id: str) -> ResponseReturnValue:
        table = ResultsTable(runtime, form_id, given_in_url())
        if not all(value for _, value in request.args.items(multi=True)):  # a form sends its blank inputs too
            return redirect(table.link(), 303)
        try:
            shown, status = table.page(), 200
        except BadRequest as error:
            shown, status = {"problem": str(error)}, 400
        return render_template(
            "admin/results.html", table=table, tests_of=tests_of, views=VIEWS, longest=LONGEST, **shown
        ), status


def given_in_url(*but: str) -> UrlParameters:
    given = {
        name: [text for each in values if (text := printable(each).strip())]
        for name, values in request.args.lists()
    }
    return {name: texts for name, texts in given.items() if texts and name not in but}


class ResultsTable:
    def __init__(self, runtime: Runtime, form_id: str, given: UrlParameters) -> None:
        self.given, self._database, self._now = given, runtime.database, runtime.clock()
        served = runtime.forms.get(form_id)
        with self._database.read() as db:
            self.form = served or last_used(db, form_id) or abort(404, "There is no such form.")
            versions = versions_of(db, self.form)
            if adds_columns(versions):
                used = listing.versions(db, form_id, self.view)
                versions[1:] = [each for each in versions[1:] if each.version in used]
        self.columns, self.groups = columns_of(versions), group_names(versions)
        self.reader = RequestReader(self.form, self.columns, self._now)

    def one(self, name: str) -> str:
        return self.given.get(name, [""])[-1]

    @property
    def view(self) -> View:
        """Most outcomes are not those of a submission."""
        key = "session:outcome" if "outcome" in self.form.paths_by_name else "outcome"
        by_outcome = f"{key}.is" in self.given
        views: tuple[View, ...] = (*VIEWS, "attention")
        return next(
            (each for each in views if each == self.one("view")), "all" if by_outcome else "completed"
        )

    def link(self, without: tuple[str, ...] = (), **changes: object) -> str:
        """The first page, unless another is named."""
        given = {name: texts for name, texts in self.given.items() if name not in (*without, "page")}
        query = urlencode(
            {name: each for name, each in (given | changes).items() if each}, doseq=True, safe=",:"
        )
        return link("results", form_id=self.form.id) + (query and f"?{query}")

    def page(self) -> dict[str, Any]:
        query, orders = self._request
        asked = self.one("page") or "1"
        if not (asked.isascii() and asked.isdecimal() and len(asked) < 10 and int(asked)):
            raise BadRequest("“page” must be a number from 1 up.")
        with self._database.read() as db:
            ids, count = listing.page_in_order(db, query, [each for _, each in orders], int(asked))
            if (number := min(int(asked), pages := -(-count // listing.PAGE) or 1)) < int(asked):
                ids, count = listing.page_in_order(db, query, [each for _, each in orders], number)
            rows = [ResultRow(each, self.form, self._now) for each in submissions.of_ids(db, ids, self._now)]
        first, order = orders[0]
        return {
            "rows": rows,
            "count": count,
            "page": number,
            "pages": pages,
            "sorted_by": first,
            "is_descending": order.descending,
        }

    def selection(self) -> submissions.Selection:
        """The rows of all pages."""
        query, orders = self._request
        with self._database.read() as db:
            ids = listing.in_order(db, query, [each for _, each in orders])
        return submissions.Selection(self.form.id, partial=True, trials=self.view == "trials", ids=ids)

    def rows(self, selection: submissions.Selection) -> Iterator[ResultRow]:
        for record in submissions.stream(self._database, selection, self._now):
            yield ResultRow(record, self.form, self._now)

    @cached_property
    def _request(self) -> tuple[Query, list[tuple[Column, Order]]]:
        if self.one("view") not in ("", self.view):
            raise BadRequest(f"“view” must be one of {', '.join(VIEWS)}.")
        if self.one("mark") not in ("", *display.MARKS):
            raise BadRequest(f"“mark” must be one of {', '.join(display.MARKS)}.")
        if len(self.one("q")) > LONGEST or sum(map(len, self.given.values())) > _MOST_VALUES:
            raise BadRequest(
                f"That is too much: a search takes {LONGEST} characters, and a link {_MOST_VALUES} values."
            )
        search = read_search(self.one("q"), [(self.form, self.columns)], self._now)
        filters = self.reader.filters(
            {name: each for name, each in self.given.items() if name not in _NOT_FILTERS}
        )
        orders = self.reader.orders(self.one("sort"), search, filters)
        if search.terms or filters or self.one("sort"):
            derived.catch_up(self._database, self.form.id)
        return Query(self.view, self.form.id, self.one("mark") or None, search, filters), orders
