"""A column for each value that any version of a form holds, between a few of our own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from console.admin import display
from voiceform.fields import ChoiceField, DateField, Field, PhoneField, Scale, TextField, Value
from voiceform.fields.options import Option
from voiceform.fields.text_by_language import Text
from voiceform.forms import Form, Path
from voiceform.forms.stand_ins import stand_ins
from voiceform.language import locale_for
from voiceform.runtime.readout import OWNERS_LANGUAGE, general_label
from voiceform.store import derived, form_versions, sensitive_names
from voiceform.store.criteria import OwnColumn, Source
from voiceform.store.database import Db

OUTCOMES = (
    *("completed", "cancelled", "transferred", "unresolved", "unverified"),
    *("over_quota", "wrong_number", "opted_out"),
)


@dataclass(frozen=True)
class Column:
    key: str  # in a URL
    label: str
    fields: tuple[Field, ...]  # read what the owner types; one for each way in which a version has it
    source: Source  # without the versions in which it is secret
    versions: frozenset[str] = frozenset()  # all that have it
    is_earlier: bool = False  # the form no longer has it

    @property
    def is_secret(self) -> bool:
        return not (self.source.own or self.source.versions)

    @property
    def can_be_sorted(self) -> bool:
        return not self.is_secret and self.source.scale != "files"

    @property
    def has_range(self) -> bool:
        return self.source.scale in ("number", "date", "time")

    def options(self, language: str = OWNERS_LANGUAGE) -> dict[Value, str]:
        """Each value's latest label."""
        labels: dict[Value, str] = {}
        for item in (item for field in self.fields for item in field.menu(locale_for(language))):
            labels.setdefault(item.value, item.label)
        return labels


class _Comparable(NamedTuple):
    """Values of one name share a column as long as they can be compared."""

    name: str
    scale: Scale
    is_derived: bool


def versions_of(db: Db, form: Form) -> list[Form]:
    """This one and then the stored ones, the latest first, with every mark of `sensitive` that holds."""
    marked = sensitive_names.of_form(db, form.id)
    every = {each.version: each for each in (form, *form_versions.of_form(db, form.id))}
    return [each.with_sensitive(marked) for each in every.values()]


def adds_columns(versions: Sequence[Form]) -> bool:
    """Whether it matters which of the earlier versions were used."""
    return any(_shapes(each).keys() - _shapes(versions[0]).keys() for each in versions[1:])


def columns_of(versions: Sequence[Form]) -> list[Column]:
    """The first version gives the order and the labels."""
    having: dict[_Comparable, list[Form]] = defaultdict(list)
    for form in versions:
        for shape in _shapes(form):
            having[shape].append(form)
    columns: dict[str, Column] = {}
    for shape, forms in having.items():
        key = shape.name
        while key in columns:
            key += "~"
        columns[key] = _column(key, shape, forms, is_earlier=forms[0] is not versions[0])
    first, *last = (
        replace(each, key=f"session:{each.key}") if each.key in columns else each for each in _own(versions)
    )
    return [first, *columns.values(), *last]


@lru_cache(maxsize=512)
def _shapes(form: Form) -> dict[_Comparable, Field]:
    like = stand_ins(form)
    reported = {
        name: paths[0]
        for name, paths in form.paths_by_name.items()
        if form.item_at(paths[0]).field.is_reported
    }
    fields = {name: like.get(name) or form.item_at(path).field for name, path in reported.items()}
    return {
        _Comparable(name, field.scale, derived.holds(form, reported[name])): field
        for name, field in fields.items()
    }


def _column(key: str, shape: _Comparable, forms: list[Form], *, is_earlier: bool) -> Column:
    fields: list[Field] = []
    for field in (_shapes(form)[shape] for form in forms):
        fields += [] if field in fields else [field]
    paths: tuple[Path, ...] = max((form.paths_by_name[shape.name] for form in forms), key=len)
    in_the_clear = tuple(form.version for form in forms if shape.name not in form.secret_names)
    label = general_label(forms[0], paths[0]) + (" (earlier)" if is_earlier else "")
    has_lists = any(field.takes_several for field in fields)
    source = Source(shape.scale, paths, in_the_clear, has_lists=has_lists, is_derived=shape.is_derived)
    column = Column(key, label, tuple(fields), source, frozenset(form.version for form in forms), is_earlier)
    return replace(column, source=replace(source, options=tuple(column.options())))


def _own(versions: Sequence[Form]) -> Iterator[Column]:
    def own(key: str, label: str, name: OwnColumn, field: Field) -> Column:
        return Column(key, label, (field,), Source(field.scale, own=name))

    named = (field.gives_outcome for form in versions for field in form.every_field)
    outcomes = dict.fromkeys(filter(None, (*OUTCOMES, *named)))
    options = tuple(Option(value=each, label=Text(display.outcome(each))) for each in outcomes)
    yield own("reference", "Reference", "reference", TextField(name="reference"))
    yield own("outcome", "Outcome", "outcome", ChoiceField.model_construct(name="outcome", options=options))
    yield own("began", "Began", "started_at", DateField(name="began", when="past"))
    yield own("number", "From", "number", PhoneField(name="number"))
