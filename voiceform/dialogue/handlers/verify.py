"""A `verify` field. The plan hides all that follows it until it has an answer, which takes a match."""

from voiceform.dialogue.handlers import ending
from voiceform.dialogue.lines import Phrase
from voiceform.dialogue.slots import Answer, ReadBy
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.fields import Field, Value

MAX_FAILURES = 3  # in a session, whatever the channel or the call


def has_passed(view: View, field: Field) -> bool:
    """A pass on another channel or an earlier call says nothing of a caller whom nobody vouches for."""
    return view.state.answer(field.name) is not None and not view.is_withheld(field.name)


def check(talk: Talk, field: Field, value: Value | None, read_by: ReadBy) -> Phrase | None:
    """None if it passes. A wrong value and an unreadable one get the same reply."""
    if has_passed(talk, field):
        return None
    expected = talk.state.known.get(field.verify or "")
    is_closed = talk.state.is_over or talk.state.failed_checks >= MAX_FAILURES  # as by an earlier session
    if value is None or expected is None or is_closed or not field.matches(value, expected):
        talk.state.fail_check()
        if talk.state.failed_checks >= MAX_FAILURES and not talk.state.is_over:
            ending.give_up(talk, "unverified", "unverified")
        return Phrase("no_match")
    talk.state.settle(field.name, Answer(value, "", talk.channel, read_by, confirmed=True))
    talk.taken.append(field.name)
    if talk.rules.aloud:
        talk.state.vouch_for_caller()
    return None
