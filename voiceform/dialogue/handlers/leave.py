"""The commands with which a respondent gives the form up."""

from voiceform.dialogue.handlers import accept, aside, ending
from voiceform.dialogue.questions import Offer
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, YesNoField
from voiceform.understand import Command, Reading

COMMANDS = (Command.CANCEL, Command.WRONG_NUMBER, Command.STOP)


def obey(talk: Talk, reading: Reading, words: str) -> None:
    if reading.command is Command.STOP:
        ending.opt_out(talk)
    elif reading.command is Command.WRONG_NUMBER:
        ending.give_up(talk, "wrong_number", "wrong_number")
    elif own_way := _answer_that_cancels(talk, about_earlier=reading.about_earlier):
        accept.record(talk, *own_way, words, "rule", sure=False)
    elif reading.about_earlier:
        aside.keep(talk, "cancel_earlier", words)  # at once, since they may hang up now
        talk.ask(Offer("cancel_earlier"))
    else:
        talk.ask(Offer("cancel"))


def _answer_that_cancels(talk: Talk, *, about_earlier: bool) -> tuple[Field, bool] | None:
    """Where the form itself takes cancellations, "cancel my appointment" is a no to "Can you come?"."""
    for field in talk.askable():
        is_meant = about_earlier or (talk.field is not None and talk.field.name == field.name)
        if is_meant and isinstance(field, YesNoField) and field.confirm != "never" and not field.verify:
            cancelling = [
                value
                for value in (True, False)
                if talk.form.plan(talk.values | {field.name: value}, talk.scene.now).outcome == "cancelled"
            ]
            if len(cancelling) == 1:
                return field, cancelling[0]
    return None
