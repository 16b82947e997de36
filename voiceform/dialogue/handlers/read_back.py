"""The reply to a read-back."""

from voiceform.dialogue.handlers import accept, answer, aside, repair
from voiceform.dialogue.questions import Question, ReadBack
from voiceform.dialogue.talk import Talk
from voiceform.understand import Reading


def on_reading(talk: Talk, about: ReadBack, reading: Reading, words: str) -> None:
    held, paths = talk.values, about.paths
    values = {
        path: value for path, value in reading.values.items() if path not in paths or value != held[path]
    }
    restates = reading.agrees is None and all(reading.values.get(path) == held[path] for path in paths)
    has_asked = aside.attend(talk, reading)
    if corrected := [talk.field_at(path) for path in paths if path in values]:
        for field in corrected:
            repair.refuse(talk, field)
        # The others are read back afresh, so a value that will not do is a miss at its own field.
        talk.question = Question(ReadBack(corrected[0].name), talk.state.changes)
        answer.answer(talk, corrected[0], values, words, "rule", sure=reading.sure)
    elif (reading.agrees or restates) and (reading.sure or values or has_asked or reading.statement):
        for path in paths:
            talk.state.confirm(path)
        accept.take(talk, values, words, "rule", sure=reading.sure)
        talk.say(None if talk.taken or talk.lines else "noted")
    elif values:
        accept.take(talk, values, words, "rule", sure=reading.sure)
    elif reading.agrees is False:
        repair.misheard(talk, about)
    elif has_asked:
        aside.resume(talk)
    else:
        repair.missed(talk, words, "made_a_note" if reading.statement else None)
