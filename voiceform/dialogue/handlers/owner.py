"""Asking the owner's system: a look-up, or `submit_to`. Its reply is checked like anyone's."""

import hashlib
import json
from typing import Any

from voiceform.dialogue.effects import DeliverLater
from voiceform.dialogue.handlers import ending, quota
from voiceform.dialogue.lines import OwnerSays, Phrase
from voiceform.dialogue.owner_messages import OwnerReply, OwnerRequest, OwnerResult
from voiceform.dialogue.questions import AskOwner
from voiceform.dialogue.slots import Answer, LookedUp
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.fields import DateField, Field, LookupField, Value
from voiceform.forms import Path
from voiceform.forms.known import read_listed

MAX_REFUSALS = 5  # in a session


def values_sent(view: View, lookup: Path | None) -> dict[str, Any]:
    """What a look-up sends; or with none, all the answers."""
    field = view.form.field_at(lookup) if lookup else None
    if not isinstance(field, LookupField):
        return view.plan.answers
    scope = view.plan.scope_at(field.name)
    return {
        name: view.plan.answers[name] if name in view.plan.entries else scope[name]
        for name in field.send
        if name in scope
    }


def is_due(view: View, field: Field) -> bool:
    """Whether this is a look-up that has not been run with the values as they now are."""
    if not isinstance(field, LookupField):
        return False
    slot = view.state.slot(field.name)
    return not isinstance(slot, LookedUp) or slot.sent != _fingerprint(view, field.name)


def look_up(talk: Talk, field: Field, seen: tuple[Path, ...] = (), *, stays: bool = False) -> None:
    assert isinstance(field, LookupField)
    request = OwnerRequest(field.url, field.name, talk.state.changes)
    talk.consult(request, AskOwner(field.name, _fingerprint(talk, field.name), seen, stays))


def finish(talk: Talk) -> None:
    """The answers are confirmed. Nobody is told that they are booked until the owner's system has them."""
    last = talk.plan.ending
    if talk.state.is_delivering:
        ending.leave(talk, "being_sent")
    elif last and last.leads_to == "operator":
        ending.hand_over(talk, last)
    elif last or quota.take_places(talk):
        if talk.form.submit_to:
            talk.consult(OwnerRequest(talk.form.submit_to, None, talk.state.changes), AskOwner(None))
        else:
            ending.submit(talk)


def on_result(talk: Talk, about: AskOwner, as_of: int, result: OwnerResult) -> None:
    reply = result if isinstance(result, OwnerReply) else None
    if about.lookup and (not talk.applies(about.lookup) or about.sent != _fingerprint(talk, about.lookup)):
        return  # a page has changed the values meanwhile
    known = _known(talk, reply) if reply else None
    if reply and reply.refused is not None:
        if field := refusable(talk, reply.refused, about.lookup):
            _on_refused(talk, field, reply)
            return
        known = None
    if about.lookup:
        _on_looked_up(talk, about, reply if known is not None else None, known or {})
    elif reply and known is not None:
        for name, value in known.items():
            talk.state.learn(name, Answer(value, "", talk.channel, "known", talk.state.changes))
        talk.state.keep_last_words(reply.say)
        talk.say(OwnerSays(reply.say))
        ending.submit(talk)
    else:
        talk.effects.append(DeliverLater(OwnerRequest(talk.form.submit_to or "", None, as_of)))
        ending.submit(talk, delivered=False)


def _on_looked_up(talk: Talk, about: AskOwner, reply: OwnerReply | None, known: dict[str, Value]) -> None:
    path, state = about.lookup or "", talk.state
    # What was found by the caller's own answers is theirs to hear. What was found by caller ID is not.
    sent = [talk.path_of(name, path) or "" for name in values_sent(talk, path)]
    is_theirs = any(each not in state.known for each in sent) and not any(
        map(talk.is_withheld, filter(None, sent))
    )
    origin = Answer(True, "", talk.channel if is_theirs else "page", "known")
    state.look_up(
        path, about.sent, reply.options if reply else None, known, origin, reply.say if reply else ""
    )
    for check in talk.form.fields:
        # A pass for one customer is no pass for the next one who is looked up.
        if check.verify in known and talk.form.position(check.name) > talk.form.position(path):
            state.clear(check.name)
    talk.say(OwnerSays(reply.say) if reply else None)
    for field in talk.askable():
        if field.options_source and talk.path_of(field.options_source, field.name) == path:
            held = state.answer(field.name)
            if held and talk.problem(field, held.value):
                talk.errors[field.name] = Phrase("no_longer_offered")
                talk.say(talk.errors[field.name])
                state.clear(field.name)
            elif not held and state.refusal(field.name) is None:
                state.clear(field.name)


def _on_refused(talk: Talk, field: Field, reply: OwnerReply) -> None:
    state = talk.state
    quota.give_back(talk)
    why = reply.why_refused or reply.say
    talk.errors[field.name] = OwnerSays(why) if why else Phrase("not_available")
    talk.say(talk.errors[field.name])
    state.refuse(field.name, why)
    if source := talk.path_of(field.options_source or "", field.name):
        state.clear(source)  # the options that it gave are out of date
    if state.refusals >= MAX_REFUSALS:
        state.leave_unresolved(field.name)
        ending.give_up(talk, "unresolved", "cannot_finish")


def drop_full_day(talk: Talk, choice: Field) -> Field | None:
    """Where a look-up has no options for a day that the respondent chose, the field to ask again."""
    state, lookup = talk.state, talk.path_of(choice.options_source or "", choice.name)
    slot = state.slot(lookup) if lookup else None
    if not (isinstance(slot, LookedUp) and slot.options == () and choice.required):
        return None
    sent = (refusable(talk, name, lookup) for name in values_sent(talk, lookup))
    days = [each for each in sent if isinstance(each, DateField) and each.when == "future"]
    if not days or state.refusals + 1 >= MAX_REFUSALS:
        return None
    talk.say("day_is_full")
    state.refuse(days[-1].name, talk.locale.say("day_is_full"))
    return talk.field_at(days[-1].name)


def refusable(view: View, name: str, at: Path | None) -> Field | None:
    path = view.path_of(name, at) or name
    return next((field for field in view.askable() if field.name == path and not field.verify), None)


def _known(talk: Talk, reply: OwnerReply) -> dict[str, Value] | None:
    """None if one of them is not valid."""
    values, problems = read_listed(talk.form, reply.known, talk.scene.now)
    return None if problems else values


def _fingerprint(view: View, lookup: Path) -> str:
    sent = json.dumps([view.state.seed, values_sent(view, lookup)], sort_keys=True)
    return hashlib.sha256(sent.encode()).hexdigest()[:16]
