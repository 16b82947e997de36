"""One field as the plain form draws it, with its answer so far and its error."""

from dataclasses import dataclass
from dataclasses import field as default

from voiceform.dialogue.handlers import owner
from voiceform.dialogue.handlers.ending import operator_of
from voiceform.dialogue.handlers.verify import MAX_FAILURES
from voiceform.dialogue.menus import DECLINING, declined_by
from voiceform.dialogue.page_layout import is_undecided
from voiceform.dialogue.slots import LookedUp
from voiceform.dialogue.view import View
from voiceform.fields import Field, HtmlInput, PhotoField
from voiceform.forms import Path
from voiceform.web import uploads

Choices = list[tuple[str, str]]  # value and label


@dataclass(frozen=True)
class SheetRow:
    name: Path
    question: str  # or what a note or a look-up says, which may be nothing
    applies: bool
    sometimes: bool = False
    remarks: list[str] = default(default_factory=list)  # shown under the question
    input: HtmlInput | None = None
    options: Choices = default(default_factory=list)
    declines: Choices = default(default_factory=list)  # boxes beside an input that has no options
    entry: list[str] = default(default_factory=list)
    error: str | None = None
    optional: bool = False
    required: bool = False  # whatever the other answers are
    is_sensitive: bool = False
    has_passed: bool = False  # as a `verify`
    is_looked_up: bool = False  # its options are the owner's system's
    is_outdated: bool = False  # and were for other answers than these
    photos: list[str] = default(default_factory=list)  # the handles of those that are stored
    room: int = 0  # for more photos

    @property
    def text(self) -> str:
        return next((each for each in reversed(self.entry) if each not in dict(self.declines)), "")


def row_for(view: View, path: Path, typed: list[str] | None, error: str | None, sometimes: bool) -> SheetRow:
    field, state, locale = view.field_at(path), view.state, view.locale
    if not field.takes_answer:
        return _told(view, field, sometimes)
    answer = state.answer(path)
    if field.verify and answer:
        return SheetRow(path, locale.say("page_passed"), view.applies(path), has_passed=True)
    if (refusal := state.refusal(path)) is not None:
        error = error or refusal or locale.say("not_available")
    options, source = _options(view, field), view.path_of(field.options_source or "", path)
    declines = [(DECLINING + why, locale.say(f"{why}_label")) for why in field.allow]
    photos = answer.value if field.takes_photos and answer and isinstance(answer.value, list) else []
    is_held_back = answer is not None and (field.sensitive or field.takes_photos)
    return SheetRow(
        path,
        field.own_question(locale) if field.question else field.title(locale),
        view.applies(path) or error is not None,
        sometimes,
        _remarks(view, field),
        _input(view, field),
        options=[*options, *declines, *_no_answer(view, field)] if options or source else [],
        declines=[] if options or source else declines,
        entry=_entry(view, field, typed),
        error=error,
        optional=not field.required,
        required=field.required and not (sometimes or is_held_back or declines),
        is_sensitive=field.sensitive,
        is_looked_up=source is not None,
        is_outdated=source is not None and view.applies(source) and owner.is_due(view, view.field_at(source)),
        photos=[uploads.handle(each) for each in photos],
        room=field.max - len(photos) if isinstance(field, PhotoField) else 0,
    )


def _told(view: View, field: Field, sometimes: bool) -> SheetRow:
    path, slot = field.name, view.state.slot(field.name)
    if field.holds_a_value:
        return SheetRow(path, slot.said if isinstance(slot, LookedUp) else "", not owner.is_due(view, field))
    applies = view.applies(path) and not is_undecided(view, field)
    if field.gives_outcome and not applies:  # with no script, "We have cancelled it" would be shown to all
        return SheetRow(path, "", applies)
    return SheetRow(
        path,
        field.own_question(view.locale),
        applies,
        sometimes and not field.gives_outcome,
        _remarks(view, field),
    )


def _input(view: View, field: Field) -> HtmlInput:
    own = field.html_input(view.context)
    # A browser cuts pasted text at maxlength without a word.
    attributes = {name: value for name, value in own.attributes.items() if name != "maxlength"}
    attributes |= {"autocomplete": "off"} if field.sensitive else {}
    if own.kind == "number":  # a browser would read it first, by rules of its own: 1.200 as 1.2
        return HtmlInput("text", attributes | {"class": "number"})
    return HtmlInput(own.kind, attributes)


def _options(view: View, field: Field) -> Choices:
    menu = field.menu(view.locale)
    if not field.takes_several:
        return [(field.unparse(item.value), item.label) for item in menu]
    boxes = [(str(item.value), item.label) for item in menu]
    # Ticking nothing is no answer, so where one is needed, "none" has a box of its own.
    takes_none = boxes and field.required and field.problem([], view.context) is None
    return [*boxes, (field.unparse([]), view.locale.say("page_none"))] if takes_none else boxes


def _no_answer(view: View, field: Field) -> Choices:
    """A radio button cannot be unticked."""
    return [] if field.required or field.takes_several else [("", view.locale.say("page_no_answer"))]


def _entry(view: View, field: Field, typed: list[str] | None) -> list[str]:
    if typed is not None:
        return [text for text in typed if declined_by(field, text) or not field.sensitive]
    if why := view.state.declined.get(field.name) if field.allow else None:
        return [DECLINING + why]
    answer = view.state.answer(field.name)
    if answer is None or field.sensitive or field.takes_photos:
        return []
    if isinstance(answer.value, list) and answer.value:
        return answer.value
    return [field.to_entry(answer.value, view.context)]


def _remarks(view: View, field: Field) -> list[str]:
    locale, state, path = view.locale, view.state, field.name
    remarks = [field.why.say(locale.tag)] if field.why else []
    if field.leads_to == "operator" and (number := operator_of(view, field) or view.form.operator):
        remarks.append(locale.say("operator_number", number=number))
    if field.options_source and not field.menu(locale):
        remarks.append(locale.say("page_no_options"))
    if isinstance(field, PhotoField):
        remarks.append(
            locale.sentences(uploads.limits(locale), locale.say("page_most_photos", count=field.max))
        )
    elif field.verify and state.failed_checks:
        remarks.append(locale.say("page_tries_left", count=MAX_FAILURES - state.failed_checks))
    elif field.sensitive:
        remarks += [locale.say("page_held_back")] if state.answer(path) else []
    elif words := state.unresolved.get(path) or state.tries(path).words:
        remarks.append(locale.say("page_your_words", words=words))
    return list(filter(None, remarks))
