"""The rules are sure of less than they were, and leave to the Reviewer what a fixture has no reply for."""

from agents.scripted import ScriptedReply
from voiceform.fields import Context, Field, Value
from voiceform.forms import Form
from voiceform.language import Utterance
from voiceform.understand import read_answer
from webhooks.simulator import Standing


def review_by_rule(form: Form, session: Standing, words: str, context: Context) -> ScriptedReply | None:
    """A reply that accepts what the rules read. None where only a model can judge."""
    asked = form.by_name.get(session.asking or "")
    if asked is None or asked.criteria or session.awaiting != "answer":
        return None
    others = [
        field for field in form.applicable(session.answers) if field.takes_answer and field is not asked
    ]
    values = read_answer(words, asked, others, context, answered=session.answers).values
    claims = [_claim(form.by_name[path], value, Utterance(words), context) for path, value in values.items()]
    return {"accept": {"answers": claims}} if claims else None


def _claim(field: Field, value: Value, said: Utterance, context: Context) -> dict[str, str]:
    """Each needs a quote of its own."""
    found = next((each for each in field.find(said, context) if value in (each.value, *each.rivals)), None)
    quote = said.slice(found.start, found.end) if found else said.text
    return {"field": field.name, "value": field.unparse(value), "quote": quote}
