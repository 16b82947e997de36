"""`GET /healthz`, for a supervisor or an uptime check."""

from flask import Flask

from voiceform.runtime import health
from voiceform.runtime.runtime import Runtime


def add_health(app: Flask, runtime: Runtime) -> None:
    @app.get("/healthz")
    def healthz() -> tuple[dict[str, str], int, dict[str, str]]:
        healthy, parts = health.check(runtime)
        body = {"status": "ok" if healthy else "failing", **parts}
        return body, 200 if healthy else 503, {"Cache-Control": "no-store"}
