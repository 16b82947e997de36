"""A transcript masks whatever touched a sensitive field. These are the inputs that it may have been."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from random import Random

from console.simulation.fixtures.fixture import Action
from console.simulation.rehearse.candidates import Candidates
from voiceform.fields import Context, Field, Value, distinct
from voiceform.store.records import Record
from voiceform.understand import Command

_MOST = 12


def stand_ins(record: Record, field: Field, context: Context, secrets: Mapping[str, Value]) -> list[Value]:
    """Valid values on each side of the field's conditions. None is derived from the real one.

    For a check, the first is the one among `secrets` that passes it.
    """
    known = {name: value for name, value in record.values.items() if not record.form.field_at(name).sensitive}
    candidates = Candidates(record.form, context, Random(field.name))
    values = chain(islice(candidates.usual(field, known), 3), candidates.at_boundaries(field))
    if field.verify and field.verify in secrets:
        values = chain([secrets[field.verify]], values)
    # Leaving an option out would itself tell which one was chosen.
    real = (
        None
        if field.menu(context.locale)
        else record.values.get(field.name, record.known.get(field.verify or ""))
    )
    others = distinct(value for value in values if value != real)
    return others[:_MOST] or [field.sample(Random(field.name), context)]


def guesses(
    record: Record,
    asked: Field | None,
    action: Action,
    context: Context,
    secrets: Mapping[str, Value],
    *,
    was_read_back: bool,
) -> Iterator[str]:
    """The likeliest first."""
    locale = context.locale
    values = stand_ins(record, asked, context, secrets) if asked and asked.sensitive else []
    if action == "press":
        entries = [asked.to_keys(value, context) for value in values if asked and not was_read_back]
        yield from (f"{keys}#" for keys in entries if keys)
        yield from (f"{key}#" for key in "12*34567890")
        yield "#"
        return

    answers = [asked.shown(value, context) for value in values if asked]
    verdicts = [locale.say("yes"), locale.say("no")]
    yield from verdicts + answers if was_read_back else answers + verdicts
    yield "..."
    names = (f"command_{command}" for command in Command)
    yield from (locale.say(name) for name in names if name in locale.data["phrases"])
    for field in record.form.fields:
        if field.sensitive and field.takes_answer:
            stand_in = stand_ins(record, field, context, secrets)[0]
            yield f"{field.title(locale)}: {field.shown(stand_in, context)}"
