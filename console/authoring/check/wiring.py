"""Warns where a check, an outcome, a calculation or a link to the owner will not do its job."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from console.authoring.check.finding import Finding
from console.authoring.check.places import PlacedField, names_seen, placed_fields
from console.authoring.check.presence import operands, why_unanswered
from console.setup.server import is_loopback
from voiceform.dialogue.handlers.verify import MAX_FAILURES
from voiceform.fields import CalculatedField, Field, LookupField, Note, RepeatField
from voiceform.forms import Form, Notify
from voiceform.forms.conditions import Condition
from voiceform.forms.conditions.syntax import Apply, Constant, parse, walk
from voiceform.forms.problems import Place
from voiceform.language import locale_for


def wiring_findings(form: Form) -> Iterator[Finding]:
    fields = list(placed_fields(form))
    for at, (place, field, group) in enumerate(fields):
        if field.verify:
            yield from _verify(field, place, form, fields[:at])
        elif isinstance(field, Note):
            yield from _note(field, place, form, fields[at + 1 :])
        elif isinstance(field, CalculatedField):
            yield from _calculation(field, (*place, "value"), names_seen(form, group))
        elif isinstance(field, RepeatField):
            yield from _count(field, (*place, "count"), names_seen(form))
        elif isinstance(field, LookupField):
            yield from _in_the_clear(field.url, (*place, "url"))
        elif field.options_source:
            yield from _options_from(field, (*place, "options_from"), form)
    yield from _in_the_clear(form.submit_to, ("submit_to",))
    for index, url in enumerate(form.notify.webhook):
        yield from _in_the_clear(url, ("notify", "webhook", index))
    sources = [source for each in fields for source in each.field.expressions().values()]
    nodes = (
        node for source in (*sources, *(each.when for each in form.quotas)) for node in walk(parse(source))
    )
    if form.hours and not any(isinstance(node, Apply) and node.operation == "is_open" for node in nodes):
        fix = "Use it, as in a note with ask_if: not is_open()."
        yield Finding(("hours",), f"Nothing uses is_open(), so these hours change nothing. {fix}")


def _verify(field: Field, place: Place, form: Form, earlier: list[PlacedField]) -> Iterator[Finding]:
    expected = form.field_at(field.verify or "")
    is_looked_up = any(isinstance(each.field, LookupField) for each in earlier)
    if not (expected.required or is_looked_up or field.ask_if):
        cause = f'"{expected.name}" is optional and no look-up above gives it. Without it, nobody can pass.'
        fix = "Make it required, so that every invitation brings it, or put a look-up above this field."
        yield Finding((*place, "verify"), f"{cause} {fix}")
    if field.ask_if:
        cause = f'When its ask_if is false, "{field.name}" is not asked, and the form goes on unchecked.'
        yield Finding((*place, "ask_if"), f"{cause} Remove it, or end the form above for those people.")
    if 0 < len(field.menu(locale_for(form.languages[0]))) <= 3 * MAX_FAILURES:
        cause = f'"{field.name}" has so few options that {MAX_FAILURES} guesses will often pass.'
        yield Finding((*place, "verify"), f"{cause} Check a date of birth, a postcode or a code.")


def _note(note: Note, place: Place, form: Form, later: list[PlacedField]) -> Iterator[Finding]:
    if note.alert and form.notify == Notify():
        cause = "The form has no notify, so this alert shows only in the console."
        yield Finding((*place, "alert"), f'{cause} Add one, such as notify: {{text: "+12025550199"}}.')
    if note.operator and "{" in note.operator and "|" not in note.operator and not form.operator:
        cause = f"When {note.operator} is missing or is no phone number, there is no operator to ring."
        yield Finding((*place, "operator"), f'{cause} Add an "operator" number to the form.')
    for _, other, group in later if note.outcome and not note.then else ():
        if other.gives_outcome not in (None, note.outcome) and not (other.ask_if or group):
            cause = f'No session ends as "{note.outcome}": the outcome of "{other.name}" always replaces it.'
            yield Finding((*place, "outcome"), f"{cause} Put that note first, or give it an ask_if.")
        if other.leads_to or (other.gives_outcome and not other.ask_if):
            return


def _calculation(field: CalculatedField, place: Place, named: dict[str, Field]) -> Iterator[Finding]:
    tree = parse(field.value)
    for node in walk(tree):
        if isinstance(node, Apply) and node.operation in ("/", "%") and node.arguments[1] == Constant(0.0):
            yield Finding(place, f'"{field.name}" divides by zero, so it has no value. Correct it.')
    parts = [named[name] for name in sorted(operands(tree)) if name in named]
    is_a_total = len(parts) > 1 and isinstance(tree, Apply) and tree.operation == "+"
    lacking = next(filter(why_unanswered, parts), None)
    if is_a_total and lacking and not field.ask_if:
        cause = f'{why_unanswered(lacking)}, and then "{field.name}" has no value, whatever the others are.'
        yield Finding(
            place, f"{cause} To count it as 0, write if(answered({lacking.name}), {lacking.name}, 0)."
        )


def _count(group: RepeatField, place: Place, named: dict[str, Field]) -> Iterator[Finding]:
    count = Condition(group.count or "0")
    source = named.get(count.passed_on or "")
    if source and "max" in type(source).model_fields and source.type == "integer":
        most = source.model_dump()["max"]
        if most is None or most > group.max:
            cause = f'"{group.name}" stops after {group.max} entries, though "{source.name}" may be more.'
            yield Finding(place, f"{cause} Give both the same max.")
    elif isinstance(most := count.value({}), int) and most > group.max:
        yield Finding(place, f'"{group.name}" stops after {group.max} entries. Add max: {most}.')


def _options_from(field: Field, place: Place, form: Form) -> Iterator[Finding]:
    has_own = bool(field.menu(locale_for(form.languages[0])))
    if field.required and field.if_missed == "go_on" and not (has_own or field.ask_if):
        cause = f'When the look-up fails or finds nothing, the form goes on without "{field.name}".'
        yield Finding(place, f"{cause} Set if_missed to end or operator, or add options of your own.")


def _in_the_clear(url: str | None, place: Place) -> Iterator[Finding]:
    parts = urlsplit(url or "")
    if parts.scheme == "http" and not is_loopback(parts.hostname or ""):
        yield Finding(place, f"Answers would go to {parts.hostname} unencrypted. Use https://.")
