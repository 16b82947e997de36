"""Finds what a respondent would meet in a language that is not theirs."""

from collections.abc import Iterator

from console.authoring.check.finding import Finding
from console.authoring.check.locales import locale_gaps
from console.authoring.check.places import placed_fields
from voiceform.fields import CalculatedField, Field, LookupField, Text
from voiceform.forms import Form
from voiceform.forms.placeholders import filled
from voiceform.forms.problems import Place, some_of
from voiceform.language import locale_for
from voiceform.language.catalogue import OWNER_SUFFIX

# Agents read purpose, criteria and prohibited in any language.
_FORM_TEXTS = ("title", "greeting", "closing", "owner", "voicemail")
_FIELD_TEXTS = ("label", "question", "group", "why", "invalid")


def _spoken_texts(form: Form) -> list[tuple[Place, str, dict[str, Text | None]]]:
    """For the form and for each field: its place, what to call it, and the texts that a respondent meets."""
    own = {key: getattr(form, key) for key in _FORM_TEXTS}
    own["urgent"] = form.urgent.say if form.urgent else None
    fields = [
        (place, f'"{field.name}"', _texts(field))
        for place, field, _ in placed_fields(form)
        if not isinstance(field, CalculatedField | LookupField)
    ]
    quotas = [(("quotas", at), "The quota", {"say": quota.say}) for at, quota in enumerate(form.quotas)]
    return [((), "The form", own), *fields, *quotas]


def translation_findings(form: Form) -> Iterator[Finding]:
    unlisted: dict[str, Place] = {}
    for place, subject, texts in _spoken_texts(form):
        for language in form.languages:
            is_first = _language(language) == _language(form.languages[0])
            lacking = [key for key, text in texts.items() if text and _lacks(text, language, is_first)]
            if lacking:
                cause = f"{subject} is missing the {language} translation of: {some_of(lacking, 8)}."
                yield Finding((*place, lacking[0]), f"{cause} Write {{{_language(language)}: ...}} there.")
        for key, text in texts.items():
            for tag in text.root if text and isinstance(text.root, dict) else ():
                unlisted.setdefault(_language(tag), (*place, key))
    for language in sorted(unlisted.keys() - set(map(_language, form.languages))):
        cause = f'There are texts in "{language}", which nobody is offered.'
        yield Finding(unlisted[language], f"{cause} Add it to languages.")
    for index, tag in enumerate(form.languages):
        for gap in locale_gaps(tag, locale_for(tag).data):
            yield Finding(("languages", index), f"{tag}{OWNER_SUFFIX}: {gap}")


def _texts(field: Field) -> dict[str, Text | None]:
    texts = {key: getattr(field, key) for key in _FIELD_TEXTS}
    if not field.label and not field.question:
        texts["label"] = Text(field.name)
    for option in getattr(field, "options", ()):
        texts[f'option "{option.value}"'] = option.label or Text(option.value)
    return texts


def _lacks(text: Text, language: str, is_first: bool) -> bool:
    if isinstance(text.root, str):
        words = filled(text.root, lambda name: "", lambda name: "")  # a placeholder needs no translation
        return not is_first and any(character.isalpha() for character in words)
    return text.translation(language) is None


def _language(tag: str) -> str:
    return tag.partition("-")[0]
