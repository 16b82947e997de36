"""The reply to a read-back."""

from voiceform.dialogue.handlers import accept, answer, repair
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field
from voiceform.understand import Reading


def on_reading(talk: Talk, field: Field, reading: Reading, words: str) -> None:
    held, values = talk.state.values[field.name], dict(reading.values)
    restated = values.get(field.name) == held
    if restated:
        del values[field.name]
    if field.name in values:
        repair.refuse(talk, field)
        answer.answer(talk, field, values, words, "rule", sure=reading.sure)
    elif reading.agrees or (restated and reading.agrees is None):
        talk.state.confirm(field.name)
        accept.take(talk, values, words, "rule", sure=reading.sure)
    elif values:
        accept.take(talk, values, words, "rule", sure=reading.sure)
    elif reading.agrees is False:
        repair.misheard(talk, field)
    else:
        repair.missed(talk, words)
