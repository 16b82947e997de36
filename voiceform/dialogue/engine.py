"""The dialogue's one door: a form, a state and an input in; a new state, prompts and effects out."""

from dataclasses import dataclass, replace

from voiceform.dialogue import asking, commands, hearing, leaving, opening, page, privacy, reviewing
from voiceform.dialogue.agent_messages import (
    Accepted,
    Commanded,
    Failed,
    Rejected,
    Report,
    Request,
    Result,
    Worded,
)
from voiceform.dialogue.effects import Effect, FlaggedUrgent
from voiceform.dialogue.going_on import go_on
from voiceform.dialogue.inputs import (
    Arrival,
    Audited,
    FromRespondent,
    HangUp,
    Input,
    Keys,
    PageSent,
    Silence,
    TransferEnded,
    Words,
)
from voiceform.dialogue.questions import Question, Review
from voiceform.dialogue.render.prompts import Prompt
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.talk import Talk
from voiceform.forms import Form
from voiceform.understand import Command, mentions


@dataclass(frozen=True)
class Step:
    state: State
    prompts: list[Prompt]
    effects: list[Effect]
    request: Request | None  # the turn is not over until this agent's result has been stepped too
    heard: str  # the input's words or keys, as fit for a transcript
    errors: dict[str, str]  # for a page, by field
    asked_again: bool


def step(form: Form, state: State, input: Input, scene: Scene) -> Step:
    talk = Talk(form, state.copy(), scene)
    words = _words_of(input)
    talk.private = privacy.touches_a_secret(talk, words)
    _check_urgent(talk, input, words)

    if isinstance(input, Audited):
        _on_audited(talk, input.outcome)
    elif isinstance(input, HangUp):
        talk.settled = True  # the question stays open, for a last answer that arrives late
    elif state.submitted:
        leaving.already_submitted(talk)
    elif isinstance(input, FromRespondent):
        _on_respondent(talk, input)
    else:
        _on_agent(talk, input)
    if not talk.settled:
        go_on(talk)

    heard = privacy.MASK if talk.private and words else privacy.scrubbed(talk, words)
    return Step(talk.state, talk.prompts, talk.effects, talk.request, heard, talk.errors, talk.asked_again)


def _on_respondent(talk: Talk, input: FromRespondent) -> None:
    question = talk.question
    match input:
        case Arrival():
            opening.on_arrival(talk, input)
        case PageSent():
            page.on_page(talk, input)
        case TransferEnded(answered=answered):
            leaving.after_transfer(talk, answered)
        case _ if question is None:  # nothing has been asked on this channel since starting over
            opening.volunteer(talk, _words_of(input))
        case Words(text=text) if question:
            hearing.on_words(talk, question, text)
        case Keys(digits=digits) if question:
            hearing.on_keys(talk, question, digits)
        case Silence() if question:
            hearing.on_silence(talk, question)


def _on_agent(talk: Talk, result: Result) -> None:
    waiting, field = talk.question, talk.field
    if waiting is None or field is None:
        raise RuntimeError("An agent's result arrived where none was awaited.")
    talk.question = waiting.under
    words = waiting.about.words if isinstance(waiting.about, Review) else ""
    match result:
        case Worded():
            asking.on_worded(talk, field, result)
        case Accepted():
            reviewing.on_accepted(talk, field, words, result)
        case Rejected():
            reviewing.on_rejected(talk, field, result)
        case Commanded(name=name) if name in list(Command):
            reviewing.forget_last_reply(talk, field)
            commands.run(talk, Command(name), field=result.field, words=words)
        case Failed():
            reviewing.on_failed(talk, field, result, words)
        case _:
            reviewing.on_rejected(talk, field, Rejected(""))
    _reopen(talk, waiting)


def _reopen(talk: Talk, waiting: Question) -> None:
    """If the result ended the turn without a new question, the one before the wait is open again."""
    awaiting = talk.state.awaiting
    if awaiting.get(talk.scene.channel) is waiting:
        del awaiting[talk.scene.channel]
        if waiting.under:
            awaiting[talk.scene.channel] = waiting.under


def _on_audited(talk: Talk, outcome: Report | Failed) -> None:
    talk.settled = True
    if audit := talk.state.audit:
        talk.state.audit = (
            replace(audit, report=outcome) if isinstance(outcome, Report) else replace(audit, failure=outcome)
        )


def _check_urgent(talk: Talk, input: Input, words: str) -> None:
    urgent = talk.form.urgent
    if isinstance(input, PageSent):
        words = "\n".join(text for texts in input.entries.values() for text in texts)
    if urgent is None or not mentions(words, urgent.all_words):
        return
    talk.tell(talk.owners(urgent.say))
    talk.hurried = True
    if not talk.state.urgent:
        talk.state.urgent = True
        talk.effects.append(FlaggedUrgent())


def _words_of(input: Input) -> str:
    if isinstance(input, Words | Arrival):
        return input.text
    return input.digits if isinstance(input, Keys) else ""
