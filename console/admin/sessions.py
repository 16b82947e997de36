"""Submissions and unfinished sessions: the list, each one's page, and downloads."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from itertools import chain
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from console.admin.attention.items import WorkItem
from console.admin.display import MARKS
from console.admin.urls import go_to, link
from console.data import photo_zip
from console.data.export import MEDIA_TYPES, NoSuchGroup, export, last_used, parse_since
from console.data.export.table import group_names
from console.data.transcript import deliveries, outcome_of, transcript
from voiceform.dialogue.inputs import printable
from voiceform.errors import VoiceformError
from voiceform.runtime.readout import Readout, by_entry
from voiceform.runtime.runtime import Runtime
from voiceform.store import agent_calls, attention, listing, outbox, owner_posts, submissions
from voiceform.store.database import Db
from voiceform.store.listing import Query, View
from voiceform.store.records import Record

LONGEST_SEARCH = 100

_VIEWS: dict[View, str] = {
    "all": "All",
    "attention": "Needs attention",
    "completed": "Submitted",
    "unfinished": "Unfinished",
    "trials": "Trials",
}


def add_sessions(console: Blueprint, runtime: Runtime) -> None:
    views = SessionViews(runtime)
    console.get("", strict_slashes=False)(views.sessions)
    console.route("/sessions/<session_id>", methods=["GET", "POST"])(views.session)
    console.post("/sessions/<session_id>/redeliver")(views.redeliver)
    console.get("/download")(views.download)


class SessionViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def sessions(self) -> str:
        query, now = _query(), self._runtime.clock()
        with self._runtime.database.read() as db:
            page = listing.find(db, query)
            records = [submissions.get(db, id, now) for id in page.ids]
            marks = attention.marks(db, page.ids)
            used = submissions.form_ids(db)
        return render_template(
            "admin/sessions.html",
            query=query,
            page=page,
            readouts=[Readout(record, "en-US") for record in records if record],
            marks=marks,
            views=_VIEWS,
            form_ids=sorted({*used, *self._runtime.forms.ids()}),
            is_first_visit=query == Query() and not records,
            varied=lambda **changes: _link_to(replace(query, **{"before": None, "after": None} | changes)),
            groups=group_names([form]) if (form := self._runtime.forms.get(query.form_id or "")) else [],
            longest=LONGEST_SEARCH,
        )

    def session(self, session_id: str) -> str:
        """A POST shows the sensitive values too, so that no link or history entry leads to them."""
        with self._runtime.database.read() as db:
            record = self._record(db, session_id)
            lines = transcript(db, record)
            calls = agent_calls.of_session(db, record.id)
            messages = deliveries(db, record)
            photos = photo_zip.photos_of(db, record)
            marks = attention.marks(db, [record.id])[record.id]
            work = WorkItem(db, record, attention.of_sessions(db, [record.id])[record.id])
            posts = owner_posts.of_session(db, record.id)
        reveal = request.method == "POST"
        calls_by_turn: dict[int, list[dict[str, Any]]] = defaultdict(list)
        for call in calls:
            calls_by_turn[call["turn_id"]].append(call)
        return render_template(
            "admin/session.html",
            record=record,
            readout=Readout(record, "en-US", reveal=reveal),
            reveal=reveal,
            work=work,
            now=self._runtime.clock(),
            posts=posts,
            outcome_of=outcome_of,
            by_entry=by_entry,
            marks=marks,
            lines=lines,
            calls=calls,
            calls_by_turn=calls_by_turn,
            deliveries=messages,
            photos=photos,
            troubled=outbox.TROUBLED,
        )

    def redeliver(self, session_id: str) -> ResponseReturnValue:
        message_id = request.form.get("message", 0, type=int)
        with self._runtime.database.read() as db:
            if message_id not in (each.id for each in outbox.of_session(db, session_id)):
                abort(404, "This session has no such message.")
        try:
            self._runtime.outbox.redeliver(message_id)
        except VoiceformError as error:
            abort(409, str(error))
        return go_to("session", session_id=session_id, _anchor="deliveries")

    def download(self) -> Response:
        runtime, form_id, format = self._runtime, request.args["form"], request.args["format"]
        with runtime.database.read() as db:
            form = runtime.forms.get(form_id) or last_used(db, form_id)
        if form is None or format not in MEDIA_TYPES:
            abort(404, "There is no such form or format.")
        selection = submissions.Selection(form_id, "partial" in request.args, _since(form.timezone))
        group = request.args.get("group") if format != "jsonl" else None
        try:
            pieces = export(runtime.database, selection, format, form, runtime.clock(), group)
        except NoSuchGroup as error:
            abort(404, str(error))
        media_type = MEDIA_TYPES[format]
        if "photos" in request.args:
            pieces = photo_zip.with_photos(runtime.database, selection, format, pieces, runtime.clock())
            format, media_type = "zip", photo_zip.MEDIA_TYPE
        name = quote(f"{form_id}{f'-{group}' if group else ''}-{runtime.clock():%Y-%m-%d}.{format}", safe="")
        disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        first = next(pieces, b"")  # a workbook is built now, while a failure can still be a page
        return Response(chain([first], pieces), content_type=media_type, headers=disposition)

    def _record(self, db: Db, session_id: str) -> Record:
        record = submissions.get(db, session_id, self._runtime.clock())
        if record is None:
            abort(404, "There is no such session. It may have been erased, or joined to an earlier one.")
        return record


def _query() -> Query:
    given = request.args.get
    return Query(
        view=next((view for view in _VIEWS if view == given("view")), "all"),
        form_id=given("form") or None,
        mark=given("mark") if given("mark") in MARKS else None,
        search=printable(given("q", "")).strip()[:LONGEST_SEARCH],
        before=given("before"),
        after=given("after"),
    )


def _link_to(query: Query) -> str:
    return link(
        "sessions",
        view=None if query.view == "all" else query.view,
        form=query.form_id,
        mark=query.mark,
        q=query.search or None,
        before=query.before,
        after=query.after,
    )


def _since(zone: str) -> datetime | None:
    try:
        return parse_since(text, zone) if (text := request.args.get("since")) else None
    except VoiceformError:
        abort(400, "Give the first day like 2027-03-05.")
