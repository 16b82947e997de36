"""A session as one channel sees it. It changes nothing, so handlers and the renderer share it."""

from dataclasses import replace
from functools import partial

from voiceform.dialogue.channels import RULES, Channel
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.slots import UNTRIED, LookedUp, Tries
from voiceform.dialogue.state import State
from voiceform.fields import CalculatedField, Context, Field, NameField, Text, Value
from voiceform.forms import Form, Path, PathParts, Plan, parts_of
from voiceform.forms.placeholders import filled, rewritten
from voiceform.language import Locale, locale_for


class View:
    def __init__(self, form: Form, state: State, scene: Scene) -> None:
        self.form = form
        self.state = state
        self.scene = scene
        self.channel = scene.channel
        self.rules = RULES[scene.channel]
        self._context = form.context(
            state.language, scene.now, aloud=self.rules.aloud, own_number=scene.number
        )
        self._worked_out: tuple[int, dict[Path, Value], Plan] | None = None

    @property
    def locale(self) -> Locale:
        return self.context.locale

    @property
    def context(self) -> Context:
        if self._context.locale.tag != self.state.language:
            self._context = replace(self._context, locale=locale_for(self.state.language))
        return self._context

    # The form, as the values so far shape it

    @property
    def values(self) -> dict[Path, Value]:
        """The answers and the known values."""
        return self._work_out()[1]

    @property
    def plan(self) -> Plan:
        return self._work_out()[2]

    def applies(self, path: Path) -> bool:
        return path in self.plan.paths

    def is_an_entry(self, path: Path) -> bool:
        group, entry, name = parts_of(path)
        return not name and entry <= len(self.plan.entries.get(group or "", ()))

    @property
    def last_note(self) -> Field | None:
        """The note at which a submitted form ended. A hand-over for a missed answer reaches none."""
        is_cut_short = self.state.outcome == "transferred" and self.plan.outcome != "transferred"
        return None if is_cut_short else self.plan.ending

    def askable(self) -> list[Field]:
        return [field for field in self.plan.fields if field.takes_answer]

    def nearby(self, path: Path | None) -> list[Field]:
        """The fields that a reply may speak of unasked. Of a repeat group, they are one entry's."""
        entry = parts_of(path)[:2] if path else None
        return [
            self.with_options(field)
            for field in self.askable()
            if "[" not in field.name or (field.is_reported and parts_of(field.name)[:2] == entry)
        ]

    def field_at(self, path: Path) -> Field:
        """The field as this respondent meets it: with its options, and its placeholders filled."""
        if fixed := self.form.fixed_fields.get(path):
            return fixed
        field = self.with_options(self.form.field_at(path))
        fill = partial(self.fill, at=path, needed=field.holds_a_value)
        return rewritten(field, fill) if self.has_placeholders(path) else field

    def has_placeholders(self, path: Path) -> bool:
        return any(self.path_of(name, path) for name in self.form.item_at(path).placeholders)

    def with_options(self, field: Field) -> Field:
        if field.name in self.form.fixed_fields or not (field.options_source or field.is_shuffled):
            return field
        source = self.state.slot(self.path_of(field.options_source or "", field.name) or "")
        return field.with_options(source.options if isinstance(source, LookedUp) else None, self.state.seed)

    def path_of(self, name: str, at: Path | None) -> Path | None:
        return self.form.path_of(name, at)

    def problem(self, field: Field, value: Value) -> str | None:
        values = self.values | {field.name: value}
        return self.form.problem(self.field_at(field.name), value, values, self.context)

    # What this respondent may hear

    def is_withheld(self, path: Path) -> bool:
        """Caller ID can be forged, so a caller whom nobody vouches for hears only their own answers."""
        if self.state.unvouched_since is None or not self.rules.aloud:
            return False
        if answer := self.state.stored(path):
            return not self.may_hear(answer.channel, answer.change)
        item = self.form.item_at(path)
        if isinstance(item.field, CalculatedField):
            return any(
                self.is_withheld(each)
                for name in item.expressions["value"].names
                for each in self.sources(name, path)
            )
        return False

    def may_hear(self, channel: Channel, change: int) -> bool:
        since = self.state.unvouched_since
        return since is None or not self.rules.aloud or (channel == self.channel and change > since)

    def tries(self, path: Path) -> Tries:
        """The tries at a field. As with answers, such a caller learns nothing of another channel's."""
        tries = self.state.tries(path)
        if tries.channel == self.channel:
            return tries
        is_withheld = self.rules.aloud and self.state.unvouched_since is not None
        return (
            Tries(self.channel) if is_withheld or tries is UNTRIED else replace(tries, channel=self.channel)
        )

    # The owner's words

    def owners(self, text: Text | None) -> str:
        return self.fill(text.say(self.state.language)) if text else ""

    @property
    def title(self) -> str:
        return self.fill(self.form.title.say(self.state.language), needed=True)

    def fill(self, text: str, at: Path | None = None, *, needed: bool = False) -> str:
        """A text that is `needed`, such as a label, is never left out whole for want of a value."""

        def label_of(name: str) -> str | None:
            field = self.form.field_at(path) if (path := self.path_of(name, at)) else None
            group, entry, _ = parts_of(path or "")
            if group and isinstance(field, NameField):  # "How old is person 2?"
                label = self.form.field_at(group).title(self.locale).lower()
                return self.locale.say("entry", label=label, index=entry)
            if not (field and field.can_be_said):
                return None
            title = field.title(self.locale)
            return (field.own_name.replace("_", " ") if "{" in title else title).lower()

        def value_of(name: str) -> str | None:
            path = self.path_of(name, at) or name
            field, value = self.with_options(self.form.field_at(path)), self.plan.value_at(path)
            is_hidden = field.sensitive or self.is_withheld(path) or self.state.is_pending(path)
            return None if value is None or is_hidden else " ".join(self.shown(field, value).split())

        whole = filled(text, label_of, value_of)
        if whole or not needed:
            return whole
        return filled(text, label_of, lambda name: value_of(name) or label_of(name))

    def shown(self, field: Field, value: Value) -> str:
        return (field.spoken if self.rules.aloud else field.written)(value, self.context)

    def sources(self, name: str, at: Path) -> list[Path]:
        """The fields that a name in an expression stands for."""
        group, _, inner = name.partition(".")
        if inner:
            return [PathParts(group, each["index"], inner).path for each in self.plan.entries.get(group, ())]
        return [path] if (path := self.path_of(name, at)) else []

    def _work_out(self) -> tuple[int, dict[Path, Value], Plan]:
        """Once for each change, since a form may have hundreds of fields."""
        edition = self.state.changes + self.state.quiet_changes
        if self._worked_out is None or self._worked_out[0] != edition:
            values = self.state.held
            self._worked_out = edition, values, self.form.plan(values, self.scene.now)
        return self._worked_out
