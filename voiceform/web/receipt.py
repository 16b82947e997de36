"""All that is shown of a finished session."""

from dataclasses import dataclass

from voiceform.dialogue.lines import FormText, Phrase
from voiceform.dialogue.render.statements import tell, written_reference
from voiceform.dialogue.view import View


@dataclass(frozen=True)
class Receipt:
    closing: str
    reference: str
    not_saved: bool  # it answers something that came too late


def receipt_for(view: View, *, not_saved: bool = False) -> Receipt:
    closing = tell(view, Phrase("not_saved") if not_saved else FormText("closing"))
    return Receipt(closing.text, written_reference(view.state.reference), not_saved)
