"""All that is shown of a finished session."""

from dataclasses import dataclass
from itertools import takewhile

from voiceform.dialogue.handlers.ending import operator_of
from voiceform.dialogue.lines import FormText, Phrase, StillNeeded
from voiceform.dialogue.render.statements import tell, written_reference
from voiceform.dialogue.slots import LookedUp
from voiceform.dialogue.view import View

_SHUT_OUT = ("unverified", "unresolved")


@dataclass(frozen=True)
class Receipt:
    closing: str
    reference: str | None  # only for a form that was sent
    is_good_news: bool
    phone: str | None  # of a person who can take it from here
    call: str  # the words on its button
    may_start_again: bool

    def says(self, text: str) -> bool:
        return text in self.closing or (self.phone is not None and self.phone in text)


def receipt_for(view: View, *, not_saved: bool = False) -> Receipt:
    state, last, locale = view.state, view.last_note, view.locale
    is_handed_over = state.submitted and (
        last.leads_to == "operator" if last else state.outcome == "transferred"
    )
    lacking = tuple(path for path in state.unresolved if state.submitted and view.field_at(path).required)
    sentences = [state.last_words]
    if not_saved:
        sentences = [tell(view, Phrase("not_saved")).text]
    elif state.submitted or not state.last_words:
        sentences.append(tell(view, FormText("closing")).text)
        sentences += [tell(view, Phrase("sent_as_it_is")).text] if is_handed_over and last else []
    sentences += [tell(view, StillNeeded(lacking)).text] if lacking else []
    needs_a_person = is_handed_over or state.undelivered or state.outcome in _SHUT_OUT
    phone = (operator_of(view, last) or view.form.operator) if needs_a_person else None
    return Receipt(
        locale.sentences(*sentences),
        written_reference(state.reference) if state.submitted else None,
        is_good_news=state.submitted and not (not_saved or lacking or needs_a_person),
        phone=phone,
        call=locale.say("page_call", number=phone) if phone else "",
        may_start_again=not needs_a_person and state.outcome != "over_quota",
    )


def last_notes(view: View) -> list[str]:
    """What follows the last question, unless the page is sure to have shown it just so."""
    form, notes = view.form, []
    has_steps = any(
        field.verify or isinstance(view.state.slot(field.name), LookedUp) for field in form.fields
    )
    for field in takewhile(lambda field: not field.takes_answer, reversed(view.plan.fields)):
        if isinstance(slot := view.state.slot(field.name), LookedUp):
            notes.append(slot.said)
        elif not (field.holds_a_value or field.leads_to):
            may_be_new = has_steps or field.ask_if or view.has_placeholders(field.name)
            notes += [view.field_at(field.name).own_question(view.locale)] if may_be_new else []
    return list(filter(None, reversed(notes)))
