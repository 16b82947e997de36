"""`GET /healthz`, for a supervisor or an uptime check: whether this process could take a call now."""

import logging

from flask import Flask

from voiceform.runtime.runtime import Runtime
from voiceform.store import agent_calls, counters
from voiceform.store.database import StoreError

log = logging.getLogger(__name__)

_MODEL_TROUBLE = ("outage", "timeout", "setup")


def add_health(app: Flask, runtime: Runtime) -> None:
    @app.get("/healthz")
    def healthz() -> tuple[dict[str, str], int, dict[str, str]]:
        is_stuck = runtime.workers.has_stalled or runtime.workers.closing.is_set()
        parts = {**_stored(runtime), "forms": _forms(runtime), "background": "failing" if is_stuck else "ok"}
        status, code = ("failing", 503) if "failing" in parts.values() else ("ok", 200)
        return {"status": status, **parts}, code, {"Cache-Control": "no-store"}


def _stored(runtime: Runtime) -> dict[str, str]:
    """The database, and the model as its latest call went. Forms can be finished without a model."""
    try:
        with runtime.transactions.begin() as tx:
            counters.take(tx.db, "health checks", tx.now)  # only a real commit shows a full disk or a lock
            model = "degraded" if agent_calls.last_outcome(tx.db) in _MODEL_TROUBLE else "ok"
    except StoreError as error:
        log.error("%s", error)
        return {"database": "failing"}
    if not runtime.database.is_in_place():
        return {"database": "failing"}
    return {"database": "ok", "model": "off" if runtime.turns.mode == "off" else model}


def _forms(runtime: Runtime) -> str:
    if not any(runtime.forms.get(form_id) for form_id in runtime.forms.ids()):
        return "failing"
    return "degraded" if runtime.forms.errors() else "ok"
