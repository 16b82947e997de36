"""Builds each agent's request, leaving out whatever it may not see."""

from dataclasses import replace

from voiceform.dialogue.agent_messages import (
    AuditRequest,
    FactBrief,
    FieldBrief,
    FormBrief,
    ReviewRequest,
    WordRequest,
)
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.view import View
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


def wording(view: View, field: Field, *, feedback: str = "", asks_why: bool = False) -> WordRequest:
    exchange = view.tries(field.name).exchange
    return WordRequest(
        _live_form(view),
        _live_field(view, field),
        answered=tuple(brief for brief in _neighbours(view, field) if brief.answer is not None),
        exchange=exchange,
        feedback=feedback,
        asks_why=asks_why,
        questions_left=max(1, MAX_SMALL_QUESTIONS - len(exchange)) if field.criteria else 1,
    )


def review(view: View, field: Field) -> ReviewRequest:
    exchange = view.tries(field.name).exchange
    facts = tuple(FactBrief(fact.name, fact.topics(view.state.language)) for fact in view.form.facts)
    return ReviewRequest(
        _live_form(view), _live_field(view, field), exchange, _neighbours(view, field), facts
    )


def audit(view: View) -> AuditRequest:
    fields = [
        field for field in view.askable() if field.is_reported and not (field.sensitive or field.takes_photos)
    ]
    return AuditRequest(
        _live_form(view), tuple(_answered(view, view.with_options(field)) for field in fields)
    )


def near(view: View, field: Field) -> list[Field]:
    """The fields that a reply may also fill, whether or not they apply yet. None is behind a closed gate."""
    fields = [each for each in view.form.beside(field.name) if each.takes_answer and not each.takes_photos]
    at = next((index for index, each in enumerate(fields) if each.name == field.name), 0)
    position, gate = view.form.position, view.plan.gate
    return [
        each
        for each in fields[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1]
        if each.name != field.name
        and not each.sensitive
        and not (gate and position(each.name) > position(gate.name))
    ]


def _form(form: Form, locale: Locale, channel: Channel) -> FormBrief:
    prohibited = tuple(_text(rule, locale) for rule in form.prohibited)
    return FormBrief(_text(form.title, locale), _text(form.purpose, locale), locale.tag, channel, prohibited)


def _live_form(view: View) -> FormBrief:
    now = f"{view.context.now:%A %Y-%m-%d %H:%M}"
    return replace(_form(view.form, view.locale, view.channel), now=now)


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


def _answered(view: View, field: Field) -> FieldBrief:
    answer = view.state.answer(field.name)
    held = scrubbed(view, field.unparse(answer.value)) if answer else None
    return replace(_field(field, view.locale), answer=held)


def _live_field(view: View, field: Field) -> FieldBrief:
    is_hidden = field.sensitive or view.is_withheld(field.name)
    return _field(field, view.locale) if is_hidden else _answered(view, field)


def _neighbours(view: View, field: Field) -> tuple[FieldBrief, ...]:
    return tuple(_live_field(view, view.with_options(each)) for each in near(view, field))


def _text(text: Text | None, locale: Locale) -> str:
    return text.say(locale.tag) if text else ""
