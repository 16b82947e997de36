"""A select's options, and its choice filter as conditions."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from console.authoring.check.slips import starts_with_no
from console.authoring.xlsform.survey import OTHER, Survey
from console.authoring.xlsform.terms import FALSE, TRUE, Term, binary, constant, joined, listed, negated
from console.authoring.xlsform.texts import ByLanguage, Languages
from console.authoring.xlsform.workbook import Cells, SurveyRow, Unsupported
from console.authoring.xlsform.xpath import Translator
from voiceform.forms.document import MAX_ITEMS
from voiceform.language.labels import verbatim

# What or_other adds, in the built-in languages.
OTHER_LABEL = {"en": "Other", "es": "Otro", "fr": "Autre", "de": "Sonstiges", "ja": "その他"}
OTHER_QUESTION = {
    "en": "Please specify.",
    "es": "Especifique, por favor.",
    "fr": "Veuillez préciser.",
    "de": "Bitte geben Sie es genauer an.",
    "ja": "具体的にお聞かせください。",
}


class SelectOptions(NamedTuple):
    options: list[Any]
    ask_if: Term  # some option is on offer
    valid_if: Term  # those chosen are on offer


def menu_of(row: SurveyRow, own: Term, survey: Survey, languages: Languages) -> SelectOptions:
    note = survey.noter(row)
    if not row.options:
        raise Unsupported("its list of options is not in the workbook. Copy the list to the choices sheet")
    labels: dict[str, ByLanguage] = {}
    offered_if: dict[str, Term] = {}
    for cells, test in zip(row.options, _filtered(row, row.options, survey), strict=True):
        if test != FALSE:
            value, texts = cells["name"], _label(cells, languages, note)
            label = {code: survey.with_placeholders(row, text) for code, text in texts.items()}
            if labels.setdefault(value, label) != label:
                raise Unsupported(f'two of its options are named "{value}". Rename one')
            offered_if[value] = joined("or", [offered_if.get(value, FALSE), test])
    if row.or_other and OTHER not in labels:
        labels[OTHER], offered_if[OTHER] = languages.built_in(OTHER_LABEL), TRUE
    if not labels:
        raise Unsupported("its choice_filter leaves no options")
    if len(labels) > MAX_ITEMS:
        raise Unsupported(f"it has more options than the limit of {MAX_ITEMS:,}. Ask for it as text")
    if row.kind == "choice" and _has_no_first(labels):
        no, yes, *rest = labels
        labels = {value: labels[value] for value in (yes, no, *rest)}
        note("Yes is put before No, so that its key is 1")
    by_test: dict[Term, list[str]] = {}
    for value, test in offered_if.items():
        by_test.setdefault(test, []).append(value)
    valid_if = joined(
        "and", (joined("or", [test, _none_of(own, values)]) for test, values in by_test.items())
    )
    if valid_if != TRUE:
        note("its menu lists every option, and one that choice_filter would have hidden is refused")
    return SelectOptions(list(_options(labels, languages, note)), joined("or", by_test), valid_if)


def _has_no_first(labels: dict[str, ByLanguage]) -> bool:
    """By the options' names, or by their labels in any language."""
    first_two = list(labels.values())[:2]
    by_language = ([texts.get(code, "") for texts in first_two] for code in first_two[0])
    return any(map(starts_with_no, (list(labels), *by_language)))


def _filtered(row: SurveyRow, options: Sequence[Cells], survey: Survey) -> list[Term]:
    """For each option, the condition on which it is offered."""
    source, note = row.cells.get("choice_filter"), survey.noter(row)
    if not source:
        return [TRUE] * len(options)
    columns = {column for cells in options for column in cells}

    def column(cells: Cells, word: str) -> Term:
        if word in columns:
            return constant(str(cells.get(word, "")))
        if not any(word in cells.values() for cells in options):
            raise Unsupported(f'the choices sheet has no column "{word}"')
        note(f"{word} in its choice_filter is no column, and is taken as the text '{word}'")
        return constant(word)

    # An option whose parent does not exist is simply never offered, which is not worth a note each.
    translator = Translator(row.name, partial(survey.look_up, row), lambda remark: None)
    try:
        return [translator.test(str(source), partial(column, cells)) for cells in options]
    except Unsupported as cause:
        raise Unsupported(f"choice_filter: {cause}") from None


def _label(cells: Cells, languages: Languages, note: Callable[[str], None]) -> ByLanguage:
    value, texts = cells["name"], languages.texts(cells.get("label"))
    if "media" in cells:
        if not texts:
            raise Unsupported(f'its option "{value}" is only a picture or a sound. Give it a label')
        note("the pictures and sounds of its options are left out")
    return texts or {languages.first: value}


def _options(
    labels: dict[str, ByLanguage], languages: Languages, note: Callable[[str], None]
) -> Iterator[Any]:
    uses = Counter(text for texts in labels.values() for text in set(map(verbatim, texts.values())))
    for value, texts in labels.items():
        distinct = {
            code: text if uses[verbatim(text)] == 1 else f"{text} ({value})" for code, text in texts.items()
        }
        if distinct != texts:
            note("options that share a label have their names added, so that a caller can tell them apart")
        label = languages.setting(distinct)
        yield value if label == value else {"value": value, "label": label}


def _none_of(own: Term, values: list[str]) -> Term:
    if own.kind == "list":
        return joined("and", (binary(constant(value), "not in", own) for value in values))
    if len(values) == 1:
        return negated(binary(own, "==", constant(values[0])))
    return binary(own, "not in", listed(values))
