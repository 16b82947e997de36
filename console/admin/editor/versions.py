"""A form's earlier versions, the way back to one, and its file."""

from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from console.admin.editor.changes import difference
from console.admin.urls import go_to
from console.authoring.saving import save_form
from voiceform.forms import FormError
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.saved_forms import Clash
from voiceform.store import form_saves
from voiceform.store.form_saves import digest

LISTED = 30
SAVED_BY = {
    "editor": "Saved in the editor",
    "designer": "Saved in the Designer",
    "fact": "A fact was added",
    "file": "From its file",
    "command": "Published by command",
    "restore": "An earlier version, brought back",
}
_NUMBER = "<int(min=1, max=999999999):number>"


def add_versions(console: Blueprint, runtime: Runtime) -> None:
    views = VersionViews(runtime)
    console.get("/forms/<form_id>/versions")(views.versions)
    console.get(f"/forms/<form_id>/versions/{_NUMBER}")(views.versions)
    console.post(f"/forms/<form_id>/versions/{_NUMBER}/restore")(views.restore)
    console.post("/forms/<form_id>/offline")(views.take_offline)
    console.get("/forms/<form_id>/file")(views.form_file)
    console.get(f"/forms/<form_id>/versions/{_NUMBER}/file")(views.form_file)


class VersionViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._forms = runtime, runtime.forms

    def versions(self, form_id: str, number: int | None = None, problem: str | None = None) -> str:
        latest = self._latest_text(form_id)
        with self._runtime.database.read() as db:
            newest = form_saves.latest(db, form_id)
            last = newest.number if newest else 0
            number = number or (last - 1 if newest and newest.text is None else last)
            if number > last:
                abort(404, "There is no such version.")
            chosen, before = (form_saves.get(db, form_id, each) for each in (number, number - 1))
            listed = form_saves.listing(db, form_id, LISTED, up_to=number + (last - number) % LISTED)
        form = self._forms.get(form_id)
        return render_template(
            "admin/editor/versions.html",
            form_id=form_id,
            form=form,
            latest=latest,
            base=digest(latest),
            newest=newest,
            listed=listed,
            chosen=chosen,
            before=before,
            zone=form.timezone if form else "UTC",
            saved_by=SAVED_BY,
            difference=difference,
            problem=problem,
        )

    def restore(self, form_id: str, number: int) -> ResponseReturnValue:
        self._latest_text(form_id)
        text = self._text(form_id, number)
        try:
            saved = save_form(self._forms, form_id, text, base=request.form["base"], by="restore")
        except Clash as clash:
            return self.versions(form_id, number, f"{clash} Look at the difference again."), 409
        except FormError as error:
            return self.versions(form_id, number, f"It has errors, so it cannot go live.\n{error}"), 422
        return go_to("versions", form_id=form_id, number=saved.number)

    def take_offline(self, form_id: str) -> ResponseReturnValue:
        self._latest_text(form_id)
        try:
            self._forms.save(form_id, None, request.form["base"], "editor")
        except Clash as clash:
            return self.versions(form_id, None, f"{clash} It is still served."), 409
        return go_to("versions", form_id=form_id)

    def form_file(self, form_id: str, number: int | None = None) -> Response:
        latest = self._latest_text(form_id)
        text = self._text(form_id, number) if number else latest or abort(404, "That form is offline.")
        name = f"{form_id}.yaml"
        return send_file(BytesIO(text.encode()), "application/yaml", as_attachment=True, download_name=name)

    def _latest_text(self, form_id: str) -> str | None:
        self._forms.refresh()
        if form_id not in self._forms.all_ids():
            abort(404, "There is no such form.")
        return self._forms.text(form_id)

    def _text(self, form_id: str, number: int) -> str:
        with self._runtime.database.read() as db:
            version = form_saves.get(db, form_id, number)
        return version.text if version and version.text else abort(404, "There is no such version.")
