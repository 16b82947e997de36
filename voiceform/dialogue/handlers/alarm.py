"""Urgent words, which are answered at once, whatever was asked."""

from voiceform.dialogue.effects import FlaggedUrgent
from voiceform.dialogue.inputs import Input, PageSent, words_of
from voiceform.dialogue.lines import FormText
from voiceform.dialogue.talk import Talk
from voiceform.understand import mentions


def listen(talk: Talk, input: Input) -> None:
    urgent, words = talk.form.urgent, words_of(input)
    if isinstance(input, PageSent):
        words = "\n".join(text for texts in input.entries.values() for text in texts)
    if urgent is None or not mentions(words, urgent.all_words):
        return
    talk.say(FormText("urgent"))
    talk.hurried = True
    if not talk.state.urgent:
        talk.state.raise_alarm()
        talk.effects.append(FlaggedUrgent())
