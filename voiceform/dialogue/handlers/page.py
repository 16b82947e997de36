"""The plain web form: every field at once, as far as the next `verify` or look-up."""

from collections.abc import Collection

from voiceform.dialogue.handlers import accept, note, owner, photo, quota, verify
from voiceform.dialogue.inputs import PageSent
from voiceform.dialogue.lines import BadEntry, Invalid, Phrase, Statement
from voiceform.dialogue.menus import declined_by
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.fields import Context, Field, RepeatField, Value
from voiceform.forms import Path, parts_of


def shown_fields(view: View) -> list[Field]:
    """What the page may show, whether or not it applies yet. Nothing after a closed gate is among them."""
    fields: list[Field] = []
    plan = view.plan
    for field in view.form.fields:
        own = [field]
        if isinstance(field, RepeatField):
            own += _entry_fields(view, field)
        for each in own:
            if each.name in plan.paths and owner.is_due(view, each):
                return fields
            fields.append(each)
        if field.verify and not verify.has_passed(view, field) and (plan.gate is field or field.ask_if):
            break
    return fields


def on_page(talk: Talk, page: PageSent) -> None:
    """Keep every valid entry, and submit if no field that applies is wrong, missing or still unseen."""
    seen = {field.name for field in shown_fields(talk)} | page.entries.keys()
    errors: dict[Path, Statement] = {}
    for path in sorted({*page.entries, *page.photos}, key=talk.form.position):
        gate = talk.plan.gate
        if talk.state.is_over or (gate and talk.form.position(path) > talk.form.position(gate.name)):
            break
        if error := _enter(talk, talk.field_at(path), page):
            errors[path] = error
    if page.removes and not talk.state.is_over and talk.applies(parts_of(page.removes).group or ""):
        accept.remove_entry(talk, page.removes)
    elif not talk.state.is_over:
        go_on(talk, seen, errors, may_submit=not page.stays)
    talk.settled = True


def go_on(
    talk: Talk, seen: Collection[Path], errors: dict[Path, Statement], *, may_submit: bool = True
) -> None:
    has_unseen = False
    for field in talk.plan.fields:
        note.alert(talk, field)
    for field in talk.plan.fields:
        if owner.is_due(talk, field):
            if not (talk.errors or talk.state.is_consulting or any(map(talk.applies, errors))):
                owner.look_up(talk, field, tuple(seen))
            talk.errors |= {path: error for path, error in errors.items() if talk.applies(path)}
            has_unseen = True
            break
        if field.takes_answer and field.name not in seen and talk.state.is_wanted(field.name):
            has_unseen = True
        elif field.takes_answer and (error := errors.get(field.name) or (may_submit and _check(talk, field))):
            talk.errors[field.name] = error
    if not (talk.request or talk.errors or quota.turns_away(talk) or has_unseen) and may_submit:
        owner.finish(talk)
    talk.settled = True


def filled(entries: list[str]) -> list[str]:
    return [text.strip() for text in entries if text.strip()]


def value_of(field: Field, texts: list[str], context: Context) -> Value | None:
    """The value that an input's entries stand for. Only checkboxes send more than one."""
    is_list = field.takes_several and len(texts) > 1
    return field.parse(field.unparse(texts) if is_list else texts[-1], context)


def _entry_fields(view: View, group: RepeatField) -> list[Field]:
    item, count = view.form.item_at(group.name), len(view.plan.entries.get(group.name, ()))
    fields = []
    for entry in range(1, count + 2):
        fields += [another] if view.applies((another := item.in_entry(group.name, entry)).name) else []
        fields += [each.in_entry(group.name, entry) for each in item.inner.values() if entry <= count]
    return fields


def _enter(talk: Talk, field: Field, page: PageSent) -> Statement | None:
    path, texts = field.name, filled(page.entries.get(field.name, []))
    if field.takes_photos:
        is_whole = not page.photos.get(path) or photo.add(talk, field, page.photos[path])
        return None if is_whole else Phrase("too_many_photos")
    if not field.takes_answer:
        return None
    if field.verify:
        return verify.check(talk, field, value_of(field, texts, talk.context), "page") if texts else None
    if why := next(filter(None, (declined_by(field, text) for text in texts)), None):
        talk.state.decline(path, why)
        return None
    return _enter_value(talk, field, texts, page.as_of)


def _enter_value(talk: Talk, field: Field, texts: list[str], as_of: int | None) -> Statement | None:
    path, held = field.name, talk.state.answer(field.name)
    is_newer = held is not None and as_of is not None and held.change > as_of
    if not texts:
        # The page never showed a sensitive answer or a newer one, so blank does not mean "remove it".
        if field.sensitive or is_newer:
            return None
        if field.required:
            return Phrase("entry_required") if _can_be_answered(talk, field) else None
        talk.state.drop(path)
        return None

    value = value_of(field, texts, talk.context)
    source = talk.path_of(field.options_source or "", path)
    if source and owner.is_due(talk, talk.form.field_at(source)):
        value = texts if field.takes_several else texts[-1]  # it is checked once the look-up has run
    elif value is None:
        return BadEntry(path, "unreadable")
    # Checked without the other answers, which this same page may be about to change.
    elif talk.form.problem(field, value, talk.state.known, talk.context):
        return Invalid(path, value)
    if held and is_newer and held.value != value and not field.sensitive:
        return BadEntry(path, "stale")
    if held is None or held.value != value:
        talk.private = field.sensitive
        accept.record(talk, field, value, ", ".join(texts), "page", sure=True)
    talk.state.confirm(path)
    return None


def _check(talk: Talk, field: Field) -> Statement | None:
    state, answer = talk.state, talk.state.answer(field.name)
    if answer and not state.is_pending(field.name):
        is_invalid = not field.verify and talk.problem(field, answer.value)
        return Invalid(field.name, answer.value) if is_invalid else None
    if field.name in state.declined or state.is_requested(field.name) or not field.is_reported:
        return None
    if field.required and not _can_be_answered(talk, field):
        if field.if_missed != "go_on":
            return Phrase("no_options")
        state.leave_unresolved(field.name)
    elif field.required:
        return Phrase("entry_required")
    elif answer:
        state.drop(field.name)
    return None


def _can_be_answered(talk: Talk, field: Field) -> bool:
    return not field.options_source or bool(talk.with_options(field).menu(talk.locale))
