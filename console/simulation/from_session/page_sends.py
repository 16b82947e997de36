"""What was typed into a page is not kept, so the page is sent with the answers that came of it."""

from collections.abc import Mapping

from console.simulation.fixtures.fixture import Entries
from console.simulation.from_session.fake_numbers import FakeNumbers
from console.simulation.from_session.masked_inputs import stand_ins
from voiceform.fields import Context, LookupField, RepeatField, Value
from voiceform.store.records import Record


def page_sends(
    record: Record, context: Context, secrets: Mapping[str, Value], fake_numbers: FakeNumbers
) -> list[Entries]:
    """One, and another for each check, look-up or group, since the page shows no further until then."""
    sends = [Entries()]
    for path in (each.name for each in record.plan.fields):
        field, answer = record.field_at(path), record.answers.get(path)
        # An answer that the owner has corrected is sent as the respondent gave it.
        corrected = next(
            (each for each in record.corrections if each.field == path and each.channel == "page"), None
        )
        if answer and (corrected or answer.read_by == "page") and not field.takes_photos:
            value = corrected.was if corrected and corrected.was is not None else answer.value
            if field.sensitive:
                value = stand_ins(record, field, context, secrets)[0]
            elif record.hindsight and field.takes_a_statement:
                value = record.hindsight.text(str(value))
            typed = value if isinstance(value, list) and value else field.to_entry(value, context)
            sends[-1][path] = (
                typed if field.sensitive else fake_numbers.within(typed, context, was_asked=False)
            )
        elif path in record.declined:
            sends[-1][path] = f"declined:{record.declined[path]}"
        if field.verify or isinstance(field, LookupField | RepeatField):
            sends.append(Entries())
    return [each for each in sends if each] or [Entries()]
