"""What was said in a session, across channels, fit to show: no line holds a sensitive value."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from console.terminal import counted
from voiceform.dialogue.channels import Channel
from voiceform.dialogue.inputs import Arrival, Cut, Keys, Stop, TransferEnded, Words
from voiceform.dialogue.render import sms
from voiceform.dialogue.render.prompts import AskOptions, KeyedOption
from voiceform.errors import VoiceformError
from voiceform.language import locale_for
from voiceform.runtime.readout import Readout
from voiceform.store import outbox, submissions, turns
from voiceform.store.database import Db
from voiceform.store.outbox import Message
from voiceform.store.owner_posts import OwnerPost
from voiceform.store.records import Record
from voiceform.store.turns import Turn

Kind = Literal["words", "keys", "prompt", "event", "failure"]  # the first two are the respondent's

_ARRIVALS: dict[Channel, str] = {
    "voice": "call connected",
    "sms": "texting began",
    "chat": "chat opened",
    "page": "page opened",
}
_EVENTS = {
    "silence": "silence",
    "reconnected": "the stream dropped, and the call went on",
    "hang_up": "call ended",
    "page": "page sent",
}
_PROMPT_NAMES = {
    "acknowledge": "the acknowledgement",
    "greeting": "the greeting",
    "note": "a note",
    "read_back": "the read-back",
    "summary": "the summary",
    "urgent": "the urgent message",
} | dict.fromkeys(
    ("answer", "offer", "language", "command", "field", "way_out", "mobile", "details"), "the question"
)


@dataclass(frozen=True)
class TranscriptLine:
    turn_id: int  # agent calls name their turn
    at: datetime
    channel: Channel
    kind: Kind
    text: str
    options: tuple[KeyedOption, ...] = ()
    is_lost: bool = False  # a prompt in a text that did not get through


def find_sessions(db: Db, key: str) -> list[Record]:
    """By an id, a CallSid, a reference, which several may share, or "last"."""
    if found := submissions.latest(db, 1) if key == "last" else submissions.matching(db, key):
        return found
    missing = f'There is no session "{key}". `voiceform log` lists the latest.'
    raise VoiceformError("There are no sessions yet." if key == "last" else missing)


def transcript(db: Db, record: Record) -> list[TranscriptLine]:
    taken = submissions.turns_of(db, record)
    stored = turns.of_session(db, record.id) if record.hindsight else taken  # which match what was sent
    lost = _lost_texts(stored, outbox.of_session(db, record.id))
    return [
        line
        for turn in taken
        for line in (*_heard(turn), *_attached(turn), *_replied(turn, lost.get(turn.id)))
    ]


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

    if isinstance(turn.input, Words | Keys) and (cuts := turn.input.unheard):
        yield line("event", _interruption(cuts))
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
        case TransferEnded(answered=answered):
            yield line("event", "the operator took the call" if answered else "the operator did not answer")
        case other:
            yield line("event", _EVENTS[other.kind])


def _interruption(cuts: tuple[Cut, ...]) -> str:
    first, *others = cuts
    names = [_PROMPT_NAMES.get(cut.line, "a remark") for cut in (others if first.played else cuts)]
    unplayed = f"not played: {', '.join(dict.fromkeys(names))}" if names else ""
    return "; ".join(filter(None, [f'cut off after "{first.played}"' if first.played else "", unplayed]))


def _attached(turn: Turn) -> Iterator[TranscriptLine]:
    if isinstance(input := turn.input, Words | Arrival) and (input.photos or input.faults):
        what = counted(len(input.photos), "picture") if input.photos else "an attachment"
        yield TranscriptLine(turn.id, turn.received_at, turn.channel, "event", f"sent {what}")


def _lost_texts(taken: list[Turn], messages: list[Message]) -> dict[int, Message]:
    """By turn. Replies are queued in the order of their turns, so each is the next with its words."""
    texts = [each for each in messages if each.purpose in ("reply", "invitation")]
    lost = {}
    for turn in taken if any(each.status in outbox.TROUBLED for each in texts) else ():
        for body in sms.messages(turn.reply.prompts, locale_for(turn.reply.language)) if turn.text_to else ():
            if text := next((each for each in texts if each.body == body), None):
                texts.remove(text)
                if text.status in outbox.TROUBLED:
                    lost[turn.id] = text
    return lost


def _replied(turn: Turn, lost: Message | None) -> Iterator[TranscriptLine]:
    at, reply = turn.answered_at or turn.received_at, turn.reply
    for prompt in reply.prompts:
        options = prompt.options if isinstance(prompt, AskOptions) else ()
        yield TranscriptLine(turn.id, at, turn.channel, "prompt", prompt.text, options, bool(lost))
    if lost:
        what = "may not have been delivered" if lost.status == "unknown" else "not delivered"
        yield TranscriptLine(
            turn.id, at, turn.channel, "failure", ": ".join(filter(None, [what, lost.error]))
        )
    if reply.transfer:
        yield TranscriptLine(turn.id, at, turn.channel, "event", f"transferred to {reply.transfer}")
    if reply.shows_page:
        yield TranscriptLine(turn.id, at, turn.channel, "event", "moved to the plain form")
    if turn.status != "done":
        yield TranscriptLine(turn.id, at, turn.channel, "event", "no reply yet")
