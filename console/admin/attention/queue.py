"""The work queue's pages, and marking work as handled."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from console.admin import display
from console.admin.attention.items import WorkItem
from console.admin.urls import go_to
from voiceform.runtime.runtime import Runtime
from voiceform.store import attention, submissions
from voiceform.store.attention import QueueFilter, WorkCount
from voiceform.store.database import StoreError

PAGE = 25
OLD = timedelta(days=7)

_HANDLED_MARKS_SHOWN = 50
_MOST_IDS = 2000


def add_queue(console: Blueprint, runtime: Runtime) -> None:
    views = QueueViews(runtime)
    console.get("/attention")(views.attention)
    console.post("/attention")(views.handle)
    console.post("/sessions/<session_id>/handled")(views.handled)
    console.context_processor(lambda: {"waiting": views.waiting})


class QueueViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def waiting(self) -> WorkCount:
        """For the navigation, which the page that reports a database's failure has too."""
        with suppress(StoreError), self._runtime.database.read() as db:
            return attention.waiting(db)
        return WorkCount(0, 0)

    def attention(self) -> str:
        place, now = _place(), self._runtime.clock()
        kind = next((each for each in attention.KINDS if each == place.get("mark")), None)
        among = QueueFilter(place.get("view") == "trials", place.get("form"), kind)
        page = min(max(request.args.get("page", 1, type=int), 1), 1_000_000)
        with self._runtime.database.read() as db:
            if place.get("view") == "handled":
                ids, has_more = attention.handled_sessions(db, among, _HANDLED_MARKS_SHOWN), False
            else:
                found = attention.open_sessions(db, among, (page - 1) * PAGE, PAGE + 1)
                ids, has_more = found[:PAGE], len(found) > PAGE
            marks = attention.of_sessions(db, ids)
            items = [WorkItem(db, record, marks[record.id]) for record in submissions.of_ids(db, ids, now)]
            counts, form_ids = attention.counts(db, replace(among, kind=None)), submissions.form_ids(db)
        return render_template(
            "admin/attention/queue.html",
            items=items,
            place=place,
            page=page,
            has_more=has_more,
            counts=counts,
            form_names=display.form_names(form_ids, self._runtime.forms.served()),
            just_handled=_ids([request.args.get("handled", "")]),
            old=OLD.days,
            now=now,
        )

    def handle(self) -> ResponseReturnValue:
        """Then back to the same place in the queue, with the means to undo it."""
        handled, now = _ids(request.form.getlist("mark")), self._runtime.clock()
        with self._runtime.database.write() as db:
            attention.handle(db, handled, now)
            attention.reopen(db, _ids(request.form.getlist("reopen")))
        has_old = "old" in request.form
        while has_old:
            with self._runtime.database.write() as db:
                has_old = attention.handle_old(db, now - OLD, now)
        return go_to("attention", **_place(), handled=" ".join(map(str, handled)) or None)

    def handled(self, session_id: str) -> ResponseReturnValue:
        """From a session's page. A `mark` may also name a kind, and with none the session is work again."""
        given = request.form.getlist("mark")
        ids = _ids(given)
        with self._runtime.database.write() as db:
            marks = attention.of_sessions(db, [session_id])[session_id]
            if given:
                chosen = [mark.id for mark in marks if mark.id in ids or mark.kind in given]
                attention.handle(db, chosen, self._runtime.clock())
            else:
                attention.reopen(db, [mark.id for mark in marks])
        return go_to("session", session_id=session_id)


def _place() -> dict[str, str]:
    """Which part of the queue is being looked at."""
    given = {key: request.args.get(key, "") for key in ("view", "form", "mark", "page")}
    return {key: value for key, value in given.items() if value and value.isprintable()}


def _ids(texts: Iterable[str]) -> list[int]:
    words = [word for text in texts for word in text.split()]
    return [int(word) for word in words if word.isdecimal() and len(word) < 19][:_MOST_IDS]
