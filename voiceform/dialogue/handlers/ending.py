"""The ways out of a conversation: submitting, giving up, pausing, and transfer to the operator."""

from contextlib import suppress
from dataclasses import replace

from voiceform.dialogue import briefs
from voiceform.dialogue.effects import (
    DeliverLater,
    End,
    NobodyAnswered,
    OptOut,
    PassedOn,
    StartAudit,
    Submitted,
    Transfer,
    WantedPerson,
)
from voiceform.dialogue.lines import FormText, Introduce, Statement, StillNeeded, TellOperator, TellReference
from voiceform.dialogue.owner_messages import OwnerRequest
from voiceform.dialogue.state import Remark
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.fields import Field, Note
from voiceform.fields.owner_addresses import full_phone_number
from voiceform.forms.placeholders import placeholders


def start_audit(talk: Talk) -> None:
    """Have the Auditor read the answers, unless it has read these very ones."""
    state = talk.state
    if talk.has_agents and (state.audit is None or state.audit.as_of != state.changes):
        state.start_audit()
        talk.effects.append(StartAudit(briefs.audit(talk)))


def submit(talk: Talk, *, delivered: bool = True) -> None:
    _store(talk, talk.plan.outcome, delivered=delivered)
    # A note that ends the form early takes the closing's place, and there is nothing to refer to.
    lacking = tuple(path for path in talk.state.unresolved if talk.form.field_at(path).required)
    talk.say(FormText("closing"), StillNeeded(lacking) if lacking else None)
    talk.say(None if talk.plan.ending and delivered else TellReference())
    _end(talk)


def hand_over(talk: Talk, note: Field | None = None) -> None:
    """Submit what there is and notify the owner, and only then ring."""
    if note:
        _keep_later_words(talk, note)
    _store(talk, talk.plan.outcome if note else "transferred")
    if talk.form.submit_to:
        talk.effects.append(DeliverLater(OwnerRequest(talk.form.submit_to, None, talk.state.changes)))
    talk.say(FormText("closing") if note or not talk.rules.aloud else None)
    transfer(talk, operator_of(talk, note))
    if not talk.settled:
        leave(talk, TellReference())


def after_hand_over(talk: Talk, answered: bool) -> None:
    if not answered:
        talk.state.raise_alarm()
        talk.effects.append(NobodyAnswered())
        talk.say("nobody_answered_sent", TellReference())
    _end(talk)


def leave(talk: Talk, last_words: Statement | str | None) -> None:
    talk.say(last_words)
    _end(talk)


def already_submitted(talk: Talk, phrase: str) -> None:
    talk.say(phrase, TellReference())
    _end(talk)


def give_up(talk: Talk, outcome: str, phrase: Statement | str) -> None:
    talk.state.end(outcome)
    talk.say(phrase)
    _end(talk)


def opt_out(talk: Talk) -> None:
    if talk.scene.number is None and talk.channel != "sms":  # there is nobody to stop contacting
        give_up(talk, "cancelled", "cancelled")
        return
    if not talk.state.is_over:
        talk.state.end("opted_out")
    talk.effects.append(OptOut())
    if talk.channel == "sms":
        talk.lines.clear()  # nothing more may be sent
    else:
        talk.say("opted_out")
    _end(talk)


def pass_on(talk: Talk) -> None:
    """Only the owner can cancel what was arranged before."""
    talk.state.end("cancelled")
    talk.effects.append(PassedOn())
    talk.say("passed_on")
    if talk.form.operator:
        transfer(talk)
    if not talk.settled:
        _end(talk)


def already_ended(talk: Talk, *, nobody_answered: bool) -> None:
    if nobody_answered:
        talk.effects.append(WantedPerson(was_rung=True))
    talk.say("nobody_answered_passed_on" if nobody_answered else None if talk.rules.aloud else "ended")
    _end(talk)


def pause(talk: Talk, why: str | None = None, *, way_back: Statement | None = None) -> None:
    """Stop for now, and say how to come back."""
    if talk.question:
        talk.state.await_reply(talk.channel, replace(talk.question, paused=True))
    talk.say(why, way_back or _way_back(talk))
    _end(talk)


def ask_for_person(talk: Talk) -> None:
    """A text cannot be put through, but the owner can ring its sender."""
    transfer(talk)
    if talk.form.operator and talk.channel == "sms":
        talk.effects.append(WantedPerson(was_rung=False))


def transfer(talk: Talk, number: str | None = None) -> None:
    number = number or talk.form.operator
    if number is None:
        talk.say("no_operator")
        talk.effects.append(WantedPerson(was_rung=False))
    elif talk.rules.aloud:
        talk.say("transferring")
        talk.effects.append(Transfer(number))
        talk.settled = True
    else:
        talk.say(TellOperator(number))


def after_transfer(talk: Talk, answered: bool) -> None:
    if answered:
        _end(talk)
    else:
        talk.say("nobody_answered")
        talk.effects.append(WantedPerson(was_rung=True))


def _keep_later_words(talk: Talk, note: Field) -> None:
    """A description may come before it turns out to be an emergency, and whoever is rung will want it."""
    form = talk.form
    for path, answer in talk.state.answers.items():
        field = form.field_at(path)
        if field.takes_a_statement and not field.sensitive and form.position(path) > form.position(note.name):
            talk.state.add_remark(Remark("statement", str(answer.value), answer.channel, answer.change, path))


def _store(talk: Talk, outcome: str, *, delivered: bool = True) -> None:
    talk.state.submit(talk.plan.paths, outcome, delivered=delivered)
    start_audit(talk)
    talk.effects.append(Submitted())


def operator_of(view: View, note: Field | None) -> str | None:
    """The note's own, unless it is a placeholder whose value is missing or no phone number."""
    if not (isinstance(note, Note) and note.operator):
        return None
    scope = view.plan.scope_at(note.name)
    number = next((str(scope.get(name, other)) for name, other in placeholders(note.operator)), note.operator)
    with suppress(ValueError):
        return full_phone_number(number.strip())
    return None


def _way_back(talk: Talk) -> Statement | str:
    if talk.rules.aloud and talk.state.is_dialled:
        return Introduce("way_back")
    if (
        talk.rules.aloud
        and talk.state.link_sent
        and (talk.scene.number is None or talk.state.manner.keys_only)
    ):
        return "later_link"
    return "later_hidden" if talk.rules.aloud and talk.scene.number is None else "later"


def _end(talk: Talk) -> None:
    if talk.rules.aloud:
        talk.say("goodbye")
        talk.effects.append(End())
    talk.settled = True
