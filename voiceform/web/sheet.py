"""The plain form as it is drawn: a row for each field, with its answer so far and its error."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from voiceform.dialogue.handlers.page import filled, value_of
from voiceform.dialogue.inputs import MAX_WORDS
from voiceform.dialogue.state import State
from voiceform.fields import Context, Field, HtmlInput, Value
from voiceform.forms import Form
from voiceform.understand import is_urgent

Entries = dict[str, list[str]]  # what was typed or ticked, by field


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    question: str
    remarks: list[str]  # shown under the question
    input: HtmlInput | None  # None for a note
    options: list[tuple[str, str]]  # value and label
    entry: list[str]
    error: str | None
    optional: bool
    required: bool  # whatever the other answers are
    sometimes: bool
    applies: bool


@dataclass(frozen=True)
class Sheet:
    """A form and a state, with entries laid over its answers."""

    form: Form
    state: State
    context: Context
    entries: Entries

    def applying(self) -> list[str]:
        """The names of the fields that would apply if the entries were sent."""
        values = self.state.values
        for name, texts in self.entries.items():
            field = self.form.by_name[name]
            if (value := self._value(field, texts)) is not None:
                values[name] = value
            elif not field.sensitive:
                values.pop(name, None)
        return [field.name for field in self.form.applicable(values, self.context.now)]

    def is_urgent(self) -> bool:
        typed = "\n".join(text[:MAX_WORDS] for texts in self.entries.values() for text in texts)
        return self.state.urgent or bool(
            self.form.urgent and is_urgent(typed, self.form.urgent.all_words, self.context.locale)
        )

    def sections(self, errors: Mapping[str, str]) -> list[tuple[str, list[Row]]]:
        """The rows under each `group` heading."""
        applying, rows, may_have_ended = set(self.applying()), [], False
        for field in self.form.fields:
            sometimes = may_have_ended or bool(field.ask_if)
            row = self._row(field, errors.get(field.name), sometimes, field.name in applying)
            rows.append((field.group.say(self.context.locale.tag) if field.group else "", row))
            may_have_ended |= field.leads_to == "end"
        return [(group, [row for _, row in run]) for group, run in groupby(rows, key=lambda pair: pair[0])]

    def _value(self, field: Field, texts: list[str]) -> Value | None:
        texts = filled(texts)
        return value_of(field, texts, self.context) if texts and not is_too_long(texts) else None

    def _row(self, field: Field, error: str | None, sometimes: bool, applies: bool) -> Row:
        locale = self.context.locale
        is_held_back = field.sensitive and self.state.answer(field.name) is not None
        return Row(
            field.name,
            field.title(locale),
            field.own_question(locale) if field.question else field.title(locale),
            self._remarks(field),
            self._input(field) if field.takes_answer else None,
            self._options(field),
            self._entry(field),
            error,
            optional=not field.required,
            required=field.required and not sometimes and not is_held_back,
            sometimes=sometimes,
            applies=applies or error is not None,
        )

    def _input(self, field: Field) -> HtmlInput:
        own = field.html_input(self.context)
        # A browser cuts pasted text at maxlength without a word.
        attributes = {name: value for name, value in own.attributes.items() if name != "maxlength"}
        return HtmlInput(own.kind, attributes | ({"autocomplete": "off"} if field.sensitive else {}))

    def _options(self, field: Field) -> list[tuple[str, str]]:
        locale = self.context.locale
        if field.takes_several:
            boxes = [(str(item.value), item.label) for item in field.menu(locale)]
            # Ticking nothing is no answer, so where one is needed, "none" has a box of its own.
            takes_none = field.required and field.problem([], self.context) is None
            return [*boxes, (field.unparse([]), locale.say("page_none"))] if takes_none else boxes
        options = [(field.unparse(item.value), item.label) for item in field.menu(locale)]
        # A radio button cannot be unticked.
        return [*options, ("", locale.say("page_no_answer"))] if options and not field.required else options

    def _entry(self, field: Field) -> list[str]:
        answer = self.state.answer(field.name)
        if field.sensitive:
            return []
        if field.name in self.entries:
            return self.entries[field.name]
        if answer is None:
            return []
        value = answer.value
        return value if isinstance(value, list) and value else [field.unparse(value)]

    def _remarks(self, field: Field) -> list[str]:
        locale, state = self.context.locale, self.state
        remarks = [field.why.say(locale.tag)] if field.why else []
        if field.leads_to == "operator" and self.form.operator:
            remarks.append(locale.say("operator_number", number=self.form.operator))
        if field.sensitive:
            return [*remarks, locale.say("page_held_back")] if state.answer(field.name) else remarks
        if words := state.unresolved.get(field.name) or state.tries(field.name).words:
            remarks.append(locale.say("page_your_words", words=words))
        return remarks


def is_too_long(texts: list[str]) -> bool:
    return any(len(text) > MAX_WORDS for text in texts)
