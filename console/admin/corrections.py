"""The page on which the owner corrects one answer."""

from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from console.admin.sessions import record_or_404
from console.admin.urls import go_to
from voiceform.dialogue.inputs import MAX_WORDS, printable
from voiceform.runtime import corrections
from voiceform.runtime.corrections import MovedOn, WillNotDo
from voiceform.runtime.readout import OWNERS_LANGUAGE, Readout, owners_contexts
from voiceform.runtime.runtime import Runtime
from voiceform.store.records import Record


def add_corrections(console: Blueprint, runtime: Runtime) -> None:
    route = console.route(
        "/sessions/<session_id>/answers/<path>", methods=["GET", "POST"], endpoint="correct"
    )
    route(partial(_correct, runtime))


def _correct(runtime: Runtime, session_id: str, path: str) -> ResponseReturnValue:
    record, problem, status, typed = _record(runtime, session_id, path), None, 200, None
    if request.method == "POST":
        typed = [text for each in request.form.getlist("value") if (text := printable(each).strip())]
        removes = "remove" in request.form
        try:
            if any(len(text) > MAX_WORDS for text in typed):
                raise WillNotDo(f"An answer can have at most {MAX_WORDS:,} characters.")
            seen = request.form.get("seen", "")
            runtime.transactions.run(
                lambda tx: corrections.correct(tx, record.id, path, None if removes else typed, seen)
            )
            return go_to("session", session_id=record.id, _anchor=f"answer-{path}")
        except (WillNotDo, MovedOn) as error:
            problem, status = str(error), 409 if isinstance(error, MovedOn) else 422
        record = _record(runtime, session_id, path)
    field, answer = record.field_at(path), record.answers.get(path)
    contexts = owners_contexts(record.form, runtime.clock())
    menu, context = field.menu(contexts[-1].locale), contexts[0]
    if record.form.is_secret(path):
        typed = []
    elif typed is None and answer:
        typed = answer.value if isinstance(answer.value, list) else [field.to_entry(answer.value, context)]
    return render_template(
        "admin/correct.html",
        record=record,
        readout=Readout(record, OWNERS_LANGUAGE),
        path=path,
        field=field,
        answer=answer,
        options={
            item.value if isinstance(item.value, str) else field.unparse(item.value): item.label
            for item in menu
        },
        input=field.html_input(context),
        typed=typed or [],
        seen=corrections.stamp(record, path),
        problem=problem,
    ), status


def _record(runtime: Runtime, session_id: str, path: str) -> Record:
    with runtime.database.read() as db:
        record = record_or_404(db, session_id, runtime.clock())
    if not corrections.can_be_corrected(record, path):
        abort(
            404, "This session has no such answer to correct. After a change, a question may no longer apply."
        )
    return record
