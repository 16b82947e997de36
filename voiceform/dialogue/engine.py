"""The dialogue's entry point: a form, a state and an input in; a new state, lines and effects out."""

from dataclasses import dataclass

from voiceform.dialogue import privacy
from voiceform.dialogue.agent_messages import Request, Result
from voiceform.dialogue.effects import Effect
from voiceform.dialogue.handlers import (
    agenda,
    alarm,
    arrival,
    ending,
    late,
    owner,
    page,
    photo,
    pickup,
    reply,
    review,
    unheard,
)
from voiceform.dialogue.inputs import (
    Arrival,
    Audited,
    HangUp,
    Input,
    Keys,
    PageSent,
    Reconnected,
    Silence,
    Stop,
    TransferEnded,
    Words,
    unheard_by,
    words_of,
)
from voiceform.dialogue.lines import Line, Statement
from voiceform.dialogue.owner_messages import OwnerFailed, OwnerReply, OwnerRequest, OwnerResult
from voiceform.dialogue.questions import AskOwner
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.talk import Talk
from voiceform.dialogue.view import View
from voiceform.forms import Form, Path


@dataclass(frozen=True)
class Step:
    view: View  # of the new state, for the renderer
    lines: list[Line]
    effects: list[Effect]
    request: Request | OwnerRequest | None  # the turn is not over until its result has been stepped too
    heard: str  # the input's words or keys, as fit for a transcript
    errors: dict[Path, Statement]  # for a page
    asked_again: bool
    broke_off: bool  # the words stop short of an answer

    @property
    def state(self) -> State:
        return self.view.state


def step(form: Form, state: State, input: Input, scene: Scene) -> Step:
    talk, words = Talk(form, state.copy(), scene), words_of(input)
    talk.private = privacy.touches_a_secret(talk, talk.question, words)
    if not isinstance(input, Audited | HangUp | Result | OwnerResult):
        talk.state.begin_turn()
    alarm.listen(talk, input)
    unheard.take_note(talk, unheard_by(input))
    if isinstance(input, Arrival):
        arrival.note_who_dialled(talk, input)
    _dispatch(talk, input)
    unheard.tell_notes_again(talk, unheard_by(input))
    if not talk.settled:
        agenda.go_on(talk)
    heard = privacy.MASK if talk.private and words else privacy.scrubbed(talk, words)
    return Step(
        talk, talk.lines, talk.effects, talk.request, heard, talk.errors, talk.asked_again, talk.broke_off
    )


def _dispatch(talk: Talk, input: Input) -> None:
    match input:
        case Audited(outcome=outcome):
            talk.state.finish_audit(outcome)
            talk.settled = True
        case HangUp():
            talk.settled = True  # the question stays open, for a last answer that arrives late
        case Stop() | Arrival(has_opted_out=True):
            ending.opt_out(talk)
        case Words() if (input.photos or input.faults) and not photo.on_message(talk, input):
            pass
        case _ if talk.state.is_over or (talk.state.is_delivering and isinstance(input, PageSent)):
            late.on_input(talk, input)
        case OwnerReply() | OwnerFailed():
            _on_owner(talk, input)
        case Arrival():
            arrival.on_arrival(talk, input)
        case Reconnected():
            unheard.on_reconnected(talk)
        case PageSent():
            page.on_page(talk, input)
        case TransferEnded(answered=answered):
            ending.after_transfer(talk, answered)
        case Words() | Keys() | Silence():
            _on_reply(talk, input)
        case _:
            review.on_result(talk, input)


def _on_reply(talk: Talk, input: Words | Keys | Silence) -> None:
    if not (talk.state.outreach and talk.rules.aloud and pickup.takes(talk, input)):
        reply.on_reply(talk, input)


def _on_owner(talk: Talk, result: OwnerResult) -> None:
    waiting = talk.question
    if waiting is None or not isinstance(waiting.about, AskOwner):
        raise RuntimeError("A reply from the owner's system arrived where none was awaited.")
    talk.question = waiting.under
    talk.state.await_reply(talk.channel, None)
    owner.on_result(talk, waiting.about, waiting.as_of, result)
    if talk.channel == "page" and not talk.settled:
        page.go_on(talk, waiting.about.seen, stays=waiting.about.stays or bool(talk.errors))
