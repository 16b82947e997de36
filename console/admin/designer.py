"""The Designer as a chat. Its steps run in the background, and the page asks until one is ready."""

import re
import secrets
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from agents.designer import SECONDS_PER_STEP, advance
from agents.interview import LONGEST_TEXT, Draft, Interview
from agents.loop import TimeLimit
from agents.model import Model
from console.admin.urls import go_to
from console.files import save
from voiceform.dialogue.agent_messages import Failed
from voiceform.errors import VoiceformError
from voiceform.forms import EXAMPLES, parse_form
from voiceform.forms.folder import OWN_FOLDER, form_files
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import designs
from voiceform.store.database import Db
from voiceform.store.designs import Design

_GRACE_SECONDS = 10  # this long after a step's deadline, its process must have died
_LISTED = 20
_FORM_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


def add_designer(console: Blueprint, runtime: Runtime, model: Model | None) -> None:
    views = DesignerViews(runtime, model)
    console.route("/designer", methods=["GET", "POST"])(views.designer)
    console.get("/designer/<design_id>")(views.design)
    console.post("/designer/<design_id>/reply")(views.reply)
    console.post("/designer/<design_id>/retry")(views.retry)
    console.post("/designer/<design_id>/save")(views.save_draft)
    console.post("/designer/<design_id>/discard")(views.discard)


class DesignerViews:
    def __init__(self, runtime: Runtime, model: Model | None) -> None:
        self._runtime = runtime
        self._model = model
        self._step_seconds = runtime.settings.stretched(SECONDS_PER_STEP)

    def designer(self) -> ResponseReturnValue:
        if request.method == "GET":
            return self._start_page()
        try:
            interview = Interview.begin(request.form["title"], request.form["purpose"])
        except VoiceformError as error:
            return self._start_page(str(error)), 400
        design_id = secrets.token_hex(6)
        with self._runtime.transactions.begin() as tx:
            self._hand_over(tx, design_id, interview)
        return go_to("design", design_id=design_id)

    def reply(self, design_id: str) -> ResponseReturnValue:
        try:
            with self._runtime.transactions.begin() as tx:
                _, interview = _load(tx.db, design_id, to_change=True)
                # A second click, or an old tab, must not answer a question that it has not seen.
                if interview.awaiting and _is_current(interview):
                    self._hand_over(tx, design_id, interview.with_reply(request.form["text"]))
        except VoiceformError as error:
            return self.design(design_id, str(error)), 400
        return go_to("design", design_id=design_id)

    def retry(self, design_id: str) -> ResponseReturnValue:
        with self._runtime.transactions.begin() as tx:
            design, interview = _load(tx.db, design_id, to_change=True)
            if not interview.awaiting and not design.is_thinking(tx.now):
                self._hand_over(tx, design_id, interview)
        return go_to("design", design_id=design_id)

    def save_draft(self, design_id: str) -> ResponseReturnValue:
        with self._runtime.database.read() as db:
            design, interview = _load(db, design_id)
        draft, form_id = interview.awaiting, request.form["name"].strip().lower()
        if not (isinstance(draft, Draft) and _is_current(interview)):
            return self.design(design_id, "The draft has changed. Look at it again before saving."), 409
        if not _FORM_ID.fullmatch(form_id):
            return self.design(design_id, "A form's name is up to 40 letters, digits and hyphens."), 400
        folder = self._folder()
        taken = next((path for id, path in form_files(folder).items() if id.lower() == form_id), None)
        if taken and request.form.get("replace") != taken.name:
            return self.design(design_id, taken=taken), 409
        # Beside a JSON file of the same name, it is the YAML that is served.
        path = taken.with_suffix(".yaml") if taken else folder / f"{form_id}.yaml"
        try:
            save(path, draft.yaml, force=taken is not None)
        except VoiceformError as error:
            return self.design(design_id, str(error)), 500
        with self._runtime.transactions.begin() as tx:
            _update(tx, design, saved_as=path.stem)
        return go_to("design", design_id=design_id)

    def discard(self, design_id: str) -> ResponseReturnValue:
        with self._runtime.transactions.begin() as tx:
            designs.delete(tx.db, design_id)
        return go_to("designer")

    def _hand_over(self, tx: Transaction, design_id: str, interview: Interview) -> None:
        """Store the owner's words, and only then ask the model."""
        given_up_at = tx.now + timedelta(seconds=self._step_seconds + _GRACE_SECONDS)
        design = Design(design_id, interview.model_dump_json(), tx.now, given_up_at)
        designs.put(tx.db, design)
        tx.afterwards.append(partial(self._runtime.workers.start, partial(self._think, design, interview)))

    def _think(self, design: Design, interview: Interview) -> None:
        budget = TimeLimit(self._step_seconds)
        result = (
            advance(interview, self._model, budget) if self._model else Failed("setup", "No model is set up.")
        )
        with self._runtime.transactions.begin() as tx:
            if isinstance(result, Failed):
                _update(tx, design, failure=result.reason)
            else:
                _update(tx, design, interview=result.model_dump_json())

    def _folder(self) -> Path:
        served = self._runtime.forms.path
        return OWN_FOLDER.absolute() if served.resolve() == EXAMPLES.resolve() else served

    def _start_page(self, problem: str | None = None) -> str:
        with self._runtime.database.read() as db:
            latest = designs.latest(db, _LISTED)
        return render_template(
            "admin/designer.html",
            has_model=self._model is not None,
            earlier=[(design, Interview.model_validate_json(design.interview)) for design in latest],
            problem=problem,
            longest=LONGEST_TEXT,
        )

    def design(self, design_id: str, problem: str | None = None, taken: Path | None = None) -> str:
        with self._runtime.database.read() as db:
            design, interview = _load(db, design_id)
        draft, now = interview.draft, self._runtime.clock()
        form = draft and parse_form(draft.yaml, interview.form_id)
        return render_template(
            "admin/design.html",
            design=design,
            interview=interview,
            form=form,
            context=form and form.context(form.languages[0], now),
            is_thinking=design.is_thinking(now),
            is_served=design.saved_as and self._runtime.forms.get(design.saved_as),
            folder=self._folder(),
            problem=problem,
            taken=taken,
            longest=LONGEST_TEXT,
        )


def _load(db: Db, design_id: str, *, to_change: bool = False) -> tuple[Design, Interview]:
    design = (designs.get_to_change if to_change else designs.get)(db, design_id)
    if design is None:
        abort(404, "There is no such interview. It may have been discarded.")
    return design, Interview.model_validate_json(design.interview)


def _is_current(interview: Interview) -> bool:
    return request.form.get("steps", type=int) == len(interview.steps)


def _update(tx: Transaction, design: Design, **changes: Any) -> None:
    """Does nothing if the interview has moved on, or been discarded, since it was read."""
    stored = designs.get_to_change(tx.db, design.id)
    if stored and stored.interview == design.interview:
        designs.put(tx.db, replace(stored, changed_at=tx.now, thinking_until=None, **changes))
