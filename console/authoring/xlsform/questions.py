"""One row of the survey sheet as the fields that it becomes."""

import re
from typing import Any

from console.authoring.xlsform.choices import OTHER_QUESTION, menu_of
from console.authoring.xlsform.limits import as_limits
from console.authoring.xlsform.survey import ASKED, OTHER, Survey, is_calculated
from console.authoring.xlsform.terms import TRUE, Term, as_quantity, binary, constant, joined
from console.authoring.xlsform.texts import ByLanguage, Languages
from console.authoring.xlsform.workbook import SurveyRow, Unsupported
from voiceform.fields.repeat import MOST_ENTRIES
from voiceform.forms.placeholders import placeholders

Settings = dict[str, Any]

_UNSUPPORTED = {
    "loop": "a loop over a list cannot be carried. Write out its questions for each item",
    "media": "a conversation cannot take a recording or a file",
    "location": "a conversation cannot take a GPS position. Ask for an address",
    "map": "a conversation cannot show a map",
    "barcode": "a conversation cannot scan a barcode. Ask for its digits as text",
    "rank": "a ranking cannot be carried. Ask for a first and a second choice",
    "date and time": "a date with a time cannot be carried. Split it into a date and a time",
}
_DROPPED = {
    "default": "its default is not filled in",
    "media": "its picture or sound is left out",
    "guidance_hint": "its guidance hint is left out",
    "jr:requiredMsg": "its required_message gives way to the built-in one",
    "calculate": "its calculated default is not filled in",
}
_SENTENCE_END = tuple(".?!:。？！؟")


def fields_of(row: SurveyRow, survey: Survey, languages: Languages) -> list[Settings]:
    """Raises Unsupported rather than change what the row means."""
    note = survey.noter(row)
    if outer := next((group for group in row.groups if group in survey.left_out), None):
        raise Unsupported(f"it is inside the {outer.kind} of row {outer.number}")
    if row.kind == "group":
        survey.relevance(row)
    elif row.kind == "repeat":
        return [_SurveyQuestion(row, survey, languages).as_repeat()]
    elif is_calculated(row):
        return [_SurveyQuestion(row, survey, languages).as_calculated()]
    elif row.kind in ("metadata", "today", "calculate"):
        note("metadata is left out, since every submission has its own id and times")
    elif row.kind in _UNSUPPORTED:
        raise Unsupported(_UNSUPPORTED[row.kind])
    elif row in survey.names:
        return _SurveyQuestion(row, survey, languages).fields()
    elif row.kind != "setting":
        raise Unsupported(f'"{row.type}" is not a type of question' if row.type else "it has no type")
    return []


class _SurveyQuestion:
    def __init__(self, row: SurveyRow, survey: Survey, languages: Languages) -> None:
        self.row, self.survey, self.languages = row, survey, languages
        self.name = survey.names[row]
        self.note = survey.noter(row)
        if row.name and self.name != row.name:
            self.note(f'it is renamed "{self.name}"')

    def fields(self) -> list[Settings]:
        row = self.row
        if row.truth("required") is None or row.truth("readonly") is None:
            raise Unsupported("required and read_only must be yes or no. Use relevant to ask only sometimes")
        for column in _DROPPED:
            if column in row.cells:
                self.note(_DROPPED[column])
        if row.kind == "note" or row.truth("readonly") or row.cells.get("appearance") == "label":
            return self.as_note()
        if not row.name:
            raise Unsupported("it has no name")
        field = {"name": self.name, "type": ASKED[row.kind][0], **self.wording()}
        if field["question"] == field["label"] and all(map(_is_bare, self.texts("label").values())):
            field["question"] = None  # so it is asked as "Region?"
        if not row.truth("required"):
            field["required"] = False
        ask_if, valid_if = self.survey.relevance(row), self.survey.expression(row, "constraint")
        field |= self.answers(ask_if, valid_if, field["type"])
        if field["type"] == "choices" and row.truth("required"):
            field.setdefault("min", 1)  # or "none" would be an answer
        return [field, self.other(field)] if row.or_other else [field]

    def as_repeat(self) -> Settings:
        """Without its fields, which are the rows that follow."""
        row = self.row
        if row.repeat:
            raise Unsupported(f"a repeat cannot hold another. Move it below that of row {row.repeat.number}")
        settings: Settings = {"name": self.name, "type": "repeat", "label": self.wording()["label"]}
        settings["ask_if"] = _written(self.survey.relevance(row))
        if "jr:count" not in row.cells:
            self.note(f"the respondent is asked whether there is another entry, up to {MOST_ENTRIES}")
            return settings | {"required": bool(row.truth("required")), "max": MOST_ENTRIES}
        count = as_quantity(self.survey.expression(row, "jr:count", as_test=False))
        if count.constant is None:
            self.note(f"it stops after {MOST_ENTRIES} entries, whatever its repeat_count")
        elif not 1 <= float(count.constant) <= MOST_ENTRIES:
            raise Unsupported(f"its repeat_count must be from 1 to {MOST_ENTRIES}")
        return settings | {"count": count.text, "max": int(count.constant or MOST_ENTRIES)}

    def as_calculated(self) -> Settings:
        value = self.survey.calculation(self.row)
        if "constraint" in self.row.cells:
            raise Unsupported("a constraint on a calculation cannot be carried. Move it to a question")
        if self.row.kind != "calculate" and "label" in self.row.cells:
            self.note(f"it is worked out and stored, but not shown. A note can say it, as {{{self.name}}}")
        ask_if = _written(self.survey.relevance(self.row))
        return {"name": self.name, "type": "calculated", "value": value.text, "ask_if": ask_if}

    def as_note(self) -> list[Settings]:
        if self.row.kind == "note" and self.row.truth("required"):
            raise Unsupported(
                "a required note blocks the form. Make it a constraint on the question it checks"
            )
        wording = self.wording()
        if not wording["question"]:
            self.note("it has nothing to say, and is left out")
            return []
        if self.row.kind != "note":
            self.note("it cannot be answered, so it is only said")
        said = {"group": wording["group"], "question": wording["question"]}
        return [
            {"name": self.name, "type": "note", **said, "ask_if": _written(self.survey.relevance(self.row))}
        ]

    def wording(self) -> Settings:
        labels, hints = self.texts("label"), self.texts("hint")
        if not labels and "media" in self.row.cells:
            raise Unsupported("it is only a picture or a sound. Give it a label")
        questions = {code: _sentences(label, hints.get(code)) for code, label in labels.items()} or hints
        headings = (self.languages.texts(group.cells.get("label")) for group in reversed(self.row.groups))
        group = next((texts for texts in headings if texts and "${" not in str(texts)), {})
        setting = self.languages.setting
        # A survey's questions were tested as they are worded. A bare label such as "Region" was not.
        is_worded = any(label.endswith(("?", "？")) for label in labels.values())
        # A label also heads a column, where no one answer can stand in it.
        label = None if any(list(placeholders(text)) for text in labels.values()) else setting(labels)
        wording = {"group": setting(group), "label": label, "question": setting(questions)}
        return wording | {"verbatim": is_worded or None}

    def texts(self, column: str) -> ByLanguage:
        texts = self.languages.texts(self.row.cells.get(column))
        try:
            return {code: self.survey.with_placeholders(self.row, text) for code, text in texts.items()}
        except Unsupported as cause:
            if column == "label":
                raise
            self.note(f"its {'hint' if column == 'hint' else 'constraint_message'} is left out: {cause}")
            return {}

    def answers(self, ask_if: Term, valid_if: Term, kind: str) -> Settings:
        """The settings that say when the field is asked, and which answers it takes."""
        settings: Settings = {}
        own, also_valid_if = self.survey.own_term(self.row), TRUE
        if kind in ("choice", "choices"):
            options, offered, also_valid_if = menu_of(self.row, own, self.survey, self.languages)
            settings = self.ordered(options)
            ask_if = joined("and", [ask_if, offered])
        elif self.row.kind == "range":
            settings, also_valid_if = _range(self.row, own)
        elif kind == "photo":
            if {"signature", "draw"} & set(str(self.row.cells.get("appearance")).split()):
                raise Unsupported("a conversation cannot take a signature or a drawing")
            settings["max"] = 1
        elif kind == "yes_no":
            self.note('it is stored as true or false, not as "OK"')
            also_valid_if = own if self.row.truth("required") else TRUE
        invalid = self.texts("jr:constraintMsg") if valid_if != TRUE else {}
        valid_if = joined("and", [valid_if, also_valid_if])
        limits = as_limits(valid_if.text, {"name": self.name, "type": kind} | settings)
        conditions = {"ask_if": _written(ask_if), "valid_if": None if limits else _written(valid_if)}
        return conditions | (limits or {}) | {"invalid": self.languages.setting(invalid)} | settings

    def ordered(self, options: list[Any]) -> Settings:
        if self.row.parameters.get("randomize") != "true":
            return {"options": options}
        if "seed" in self.row.parameters:
            self.note("its seed is left out, since each session has an order of its own")
        if self.row.or_other and isinstance(options[-1], dict) and options[-1]["value"] == OTHER:
            options[-1]["fixed"] = True
        return {"shuffle": True, "options": options}

    def other(self, field: Settings) -> Settings:
        own = self.survey.own_term(self.row)
        chosen = (
            binary(constant(OTHER), "in", own) if own.kind == "list" else binary(own, "==", constant(OTHER))
        )
        return {
            "name": self.survey.other_names[self.row],
            "type": "text",
            "group": field["group"],
            "label": field["label"],
            "question": self.languages.setting(self.languages.built_in(OTHER_QUESTION)),
            "required": False,
            "ask_if": chosen.text,
        }


def _range(row: SurveyRow, own: Term) -> tuple[Settings, Term]:
    defaults = {"start": "1", "end": "10", "step": "1"}
    texts = [row.parameters.get(key, default) for key, default in defaults.items()]
    if not all(re.fullmatch(r"-?[0-9]{0,15}\.?[0-9]{1,9}", text) for text in texts) or not float(texts[2]):
        raise Unsupported("its start, end and step must be numbers")
    start, end, step = numbers = [float(text) if "." in text else int(text) for text in texts]
    is_whole = all(isinstance(number, int) for number in numbers)
    settings = {"type": "integer" if is_whole else "number", "min": min(start, end), "max": max(start, end)}
    if is_whole and abs(step) == 1:
        return settings, TRUE
    distance = binary(own, "-", constant(start), "number") if start else own
    steps = binary(distance, "/", constant(step), "number")
    return settings, binary(binary(steps, "%", constant(1.0), "number"), "==", constant(0.0))


def _is_bare(label: str) -> bool:
    return len(label.split()) <= 3 and not label.endswith(_SENTENCE_END)


def _sentences(label: str, hint: str | None) -> str:
    if not hint:
        return label
    return f"{label}{'' if label.endswith(_SENTENCE_END) else '.'} {hint}"


def _written(condition: Term) -> str | None:
    return None if condition == TRUE else condition.text
