"""What the survey's rows are to each other: their names here, and what a reference to one means."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from console.authoring.xlsform.choices import values_of
from console.authoring.xlsform.functions import TODAY
from console.authoring.xlsform.terms import TRUE, Term, call, constant, joined
from console.authoring.xlsform.workbook import SurveyRow, Unsupported
from console.authoring.xlsform.xpath import Translator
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
}
MAX_CHAIN = 30  # calculations that use one another


class Survey:
    def __init__(self, rows: list[SurveyRow]) -> None:
        self.left_out: dict[SurveyRow, str] = {}  # with the reason
        self.notes: dict[SurveyRow, list[str]] = {}
        self._by_name: dict[str, list[SurveyRow]] = {}
        for row in rows:
            self._by_name.setdefault(row.name, []).append(row)
        self._uses = Counter(row.name for row in rows if is_name(row.name) and row.kind in (*ASKED, "note"))
        self._taken: set[str] = set()
        self.names = {
            row: self.new_name(row.name or f"note_{row.number}")
            for row in rows
            if row.kind in (*ASKED, "note")
        }
        self.other_names = {
            row: self.new_name(f"{self.names[row]}_other")
            for row in rows
            if row.or_other and row in self.names
        }
        self._calculated: dict[SurveyRow, Term] = {}
        self._calculating: list[SurveyRow] = []

    def new_name(self, wanted: str) -> str:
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
            raise Unsupported(f"{'calculation' if column == 'calculate' else column}: {cause}") from None

    def relevance(self, row: SurveyRow) -> Term:
        return joined("and", (self.expression(level, "relevant") for level in (*row.groups, row)))

    def look_up(self, asker: SurveyRow, name: str) -> Term:
        rows = [asker] if name == asker.name else self._by_name.get(name, [])
        if (
            not rows
            and (select := self._by_name.get(name.removesuffix("_other")))
            and select[0] in self.other_names
        ):
            self._require(select[0])
            return Term(self.other_names[select[0]], "text")
        if len(rows) != 1:
            raise Unsupported(f'{"several rows are" if rows else "no row is"} named "{name}"')
        row = rows[0]
        if is_calculated(row) and row not in self.left_out:
            try:
                return self.calculation(row)
            except Unsupported as cause:
                self.leave_out(row, str(cause))
        self._require(row)
        if row.kind == "today":
            return TODAY
        if row.kind not in ASKED or row.truth("readonly"):
            raise Unsupported(f"it depends on row {row.number} ({name}), which holds no answer")
        own = self.own_term(row)
        return call("if", "text", own, constant("OK")) if row.kind == "acknowledge" else own

    def own_term(self, row: SurveyRow) -> Term:
        return Term(self.names[row], ASKED[row.kind][1], options=values_of(row))

    def calculation(self, row: SurveyRow) -> Term:
        if row not in self._calculated:
            if row in self._calculating or len(self._calculating) == MAX_CHAIN:
                raise Unsupported("calculations go round in a circle, or too far")
            self._calculating.append(row)
            try:
                value, relevance = self.expression(row, "calculate", as_test=False), self.relevance(row)
            finally:
                self._calculating.pop()
            self._calculated[row] = value if relevance == TRUE else call("if", value.kind, relevance, value)
        return self._calculated[row]

    def _require(self, row: SurveyRow) -> None:
        if row in self.left_out:
            raise Unsupported(f"it depends on row {row.number} ({row.name}), which is unsupported")


def is_calculated(row: SurveyRow) -> bool:
    """Worked out rather than asked. With a trigger, a question's calculation is only a default."""
    is_default = "trigger" in row.cells and "label" in row.cells and not row.truth("readonly")
    return "calculate" in row.cells and not is_default and row.kind in (*ASKED, "calculate", "date and time")


def _add_once(notes: list[str], note: str) -> None:
    if note not in notes:
        notes.append(note)
