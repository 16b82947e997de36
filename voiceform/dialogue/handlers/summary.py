"""The reply to the summary."""

from voiceform.dialogue.handlers import accept, agenda, command, repair
from voiceform.dialogue.slots import Path
from voiceform.dialogue.talk import Talk
from voiceform.understand import Reading, read_confirmation


def read(talk: Talk, words: str, paths: list[Path] | None = None) -> Reading:
    """Read a yes, a no or a correction to these answers, or to all of them."""
    fields, values = talk.askable(), talk.state.values
    # Correcting part of a withheld answer would have the rest of it read back.
    held = {
        path: values[path]
        for path in paths or [field.name for field in fields]
        if path in values and not talk.is_withheld(path)
    }
    return read_confirmation(words, held, fields, talk.context)


def on_reading(talk: Talk, reading: Reading, words: str) -> None:
    held = talk.state.values
    changes = {
        path: value
        for path, value in reading.values.items()
        if held.get(path) != value or talk.is_withheld(path)
    }
    if changes:
        accept.take(talk, changes, words, "rule", sure=reading.sure)
    elif reading.agrees is False:
        command.ask_which_field(talk)
    elif reading.agrees:
        for field in talk.askable():
            if not field.sensitive and not talk.is_withheld(field.name):
                talk.state.confirm(field.name)
        agenda.go_on(talk, agreed=True)
    else:
        repair.missed(talk, words)
