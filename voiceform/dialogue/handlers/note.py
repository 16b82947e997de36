"""Notes: saying them, saying them again, and the alerts that they raise."""

from itertools import takewhile

from voiceform.dialogue.effects import FlaggedUrgent
from voiceform.dialogue.lines import TellNote
from voiceform.dialogue.slots import Told
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Note
from voiceform.forms import Path


def tell(talk: Talk, note: Field) -> None:
    talk.state.tell(note.name)
    talk.say(TellNote(note.name))
    alert(talk, note)


def alert(talk: Talk, note: Field) -> None:
    if isinstance(note, Note) and note.alert and note.name not in talk.state.alerted:
        talk.state.raise_alarm(note.name)
        talk.effects.append(FlaggedUrgent())


def rests_on_a_miss(talk: Talk, note: Field) -> bool:
    """Whether the note gives an outcome only because an answer could not be had: a miss is not a no."""
    ask_if = talk.form.item_at(note.name).ask_if
    if not (note.gives_outcome and ask_if and ask_if.is_unknown(talk.plan.scope_at(note.name))):
        return False
    return any(talk.path_of(name, note.name) in talk.state.unresolved for name in ask_if.names)


def tell_again(talk: Talk, path: Path | None) -> None:
    """Say the notes that lead up to this field, or to the summary, with no answer given since."""
    before, notes, last_answer = takewhile(lambda each: each.name != path, talk.plan.fields), [], 0
    for each in reversed(list(before)):
        slot, answer = talk.state.slot(each.name), talk.state.answer(each.name)
        if answer:
            last_answer = max(last_answer, answer.change)
        elif isinstance(slot, Told) and slot.change >= last_answer:
            notes.append(TellNote(each.name))
        elif each.takes_answer or isinstance(each, Note):
            break
    talk.say(*(note for note in reversed(notes) if note not in talk.lines))
