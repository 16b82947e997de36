"""Submissions and unfinished sessions: the list, and each one's page."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from console.admin import display
from console.admin.attention.items import WorkItem
from console.admin.display import MARKS
from console.admin.results.columns import columns_of, versions_of
from console.admin.results.search import LONGEST, read_search
from console.admin.urls import go_to, link
from console.data import photo_zip
from console.data.transcript import deliveries, outcome_of, transcript
from voiceform.dialogue.inputs import printable
from voiceform.errors import VoiceformError
from voiceform.runtime import corrections
from voiceform.runtime.readout import OWNERS_LANGUAGE, Readout, by_entry
from voiceform.runtime.runtime import Runtime
from voiceform.store import attention, derived, listing, outbox, owner_posts, submissions
from voiceform.store.database import Db
from voiceform.store.listing import Query, View
from voiceform.store.records import Record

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


class SessionViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def sessions(self) -> str:
        runtime, asked = self._runtime, _asked()
        now, served = runtime.clock(), runtime.forms.served()
        with runtime.database.read() as db:
            used = {
                id: served.get(id) or submissions.newest_version(db, id) for id in submissions.form_ids(db)
            }
            forms = {id: form for id, form in used.items() if form and asked["form"] in (None, id)}
            tables = [(form, columns_of(versions_of(db, form))) for form in forms.values() if asked["q"]]
        view: View = next((each for each in _VIEWS if each == asked["view"]), "all")
        query = Query(view, asked["form"], asked["mark"], read_search(asked["q"] or "", tables, now))
        if query.search.terms:
            derived.catch_up(runtime.database, query.form_id)
        with runtime.database.read() as db:
            page = listing.find(db, query, request.args.get("before"), request.args.get("after"))
            records, marks = submissions.of_ids(db, page.ids, now), attention.marks(db, page.ids)
        return render_template(
            "admin/sessions.html",
            query=query,
            asked=asked,
            page=page,
            readouts=[Readout(record, OWNERS_LANGUAGE) for record in records],
            marks=marks,
            views=_VIEWS,
            forms=forms,
            form_names=display.form_names(sorted({*used, *served}), served),
            is_first_visit=not (request.args or records),
            varied=lambda **changes: link("sessions", **asked | changes),
            longest=LONGEST,
        )

    def session(self, session_id: str) -> str:
        """A POST shows the sensitive values too, so that no link or history entry leads to them."""
        now = self._runtime.clock()
        with self._runtime.database.read() as db:
            record = record_or_404(db, session_id, now)
            lines = transcript(db, record)
            calls = submissions.agent_calls_of(db, record)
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
            readout=Readout(record, OWNERS_LANGUAGE, reveal=reveal),
            reveal=reveal,
            work=work,
            now=now,
            can_be_corrected=corrections.can_be_corrected,
            doubts=corrections.doubts(record, now),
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


def record_or_404(db: Db, session_id: str, now: datetime) -> Record:
    record = submissions.get(db, session_id, now)
    return record or abort(
        404, "There is no such session. It may have been erased, or joined to an earlier one."
    )


def _asked() -> dict[str, str | None]:
    """The list's parameters, less any that it does not know."""
    given = request.args.get
    return {
        "view": given("view") if given("view") in _VIEWS and given("view") != "all" else None,
        "form": given("form") or None,
        "mark": given("mark") if given("mark") in MARKS else None,
        "q": printable(given("q", "")).strip()[:LONGEST] or None,
    }
