"""Reads a form file, and finds all that is wrong with it in one go."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from voiceform.errors import VoiceformError
from voiceform.fields import FIELD_TYPES, Field, RepeatField
from voiceform.forms.conditions import RESERVED, Nameable
from voiceform.forms.document import Document, fold_key, read_document
from voiceform.forms.form import Form
from voiceform.forms.leniency import Leniency
from voiceform.forms.problems import FormError, Place, some_of
from voiceform.forms.references import References
from voiceform.forms.refusals import refusals
from voiceform.language import add_locales
from voiceform.language.catalogue import supported_tag
from voiceform.owner_files import MAX_SHOWN, FileProblem, did_you_mean, read_text

M = TypeVar("M", bound=BaseModel)

MAX_NAME = 100

# What other form tools call our types.
_OTHER_TYPES = {
    "yes_no": ("bool", "boolean"),
    "photo": ("image", "picture"),
    "calculated": ("calculate", "calculation", "computed", "formula"),
    "text": ("string", "str", "textarea"),
    "integer": ("int",),
    "number": ("float", "decimal"),
    "choice": ("select", "select_one", "enum", "radio", "dropdown"),
    "choices": ("select_multiple", "checkbox", "checkboxes", "multiple_choice"),
    "postcode": ("zip", "zipcode", "zip_code"),
    "phone": ("tel", "telephone", "phone_number"),
}


@dataclass(frozen=True, slots=True)
class FormFile:
    """A form, with the document that knows on which line each part of it stands."""

    form: Form
    document: Document

    @classmethod
    def load(cls, path: Path) -> "FormFile":
        add_locales(path.parent)
        return cls.parse(read_text(path, FormError), path.stem, str(path))

    @classmethod
    def parse(cls, text: str, form_id: str, file: str | None = None) -> "FormFile":
        return _Loader(text, file or f"{form_id}.yaml").load(form_id)


def load_form(path: Path | str) -> Form:
    return FormFile.load(Path(path)).form


def parse_form(text: str, form_id: str) -> Form:
    return FormFile.parse(text, form_id).form


def is_name(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]\w*", name)) and len(name) <= MAX_NAME and name.lower() not in RESERVED


def as_name(words: str) -> str:
    """The nearest thing to these words that can be a field's name."""
    name = re.sub(r"\W+", "_", words).strip("_")[: MAX_NAME - 10] or "field"
    if name.lower() in RESERVED:
        return f"{name}_"
    return f"q{name}" if name[0].isdigit() else name


class _Loader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.document = read_document(text, file)
        self.problems = list(self.document.problems)
        self.leniency = Leniency(["en-US"])
        self.names: dict[str, Nameable] = {}  # whether or not the rest of the field is valid
        self.places: dict[str, Place] = {}
        self.written: dict[str, dict[str, Any]] = {}

    def load(self, form_id: str) -> FormFile:
        data = self.document.data
        if not isinstance(data, dict):
            fix = 'It needs a "title:" and a list of "fields:". `voiceform init` writes an example.'
            raise FormError(self.file, [FileProblem(1, f"This is not a form. {fix}")])
        settings = {key: value for key, value in data.items() if key not in ("$schema", "fields")}
        if "id" in settings:
            self.refuse(("id",), "A form's id is the name of its file. Remove this line.")
        settings["languages"] = self.languages(data.get("languages"))
        self.leniency = Leniency(settings["languages"])
        known = self.fields(data["known"], ("known",)) if data.get("known") else []
        fields = self.fields(data.get("fields"), ("fields",))
        if len(fields) == len(data.get("fields") or "?") and not any(map(_asks, fields)):
            self.refuse(("fields",), "The form asks nothing. Add a field that is not a note.")
        form = self.validated(Form, settings | {"id": form_id, "known": known, "fields": fields}, ())
        references = References(self.names, self.places, self.written, data)
        for place, message in (*references.problems(form), *self.leniency.problems):
            self.refuse(place, message)
        if form is None or self.problems:
            raise FormError(self.file, self.problems)
        return FormFile(form, self.document)

    def refuse(self, place: Place, message: str) -> None:
        self.problems.append(FileProblem(self.document.line(*place), message))
        if len(self.problems) > MAX_SHOWN:
            raise FormError(self.file, self.problems)

    def validated(self, model: type[M], data: dict[str, Any], place: Place) -> M | None:
        settings = self.leniency.settings(data, model, place)
        try:
            return model.model_validate(settings)
        except ValidationError as error:
            for within, message in refusals(error, model, settings):
                self.refuse((*place, *within), message)
            return None

    def languages(self, listed: Any) -> list[str]:
        if not isinstance(listed, list):
            listed = str(listed or "en-US").split(",")
        tags = []
        for index, written in enumerate(listed):
            try:
                tags += [supported_tag(str(written))] if written else []
            except VoiceformError as error:
                self.refuse(("languages", index), f"languages: {error}")
        return list(dict.fromkeys(tags)) or ["en-US"]

    def fields(self, listed: Any, place: Place, group: str = "") -> list[Field]:
        """The valid ones."""
        if not listed or not isinstance(listed, list):
            whose = "A repeat group" if group else "A form"
            self.refuse(place, f'{whose} needs a list of "{place[-1]}:", each beginning "- name:".')
            return []
        read = (self.named(data, (*place, at), group) for at, data in enumerate(listed) if data is not None)
        return [field for field in read if field]

    def named(self, data: Any, place: Place, group: str) -> Field | None:
        if not isinstance(data, dict):
            self.refuse(place, "A field needs a name and a type, such as {name: city, type: text}.")
            return None
        name = data["name"] if isinstance(data.get("name"), str) else ""
        key, position = f"{group}.{name}" if group else name, len(self.places)
        if name:
            self.check_name(name, key, (*place, "name"))
        if not name or key in self.names:  # it gets a key all the same, so that its conditions are checked
            key = f"{group}.#{position}" if group else f"#{position}"
        self.names[key], self.places[key], self.written[key] = Nameable(position, None), place, data
        field = self.field(data, place, key)
        self.names[key] = Nameable(position, field)
        return field

    def field(self, data: dict[str, Any], place: Place, key: str) -> Field | None:
        if isinstance(data.get("options"), dict):
            fix = "Write a list, such as [Small, {value: l, label: Large}]."
            self.refuse((*place, "options"), f"options: This is a map. {fix}")
            return None
        kind = fold_key(str(data.get("type") or "")).replace("/", "_")
        if kind == "repeat" and "." in key:
            self.refuse((*place, "type"), "type: A repeat group cannot hold another. Put it after this one.")
            return None
        if kind == "repeat":
            data = data | {"fields": self.fields(data.get("fields"), (*place, "fields"), key)}
        if kind in FIELD_TYPES:
            return self.validated(FIELD_TYPES[kind], data | {"type": kind}, place)
        meant = next((ours for ours, others in _OTHER_TYPES.items() if kind in others), kind)
        fix = did_you_mean(meant, FIELD_TYPES, f"Use one of {some_of(FIELD_TYPES, 30)}.")
        cause = f'type: "{kind[:60]}" is not a type.' if kind else 'The field has no "type".'
        self.refuse((*place, "type"), f"{cause} {fix}")
        return None

    def check_name(self, name: str, key: str, place: Place) -> None:
        if key in self.names:
            line = self.document.line(*self.places[key], "name")
            self.refuse(place, f'name: "{name}" is already the name of the field on line {line}. Rename one.')
        elif name.lower() in RESERVED or key.endswith(".index"):
            self.refuse(place, f'name: "{name}" is a word that conditions use. Try "{name}_".')
        elif not is_name(name):
            rule = f"Use up to {MAX_NAME} letters, digits and underscores, with no digit first"
            self.refuse(place, f'name: "{name[:60]}" cannot be a name. {rule}: "{as_name(name)}".')


def _asks(field: Field) -> bool:
    return field.takes_answer or (isinstance(field, RepeatField) and any(map(_asks, field.fields)))
