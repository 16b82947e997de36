"""Every field of a form, with where it stands in the file."""

from collections.abc import Iterator
from typing import NamedTuple

from voiceform.fields import Field, RepeatField
from voiceform.forms import Form
from voiceform.forms.problems import Place


class PlacedField(NamedTuple):
    place: Place
    field: Field
    group: RepeatField | None = None


def placed_fields(form: Form) -> Iterator[PlacedField]:
    """In the order of asking, with a repeat group's fields after the group."""
    for index, field in enumerate(form.fields):
        yield PlacedField(("fields", index), field)
        if isinstance(field, RepeatField):
            for within, inner in enumerate(field.fields):
                yield PlacedField(("fields", index, "fields", within), inner, field)


def names_seen(form: Form, group: RepeatField | None = None) -> dict[str, Field]:
    """What a plain name means, inside this group or outside any."""
    return {field.name: field for field in (*form.known, *form.fields, *(group.fields if group else ()))}
