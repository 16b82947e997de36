"""Looks for fields that nobody is asked, and fields that no answer satisfies, by trying answers."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import product
from typing import Any

from console.authoring.check.candidates import UNKNOWN, AcceptedValues, candidates_of
from console.authoring.check.finding import Finding
from console.authoring.check.places import names_seen, placed_fields
from voiceform.fields import CalculatedField, Context, Field, RepeatField, Value, distinct
from voiceform.forms import Form
from voiceform.forms.conditions import Condition
from voiceform.forms.conditions.syntax import COMPARISONS, Apply, Constant, FieldName, Node, walk
from voiceform.forms.problems import Place

MAX_TRIES = 5_000  # for one condition; with more to try than this, nothing is claimed


def logic_findings(form: Form, now: datetime) -> Iterator[Finding]:
    context = form.context(form.languages[0], now)
    outside = inside = _AnswerSearch(form, None, context)
    ended: Field | None = None
    for place, field, group in placed_fields(form):
        search = inside if group else outside
        if ended:
            fix = "Give that note an ask_if, or move it."
            yield Finding(place, f'Nothing from here on is asked: "{ended.name}" ends the form. {fix}')
            return
        if field.ask_if and search.is_never_asked(field):
            lost = f', so no session ends as "{field.gives_outcome}"' if field.gives_outcome else ""
            cause = f'"{field.name}" is never asked{lost}: no answers make its ask_if true.'
            yield Finding((*place, "ask_if"), f"{cause} Correct the condition, or remove the field.")
        elif field.takes_answer and search.candidates(field.name) is not UNKNOWN:
            yield from search.unanswerable(field, place)
        if isinstance(field, RepeatField):
            inside = _AnswerSearch(form, field, context)
        ended = field if field.leads_to and not (field.ask_if or group) else None
    for index, quota in enumerate(form.quotas):
        if outside.is_never_met(Condition(quota.when)):
            cause = "This quota never counts anyone: no answers make its condition true."
            yield Finding(("quotas", index, "when"), f"{cause} Correct it, or remove the quota.")


class _AnswerSearch:
    def __init__(self, form: Form, group: RepeatField | None, context: Context) -> None:
        self.fields, self.context = names_seen(form, group), context
        self.today = context.now.date()
        fields = list(self.fields.values())
        self.ask_ifs = {field.name: Condition(field.ask_if) for field in fields if field.ask_if}
        self.valid_ifs = {field.name: Condition(field.valid_if) for field in fields if field.valid_if}
        self.never_asked: set[str] = set()
        self.constants: dict[str, set[Any]] = defaultdict(set)
        quotas = (Condition(quota.when) for quota in form.quotas)
        for condition in (*self.ask_ifs.values(), *self.valid_ifs.values(), *quotas):
            constants = {node.value for node in walk(condition.tree) if isinstance(node, Constant)}
            for name in condition.names:
                self.constants[name] |= constants
        self.found: dict[str, AcceptedValues] = {}
        self.sources: dict[str, set[str]] = {}  # what each calculation reads, at any remove
        for field in fields:
            if isinstance(field, CalculatedField):
                value = Condition(field.value)
                self.found[field.name], self.sources[field.name] = self.results(value), self.read_by(value)

    def candidates(self, name: str) -> AcceptedValues:
        if name not in self.found and name in self.fields:
            self.found[name] = candidates_of(self.fields[name], self.constants[name], self.context)
        return self.found.get(name, UNKNOWN)

    def read_by(self, expression: Condition) -> set[str]:
        names = {name.rpartition(".")[2] for name in expression.names}
        return names.union(*(self.sources.get(name, ()) for name in names))

    def results(self, value: Condition) -> AcceptedValues:
        """All that a calculation can come to, where all that it reads can be tried."""
        sources = [self.candidates(name) for name in value.names]
        choices = [[*source.values, None] for source in sources]
        is_known = all(source.is_all for source in sources) and not value.reads_clock
        if not is_known or math.prod(map(len, choices)) > MAX_TRIES:
            return UNKNOWN
        results = (value.value(values) for values in _every_way(value.names, choices))
        return AcceptedValues(distinct(each for each in results if each is not None), True, False)

    def is_never_asked(self, field: Field) -> bool:
        if self.is_never_met(self.ask_ifs[field.name]):
            self.never_asked.add(field.name)
        return field.name in self.never_asked

    def is_never_met(self, own: Condition) -> bool:
        parents = [self.ask_ifs[name] for name in own.names if name in self.ask_ifs]
        return self.none_meets(own, []) or bool(parents and self.none_meets(own, parents))

    def none_meets(self, own: Condition, parents: Sequence[Condition]) -> bool:
        names = list(dict.fromkeys(name for condition in (own, *parents) for name in condition.names))
        choices = [[*([] if n in self.never_asked else self.candidates(n).values), None] for n in names]
        if math.prod(map(len, choices)) > MAX_TRIES or not all(map(self.is_covered, (own, *parents))):
            return False
        return not any(
            own.is_met(values) and (not parents or self.could_be_given(own.names, values))
            for values in _every_way(names, choices)
        )

    def could_be_given(self, names: Sequence[str], values: Mapping[str, Value]) -> bool:
        return all(self.ask_ifs[n].is_met(values) for n in names if n in values and n in self.ask_ifs)

    def is_covered(self, condition: Condition) -> bool:
        """Whether the candidates bring out all that this condition can do."""
        if condition.reads_clock:
            return False
        loose = {name for name in condition.names if not self.candidates(name).is_all}
        return all(self.candidates(name).spans for name in loose) and not loose & _entangled(condition.tree)

    def unanswerable(self, field: Field, place: Place) -> Iterator[Finding]:
        own = self.candidates(field.name)
        if not own.values:
            cause = f'No answer to "{field.name}" is valid.' if own.spans else _unsure(field)
            yield Finding(place, f"{cause} Widen its limits.", own.spans or own.is_all)
            return
        valid_if = self.valid_ifs.get(field.name)
        if valid_if is None:
            return
        place = (*place, "valid_if")
        if field.name not in self.read_by(valid_if):
            cause = f'valid_if does not mention "{field.name}", so no other answer to it could help.'
            yield Finding(place, f"{cause} Move it to the field that it tests, or use ask_if.")
        # Other fields are left unanswered, so what is broken here is broken whatever they hold.
        if all(
            valid_if.is_broken({field.name: value, "today()": self.today.isoformat()}) for value in own.values
        ):
            is_certain = own.is_all or (own.spans and field.name not in _entangled(valid_if.tree))
            cause = f'No answer to "{field.name}" satisfies its valid_if.' if is_certain else _unsure(field)
            if is_certain or own.spans:
                yield Finding(place, f"{cause} Correct the condition, or widen the limits.", is_certain)


def _every_way(names: Sequence[str], choices: Sequence[Sequence[Value | None]]) -> Iterator[dict[str, Value]]:
    for chosen in product(*choices):
        yield {name: value for name, value in zip(names, chosen, strict=True) if value is not None}


def _unsure(field: Field) -> str:
    return f'None of the answers that were tried is valid for "{field.name}".'


def _entangled(node: Node) -> set[str]:
    """The names that are used in any other way than being compared with constants."""
    if not isinstance(node, Apply):
        return set()
    names = {inner.name for inner in walk(node) if isinstance(inner, FieldName)}
    if node.operation in ("and", "or", "not", "answered"):
        return set().union(*map(_entangled, node.arguments))
    parts = [inner for argument in node.arguments for inner in walk(argument)]
    others = [
        part for part in parts if not isinstance(part, Constant) and getattr(part, "operation", "") != "[]"
    ]
    return set() if node.operation in COMPARISONS and len(others) == 1 else names
