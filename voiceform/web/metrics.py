"""`GET /metrics`, for Prometheus. There is no such route unless a token is set."""

import logging

from flask import Flask, Response, request
from prometheus_client.exposition import choose_encoder

from voiceform.runtime.runtime import Runtime
from voiceform.store.database import StoreError
from voiceform.web.bearer import has_bearer

log = logging.getLogger(__name__)

_REFUSAL = "Send Authorization: Bearer, with the token that the server has in VOICEFORM_METRICS_TOKEN.\n"


def add_metrics(app: Flask, runtime: Runtime) -> None:
    if not (token := runtime.settings.metrics_token):
        return

    @app.get("/metrics")
    def metrics() -> Response:
        if not has_bearer(token):
            return Response(_REFUSAL, 401, {"WWW-Authenticate": "Bearer"}, mimetype="text/plain")
        runtime.metrics.show_lags(_lags(runtime))
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        body = encode(runtime.metrics.registry)
        return Response(body, headers={"Cache-Control": "no-store"}, content_type=content_type)


def _lags(runtime: Runtime) -> dict[str, float] | None:
    try:
        return runtime.tasks.lags()
    except StoreError as error:
        log.error("%s", error)
        return None
