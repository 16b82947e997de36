"""The editor's page. All that it knows comes with the request, so any server can take the next one."""

from functools import cache

from flask import Blueprint, Response, abort, make_response, render_template, request
from flask.typing import ResponseReturnValue

from console.admin.editor.changes import combined, difference, marks_left
from console.admin.editor.draft_phone import allow_frames
from console.admin.editor.preview import FormPreview
from console.admin.urls import go_to
from console.authoring.check.report import CheckReport, check_text
from console.authoring.saving import id_for, save_form
from voiceform.errors import VoiceformError
from voiceform.forms import Form, FormError, load_form
from voiceform.forms.document import with_plain_lines
from voiceform.forms.folder import starters
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.saved_forms import Clash
from voiceform.store import form_versions
from voiceform.store.form_saves import FormSave, digest

MOST_CHARACTERS = 200_000  # it is checked at each pause in typing
TOO_LONG = f"The editor takes up to {MOST_CHARACTERS:,} characters. Shorten the form, or edit its file."
_MOST_BYTES = 10 * MOST_CHARACTERS  # the text and the one that it began as, at four bytes a character


def make_room_for_a_form() -> None:
    """It has to come after the check of the sign-in, and before the body is read."""
    if request.endpoint == "admin.edit":
        if (request.content_length or 0) > _MOST_BYTES:
            abort(413, TOO_LONG)
        request.max_content_length = request.max_form_memory_size = _MOST_BYTES


def add_editor(console: Blueprint, runtime: Runtime) -> None:
    @console.route("/forms/<form_id>/edit", methods=["GET", "POST"])
    def edit(form_id: str) -> Response:
        runtime.forms.refresh()
        editor = Editor(runtime, form_id)
        return editor.open() if request.method == "GET" else editor.act()

    @console.get("/new-form")
    def new_form() -> ResponseReturnValue:
        if "name" not in request.args:
            return _new_form_page()
        runtime.forms.refresh()
        try:
            form_id = id_for(runtime.forms, request.args["name"])
            if runtime.forms.text(form_id) is not None:
                raise VoiceformError(f"There is already a form named “{form_id}”. Choose another name.")
        except VoiceformError as error:
            return _new_form_page(str(error)), 400
        return go_to("edit", form_id=form_id, example=request.args.get("example", "booking"))


def _new_form_page(problem: str | None = None) -> str:
    return render_template("admin/editor/new.html", examples=_examples(), problem=problem)


@cache
def _examples() -> dict[str, Form]:
    return {name: load_form(path) for name, path in starters().items()}


class Editor:
    """One request's view of the page."""

    def __init__(self, runtime: Runtime, form_id: str) -> None:
        self._runtime, self._forms, self.form_id = runtime, runtime.forms, form_id
        try:
            if form_id not in self._forms.all_ids() and id_for(self._forms, form_id) != form_id:
                abort(404, "There is no such form.")
            self.latest = self._forms.text(form_id)
        except VoiceformError as error:
            abort(404, str(error))
        self.text = ""
        # What the changes were made to. A browser may alter the text, so its digest travels beside it.
        self.original, self.base = self.latest or "", digest(self.latest)
        self.saved: FormSave | None = None
        self.problem: str | None = None
        self.is_on_phone = False

    def open(self) -> Response:
        example = starters().get(request.args.get("example", ""))
        if self.latest is not None:
            self.text = self.latest
        elif example:
            self.text = example.read_text("utf-8")
        elif self.form_id in self._forms.all_ids():
            return make_response(go_to("versions", form_id=self.form_id))
        else:
            abort(404, "There is no such form.")
        return self._page()

    def act(self) -> Response:
        self.text, self.base = with_plain_lines(request.form["text"]), request.form["base"]
        self.original = with_plain_lines(request.form.get("original", ""))
        if len(self.text) > MOST_CHARACTERS:
            self.problem = TOO_LONG
            return self._page(413)
        match request.form.get("action", "save"):
            case "save":
                return self._save(self.base)
            case "save_over":
                return self._save(request.form["theirs"])
            case "combine":
                self._start_from(combined(self.original, self.text, self.latest or self.original))
            case "discard":
                self._start_from(self.text if self.latest is None else self.latest)
            case "use_file":
                self._start_from(self.file_text or self.text)
            case "try":
                self.is_on_phone = True
        return self._page()

    @property
    def has_clashed(self) -> bool:
        return self.base != digest(self.latest)

    @property
    def file_text(self) -> str | None:
        """This server's file, if a saved version overrides it."""
        file = self._forms.folder.file(self.form_id)
        return file.text if file and self._forms.differs(self.form_id) else None

    def _start_from(self, text: str) -> None:
        self.text, self.original, self.base = text, self.latest or "", digest(self.latest)

    def _save(self, base: str) -> Response:
        try:
            self.saved = save_form(self._forms, self.form_id, self.text, base=base, by="editor")
        except FormError:
            self.problem = "Nothing was saved, since the form has errors. Mend them, and save again."
            return self._page(422)
        except Clash:
            self._forms.refresh()
            self.latest = self._forms.text(self.form_id)
            self.problem = "Nothing was saved."
            return self._page(409)
        self.latest = self.text
        self._start_from(self.text)
        return self._page()

    def _page(self, status: int = 200) -> Response:
        if self.text == self.latest:  # whoever saved it, nothing is left to clash
            self._start_from(self.text)
        now, report = self._runtime.clock(), self._check()
        playable = report.file.form if report.file and not report.errors else None
        if playable and self.is_on_phone:
            with self._runtime.transactions.begin() as tx:
                form_versions.keep(tx.db, playable)
        page = render_template(
            "admin/editor/edit.html",
            editor=self,
            report=report,
            preview=report.file and FormPreview(report.file, request.form.get("language"), now),
            playable=playable,
            standing=self._forms.standing(self.form_id),
            folder=self._forms.folder,
            theirs=digest(self.latest),
            difference=difference,
        )
        return allow_frames(make_response(page, status))

    def _check(self) -> CheckReport:
        if len(self.text) > MOST_CHARACTERS:
            self.problem = TOO_LONG
            return CheckReport()
        if marks := list(marks_left(self.text)):
            return CheckReport(marks)
        return check_text(self.text, self.form_id, self._runtime.clock())
