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
