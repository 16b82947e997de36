"""Urgent words, which are answered at once, whatever was asked."""

from voiceform.dialogue.effects import FlaggedUrgent
from voiceform.dialogue.inputs import Input, PageSent, words_of
from voiceform.dialogue.lines import FormText
from voiceform.dialogue.talk import Talk
from voiceform.understand import is_urgent

MAX_ALERTS = 5  # to the owner, for one session


def listen(talk: Talk, input: Input) -> None:
    urgent, words = talk.form.urgent, words_of(input)
    if isinstance(input, PageSent):
        # A page sends its earlier answers again, and those raise no second alarm.
        held = {str(value) for value in talk.state.values.values()}
        words = "\n".join(text for texts in input.entries.values() for text in texts if text not in held)
    if urgent is None or not words or not is_urgent(words, urgent.all_words, talk.locale):
        return
    talk.say(FormText("urgent"))
    talk.hurried = True
    talk.state.raise_alarm()
    if talk.state.alarms <= MAX_ALERTS:
        talk.effects.append(FlaggedUrgent())
