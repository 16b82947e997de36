"""Whether this process could take a call now."""

import logging

from voiceform.runtime.runtime import Runtime
from voiceform.store import agent_calls, counters
from voiceform.store.database import StoreError

log = logging.getLogger(__name__)

_MODEL_TROUBLE = ("outage", "timeout", "setup")


def check(runtime: Runtime) -> tuple[bool, dict[str, str]]:
    """A verdict, and the state of each part. Forms can be finished without a model, so it does not count."""
    parts = {
        "database": _database(runtime),
        "forms": _forms(runtime),
        "background": "failing" if runtime.workers.has_stalled or runtime.workers.closing.is_set() else "ok",
    }
    healthy = "failing" not in parts.values()
    return healthy, parts | ({"model": _model(runtime)} if parts["database"] == "ok" else {})


def _database(runtime: Runtime) -> str:
    try:
        # Only a real commit shows a full disk or a lock.
        with runtime.transactions.begin() as tx:
            counters.take(tx.db, "health checks", tx.now)
    except StoreError as error:
        log.error("%s", error)
        return "failing"
    return "ok" if runtime.database.path.exists() else "failing"


def _forms(runtime: Runtime) -> str:
    if not any(runtime.forms.get(form_id) for form_id in runtime.forms.ids()):
        return "failing"
    return "degraded" if runtime.forms.errors() else "ok"


def _model(runtime: Runtime) -> str:
    if runtime.turns.mode == "off":
        return "off"
    with runtime.database.read() as db:
        return "degraded" if agent_calls.last_outcome(db) in _MODEL_TROUBLE else "ok"
