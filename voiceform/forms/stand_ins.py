"""A value that is worked out has no type of its own, so an asked field stands in to read and compare it."""

from functools import lru_cache

from voiceform.fields import DateField, Field, NumberField, RepeatField, TextField, TimeField, YesNoField
from voiceform.forms.conditions.check import ConditionChecker, Nameable
from voiceform.forms.conditions.operations import Kind
from voiceform.forms.form import Form

_TYPES: dict[Kind, type[Field]] = {
    "number": NumberField,
    "date": DateField,
    "time": TimeField,
    "yes or no": YesNoField,
}


@lru_cache(maxsize=512)
def stand_ins(form: Form) -> dict[str, Field]:
    """For each calculated value, and each repeat group's number of entries, by name."""
    items = {name: form.item_at(paths[0]) for name, paths in form.paths_by_name.items()}
    names = {name: Nameable(at, item.field) for at, (name, item) in enumerate(items.items())}
    checker, kinds = ConditionChecker(names, has_hours=True), dict[str, Kind]()
    for name, item in items.items():
        if isinstance(item.field, RepeatField):
            kinds[name] = "number"
        elif source := item.field.expressions().get("value"):
            checker.check(source, "value", name)
            kinds[name] = checker.shapes[name].kind if name in checker.shapes else "text"
    return {
        name: _TYPES.get(kind, TextField).model_validate(
            {"name": items[name].field.name, "label": items[name].field.label}
        )
        for name, kind in kinds.items()
    }
