"""Reads a form file, and finds all that is wrong with it in one go."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from voiceform.errors import VoiceformError
from voiceform.fields import FIELD_TYPES, Field
from voiceform.forms.conditions import RESERVED, ConditionChecker
from voiceform.forms.document import Document, fold_key, read_document
from voiceform.forms.form import Form
from voiceform.forms.leniency import Leniency
from voiceform.forms.problems import FormError, Place, some_of
from voiceform.forms.refusals import refusals
from voiceform.language import add_locales
from voiceform.language.catalogue import supported_tag
from voiceform.owner_files import MAX_SHOWN, FileProblem, did_you_mean, read_text

M = TypeVar("M", bound=BaseModel)

MAX_NAME = 100

# What other form tools call our types.
_OTHER_TYPES = {
    "yes_no": ("bool", "boolean"),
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
        return _Loader(read_text(path, FormError), str(path)).load(path.stem)


def load_form(path: Path | str) -> Form:
    return FormFile.load(Path(path)).form


def parse_form(text: str, form_id: str) -> Form:
    return _Loader(text, f"{form_id}.yaml").load(form_id).form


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
        self.names: dict[str, int] = {}  # each field's index, whether or not the rest of it is valid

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
        fields = self.fields(data.get("fields"))
        form = self.validated(Form, settings | {"id": form_id, "fields": list(fields.values())}, ())
        self.conditions(data.get("fields"), fields)
        for index, field in fields.items():
            if field.leads_to == "operator" and not data.get("operator"):
                self.refuse(("fields", index, "then"), 'then: Add an "operator" number to the form.')
        for place, message in self.leniency.problems:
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

    def fields(self, listed: Any) -> dict[int, Field]:
        """The valid ones, by their index in the file."""
        if not listed or not isinstance(listed, list):
            self.refuse(("fields",), 'A form needs a list of "fields:", each beginning "- name:".')
            return {}
        fields = {index: self.field(data, index) for index, data in enumerate(listed) if data is not None}
        valid = {index: field for index, field in fields.items() if field}
        if len(valid) == len(fields) and not any(field.takes_answer for field in valid.values()):
            self.refuse(("fields",), "The form asks nothing. Add a field that is not a note.")
        return valid

    def conditions(self, listed: Any, fields: dict[int, Field]) -> None:
        checker = ConditionChecker(fields, self.names)
        for index, data in enumerate(listed if isinstance(listed, list) else ()):
            for key, asked_at in (("ask_if", index), ("valid_if", None)):
                if isinstance(data, dict) and isinstance(data.get(key), str) and data[key]:
                    for problem in checker.check(data[key], asked_at):
                        self.refuse(("fields", index, key), f"{key}: {problem}")

    def field(self, data: Any, index: int) -> Field | None:
        place = ("fields", index)
        if not isinstance(data, dict):
            self.refuse(place, "A field needs a name and a type, such as {name: city, type: text}.")
            return None
        if isinstance(data.get("name"), str) and data["name"]:
            self.name(data["name"], index)
        if isinstance(data.get("options"), dict):
            fix = "Write a list, such as [Small, {value: l, label: Large}]."
            self.refuse((*place, "options"), f"options: This is a map. {fix}")
            return None
        kind = fold_key(str(data.get("type") or "")).replace("/", "_")
        if kind in FIELD_TYPES:
            return self.validated(FIELD_TYPES[kind], data | {"type": kind}, place)
        meant = next((ours for ours, others in _OTHER_TYPES.items() if kind in others), kind)
        fix = did_you_mean(meant, FIELD_TYPES, f"Use one of {some_of(FIELD_TYPES, 30)}.")
        cause = f'type: "{kind[:60]}" is not a type.' if kind else 'The field has no "type".'
        self.refuse((*place, "type"), f"{cause} {fix}")
        return None

    def name(self, name: str, index: int) -> None:
        place = ("fields", index, "name")
        if name in self.names:
            line = self.document.line("fields", self.names[name], "name")
            self.refuse(place, f'name: "{name}" is already the name of the field on line {line}. Rename one.')
        elif name.lower() in RESERVED:
            self.refuse(place, f'name: "{name}" is a word that conditions use. Try "{as_name(name)}".')
        elif not is_name(name):
            rule = f"Use up to {MAX_NAME} letters, digits and underscores, with no digit first"
            self.refuse(place, f'name: "{name[:60]}" cannot be a name. {rule}: "{as_name(name)}".')
        self.names.setdefault(name, index)
