"""What the survey's rows are to each other: their names here, and what a reference to one means."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from console.authoring.xlsform.functions import TODAY
from console.authoring.xlsform.terms import TRUE, Term, call, constant, joined
from console.authoring.xlsform.workbook import SurveyRow, Unsupported
from console.authoring.xlsform.xpath import POSITION, Translator
from voiceform.forms.conditions.operations import Kind
from voiceform.forms.load import as_name, is_name

# The kinds of row that hold an answer, with their field type and what conditions see in them.
ASKED: dict[str, tuple[str, Kind]] = {
    "text": ("text", "text"),
    "integer": ("integer", "number"),
    "decimal": ("number", "number"),
    "range": ("number", "number"),
    "date": ("date", "date"),
    "time": ("time", "time"),
    "choice": ("choice", "text"),
    "choices": ("choices", "list"),
    "acknowledge": ("yes_no", "yes or no"),
    "image": ("photo", "text"),
}
OTHER = "other"  # the option that or_other adds
MAX_CHAIN = 30  # calculations that each use a later one

_HEADINGS = {"calculate": "calculation", "jr:count": "repeat_count"}
_QUOTED = re.compile(r"\$\{([^{}]*)\}")


class Survey:
    def __init__(self, rows: list[SurveyRow]) -> None:
        self.left_out: dict[SurveyRow, str] = {}  # with the reason
        self.notes: dict[SurveyRow, list[str]] = {}
        self._by_name: dict[str, list[SurveyRow]] = {}
        for row in rows:
            self._by_name.setdefault(row.name, []).append(row)
        named = [row for row in rows if row.kind in (*ASKED, "note", "repeat") or is_calculated(row)]
        self._uses = Counter(row.name for row in named if is_name(row.name))
        self._taken = {"index" for row in rows if row.repeat}  # which is an entry's number
        self.names = {row: self._new_name(row.name or f"{row.kind}_{row.number}") for row in named}
        self.other_names = {
            row: self._new_name(f"{self.names[row]}_other")
            for row in rows
            if row.or_other and row in self.names
        }
        self._calculated: dict[SurveyRow, Term] = {}
        self._calculating: list[SurveyRow] = []

    def _new_name(self, wanted: str) -> str:
        """A name that is already valid is never taken by another row's repaired one."""
        name = stem = wanted if is_name(wanted) else as_name(wanted)
        count = 1
        while name in self._taken or (name != wanted and name in self._uses):
            count += 1
            name = f"{stem}_{count}"
        self._taken.add(name)
        return name

    def leave_out(self, row: SurveyRow, reason: str) -> None:
        self.left_out.setdefault(row, reason)

    def start_over(self) -> None:
        """Forget the calculations, since a row that they used may have been left out since."""
        self._calculated.clear()

    def noter(self, row: SurveyRow) -> Callable[[str], None]:
        return partial(_add_once, self.notes.setdefault(row, []))

    def expression(self, row: SurveyRow, column: str, *, as_test: bool = True) -> Term:
        source = row.cells.get(column)
        if source is None:
            return TRUE
        if as_test and (truth := row.truth(column)) is not None:
            return constant(truth)
        translator = Translator(row.name, partial(self.look_up, row), self.noter(row))
        try:
            return translator.test(str(source)) if as_test else translator.term(str(source))
        except Unsupported as cause:
            raise Unsupported(f"{_HEADINGS.get(column, column)}: {cause}") from None

    def relevance(self, row: SurveyRow) -> Term:
        """Inside a repeat, without what the repeat's own ask_if says."""
        groups = row.groups[row.groups.index(row.repeat) + 1 :] if row.repeat else row.groups
        return joined("and", (self.expression(level, "relevant") for level in (*groups, row)))

    def look_up(self, asker: SurveyRow, name: str) -> Term:
        if name == POSITION:
            if not asker.repeat:
                raise Unsupported(f"{POSITION} is not inside a repeat")
            return Term("index", "number")
        row, is_other = self._find(asker, name)
        if row.kind == "today":
            return TODAY
        own = self._held_by(row, is_other)
        if row.repeat and row.repeat is not asker.repeat:
            return Term(f"{self.names[row.repeat]}.{own.text}", "list")
        return call("if", "text", own, constant("OK")) if row.kind == "acknowledge" else own

    def with_placeholders(self, asker: SurveyRow, text: str) -> str:
        """A label's `${name}` as `{name}`. Where no row has the name, it is only text."""

        def placeholder(quoted: re.Match[str]) -> str:
            name = quoted[1].strip()
            if not (name in self._by_name or self._select_of(name)):
                self.noter(asker)(f'no row is named "{name}", so {quoted[0]} is said as it is written')
                return quoted[0]
            try:
                row, is_other = self._find(asker, name)
                own = self._held_by(row, is_other)
                if own.is_of_entries or row.repeat not in (None, asker.repeat):
                    raise Unsupported("it has many entries")
            except Unsupported as cause:
                raise Unsupported(f"{quoted[0]} in its text: {cause}") from None
            return f"{{{own.text}}}"

        return _QUOTED.sub(placeholder, text)

    def _find(self, asker: SurveyRow, name: str) -> tuple[SurveyRow, bool]:
        """The row with this name, and whether the name is that of its "other" question."""
        rows = [asker] if name == asker.name else self._by_name.get(name, [])
        rows = [row for row in rows if row.repeat is asker.repeat] or rows
        if not rows and (select := self._select_of(name)):
            return select, True
        if len(rows) != 1:
            raise Unsupported(f'{"several rows are" if rows else "no row is"} named "{name}"')
        return rows[0], False

    def _select_of(self, name: str) -> SurveyRow | None:
        rows = self._by_name.get(name.removesuffix("_other"), [])
        return next((row for row in rows if row in self.other_names), None)

    def _held_by(self, row: SurveyRow, is_other: bool) -> Term:
        if is_calculated(row) and row not in self.left_out:
            try:
                value = self.calculation(row)
                return Term(self.names[row], value.kind, options=value.options)
            except Unsupported as cause:
                self.leave_out(row, str(cause))
        if row in self.left_out:
            raise Unsupported(f"it depends on row {row.number} ({row.name}), which is unsupported")
        if is_other:
            return Term(self.other_names[row], "text")
        if row.kind == "repeat":
            return Term(self.names[row], "list")
        if row.kind not in ASKED or row.truth("readonly"):
            raise Unsupported(f"it depends on row {row.number} ({row.name}), which holds no answer")
        return self.own_term(row)

    def own_term(self, row: SurveyRow) -> Term:
        values = [*(cells["name"] for cells in row.options or ()), *[OTHER] * row.or_other]
        return Term(self.names[row], ASKED[row.kind][1], options=tuple(dict.fromkeys(values)))

    def calculation(self, row: SurveyRow) -> Term:
        if row not in self._calculated:
            if row in self._calculating or len(self._calculating) == MAX_CHAIN:
                raise Unsupported("calculations go round in a circle, or too far")
            self._calculating.append(row)
            try:
                self._calculated[row] = self.expression(row, "calculate", as_test=False)
            finally:
                self._calculating.pop()
        return self._calculated[row]


def is_calculated(row: SurveyRow) -> bool:
    """Worked out rather than asked. With a trigger, a question's calculation is only a default."""
    is_default = "trigger" in row.cells and "label" in row.cells and not row.truth("readonly")
    return "calculate" in row.cells and not is_default and row.kind in (*ASKED, "calculate", "date and time")


def _add_once(notes: list[str], note: str) -> None:
    if note not in notes:
        notes.append(note)
