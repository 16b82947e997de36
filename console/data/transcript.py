"""What was said in a session, across channels, fit to show: no line holds a sensitive value."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from console.terminal import counted
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.inputs import Arrival, HangUp, Keys, PageSent, Silence, Stop, TransferEnded, Words
from voiceform.dialogue.render.prompts import AskOptions, KeyedOption
from voiceform.errors import VoiceformError
from voiceform.runtime.readout import Readout
from voiceform.store import outbox, submissions, turns
from voiceform.store.database import Db
from voiceform.store.outbox import Message
from voiceform.store.owner_posts import OwnerPost
from voiceform.store.records import Record
from voiceform.store.turns import Turn

Kind = Literal["words", "keys", "prompt", "event"]  # the first two are the respondent's

_ARRIVALS: dict[Channel, str] = {
    "voice": "call connected",
    "sms": "texting began",
    "chat": "chat opened",
    "page": "page opened",
}


@dataclass(frozen=True)
class TranscriptLine:
    turn_id: int  # agent calls name their turn
    at: datetime
    channel: Channel
    kind: Kind
    text: str
    options: tuple[KeyedOption, ...] = ()


def find_sessions(db: Db, key: str) -> list[Record]:
    """By an id, a CallSid, a reference, which several may share, or "last"."""
    if found := submissions.latest(db, 1) if key == "last" else submissions.matching(db, key):
        return found
    missing = f'There is no session "{key}". `voiceform log` lists the latest.'
    raise VoiceformError("There are no sessions yet." if key == "last" else missing)


def transcript(db: Db, record: Record) -> list[TranscriptLine]:
    parts = _heard, _attached, _replied
    return [line for turn in turns.of_session(db, record.id) for part in parts for line in part(turn)]


def deliveries(db: Db, record: Record) -> list[Message]:
    """Replies are in the transcript already, and are worth a second look only if they went astray."""
    messages = outbox.of_session(db, record.id)
    return [each for each in messages if each.purpose != "reply" or each.status in outbox.TROUBLED]


def outcome_of(post: OwnerPost, readout: Readout) -> str:
    """What came of one try at a look-up or at `submit_to`."""
    if post.refused is not None:
        return f"refused {readout.label(post.refused)}" + (f": {post.reason}" if post.reason else "")
    return f"failed: {post.error}" if post.error else "answered"


def _heard(turn: Turn) -> Iterator[TranscriptLine]:
    def line(kind: Kind, text: str) -> TranscriptLine:
        return TranscriptLine(turn.id, turn.received_at, turn.channel, kind, text)

    match turn.input:
        case Arrival(text=text, greeted=greeted):
            is_invitation = turn.channel == "sms" and turn.delivery is None
            if not greeted:
                yield line("event", "invited" if is_invitation else _ARRIVALS[turn.channel])
            if text:
                yield line("words", text)
        case Words(text=text, photos=photos, faults=faults) if text or not (photos or faults):
            yield line("words", text) if text else line("event", "a message with no words")
        case Keys(digits=digits):
            yield line("keys", digits)
        case Stop(text=text):
            yield line("words", text)
            yield line("event", "opted out")
        case Silence():
            yield line("event", "silence")
        case HangUp():
            yield line("event", "call ended")
        case TransferEnded(answered=answered):
            yield line("event", "the operator took the call" if answered else "the operator did not answer")
        case PageSent():
            yield line("event", "page sent")


def _attached(turn: Turn) -> Iterator[TranscriptLine]:
    if isinstance(input := turn.input, Words | Arrival) and (input.photos or input.faults):
        what = counted(len(input.photos), "picture") if input.photos else "an attachment"
        yield TranscriptLine(turn.id, turn.received_at, turn.channel, "event", f"sent {what}")


def _replied(turn: Turn) -> Iterator[TranscriptLine]:
    at, reply = turn.answered_at or turn.received_at, turn.reply
    for prompt in reply.prompts:
        options = prompt.options if isinstance(prompt, AskOptions) else ()
        yield TranscriptLine(turn.id, at, turn.channel, "prompt", prompt.text, options)
    if reply.transfer:
        yield TranscriptLine(turn.id, at, turn.channel, "event", f"transferred to {reply.transfer}")
    if reply.shows_page:
        yield TranscriptLine(turn.id, at, turn.channel, "event", "moved to the plain form")
    if turn.status != "done":
        yield TranscriptLine(turn.id, at, turn.channel, "event", "no reply yet")
