"""All that is shown of a finished session."""

from dataclasses import dataclass

from voiceform.dialogue.lines import FormText, Phrase, StillNeeded
from voiceform.dialogue.render.statements import tell, written_reference
from voiceform.dialogue.view import View


@dataclass(frozen=True)
class Receipt:
    closing: str
    reference: str | None  # only for a form that was sent
    is_good_news: bool


def receipt_for(view: View, *, not_saved: bool = False) -> Receipt:
    closing = tell(view, Phrase("not_saved") if not_saved else FormText("closing"))
    state = view.state
    lacking = tuple(path for path in state.unresolved if state.submitted and view.field_at(path).required)
    text = view.locale.sentences(closing.text, tell(view, StillNeeded(lacking)).text if lacking else None)
    reference = written_reference(state.reference) if state.submitted else None
    return Receipt(text, reference, state.submitted and not (not_saved or lacking))
