"""Converts every row, then leaves out what `check` would refuse, until what remains is sound."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from console.authoring.check.logic import logic_findings
from console.authoring.xlsform.order import Converted, flat, in_order
from console.authoring.xlsform.questions import Settings, fields_of
from console.authoring.xlsform.survey import Survey
from console.authoring.xlsform.texts import Languages, plain_text
from console.authoring.xlsform.workbook import SurveyRow, Unsupported, read_workbook
from voiceform.errors import VoiceformError
from voiceform.forms import FormError, parse_form, tidy_yaml
from voiceform.forms.document import MAX_ITEMS, read_document
from voiceform.owner_files import MAX_BYTES


class RowNote(NamedTuple):
    row: SurveyRow
    text: str


@dataclass(frozen=True, slots=True)
class Imported:
    yaml: str | None  # without the unsupported rows; None when no question is left
    field_count: int
    unsupported: list[RowNote]
    changed: list[RowNote]
    general: list[str]  # changes that belong to no row


def import_workbook(path: Path) -> Imported:
    workbook = read_workbook(path)
    languages, survey = Languages(workbook), Survey(workbook.rows)
    form = {"title": plain_text(workbook.title) or path.stem, "languages": languages.offered}
    while True:
        left_out_before = len(survey.left_out)
        fields = _convert(workbook.rows, survey, languages)
        asks = any(each.settings["type"] not in ("note", "calculated", "repeat") for each in flat(fields))
        if asks and len(survey.left_out) == left_out_before:
            for row, reason in _errors(path, form, fields):
                survey.leave_out(row, reason)
        if len(survey.left_out) == left_out_before:
            break
    text = tidy_yaml(form | {"fields": [each.whole() for each in fields]})
    if len(text.encode()) > MAX_BYTES:
        raise VoiceformError(
            f"{path} would make a form file above the limit of {MAX_BYTES:,} bytes. Split it."
        )
    kept = [row for row in workbook.rows if row not in survey.left_out]
    return Imported(
        yaml=text if asks else None,
        field_count=len(flat(fields)),
        unsupported=[RowNote(row, survey.left_out[row]) for row in workbook.rows if row in survey.left_out],
        changed=[RowNote(row, note) for row in kept for note in survey.notes.get(row, ())],
        general=languages.notes + ["The entities sheet is left out."] * workbook.has_entities,
    )


def _convert(rows: list[SurveyRow], survey: Survey, languages: Languages) -> list[Converted]:
    survey.start_over()
    levels: dict[SurveyRow | None, list[Converted]] = {None: []}  # by the repeat that they stand in
    for row in rows:
        if row not in survey.left_out:
            try:
                for settings in fields_of(row, survey, languages):
                    levels[row.repeat].append(Converted(row, settings, levels.setdefault(row, [])))
            except Unsupported as cause:
                survey.leave_out(row, str(cause))
    for repeat, inner in levels.items():
        if repeat and repeat.kind == "repeat" and not inner:
            survey.leave_out(repeat, "it has no row that can be carried")
    return in_order(levels[None])


def _errors(path: Path, form: Settings, fields: list[Converted]) -> list[tuple[SurveyRow, str]]:
    rows = [each.row for each in flat(fields)]
    if len(rows) > MAX_ITEMS:
        raise VoiceformError(f"{path} has more questions than the limit of {MAX_ITEMS:,}. Split it.")
    text = _one_field_a_line(form, fields)
    try:
        findings = logic_findings(parse_form(text, path.stem), datetime.now(UTC))
        found = [finding for finding in findings if finding.is_error]
        document = read_document(text, path.name) if found else None
        errors = [(document.line(*finding.place), finding.message) for finding in found if document]
    except FormError as error:
        errors = [(line, message) for line, message in error.problems]
    if whole := [message for line, message in errors if line == 1]:
        raise VoiceformError(f"{path} cannot become a form. {whole[0]}")
    return [
        (rows[line - 2], f"it would become a field with this error. {message.rstrip('.')}")
        for line, message in errors
    ]


def _one_field_a_line(settings: Settings, fields: list[Converted]) -> str:
    """JSON in which an error's line names its row."""
    text = json.dumps(
        {key: value for key, value in settings.items() if value is not None}, ensure_ascii=False
    )
    lines = ",\n".join(_one_field_a_line(each.settings, each.inner) for each in fields)
    return f'{text[:-1]}, "fields": [\n{lines}]}}' if fields else text
