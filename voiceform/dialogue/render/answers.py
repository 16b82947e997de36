"""Says answers back: in passing, to have one confirmed, and in the summary."""

from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.slots import Path
from voiceform.dialogue.view import View
from voiceform.fields import Field, Value

_LONGEST_LINE = 300  # characters of one answer in a summary


def acknowledgement(view: View, paths: tuple[Path, ...]) -> str:
    held = [(view.field_at(path), answer) for path in paths if (answer := view.state.answer(path))]
    lines = [_line(view, field, view.shown(field, answer.value)) for field, answer in held]
    return view.locale.sentences(view.locale.say("noted"), *lines) if lines else ""


def already_answered(view: View, path: Path) -> str:
    line = _summary_line(view, view.field_at(path), None)
    return view.locale.sentences(view.locale.say("already_answered"), line)


def misheard(view: View, field: Field, value: Value) -> str:
    spelled = field.spelled(value, view.context)
    if view.rules.aloud and not field.sensitive and spelled != field.spoken(value, view.context):
        return view.locale.say("i_had", value=spelled)
    return view.locale.say("sorry")


def read_back(view: View, path: Path, *, masked: bool = True) -> str:
    field, value = view.field_at(path), view.state.values[path]
    if field.sensitive and masked:
        shown = MASK
    elif view.rules.aloud and view.tries(path).refused:
        shown = field.spelled(value, view.context)
    else:
        shown = view.shown(field, value)
    return view.locale.sentences(_line(view, field, shown), view.locale.say("is_that_right"))


def summary(view: View, since: int | None) -> str:
    """Go over the answers; after a correction, over what has changed and no more."""
    locale, fields = view.locale, view.askable()
    lines = [line for field in fields if (line := _summary_line(view, field, since))]
    withheld = [
        field.title(locale)
        for field in fields
        if view.is_withheld(field.name) and _is_new(view, field, since)
    ]
    before = [locale.say("from_before", labels=locale.all_of(withheld))] if withheld else []
    if since is not None:
        return "\n".join([*before, *lines, locale.say("summary_again")])
    opening = [locale.say("summary_opening")] if lines else []
    return "\n".join([*before, *opening, *lines, locale.say("summary_question")])


def _is_new(view: View, field: Field, since: int | None) -> bool:
    answer = view.state.answer(field.name)
    return answer is not None and (since is None or answer.change > since)


def _summary_line(view: View, field: Field, since: int | None) -> str | None:
    answer = view.state.answer(field.name)
    if answer is None:
        is_news = since is None and field.name in view.state.unresolved
        return _line(view, field, view.locale.say("not_settled")) if is_news else None
    if not _is_new(view, field, since) or view.is_withheld(field.name):
        return None
    if field.sensitive:
        return _line(view, field, view.locale.say("given"))
    just_confirmed = answer.confirmed and (field.read_back_at_once or since is not None)
    if just_confirmed and view.rules.aloud:
        return None
    shown = view.shown(field, answer.value)
    return _line(view, field, shown if len(shown) <= _LONGEST_LINE else shown[:_LONGEST_LINE] + "…")


def _line(view: View, field: Field, shown: str) -> str:
    label, value = field.title(view.locale).rstrip("?？:： "), " ".join(shown.splitlines()).rstrip(".。")
    return view.locale.say("line", label=label, value=value)
