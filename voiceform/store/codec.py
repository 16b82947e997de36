"""Typed values to and from the JSON in a column."""

from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, shape: Any) -> None:
        self._adapter: TypeAdapter[T] = TypeAdapter(shape)

    def dump(self, value: T, exclude: set[str] | None = None) -> str:
        return self._adapter.dump_json(value, exclude=exclude).decode()

    def load(self, text: str) -> T:
        return self._adapter.validate_json(text)
