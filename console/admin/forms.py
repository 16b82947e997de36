"""The forms that are served, and each one's figures."""

from datetime import timedelta

from flask import Blueprint, abort, render_template, request

from console.admin import charts
from console.data.export import last_used
from console.data.export.table import group_names
from voiceform.forms import EXAMPLES
from voiceform.runtime.runtime import Runtime
from voiceform.store import figures, quotas, submissions

PERIODS = (7, 30, 90, 365)  # days
USUAL_PERIOD = 30


def add_forms(console: Blueprint, runtime: Runtime) -> None:
    @console.get("/forms")
    def forms() -> str:
        since = runtime.clock() - timedelta(days=USUAL_PERIOD)
        runtime.forms.refresh()  # a save a moment ago may have gone to another server
        served = list(runtime.forms.served().values())
        with runtime.database.read() as db:
            finished = {form.id: figures.finished(db, form.id, since) for form in served}
            places = {form.id: quotas.of_form(db, form) for form in served}
            retired = [id for id in submissions.form_ids(db) if id not in finished]
        return render_template(
            "admin/forms.html",
            forms=served,
            finished=finished,
            places=places,
            retired=retired,
            offline=[
                id for id in runtime.forms.all_ids() if id not in finished and runtime.forms.standing(id)
            ],
            days=USUAL_PERIOD,
            most=figures.MOST_SESSIONS,
            folder=None if runtime.forms.path == EXAMPLES.absolute() else runtime.forms.path,
        )

    @console.get("/forms/<form_id>", endpoint="figures")
    def form_figures(form_id: str) -> str:
        now, days = runtime.clock(), request.args.get("days", type=int)
        days = days if days in PERIODS else USUAL_PERIOD
        served = runtime.forms.get(form_id)
        with runtime.database.read() as db:
            form = served or last_used(db, form_id)
            if form is None:
                abort(404, "There is no such form, or its file has errors.")
            found = figures.of_form(db, form_id, now - timedelta(days=days), now)
            places = quotas.of_form(db, form)
        return render_template(
            "admin/figures.html",
            form=form,
            is_served=served is not None,
            figures=found,
            charts=charts.of_form(form, found) | {"quotas": charts.of_quotas(places)},
            groups=group_names([form]),
            days=days,
            periods=PERIODS,
            most=figures.MOST_SESSIONS,
        )
