"""For a streamed call, which gets words as they are spoken: whether to answer them yet, and with what."""

from voiceform.dialogue import privacy
from voiceform.dialogue.agent_messages import ReviewRequest
from voiceform.dialogue.engine import Step
from voiceform.dialogue.handlers import stale
from voiceform.dialogue.inputs import MAX_WORDS
from voiceform.dialogue.questions import AskField
from voiceform.dialogue.slots import Requested
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View

BROKEN_OFF_SECONDS = 2.0  # unless the field asks for longer
OPEN_ENDED_SECONDS = 1.0
LAST_WORD_SECONDS = 0.5


def patience(before: State, stepped: Step) -> float:
    """The seconds to wait for more words, before acting on those that made this step."""
    view, question = stepped.view, before.awaiting.get("voice")
    if question is None or stepped.state.alarms > before.alarms:
        return 0
    field = view.field_at(question.about.path) if isinstance(question.about, AskField) else None
    if stepped.broke_off:
        return max(BROKEN_OFF_SECONDS, (field and field.listening(view.context).pause) or 0)
    # A right answer to a check waits as a wrong one does, or a caller could run through guesses uncounted.
    if (field and field.verify) or not can_be_undone(before, stepped.state):
        return OPEN_ENDED_SECONDS if field and field.takes_any_words else LAST_WORD_SECONDS
    if isinstance(stepped.request, ReviewRequest):
        return 0  # the model's time is the caller's too
    is_free_text = field and field.takes_any_words and stepped.state.answer(field.name)
    return OPEN_ENDED_SECONDS if is_free_text or stepped.asked_again else 0


def can_be_undone(before: State, after: State) -> bool:
    """Whether nothing has happened between these two but to the answers and the questions."""
    return _lasting(before) == _lasting(after)


def may_guess(before: State, stepped: Step, words: str) -> bool:
    """Whether the Reviewer may see half an utterance. Half a secret cannot be told from other words."""
    view, question = stepped.view, before.awaiting.get("voice")
    if not isinstance(stepped.request, ReviewRequest) or stepped.broke_off or stepped.heard != words:
        return False
    return not (question is None or privacy.is_beside_a_secret(View(view.form, before, view.scene), question))


def has_moved_on(view: View) -> bool:
    """Whether another channel has settled the open question, or the whole form."""
    question = view.state.awaiting.get(view.channel)
    if view.state.is_consulting:
        return False
    return view.state.is_over or question is None or stale.is_stale(view, question)


def joined(first: str, second: str, space: str) -> str:
    """Two transcripts of one utterance. The second may go on from the first, or say it all again."""
    begun, whole = bare_words(first), bare_words(second)
    if not whole:
        return first or second
    if whole[: len(begun)] == begun or (not space and second.startswith(first.rstrip("。"))):
        return second
    return space.join((first.rstrip(".。"), second))[:MAX_WORDS]


def bare_words(text: str) -> list[str]:
    """Without the capitals and stops that a recogniser adds when it has finished."""
    return [bare for word in text.casefold().split() if (bare := word.strip(".,!?¿¡;:…。、"))]


def _lasting(state: State) -> tuple[object, ...]:
    texted = [path for path, slot in state.slots.items() if isinstance(slot, Requested)]
    counts = (state.alarms, state.places, state.failed_checks, state.refusals)
    return (state.outcome, state.is_delivering, state.link_sent, state.scripted, texted, *counts)
