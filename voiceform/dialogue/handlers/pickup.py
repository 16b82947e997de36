"""A call that we placed: telling a person from call screening and voicemail, and the key that opts out."""

from dataclasses import replace

from voiceform.dialogue import stop_key
from voiceform.dialogue.handlers import arrival, ending
from voiceform.dialogue.inputs import Keys, Silence, Words
from voiceform.dialogue.lines import Introduce, WaitFor
from voiceform.dialogue.outreach import Pickup
from voiceform.dialogue.talk import Talk
from voiceform.understand import Command, mentions, read_unasked

_REPLIES_OF_A_PERSON = 2  # a greeting may pass for one
_MOST_WAITS = 4


def takes(talk: Talk, input: Words | Keys | Silence) -> bool:
    """False if the input is an ordinary reply."""
    pickup = talk.state.outreach.pickup if talk.state.outreach else None
    if isinstance(input, Keys):
        return _on_keys(talk, pickup, input.digits)
    if pickup is None:
        return False
    if isinstance(input, Words):
        return pickup.by != "person" and _on_words(talk, pickup, input.text)
    if input.after_beep and pickup.overrules_detection:
        return _wait(talk, pickup) if pickup.by == "screening" else _ask_again(talk)
    if input.after_beep or pickup.by in ("greeting", "voicemail"):
        return _leave_message(talk, pickup)
    return pickup.by == "screening" and _wait(talk, pickup)


def _on_keys(talk: Talk, pickup: Pickup | None, digits: str) -> bool:
    is_first_reply = pickup is not None and pickup.by != "person" and not talk.state.answers
    if pickup:
        talk.state.note_pickup(replace(pickup, by="person"))
    if stop_key.is_pressed(talk, talk.question, digits, is_first_reply=is_first_reply):
        ending.opt_out(talk)
        return True
    return pickup is not None and pickup.by in ("screening", "greeting") and _begin_again(talk, pickup)


def _on_words(talk: Talk, pickup: Pickup, words: str) -> bool:
    def sounds_like(kind: str) -> bool:
        return mentions(words, tuple(talk.locale.data["picking_up"][kind]))

    if read_unasked(words, [], talk.context).command is Command.STOP:
        return False
    if sounds_like("screening"):
        talk.say(Introduce("screening"))
        return _wait(talk, replace(pickup, by="screening"))
    if sounds_like("voicemail") or pickup.by == "greeting":
        return _wait(talk, pickup if pickup.by == "greeting" else replace(pickup, by="greeting", replies=0))
    if pickup.by == "screening":
        return _wait(talk, pickup) if sounds_like("holding") else _begin_again(talk, pickup)
    replies = pickup.replies + 1
    talk.state.note_pickup(
        replace(pickup, replies=replies, by="person" if replies >= _REPLIES_OF_A_PERSON else "unclear")
    )
    return False


def _wait(talk: Talk, pickup: Pickup) -> bool:
    """Without a word, since a question would be recorded or shown to someone who has not picked up."""
    if talk.question is None or pickup.replies >= _MOST_WAITS:
        return _leave_message(talk, pickup)
    talk.state.note_pickup(replace(pickup, replies=pickup.replies + 1))
    talk.wait_for(WaitFor(talk.question, "screening" if pickup.by == "screening" else "beep"))
    return True


def _begin_again(talk: Talk, pickup: Pickup) -> bool:
    """A person has come on the line, and has heard nothing so far."""
    talk.state.note_pickup(replace(pickup, by="person"))
    arrival.greet(talk)
    return _ask_again(talk)


def _ask_again(talk: Talk) -> bool:
    if talk.question:
        talk.ask_again(replace(talk.question, repeats=-1))
    return True


def _leave_message(talk: Talk, pickup: Pickup) -> bool:
    """One for each contact, however many calls a machine takes."""
    assert talk.state.outreach
    is_first = not talk.state.outreach.message_left
    talk.state.reach_voicemail(pickup)
    ending.leave(talk, Introduce("voicemail") if is_first else None)
    return True
