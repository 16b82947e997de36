"""Which fields the plain form shows: all of them, as far as the next `verify` or look-up."""

from collections.abc import Iterator
from itertools import dropwhile

from voiceform.dialogue.slots import LookedUp
from voiceform.dialogue.view import View
from voiceform.fields import Field, LookupField, RepeatField
from voiceform.forms import Path, parts_of


def shown_fields(view: View) -> list[Field]:
    """Whether or not they apply yet. A repeat group comes before the fields of its entries."""
    fields = []
    for field in _places(view):
        fields.append(field)
        if is_closed(view, field):
            break
    return fields


def is_closed(view: View, field: Field) -> bool:
    """Whether this is a check or a look-up that is still to come, and so hides all that follows it."""
    if not (field.verify or isinstance(field, LookupField)):
        return False
    if view.state.answer(field.name) or isinstance(view.state.slot(field.name), LookedUp):
        return False
    if view.applies(field.name) or not field.ask_if or _lacks_an_answer(view, field.name):
        return True
    ending = view.plan.ending
    return ending is not None and view.form.position(ending.name) < view.form.position(field.name)


def has_more(view: View, shown: list[Field]) -> bool:
    """Whether questions that are not on the page may still have to be asked."""
    if view.plan.ending and not is_undecided(view, view.plan.ending):
        return False
    if any(awaits_count(view, field) for field in shown):
        return True
    rest = list(dropwhile(lambda field: field.name != shown[-1].name, _places(view)))[1:]
    return any(field.takes_answer or isinstance(field, RepeatField) for field in rest)


def awaits_count(view: View, group: Field) -> bool:
    """Whether this is a repeat group whose number of entries is still to be given."""
    is_counted = isinstance(group, RepeatField) and group.count and view.applies(group.name)
    return bool(is_counted) and not view.plan.entries.get(group.name) and _lacks_an_answer(view, group.name)


def is_undecided(view: View, field: Field) -> bool:
    """Whether its `ask_if` hangs on a blank: `not coming` is met before anyone has said that they are not."""
    ask_if = view.form.item_at(field.name).ask_if
    is_unknown = ask_if is not None and ask_if.is_unknown(view.plan.scope_at(field.name))
    return is_unknown and _lacks_an_answer(view, field.name)


def _lacks_an_answer(view: View, at: Path) -> bool:
    """Whether a required answer that this field's expressions rest on, at any remove, is still to come."""
    to_visit, met = [at], {at}
    while to_visit:
        for path in set(_rests_on(view, to_visit.pop())) - met:
            met.add(path)
            field = view.form.field_at(path)
            if not (field.takes_answer and view.applies(path)):
                to_visit.append(path)
            elif field.required and view.state.is_open(path):
                return True
    return False


def _rests_on(view: View, at: Path) -> Iterator[Path]:
    for key, expression in view.form.item_at(at).expressions.items():
        for name in expression.names if key != "valid_if" else ():
            yield from view.sources(name, at)


def _places(view: View) -> Iterator[Field]:
    for field in view.form.fields:
        yield field
        for entry in range(1, len(view.plan.entries.get(field.name, ())) + 1):
            inner = view.form.item_at(field.name).inner.values()
            yield from (each.in_entry(field.name, entry) for each in inner)


def counted_by(view: View, group: Path) -> Field | None:
    """The question whose answer is the group's number of entries."""
    count = view.form.item_at(group).expressions.get("count")
    field = view.form.by_name.get(count.passed_on or "") if count else None
    return field if field and field.takes_answer else None


def is_another(path: Path) -> bool:
    """Whether this is the question of one more entry, which a page has buttons for."""
    return not parts_of(path).name
