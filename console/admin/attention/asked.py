"""What people keep asking, and adding a fact that answers it."""

from datetime import timedelta

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from console.admin.attention.groups import groups_of
from console.admin.urls import go_to
from console.authoring.facts import add_fact
from console.data.export import last_used
from voiceform.errors import VoiceformError
from voiceform.runtime.runtime import Runtime
from voiceform.store import remarks

DAYS = 90


def add_asked(console: Blueprint, runtime: Runtime) -> None:
    @console.get("/attention/asked")
    def asked(problem: str | None = None) -> str:
        now, view = runtime.clock(), "trials" if request.args.get("view") == "trials" else None
        served = runtime.forms.served()
        with runtime.database.read() as db:
            said = remarks.latest(db, now - timedelta(days=DAYS), trial=bool(view))
            forms = [served.get(id) or last_used(db, id) for id in sorted({each.form_id for each in said})]
        return render_template(
            "admin/attention/asked.html",
            forms=[
                (form, form.id in served, groups)
                for form in forms
                if form and (groups := groups_of(form, [each for each in said if each.form_id == form.id]))
            ],
            added=request.args.get("added"),
            problem=problem,
            sent=request.form,
            view=view,
            days=DAYS,
            now=now,
        )

    @console.post("/attention/asked")
    def answer_asked() -> ResponseReturnValue:
        sent = request.form
        try:
            add_fact(
                runtime.forms,
                sent["form"],
                name=sent["name"],
                about=sent["about"].splitlines(),
                say=sent["say"],
            )
        except VoiceformError as error:
            return asked(str(error)), 422
        return go_to("asked", view=request.args.get("view"), added=sent["form"])
