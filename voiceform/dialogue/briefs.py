"""Builds each agent's request, leaving out whatever it may not see."""

from collections.abc import Sequence
from dataclasses import replace

from voiceform.dialogue.agent_messages import (
    AuditRequest,
    Channel,
    FieldBrief,
    FormBrief,
    ReviewRequest,
    WordRequest,
)
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Text
from voiceform.forms import Form
from voiceform.language import Locale

MAX_SMALL_QUESTIONS = 5
_NEIGHBOURS = 10  # fields each side of the one in hand, so that a long form makes no longer prompts
_LIMITS = ("min", "max", "when", "country", "currency", "pattern", "valid_if")


def ahead_of_time(form: Form, field: Field, locale: Locale, channel: Channel) -> WordRequest:
    """A first question for every respondent alike, so it holds nothing about any of them."""
    questions_left = MAX_SMALL_QUESTIONS if field.criteria else 1
    return WordRequest(_form(form, locale, channel), _field(field, locale), questions_left=questions_left)


def wording(talk: Talk, field: Field, *, feedback: str = "", asks_why: bool = False) -> WordRequest:
    exchange = talk.state.effort(field.name).exchange
    return WordRequest(
        _live_form(talk),
        _live_field(talk, field),
        answered=tuple(brief for brief in _neighbours(talk, field) if brief.answer is not None),
        exchange=exchange,
        feedback=feedback,
        asks_why=asks_why,
        questions_left=max(1, MAX_SMALL_QUESTIONS - len(exchange)) if field.criteria else 1,
    )


def review(talk: Talk, field: Field) -> ReviewRequest:
    exchange = talk.state.effort(field.name).exchange
    return ReviewRequest(_live_form(talk), _live_field(talk, field), exchange, _neighbours(talk, field))


def audit(talk: Talk) -> AuditRequest:
    fields = [field for field in talk.askable() if not field.sensitive]
    return AuditRequest(_live_form(talk), tuple(_answered(talk, field) for field in fields))


def _form(form: Form, locale: Locale, channel: Channel) -> FormBrief:
    prohibited = tuple(_text(rule, locale) for rule in form.prohibited)
    return FormBrief(_text(form.title, locale), _text(form.purpose, locale), locale.tag, channel, prohibited)


def _live_form(talk: Talk) -> FormBrief:
    now = f"{talk.context.now:%A %Y-%m-%d %H:%M}"
    return replace(_form(talk.form, talk.locale, talk.scene.channel), now=now)


def _field(field: Field, locale: Locale) -> FieldBrief:
    menu = field.menu(locale)
    limits = field.model_dump(mode="json", include=set(_LIMITS), exclude_none=True)
    return FieldBrief(
        name=field.name,
        type=field.type,
        label=field.title(locale),
        question=field.own_question(locale),
        value_format=field.value_format,
        required=field.required,
        why=_text(field.why, locale),
        criteria=_text(field.criteria, locale),
        limits=", ".join(f"{key} {limit}" for key, limit in limits.items()),
        prohibited=tuple(_text(rule, locale) for rule in field.prohibited),
        options=tuple(
            (field.unparse([str(item.value)] if field.takes_several else item.value), item.label)
            for item in menu
        ),
        may_suggest=not menu and not field.sensitive and (field.takes_any_words or bool(field.criteria)),
    )


def _answered(talk: Talk, field: Field) -> FieldBrief:
    answer = talk.state.answers.get(field.name)
    held = scrubbed(talk, field.unparse(answer.value)) if answer else None
    return replace(_field(field, talk.locale), answer=held)


def _live_field(talk: Talk, field: Field) -> FieldBrief:
    return _field(field, talk.locale) if field.sensitive or talk.is_veiled(field) else _answered(talk, field)


def _neighbours(talk: Talk, field: Field) -> tuple[FieldBrief, ...]:
    fields: Sequence[Field] = [each for each in talk.form.fields if each.takes_answer]
    at = next(index for index, each in enumerate(fields) if each is field)
    near = fields[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
    return tuple(_live_field(talk, each) for each in near if each is not field and not each.sensitive)


def _text(text: Text | None, locale: Locale) -> str:
    return text.say(locale.tag) if text else ""
