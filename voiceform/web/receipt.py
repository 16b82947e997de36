"""All that is shown of a finished session."""

from dataclasses import dataclass

from voiceform.dialogue.leaving import written_reference
from voiceform.forms.form import ends_form
from voiceform.language import Locale
from voiceform.store.sessions import Session


@dataclass(frozen=True)
class Receipt:
    closing: str
    reference: str


def receipt_for(session: Session, locale: Locale) -> Receipt:
    form, state = session.form, session.state
    endings = [note.own_question(locale) for note in form.applicable(state.values) if ends_form(note)]
    closing = form.closing.say(locale.tag) if form.closing else locale.say("closing")
    return Receipt(endings[0] if endings else closing, written_reference(state.reference))
