"""A workbook's calculations stand anywhere. A form's follow what they read, and precede their readers."""

from contextlib import suppress
from typing import NamedTuple

from console.authoring.xlsform.questions import Settings
from console.authoring.xlsform.workbook import SurveyRow
from voiceform.forms.conditions import Condition, ConditionError
from voiceform.forms.placeholders import placeholders


class Converted(NamedTuple):
    row: SurveyRow
    settings: Settings
    inner: list["Converted"]  # a repeat's fields

    def whole(self) -> Settings:
        return self.settings | {"fields": [each.whole() for each in self.inner]}


def flat(fields: list[Converted]) -> list[Converted]:
    return [each for field in fields for each in (field, *field.inner)]


def in_order(fields: list[Converted]) -> list[Converted]:
    """Questions keep their order. A calculation moves only if it has to, and never out of its repeat."""
    by_name = {each.settings["name"]: each._replace(inner=in_order(each.inner)) for each in fields}
    needs = {name: (_names_read(each) & by_name.keys()) - {name} for name, each in by_name.items()}
    calculated = [name for name, each in by_name.items() if each.settings["type"] == "calculated"]
    placed: dict[str, Converted] = {}
    due: set[str] = set()  # calculations that are placed as soon as all that they read is

    def place_due(*names: str) -> None:
        wanted = set(names)
        while wanted := wanted.intersection(calculated) - due:
            due.update(wanted)
            wanted = set().union(*(needs[name] for name in wanted))
        while ready := [n for n in calculated if n in due and n not in placed and needs[n] <= placed.keys()]:
            placed.update({name: by_name[name] for name in ready})

    for name, field in by_name.items():
        if field.settings["type"] != "calculated":
            place_due(*needs[name])
            placed[name] = field
        place_due(name)
    return list((placed | by_name).values())  # any that are left get the loader's message


def _names_read(field: Converted) -> set[str]:
    names = {name for each in field.inner for name in _names_read(each)}
    for key, setting in field.settings.items():
        if key in ("ask_if", "value", "count") and setting:
            with suppress(ConditionError):
                names |= {name.partition(".")[0] for name in Condition(setting).names}
        else:
            names |= {name for name, _ in placeholders(str(setting))}
    return names
