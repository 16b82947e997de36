"""The API's OpenAPI document."""

from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from voiceform.web.api_messages import (
    MAX_BYTES,
    MAX_KEY,
    ApiError,
    ExportLine,
    SessionCreated,
    SessionRequest,
)

_SCHEMAS = "#/components/schemas/{model}"
_ANY_REQUEST = {
    401: "The key is wrong, or the server has none.",
    404: "There is no such form or session.",
    503: "The server cannot do this now, or is not set up to.",
}
_NOT_CREATED = {
    400: "The body is not JSON.",
    413: f"The body is over {MAX_BYTES:,} bytes.",
    422: "A value is bad, the number may not be reached, or the Idempotency-Key was for another request.",
    429: "A cap on texts or calls is used up.",
    502: "The carrier refused the text.",
}


def openapi(public_url: str) -> dict[str, Any]:
    models = (SessionRequest, SessionCreated, ExportLine, ApiError)
    _, schemas = models_json_schema([(model, "validation") for model in models], ref_template=_SCHEMAS)
    key = {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "A repeat with the same key gets the same session, and no second text or call.",
        "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY},
    }
    create = {
        "operationId": "createSession",
        "summary": "Begin a session for someone, by call, by text or as a link",
        "parameters": [_in_path("form"), key],
        "requestBody": {"required": True, **_json(SessionRequest)},
        "responses": {"201": {"description": "The session.", **_json(SessionCreated)}}
        | _errors(_ANY_REQUEST | _NOT_CREATED),
    }
    read = {
        "operationId": "getSession",
        "summary": "Read a session, finished or not",
        "parameters": [_in_path("id")],
        "responses": {"200": {"description": "Its export line.", **_json(ExportLine)}}
        | _errors(_ANY_REQUEST),
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "voiceform", "version": version("voiceform")},
        "servers": [{"url": public_url}],
        "security": [{"key": []}],
        "paths": {"/api/forms/{form}/sessions": {"post": create}, "/api/sessions/{id}": {"get": read}},
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {
                "key": {"type": "http", "scheme": "bearer", "description": "VOICEFORM_API_KEY"}
            },
        },
    }


def _in_path(name: str) -> dict[str, Any]:
    return {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}


def _json(model: type[BaseModel]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": {"$ref": _SCHEMAS.format(model=model.__name__)}}}}


def _errors(meanings: dict[int, str]) -> dict[str, Any]:
    return {str(status): {"description": meanings[status], **_json(ApiError)} for status in sorted(meanings)}
