"""A rough idea of how long a call takes and how many SMS segments a session is sent."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from random import Random

from voiceform.dialogue.render.sms import segments
from voiceform.fields import CalculatedField, Context, Field, LookupField, RepeatField
from voiceform.forms import Form
from voiceform.forms.conditions import Condition
from voiceform.language import Locale

ANSWER_SECONDS = 4  # to think, to speak and to be recognised
FREE_ANSWER_SECONDS = 10
KEY_SECONDS = 1.2  # "press two"
FRAME_SECONDS = 12  # the built-in greeting and closing
CONFIRM_SECONDS = 5  # "Is that right?", and the reply
LOOKUP_SECONDS = 2  # also for submit_to
PHOTO_SECONDS = 5  # to say that it is asked for by text
USUAL_ENTRIES = 5  # in a repeat group whose number nothing but its own max limits
_MOST_HEARD = 9
_LOOKED_UP = [(value, f"Option {value}") for value in "ABC"]


def seconds_to_say(text: str, locale: Locale) -> float:
    return len(text) / float(locale.data["characters_per_second"])


def estimate(form: Form, language: str, now: datetime) -> str:
    """From the fields that everyone is asked, to all of them. No answer is asked for twice."""
    context = form.context(language, now)
    paths = [list(_met(form, form.fields, longest=longest)) for longest in (False, True)]
    questions = _span([str(sum(field.takes_answer for field in path)) for path in paths])
    call = _span([_clock(_call_seconds(form, path, context)) for path in paths])
    texts = _span([str(_segments(form, path, context)) for path in paths])
    asked = "1 question" if questions == "1" else f"{questions} questions"
    return f"{language}: {asked}; a call of about {call}; about {texts} SMS segments sent"


def _met(form: Form, fields: Sequence[Field], *, longest: bool) -> Iterator[Field]:
    """The fields on the way, with a repeat group's once for each entry."""
    for field in fields:
        if isinstance(field, CalculatedField) or (field.ask_if and not longest):
            continue
        if isinstance(field, RepeatField):
            entries = _entries(form, field, longest=longest)
            yield from list(_met(form, field.fields, longest=longest)) * entries
            others = 0 if field.count else min(entries + 1, field.max) - field.required
            yield from [form.field_at(f"{field.name}[2]")] * others
        else:
            yield field.with_options(_LOOKED_UP, "") if field.options_source else field


def _entries(form: Form, group: RepeatField, *, longest: bool) -> int:
    usual = min(group.max, USUAL_ENTRIES)
    if not group.count:
        return usual if longest else int(group.required)
    count = Condition(group.count)
    bound = "max" if longest else "min"
    limits = {name: getattr(form.field_at(name), bound, None) for name in count.names if form.has(name)}
    entries = count.value({name: limit for name, limit in limits.items() if isinstance(limit, int | float)})
    if not isinstance(entries, int | float):
        return usual if longest else 1
    return max(0, min(int(entries), group.max))


def _call_seconds(form: Form, fields: Sequence[Field], context: Context) -> float:
    locale = context.locale
    said = [text.say(locale.tag) for text in (form.title, form.greeting, form.closing) if text]
    seconds: float = FRAME_SECONDS + CONFIRM_SECONDS * form.summary
    seconds += LOOKUP_SECONDS * bool(form.submit_to)
    for field in fields:
        if isinstance(field, LookupField) or field.takes_photos:
            seconds += PHOTO_SECONDS if field.takes_photos else LOOKUP_SECONDS
            continue
        options = _options(field, locale)
        said += [field.own_question(locale), *options]
        if field.takes_answer:
            value = field.spoken(field.sample(Random(0), context), context)
            read_back = field.confirm == "always" or (field.read_back_at_once and field.confirm is None)
            said += [value] * read_back + [field.title(locale), value] * _is_summed_up(form, field)
            seconds += FREE_ANSWER_SECONDS if field.takes_any_words else ANSWER_SECONDS
            seconds += KEY_SECONDS * len(options) + CONFIRM_SECONDS * read_back
    return seconds + seconds_to_say(locale.sentences(*said), locale)


def _segments(form: Form, fields: Sequence[Field], context: Context) -> int:
    locale = context.locale
    texts = [(text or form.title).say(locale.tag) for text in (form.greeting, form.closing)]
    summary = []
    for field in fields:
        if isinstance(field, LookupField):
            continue
        options = [f"{key}. {label}" for key, label in enumerate(_options(field, locale), start=1)]
        texts.append("\n".join([field.own_question(locale), *options]))
        if _is_summed_up(form, field):
            summary.append(
                f"{field.title(locale)}: {field.written(field.sample(Random(0), context), context)}"
            )
    return sum(segments(text) for text in (*texts, "\n".join(summary)) if text)


def _is_summed_up(form: Form, field: Field) -> bool:
    return form.summary and field.takes_answer and field.is_reported and not field.verify


def _options(field: Field, locale: Locale) -> list[str]:
    return [item.label for item in field.menu(locale)[:_MOST_HEARD]]


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds / 10) * 10, 60)
    return " ".join(part for part in (minutes and f"{minutes} min", rest and f"{rest} s") if part)


def _span(ends: Sequence[str]) -> str:
    return " to ".join(dict.fromkeys(ends))
