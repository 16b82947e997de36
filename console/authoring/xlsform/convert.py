"""Converts every row, then leaves out what `check` would refuse, until what remains is sound."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from console.authoring.check.logic import logic_findings
from console.authoring.xlsform.questions import Settings, fields_of
from console.authoring.xlsform.survey import Survey
from console.authoring.xlsform.texts import Languages, plain_text
from console.authoring.xlsform.workbook import SurveyRow, Unsupported, read_workbook
from voiceform.errors import VoiceformError
from voiceform.forms import FormError, parse_form, tidy_yaml
from voiceform.forms.document import MAX_ITEMS
from voiceform.owner_files import MAX_BYTES


class Remark(NamedTuple):
    row: SurveyRow
    text: str


@dataclass(frozen=True, slots=True)
class Imported:
    yaml: str | None  # without the unsupported rows; None when no question is left
    field_count: int
    unsupported: list[Remark]
    changed: list[Remark]
    general: list[str]  # changes that belong to no row


def import_workbook(path: Path) -> Imported:
    workbook = read_workbook(path)
    languages, survey = Languages(workbook), Survey(workbook.rows)
    form = {"title": plain_text(workbook.title) or path.stem, "languages": languages.offered}
    while True:
        known = len(survey.left_out)
        fields = _convert(workbook.rows, survey, languages)
        asks = any(field["type"] != "note" for _, field in fields)
        if asks and len(survey.left_out) == known:
            for row, reason in _errors(path, form, fields):
                survey.leave_out(row, reason)
        if len(survey.left_out) == known:
            break
    text = tidy_yaml(form | {"fields": [field for _, field in fields]})
    if len(text.encode()) > MAX_BYTES:
        raise VoiceformError(
            f"{path} would make a form file above the limit of {MAX_BYTES:,} bytes. Split it."
        )
    kept = [row for row in workbook.rows if row not in survey.left_out]
    return Imported(
        yaml=text if asks else None,
        field_count=len(fields),
        unsupported=[Remark(row, survey.left_out[row]) for row in workbook.rows if row in survey.left_out],
        changed=[Remark(row, note) for row in kept for note in survey.notes.get(row, ())],
        general=languages.notes + ["The entities sheet is left out."] * workbook.has_entities,
    )


def _convert(rows: list[SurveyRow], survey: Survey, languages: Languages) -> list[tuple[SurveyRow, Settings]]:
    survey.start_over()
    fields = []
    for row in rows:
        if row not in survey.left_out:
            try:
                fields += [(row, field) for field in fields_of(row, survey, languages)]
            except Unsupported as cause:
                survey.leave_out(row, str(cause))
    return fields


def _errors(
    path: Path, form: Settings, fields: list[tuple[SurveyRow, Settings]]
) -> list[tuple[SurveyRow, str]]:
    if len(fields) > MAX_ITEMS:
        raise VoiceformError(f"{path} has more questions than the limit of {MAX_ITEMS:,}. Split it.")
    # One field to a line, so that an error's line names its row.
    lines = [
        json.dumps({k: v for k, v in field.items() if v is not None}, ensure_ascii=False)
        for _, field in fields
    ]
    text = f'{json.dumps(form)[:-1]}, "fields": [\n' + ",\n".join(lines) + "]}"
    try:
        findings = logic_findings(parse_form(text, path.stem), datetime.now(UTC))
        errors = [(int(finding.place[1]), finding.message) for finding in findings if finding.is_error]
    except FormError as error:
        errors = [(line - 2, message) for line, message in error.problems]
    if whole := [message for index, message in errors if index < 0]:
        raise VoiceformError(f"{path} cannot become a form. {whole[0]}")
    return [
        (fields[index][0], f"it would become a field with this error. {message.rstrip('.')}")
        for index, message in errors
    ]
