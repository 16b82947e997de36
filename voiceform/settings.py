"""Settings, from the environment or a `.env` file. Each is described in docs/settings.md."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, PlainValidator, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from voiceform.errors import VoiceformError
from voiceform.postgres_url import PostgresUrl, path_or_url

MEGABYTE = 1_000_000
MAX_REQUEST_BYTES = MEGABYTE
MAX_PHOTO_BYTES = 10 * MEGABYTE  # the phrase `photo_too_large` names it
MAX_UPLOAD_BYTES = 40 * MEGABYTE  # of a request from the page or the chat that carries photos
USUAL_TURN_SECONDS = 10
ENV_FILE = Path(".env")
_MOST = 10**18  # fits a database's integer


def env_file_encoding() -> str:
    """UTF-16 is what `>` writes in Windows PowerShell."""
    return json.detect_encoding(ENV_FILE.read_bytes() if ENV_FILE.is_file() else b"")


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _commas(value: Any) -> Any:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Mode = Literal["auto", "always", "off"]
AnyCase = BeforeValidator(_lower)
CommaList = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_commas)]
Thinking = Annotated[Literal["none", "minimal", "low", "medium", "high", "default"] | None, AnyCase]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="VOICEFORM_",
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        protected_namespaces=(),
        str_strip_whitespace=True,
        validate_by_name=True,
    )

    db: Annotated[Path | PostgresUrl, NoDecode, PlainValidator(path_or_url)] = Path("voiceform.db")
    db_connections: int = Field(16, ge=1, le=1000)  # to PostgreSQL, from each process
    forms: Path | None = None
    public_url: str | None = None
    admin_password: str | None = Field(None, repr=False)
    api_key: str | None = Field(None, repr=False)
    metrics_token: str | None = Field(None, repr=False)
    retention_days: int | None = Field(None, ge=1, le=365_000)  # the calendar has to reach back that far
    proxies: int = Field(0, ge=0, le=_MOST)
    web_starts_per_hour: int = Field(60, ge=1, le=_MOST)
    photo_mb_per_day: int = Field(1000, ge=1, le=_MOST)

    twilio_account_sid: str | None = Field(None, validation_alias="TWILIO_ACCOUNT_SID")
    # Several while a token is being rotated. The first is used for sending.
    twilio_auth_token: CommaList = Field((), validation_alias="TWILIO_AUTH_TOKEN", repr=False)
    twilio_api_url: str | None = None
    sms_from: str | None = None
    sms_countries: CommaList = ()
    texts_per_number: int = Field(200, ge=1, le=_MOST)
    links_per_number: int = Field(5, ge=1, le=_MOST)
    texts_per_day: int = Field(5000, ge=1, le=_MOST)
    calls: Annotated[Literal["gather", "stream"], AnyCase] = "gather"
    calls_per_second: float = Field(1, ge=0.01, le=1000)
    calls_per_number: int = Field(3, ge=1, le=_MOST)  # in 30 days
    api_hours: str | None = None
    speech: Annotated[Literal["say", "gtts"], AnyCase] = "say"

    gemini_api_key: str | None = Field(None, validation_alias="GEMINI_API_KEY", repr=False)
    openai_api_key: str | None = Field(None, validation_alias="OPENAI_API_KEY", repr=False)
    provider: Annotated[Literal["gemini", "openai"] | None, AnyCase] = None
    agents: Annotated[Mode | None, AnyCase] = None
    model_url: str | None = None
    model: str | None = None
    model_orchestrator: str | None = None
    model_quickcheck: str | None = None
    model_reviewer: str | None = None
    model_auditor: str | None = None
    model_designer: str | None = None
    thinking: Thinking = None
    thinking_orchestrator: Thinking = None
    thinking_quickcheck: Thinking = None
    thinking_reviewer: Thinking = None
    thinking_auditor: Thinking = None
    thinking_designer: Thinking = None
    turn_seconds: float = Field(USUAL_TURN_SECONDS, ge=1, le=600)  # for all the agents of one turn
    model_calls_per_session: int = Field(300, ge=1, le=_MOST)
    model_calls_per_day: int = Field(50_000, ge=1, le=_MOST)

    smtp_url: str | None = Field(None, repr=False)
    mail_from: str | None = None
    webhook_secret: str | None = Field(None, repr=False)
    trials_reach: Annotated[Literal["nothing", "lookups", "all"], AnyCase] = "nothing"

    @property
    def has_twilio(self) -> bool:
        return bool(self.twilio_auth_token)

    def stretched(self, usual: float) -> float:
        """Another limit on waiting for a model, raised in step with `turn_seconds`, and never lowered."""
        return usual * max(1, self.turn_seconds / USUAL_TURN_SECONDS)

    @field_validator("public_url", "twilio_api_url", "model_url")
    @classmethod
    def _is_a_base_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError("must be a URL with no query, such as https://forms.example.com")
        return url.rstrip("/")

    @model_validator(mode="after")
    def _twilio_is_whole(self) -> Self:
        if self.twilio_account_sid and not self.twilio_auth_token:
            raise ValueError("TWILIO_ACCOUNT_SID is set but TWILIO_AUTH_TOKEN is not. Set both or neither.")
        if self.twilio_auth_token and not self.twilio_account_sid:
            raise ValueError("TWILIO_AUTH_TOKEN is set but TWILIO_ACCOUNT_SID is not. Set both or neither.")
        return self

    @classmethod
    def load(cls) -> Self:
        """Read the environment, and name each variable that is wrong."""
        try:
            return cls(_env_file_encoding=env_file_encoding())
        except UnicodeError:
            raise VoiceformError(f"{ENV_FILE.absolute()} is not UTF-8 text. Save it as UTF-8.") from None
        except ValidationError as error:
            lines = [
                "".join(f"{cls.variable(str(name))}: " for name in problem["loc"][:1])
                + problem["msg"].removeprefix("Value error, ")
                for problem in error.errors()
            ]
            raise VoiceformError("\n".join(lines)) from None

    @classmethod
    def isolated(cls, **values: Any) -> Self:
        """These values and the defaults, whatever the environment says: for demos, replays and tests."""
        defaults = {cls._key(name): field.default for name, field in cls.model_fields.items()}
        return cls(_env_file=None, **defaults | {cls._key(name): value for name, value in values.items()})

    @classmethod
    def variable(cls, name: str) -> str:
        """The environment variable behind a setting."""
        key = cls._key(name)
        return key if key.isupper() else f"VOICEFORM_{key.upper()}"

    @classmethod
    def _key(cls, name: str) -> str:
        field = cls.model_fields.get(name)
        return str(field.validation_alias) if field and field.validation_alias else name
