"""Checks an owner's locale: what it still takes from English, and whether its vocabulary works."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from random import Random
from typing import Any

from voiceform.fields import FIELD_TYPES, Context, Field
from voiceform.language import locale_for
from voiceform.language.catalogue import BUILT_IN_LANGUAGES, built_in_data
from voiceform.understand import read_answer, read_confirmation

_NOT_VOCABULARY = ("phrases", "regions")


def locale_failures(tag: str) -> Iterator[str]:
    """Says and reads a value of every type, since a grammar is built only when it is first needed."""
    context = Context(locale_for(tag), datetime.now(UTC))
    for name, kind in FIELD_TYPES.items():
        if not kind.takes_answer:
            continue
        options = {"options": ["red", "green"]} if "options" in kind.model_fields else {}
        try:
            _try_out(kind.model_validate({"name": name, "type": name} | options), context)
        except Exception as error:  # whatever a slip in the vocabulary leads to
            fix = "Compare your vocabulary with what `voiceform init --locale` writes."
            yield f"The {tag} locale fails on a {name} field: {type(error).__name__}: {error}. {fix}"
            return


def _try_out(field: Field, context: Context) -> None:
    value = field.sample(Random(0), context)
    for words in (field.spoken(value, context), field.hint(context), field.other_way(context)):
        read_answer(words or "", field, (), context)
        read_confirmation(words or "", {field.name: value}, [field], context)
    field.listening(context)


def locale_gaps(tag: str, own: Mapping[str, Any]) -> Iterator[str]:
    """What an added language still takes from English."""
    if tag.partition("-")[0] in BUILT_IN_LANGUAGES:
        return
    english = built_in_data(tag)
    for key in ("name", "voice"):
        if own.get(key, english[key]) == english[key]:
            yield f'"{key}" is still {english[key]}. Set it.'
    vocabulary = [
        key for key, words in english.items() if isinstance(words, dict) and key not in _NOT_VOCABULARY
    ]
    if same := [key for key in vocabulary if own.get(key, english[key]) == english[key]]:
        yield f"This vocabulary is still English: {', '.join(same)}."
    phrases = own.get("phrases", {})
    lacking = [
        key for key, text in english["phrases"].items() if _has_words(text) and phrases.get(key, text) == text
    ]
    if lacking:
        yield f"{len(lacking)} phrases are missing or still in English: {', '.join(lacking)}."


def _has_words(phrase: object) -> bool:
    return any(word.strip(".,:?!").isalpha() for word in str(phrase).split())
