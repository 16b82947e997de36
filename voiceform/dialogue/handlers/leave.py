"""The commands with which a respondent gives the form up."""

from voiceform.dialogue.handlers import aside, ending
from voiceform.dialogue.questions import Offer
from voiceform.dialogue.talk import Talk
from voiceform.understand import Command, Reading

COMMANDS = (Command.CANCEL, Command.WRONG_NUMBER, Command.STOP)


def obey(talk: Talk, reading: Reading, words: str) -> None:
    if reading.command is Command.STOP:
        ending.opt_out(talk)
    elif reading.command is Command.WRONG_NUMBER:
        ending.give_up(talk, "wrong_number", "wrong_number")
    elif reading.about_earlier:
        aside.keep(talk, "cancel_earlier", words)  # at once, since they may hang up now
        talk.ask(Offer("cancel_earlier"))
    else:
        talk.ask(Offer("cancel"))
