"""A workbook's rows, as pyxform reads them, with their row numbers and the groups around them.

pyxform's documented `convert` stops at the first fault and forgets the rows, so this module, and no other,
uses its readers and tables of aliases. They may change in any minor release, so the extra allows only one.
"""

import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from pyxform import aliases
from pyxform.errors import PyXFormError
from pyxform.parsing.sheet_headers import dealias_and_group_headers
from pyxform.question import MultipleChoiceQuestion, Option
from pyxform.question_type_dictionary import QUESTION_TYPE_DICT
from pyxform.survey import Survey
from pyxform.xls2json import RE_BEGIN_CONTROL, RE_END_CONTROL, RE_SELECT
from pyxform.xls2json_backends import get_xlsform

from voiceform.errors import VoiceformError

MAX_BYTES = 20_000_000
MAX_UNPACKED = 100_000_000
MAX_ROWS = 10_000
MAX_GROUP_DEPTH = 30

Cells = Mapping[str, Any]

_BY_DATA_TYPE = {"string": "text", "int": "integer", "binary": "media", "dateTime": "date and time"}
_TRUTHS: dict[str, bool] = aliases.yes_no | {"1": True, "0": False}
_COLUMNS = {
    "survey": (aliases.survey_header, MultipleChoiceQuestion),
    "choices": (aliases.list_header, Option),
    "external_choices": (aliases.list_header, Option),
    "settings": (aliases.settings_header, Survey),
}


class Unsupported(Exception):
    """A row that a conversation cannot carry. The message says why."""


@dataclass(frozen=True, slots=True, eq=False)
class SurveyRow:
    number: int
    name: str
    type: str  # as written
    kind: str  # one word for each of the type's many spellings
    cells: Cells  # with pyxform's `bind` and `control` columns brought to the top
    groups: tuple["SurveyRow", ...]  # outermost first
    options: Sequence[Cells] | None = None  # None when its list is not in the workbook
    or_other: bool = False

    @property
    def repeat(self) -> "SurveyRow | None":
        """The repeat that it stands in."""
        return next((group for group in self.groups if group.kind == "repeat"), None)

    @property
    def parameters(self) -> dict[str, str]:
        return dict(re.findall(r"(\w+)\s*=\s*([^\s;,]+)", str(self.cells.get("parameters", "")).lower()))

    def truth(self, column: str) -> bool | None:
        """None for a cell that holds an expression."""
        return _TRUTHS.get(str(self.cells.get(column, "no")).lower())


@dataclass(frozen=True, slots=True)
class Workbook:
    title: str
    default_language: str
    rows: list[SurveyRow]
    has_entities: bool


def read_workbook(path: Path) -> Workbook:
    _refuse_oversized(path)
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl's, about styles that it does not read
            sheets = get_xlsform(path.read_bytes())
    except Exception as error:  # each of pyxform's readers fails in ways of its own
        cause = " ".join(str(error).split())[:300].rstrip(".")
        # pyxform's words for a file that none of its readers takes, and for a text that it took for a table.
        if "Argument 'definition'" in cause or "DefinitionData" in cause:
            cause = "it is not an Excel workbook" if path.stat().st_size else "the file is empty"
        raise VoiceformError(
            f"{path} cannot be read as an XLSForm: {cause}. Save it again as .xlsx."
        ) from None
    try:
        tables = {name: _table(sheets, name) for name in _COLUMNS}
    except PyXFormError as error:
        raise VoiceformError(f"{path}: {error}") from None
    if not any(cells.get("type") for cells in tables["survey"]):
        raise VoiceformError(
            f'{path} needs a sheet named "survey", with type, name and label in its first row.'
        )
    if len(tables["survey"]) > MAX_ROWS:
        raise VoiceformError(f"{path} has more survey rows than the limit of {MAX_ROWS:,}. Split it.")
    settings = next((cells for cells in tables["settings"] if cells), {})
    lists = _lists(tables["choices"]), _lists(tables["external_choices"])
    labels = str([cells.get("label") for cells in tables["survey"]])
    rows = [_kept_if_quoted(row, labels) for row in _rows(path, tables["survey"], *lists)]
    titles = [settings.get("title"), *(row.name for row in rows if row.type == "set form title")]
    title = next((title for title in titles if isinstance(title, str)), path.stem)
    return Workbook(title, str(settings.get("default_language", "")), rows, bool(sheets.entities))


def _kept_if_quoted(row: SurveyRow, labels: str) -> SurveyRow:
    """Metadata is left out, but the day can be worked out for a label that says it."""
    if row.kind == "today" and f"${{{row.name}}}" in labels:
        return replace(row, kind="calculate", cells={"calculate": "today()"})
    return row


def _refuse_oversized(path: Path) -> None:
    too_large = path.stat().st_size > MAX_BYTES
    if not too_large and zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                too_large = sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED
        except zipfile.BadZipFile:
            raise VoiceformError(f"{path} is damaged. Open it and save it again.") from None
    if too_large:
        limit = f"{MAX_BYTES // 1_000_000} MB, or {MAX_UNPACKED // 1_000_000} MB unpacked"
        raise VoiceformError(f"{path} is larger than the limit of {limit}. Remove pictures and spare sheets.")


def _table(sheets: Any, name: str) -> Sequence[Cells]:
    header_aliases, element = _COLUMNS[name]
    dealias = partial(
        dealias_and_group_headers,
        sheet_name=name,
        header_aliases=header_aliases,
        header_columns=set(element.get_slot_names()),
        strip_whitespace=True,
    )
    rows = getattr(sheets, name) or []
    try:
        return list(dealias(sheet_data=rows, sheet_header=getattr(sheets, f"{name}_header")).data)
    except PyXFormError:
        # Two headings for one column, such as relevant and relevance, do no harm until a row fills both.
        return [dealias(sheet_data=[row], sheet_header=[row]).data[0] for row in rows]


def _lists(table: Sequence[Cells]) -> dict[str, list[Cells]]:
    lists: dict[str, list[Cells]] = {}
    for cells in table:
        if isinstance(cells.get("list name"), str) and isinstance(cells.get("name"), str):
            lists.setdefault(cells["list name"], []).append(cells)
    return lists


def _rows(
    path: Path, table: Sequence[Cells], lists: dict[str, list[Cells]], external: dict[str, list[Cells]]
) -> Iterator[SurveyRow]:
    groups: list[SurveyRow] = []
    for number, cells in enumerate(table, start=2):
        if not cells.keys() & {"type", "name", "label"} or _TRUTHS.get(str(cells.get("disabled"))):
            continue
        written = str(cells.get("type", ""))
        command, space, rest = written.partition(" ")
        spelt = f"{command.lower()}{space}{rest}"  # the name of a list keeps its case
        row = _row(number, written, cells, tuple(groups))
        if RE_END_CONTROL.match(written.lower()):
            if not groups:
                raise VoiceformError(f'{path}, row {number}: "{written}" has no begin above it. Remove it.')
            groups.pop()
        elif begin := RE_BEGIN_CONTROL.match(written.lower()):
            if len(groups) == MAX_GROUP_DEPTH:
                raise VoiceformError(
                    f"{path}, row {number}: groups nest deeper than {MAX_GROUP_DEPTH} levels."
                )
            groups.append(replace(row, kind=aliases.control[begin["type"]]))
            yield groups[-1]
        elif select := RE_SELECT.match(spelt):
            kind = aliases.select[select["select_command"]]
            options = (external if kind.endswith("external") else lists).get(select["list_name"])
            kind = {"select all that apply": "choices", "rank": "rank"}.get(kind, "choice")
            yield replace(row, kind=kind, options=options, or_other=bool(select["specify_other"]))
        else:
            yield row
    if groups:
        raise VoiceformError(f'{path}, row {groups[-1].number}: "{groups[-1].type}" has no end. Add one.')


def _row(number: int, written: str, cells: Cells, groups: tuple[SurveyRow, ...]) -> SurveyRow:
    known = QUESTION_TYPE_DICT.get(written) or QUESTION_TYPE_DICT.get(written.lower(), {})
    flat = dict(cells)
    for nested in (known.get("bind"), cells.get("bind"), cells.get("control")):
        flat |= nested if isinstance(nested, dict) else {}
    return SurveyRow(number, str(cells.get("name", "")), written, _kind(written.lower(), known), flat, groups)


def _kind(written: str, known: Cells) -> str:
    bind, tag = known.get("bind", {}), known.get("control", {}).get("tag")
    if written.replace(" ", "_") in aliases.settings_header:
        return "setting"
    if not known or tag in ("select", "select1", "odk:rank"):
        return "map" if written.startswith("osm") else "unknown"
    if str(bind.get("type")).startswith("geo"):
        return "location"
    if known.get("control", {}).get("mediatype") == "image/*":
        return "image"
    if tag is None:
        return "calculate" if "calculate" in written else "today" if "today" in written else "metadata"
    if tag in ("trigger", "range"):
        return "acknowledge" if tag == "trigger" else "range"
    return "note" if "readonly" in bind else str(_BY_DATA_TYPE.get(bind["type"], bind["type"]))
