"""The ways out of a conversation: submitting, pausing, and transfer to the operator."""

from dataclasses import replace

from voiceform.dialogue import briefs
from voiceform.dialogue.effects import End, StartAudit, Submitted, Transfer
from voiceform.dialogue.state import Audit
from voiceform.dialogue.talk import Talk


def start_audit(talk: Talk) -> None:
    """Have the Auditor read the answers, unless it has read these very ones."""
    state = talk.state
    if talk.has_agents and (state.audit is None or state.audit.as_of != state.changes):
        state.audit = Audit(state.changes)
        talk.effects.append(StartAudit(briefs.audit(talk)))


def submit(talk: Talk, *, quietly: bool = False) -> None:
    state = talk.state
    applies = {field.name for field in talk.askable()}
    state.answers = {name: answer for name, answer in state.answers.items() if name in applies}
    state.unresolved = {name: words for name, words in state.unresolved.items() if name in applies}
    state.efforts, state.awaiting, state.revisit = {}, {}, {}
    state.submitted = True
    start_audit(talk)
    talk.effects.append(Submitted())
    if not quietly:
        talk.tell(talk.owners(talk.form.closing) or talk.locale.say("closing"))
        _give_reference(talk)
    _end(talk)


def already_submitted(talk: Talk) -> None:
    talk.say("already_submitted")
    _give_reference(talk)
    _end(talk)


def pause(talk: Talk, why: str | None = None) -> None:
    """Stop for now, and say how to come back."""
    if talk.question:
        talk.state.awaiting[talk.scene.channel] = replace(talk.question, paused=True)
    if why:
        talk.say(why)
    if talk.rules.aloud and talk.scene.number is None and not talk.state.link_sent:
        talk.say("later_hidden")
    else:
        talk.say(f"later_{talk.scene.channel}")
    _end(talk)


def transfer(talk: Talk) -> None:
    operator = talk.form.operator
    if operator is None:
        talk.say("no_operator")
    elif talk.rules.aloud:
        talk.say("transferring")
        talk.effects.append(Transfer(operator))
        talk.settled = True
    else:
        talk.say("operator_number", number=operator)


def after_transfer(talk: Talk, answered: bool) -> None:
    if answered:
        _end(talk)
    else:
        talk.say("nobody_answered")


def written_reference(reference: str) -> str:
    return f"{reference[:3]} {reference[3:]}"


def _give_reference(talk: Talk) -> None:
    code = written_reference(talk.state.reference)
    if talk.rules.aloud:
        code = ", ".join(" ".join(group) for group in code.split())
    talk.tell(talk.locale.say("reference", code=code), personal=True)


def _end(talk: Talk) -> None:
    if talk.rules.aloud:
        talk.say("goodbye")
        talk.effects.append(End())
    talk.settled = True
