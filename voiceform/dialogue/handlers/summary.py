"""The reply to the summary. Only a clean yes sends the form."""

from voiceform.dialogue.handlers import accept, agenda, answer, aside, command, repair
from voiceform.dialogue.talk import Talk
from voiceform.understand import Reading, is_yes_and_a_word


def read(talk: Talk, words: str) -> Reading:
    return answer.read_check(talk, words, [field.name for field in talk.nearby(None)])


def on_reading(talk: Talk, reading: Reading, words: str) -> None:
    held = talk.values
    changes = {
        path: value
        for path, value in reading.values.items()
        if held.get(path) != value or talk.is_withheld(path)
    }
    has_asked = aside.attend(talk, reading)
    if changes:
        accept.take(talk, changes, words, "rule", sure=reading.sure)
    elif reading.agrees is False:
        command.ask_which_field(talk)
    elif has_asked or reading.statement or reading.command:
        talk.say("made_a_note" if reading.statement and not talk.private else None)
        aside.resume(talk)
    elif reading.agrees and (reading.sure or _says_yes_again(talk, reading, words)):
        for field in talk.askable():
            if not field.sensitive and not talk.is_withheld(field.name):
                talk.state.confirm(field.name)
        agenda.go_on(talk, agreed=True)
    else:
        repair.missed(talk, words, "to_be_sure" if reading.agrees else None)


def _says_yes_again(talk: Talk, reading: Reading, words: str) -> bool:
    """Asked for a plain yes or no, they give a yes and one word that we do not know."""
    was_asked = talk.question is not None and talk.question.misses > 0
    return was_asked and not (reading.values or reading.unfinished) and is_yes_and_a_word(words, talk.locale)
