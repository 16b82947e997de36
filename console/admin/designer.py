"""The Designer as a chat. Each step is a task, and the page asks until one is ready."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from agents.designer import SECONDS_PER_STEP, advance
from agents.interview import LONGEST_TEXT, Draft, Interview, InterviewStep, OwnerSaid
from agents.loop import TimeLimit
from agents.model import Model
from console.admin.editor.preview import FormPreview
from console.admin.urls import go_to
from console.authoring.saving import id_for, save_form
from voiceform.dialogue.agent_messages import Failed
from voiceform.errors import VoiceformError
from voiceform.forms import FormError, FormFile
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.saved_forms import Clash
from voiceform.runtime.tasks import TaskKind
from voiceform.runtime.transactions import Transaction
from voiceform.store import designs, tasks
from voiceform.store.database import Db
from voiceform.store.designs import Design
from voiceform.store.form_saves import digest
from voiceform.store.tasks import Task

_STEP = "design"
_LEASE = timedelta(seconds=5)  # so soon after a server stops, another takes its step over
_GRACE_SECONDS = 10
_LISTED = 20
_MOVED_ON = "The interview had moved on in another tab, so your reply was not sent. It is still in the box."


def add_designer(console: Blueprint, runtime: Runtime, model: Model | None) -> None:
    views = DesignerViews(runtime, model)
    runtime.tasks.define(TaskKind(_STEP, views.think, _LEASE, at_once=4, is_awaited=True))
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
            self._hand_over(tx, Design(design_id, "", tx.now), interview)
        return go_to("design", design_id=design_id)

    def reply(self, design_id: str) -> ResponseReturnValue:
        text, seen = request.form["text"], _steps_seen()
        try:
            with self._runtime.transactions.begin() as tx:
                design, interview = _load(tx.db, design_id, to_change=True)
                if interview.steps[seen : seen + 1] != (OwnerSaid(text=text.strip()),):  # not a second click
                    if not (interview.awaiting and seen == len(interview.steps)):
                        raise Clash(_MOVED_ON)  # an old tab must not answer a question that it has not seen
                    self._hand_over(tx, design, interview.with_reply(text))
        except VoiceformError as error:
            return self.design(design_id, str(error)), 409 if isinstance(error, Clash) else 400
        return go_to("design", design_id=design_id)

    def retry(self, design_id: str) -> ResponseReturnValue:
        with self._runtime.transactions.begin() as tx:
            design, interview = _load(tx.db, design_id, to_change=True)
            if not interview.awaiting and not design.is_thinking(tx.now):
                self._hand_over(tx, design, interview)
        return go_to("design", design_id=design_id)

    def save_draft(self, design_id: str) -> ResponseReturnValue:
        """The latest draft, whatever the Designer has asked or failed to do since."""
        with self._runtime.database.read() as db:
            design, interview = _load(db, design_id)
        forms, drafts = self._runtime.forms, _drafts(interview.steps)
        if not drafts or drafts != _drafts(interview.steps[: _steps_seen()]):
            return self.design(design_id, "The draft has changed. Look at it again before saving."), 409
        forms.refresh()
        try:
            form_id = id_for(forms, request.form["name"])
            live = forms.text(form_id)
            # Only what this interview saved itself is replaced unasked.
            is_ours = live is None or (form_id == design.saved_as and live in drafts) or live == drafts[-1]
            is_agreed = request.form.get("replace") == f"{form_id}.yaml"
            if not (is_ours or (is_agreed and request.form.get("base", digest(live)) == digest(live))):
                return self.design(design_id, taken=form_id), 409
            save_form(forms, form_id, drafts[-1], base=digest(live), by="designer")
        except FormError as error:
            causes = " ".join(problem.message for problem in error.problems)
            return self.design(design_id, f"Not saved. Ask the Designer to mend this: {causes}"), 422
        except VoiceformError as error:
            return self.design(design_id, str(error)), 400
        with self._runtime.transactions.begin() as tx:
            if stored := designs.get_to_change(tx.db, design_id):
                designs.put(tx.db, replace(stored, changed_at=tx.now, saved_as=form_id))
        return go_to("design", design_id=design_id)

    def discard(self, design_id: str) -> ResponseReturnValue:
        with self._runtime.transactions.begin() as tx:
            designs.delete(tx.db, design_id)
            tasks.cancel(tx.db, _STEP, design_id)
        return go_to("designer")

    def _hand_over(self, tx: Transaction, design: Design, interview: Interview) -> None:
        """Store the owner's words, and only then ask the model."""
        deadline = tx.now + timedelta(seconds=self._step_seconds + _GRACE_SECONDS)
        changes: dict[str, Any] = {"interview": interview.model_dump_json(), "failure": None}
        designs.put(tx.db, replace(design, changed_at=tx.now, thinking_until=deadline, **changes))
        tasks.cancel(tx.db, _STEP, design.id)
        self._runtime.tasks.add(tx, Task(_STEP, design.id, tx.now, deadline=deadline))

    def think(self, task: Task) -> None:
        with self._runtime.transactions.read() as tx:
            design = designs.get(tx.db, task.key)
        result: Interview | Failed = Failed("setup", "No model is set up.")
        if design and self._model and task.deadline:
            budget = TimeLimit(min(self._step_seconds, (task.deadline - tx.now).total_seconds()))
            result = advance(Interview.model_validate_json(design.interview), self._model, budget)
        with self._runtime.transactions.begin() as tx:
            design = designs.get_to_change(tx.db, task.key)
            if tasks.finish(tx.db, task) and design:
                design = replace(design, changed_at=tx.now, thinking_until=None)
                if isinstance(result, Failed):
                    designs.put(tx.db, replace(design, failure=result.reason))
                else:
                    designs.put(tx.db, replace(design, interview=result.model_dump_json()))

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

    def design(self, design_id: str, problem: str | None = None, taken: str | None = None) -> str:
        with self._runtime.database.read() as db:
            design, interview = _load(db, design_id)
        forms, draft, now = self._runtime.forms, interview.draft, self._runtime.clock()
        forms.refresh()
        return render_template(
            "admin/design.html",
            design=design,
            interview=interview,
            preview=draft and FormPreview(FormFile.parse(draft.yaml, interview.form_id), None, now),
            is_thinking=design.is_thinking(now),
            is_saved=draft and design.saved_as and forms.text(design.saved_as) == draft.yaml,
            folder=forms.folder,
            problem=problem,
            taken=taken,
            base=taken and digest(forms.text(taken)),
            longest=LONGEST_TEXT,
        )


def _load(db: Db, design_id: str, *, to_change: bool = False) -> tuple[Design, Interview]:
    design = (designs.get_to_change if to_change else designs.get)(db, design_id)
    if design is None:
        abort(404, "There is no such interview. It may have been discarded.")
    return design, Interview.model_validate_json(design.interview)


def _steps_seen() -> int:
    return max(0, request.form.get("steps", 0, type=int))


def _drafts(steps: Sequence[InterviewStep]) -> list[str]:
    return [step.yaml for step in steps if isinstance(step, Draft)]
