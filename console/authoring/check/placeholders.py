"""Warns where a placeholder may have nothing to say."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from console.authoring.check.finding import Finding
from console.authoring.check.places import placed_fields
from console.authoring.check.presence import START, Presence
from voiceform.fields import CalculatedField, RepeatField
from voiceform.forms import Form
from voiceform.forms.conditions import Condition
from voiceform.forms.placeholders import names_in
from voiceform.forms.problems import Place

_FOR_AGENTS = ("criteria", "prohibited")
_AFTER_THE_ANSWER = ("say_back", "say_back_no")
_ALIKE = 0.8


class _PlacedText(NamedTuple):
    place: Place
    texts: Any
    presence: Presence
    at: int
    condition: str | None = None  # which holds whenever it is said


def placeholder_findings(form: Form) -> Iterator[Finding]:
    for said in _all_said(form):
        for name, otherwise in dict.fromkeys(names_in(said.texts)):
            field = said.presence.named.get(name)
            if name == "value" and said.place[-1] in (*_AFTER_THE_ANSWER, "options"):
                continue
            if field is None or not field.can_be_said:
                yield from (Finding(said.place, each) for each in _not_a_value(name, said.presence))
            elif otherwise is None and (why := _why_missing(name, said)):
                fix = f"Give other words for that case: {{{name}|other words}}."
                yield Finding(said.place, f"{{{name}}} may be missing when this is said: {why}. {fix}")


def _all_said(form: Form) -> Iterator[_PlacedText]:
    outside = inside = Presence(form, None)
    for key in ("title", "greeting", "urgent"):
        yield _PlacedText((key,), getattr(form, key), outside, START)
    for index, fact in enumerate(form.facts):
        yield _PlacedText(("facts", index, "say"), fact.say, outside, START)
    for place, field, group in placed_fields(form):
        if isinstance(field, RepeatField):
            inside = Presence(form, field)
        presence = inside if group or isinstance(field, RepeatField) else outside
        for key in type(field).model_fields:
            if key not in _FOR_AGENTS:
                at = presence.position(field) + (key in _AFTER_THE_ANSWER)
                yield _PlacedText((*place, key), getattr(field, key), presence, at, field.ask_if)
    for index, quota in enumerate(form.quotas):
        read = (outside.named[name.partition(".")[0]] for name in Condition(quota.when).names)
        at = max((outside.position(field) + 1 for field in read), default=START)
        yield _PlacedText(("quotas", index, "say"), quota.say, outside, at, quota.when)
    yield _PlacedText(("closing",), form.closing, outside, len(outside.order))


def _why_missing(name: str, said: _PlacedText) -> str | None:
    presence = said.presence
    if why := presence.why_missing(name, said.at, presence.holds(said.condition)):
        return why
    gate = next((field for field in presence.order if field.verify), None)
    if gate and said.at <= presence.position(gate) and _is_the_owners(name, said):
        caller = "a caller whom the carrier does not vouch for"
        return f'{caller} hears no known value until "{gate.name}" has passed'
    return None


def _is_the_owners(name: str, said: _PlacedText) -> bool:
    """Whether it is a known value that no look-up found, or is worked out from one."""
    presence, pending, seen = said.presence, [name], set()
    while pending:
        field = presence.named.get(name := pending.pop())
        if field and presence.is_known(name) and not presence.lookup_behind(name, said.at):
            return True
        if isinstance(field, CalculatedField) and name not in seen:
            pending += Condition(field.value).names
        seen.add(name)
    return False


def _not_a_value(name: str, presence: Presence) -> Iterator[str]:
    """Braces may be meant as they stand, so only what looks like a slip is remarked on."""
    cause = f"{{{name}}} is said with its braces"
    groups = [field for field in presence.order if isinstance(field, RepeatField)]
    holder = next((each for each in groups if any(inner.name == name for inner in each.fields)), None)
    sayable = [each for each, field in presence.named.items() if field.can_be_said]
    if name == "index":
        if groups and not presence.group:
            yield f"{cause} outside a repeat group. Move the text into the group."
    elif name in presence.named:
        fix = "Name a known value, an answer or a calculated field."
        yield f"{cause}: a {presence.named[name].type} has no value to say. {fix}"
    elif holder:
        fix = f"Say a calculated field, such as count({holder.name}), or move the text into the group."
        yield f'{cause}: outside "{holder.name}" it has many values. {fix}'
    elif close := get_close_matches(name.lower(), sayable, 1, _ALIKE):
        yield f"{cause}: nothing has that name. Did you mean {{{close[0]}}}?"
