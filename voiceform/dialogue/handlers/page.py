"""A post from the plain web form: many entries at once, and then the next step, if there is one."""

from collections.abc import Collection
from dataclasses import replace

from voiceform.dialogue.handlers import accept, note, owner, photo, quota, repair, verify
from voiceform.dialogue.inputs import PageSent
from voiceform.dialogue.lines import BadEntry, Invalid, Phrase, Statement
from voiceform.dialogue.menus import declined_by
from voiceform.dialogue.page_layout import is_another, is_undecided, shown_fields
from voiceform.dialogue.slots import Answer
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.fields import Context, Field, RepeatField, Value
from voiceform.forms import Path, PathParts, parts_of

_REQUIRED = Phrase("entry_required")


def on_page(talk: Talk, sent: PageSent) -> None:
    """Keep every valid entry, and submit if no field that applies is wrong, missing or still unseen."""
    page, talk.settled = caught_up(talk, sent), True
    seen = {field.name for field in shown_fields(talk)} if page.shown is None else set(page.shown)
    seen |= {*page.entries, *page.photos}
    seen |= {parts_of(path).group or path for path in seen}
    errors = _enter_all(talk, page)
    if talk.state.is_over:
        return
    # A post may have entries for fields that the page cannot show yet. If one is wrong, it is shown later.
    seen -= errors.keys() - {field.name for field in shown_fields(talk)}
    stays = page.stays or bool(sent.removes)
    talk.errors = {
        path: error
        for path, error in errors.items()
        if path in seen and talk.applies(path) and not (stays and error == _REQUIRED)
    }
    if page.removes:
        _remove(talk, page.removes)
    if page.shown != sent.shown or page.entries.keys() != sent.entries.keys():
        talk.say("page_entry_gone")
        stays = True
    go_on(talk, seen, stays=stays)


def go_on(talk: Talk, seen: Collection[Path], *, stays: bool) -> None:
    """With `stays`, the form is not submitted, and a missing answer is no error."""
    talk.settled, is_held = True, False
    for field in talk.plan.fields:
        if owner.is_due(talk, field):
            if not is_held:
                _look_up(talk, field, seen, stays)
            is_held = True
            break
        if not field.takes_answer:
            is_reached = not (is_held or talk.errors)
            if is_reached or (field.ask_if and not is_undecided(talk, field)):
                note.alert(talk, field)
        elif stays:
            is_held |= field.required and field.is_reported and talk.state.is_open(field.name)
        elif (parts_of(field.name).group if is_another(field.name) else field.name) not in seen:
            is_held |= talk.state.is_wanted(field.name)
        elif field.name not in talk.errors:
            _check(talk, field, is_reached=not (is_held or talk.errors))
        if talk.state.is_over:
            return
    if not (talk.request or talk.errors or quota.turns_away(talk) or is_held or stays):
        owner.finish(talk)


def draft(view: View, page: PageSent) -> View:
    """The session as it would be with these entries. It tests no guess at a `verify`."""
    talk = Talk(view.form, view.state.copy(), view.scene)
    entries = {path: texts for path, texts in page.entries.items() if not view.form.field_at(path).verify}
    for path, error in _enter_all(talk, PageSent(entries)).items():
        if error == _REQUIRED:
            talk.state.clear(path)
    return talk


def caught_up(view: View, page: PageSent) -> PageSent:
    """The page with its paths as they are now, since entries may have been removed after it was drawn."""
    state, since = view.state, page.as_of
    if since is None:
        return page
    return replace(
        page,
        entries=state.renumbered(page.entries, since),
        photos=state.renumbered(page.photos, since),
        removes=page.removes and state.moved(page.removes, since),
        shown=page.shown and tuple(filter(None, (state.moved(path, since) for path in page.shown))),
    )


def filled(entries: list[str]) -> list[str]:
    return [text.strip() for text in entries if text.strip()]


def value_of(field: Field, texts: list[str], context: Context) -> Value | None:
    """The value that an input's entries stand for. Only checkboxes send more than one."""
    is_list = field.takes_several and len(texts) > 1
    return field.from_entry(field.unparse(texts) if is_list else texts[-1], context)


def _look_up(talk: Talk, lookup: Field, seen: Collection[Path], stays: bool) -> None:
    """Not while there are errors, unless they are about the very options that it gives."""
    fed = {
        field.name
        for field in talk.askable()
        if field.options_source and talk.path_of(field.options_source, field.name) == lookup.name
    }
    if talk.errors.keys() <= fed and not talk.state.is_consulting:
        still_seen = [path for path in seen if path not in fed or not talk.state.is_open(path)]
        owner.look_up(talk, lookup, tuple(sorted(still_seen)), stays=stays)


def _remove(talk: Talk, entry: Path) -> None:
    before = talk.state.changes
    accept.remove_entry(talk, entry)
    talk.errors = {
        path: replace(error, path=path) if isinstance(error, BadEntry | Invalid) else error
        for path, error in talk.state.renumbered(talk.errors, before).items()
    }


def _enter_all(talk: Talk, page: PageSent) -> dict[Path, Statement]:
    errors = {}
    photo.discard(talk, page.discards)
    for path in sorted({*page.entries, *page.photos}, key=talk.form.position):
        gate = talk.plan.gate
        if talk.state.is_over or (gate and talk.form.position(path) > talk.form.position(gate.name)):
            break
        if filled(page.entries.get(path, [])) or page.photos.get(path):
            _make_room(talk, path, page)
        if error := _enter(talk, talk.field_at(path), page):
            errors[path] = error
    return errors


def _make_room(talk: Talk, path: Path, page: PageSent) -> None:
    """An answer for `people[3]` says that there are three, where no `count` does."""
    name, last, inner = parts_of(path)
    group = talk.form.by_name.get(name or "")
    if inner and isinstance(group, RepeatField) and not group.count:
        for entry in range(1 + group.required, last + 1):
            another = PathParts(name, entry, "").path
            if another not in page.entries and talk.values.get(another) is not True:
                talk.state.settle(another, Answer(True, "", talk.channel, "page", confirmed=True))


def _enter(talk: Talk, field: Field, page: PageSent) -> Statement | None:
    path, texts = field.name, filled(page.entries.get(field.name, []))
    if field.verify:
        return verify.check(talk, field, value_of(field, texts, talk.context), "page") if texts else None
    held = talk.state.answer(path)
    is_newer = held is not None and page.as_of is not None and held.change > page.as_of
    if why := next(filter(None, (declined_by(field, text) for text in texts)), None):
        if len(set(texts)) > 1 or (field.takes_photos and (held or page.photos.get(path))):
            return Phrase("page_one_or_other")
        if is_newer and not field.sensitive:
            return BadEntry(path, "stale")
        talk.state.decline(path, why)
    elif field.takes_photos:
        if page.photos.get(path) and not photo.add(talk, field, page.photos[path]):
            return Phrase("too_many_photos")
    elif texts and field.takes_answer:
        return _enter_value(talk, field, texts, is_newer)
    # The page never showed a sensitive answer or a newer one, so blank does not mean "remove it".
    elif field.takes_answer and field.is_reported and not (field.sensitive or is_newer):
        if field.required:
            return _REQUIRED if _can_be_answered(talk, field) else None
        if held or path in talk.state.declined:
            talk.state.drop(path)
    return None


def _enter_value(talk: Talk, field: Field, texts: list[str], is_newer: bool) -> Statement | None:
    path, held = field.name, talk.state.answer(field.name)
    value = value_of(field, texts, talk.context)
    source = talk.path_of(field.options_source or "", path)
    if source and owner.is_due(talk, talk.form.field_at(source)):
        if value is None:  # it is checked once the look-up has run
            value = texts if field.takes_several else texts[-1]
    elif value is None:
        return Phrase("no_longer_offered") if source else BadEntry(path, "unreadable")
    # Checked without the other answers, which this same page may be about to change.
    elif talk.form.problem(field, value, talk.state.known, talk.context):
        return Invalid(path, value)
    if held and is_newer and held.value != value and not field.sensitive and not is_another(path):
        return BadEntry(path, "stale")
    if held is None or held.value != value:
        talk.private = field.sensitive
        accept.record(talk, field, value, ", ".join(texts), "page", sure=True)
    talk.state.confirm(path)
    return None


def _check(talk: Talk, field: Field, *, is_reached: bool) -> None:
    state, path = talk.state, field.name
    answer = state.answer(path)
    if answer and not state.is_pending(path):
        if not field.verify and talk.problem(field, answer.value):
            talk.errors[path] = Invalid(path, answer.value)
    elif path in state.declined or state.is_requested(path) or not field.is_reported:
        pass
    elif not _can_be_answered(talk, field):
        if is_reached:
            repair.leave_unanswered(talk, field)
    elif field.required:
        talk.errors[path] = _REQUIRED
    elif answer:
        state.drop(path)


def _can_be_answered(talk: Talk, field: Field) -> bool:
    return not field.options_source or bool(talk.with_options(field).menu(talk.locale))
