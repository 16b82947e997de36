"""The ways out of a conversation: submitting, pausing, and transfer to the operator."""

from dataclasses import replace

from voiceform.dialogue import briefs
from voiceform.dialogue.effects import End, StartAudit, Submitted, Transfer
from voiceform.dialogue.lines import FormText, TellReference
from voiceform.dialogue.talk import Talk


def start_audit(talk: Talk) -> None:
    """Have the Auditor read the answers, unless it has read these very ones."""
    state = talk.state
    if talk.has_agents and (state.audit is None or state.audit.as_of != state.changes):
        state.start_audit()
        talk.effects.append(StartAudit(briefs.audit(talk)))


def submit(talk: Talk) -> None:
    talk.state.submit({field.name for field in talk.askable()})
    start_audit(talk)
    talk.effects.append(Submitted())
    # A note that ends the form early takes the closing's place, and there is nothing to refer to.
    talk.say(FormText("closing"), None if talk.applicable()[-1].leads_to == "end" else TellReference())
    _end(talk)


def already_submitted(talk: Talk, phrase: str) -> None:
    talk.say(phrase, TellReference())
    _end(talk)


def pause(talk: Talk, why: str | None = None) -> None:
    """Stop for now, and say how to come back."""
    if talk.question:
        talk.state.await_reply(talk.channel, replace(talk.question, paused=True))
    is_lost = talk.rules.aloud and talk.scene.number is None and not talk.state.link_sent
    talk.say(why, "later_hidden" if is_lost else "later")
    _end(talk)


def transfer(talk: Talk) -> None:
    if talk.form.operator is None:
        talk.say("no_operator")
    elif talk.rules.aloud:
        talk.say("transferring")
        talk.effects.append(Transfer(talk.form.operator))
        talk.settled = True
    else:
        talk.say("operator_number")


def after_transfer(talk: Talk, answered: bool) -> None:
    if answered:
        _end(talk)
    else:
        talk.say("nobody_answered")


def _end(talk: Talk) -> None:
    if talk.rules.aloud:
        talk.say("goodbye")
        talk.effects.append(End())
    talk.settled = True
