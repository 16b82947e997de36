"""What each command does, whether it was said, typed, keyed or recognised by the Reviewer."""

from collections.abc import Callable
from dataclasses import replace

from voiceform.dialogue import answers, asking, briefs, fallback, leaving, opening
from voiceform.dialogue.questions import Answering, Menu, Offer, Question, ReadBack, Summary, Wording
from voiceform.dialogue.render.prompts import Ask
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, MenuItem
from voiceform.understand import Command, pick

_WAIT_SECONDS = 30


def run(talk: Talk, command: Command, *, field: str | None = None, words: str = "") -> None:
    talk.state.misses_in_a_row = 0
    named = next((each for each in talk.askable() if each.name == field), None)
    language = pick(words, opening.languages(talk), talk.context) if command is Command.LANGUAGE else None
    if command is Command.CHANGE and named:
        revisit(talk, named)
    elif language:
        opening.switch_language(talk, str(language))
    else:
        _ACTIONS.get(command, _repeat)(talk)


def open_menu(talk: Talk) -> None:
    useless = {
        Command.OPERATOR: talk.form.operator is None,
        Command.LANGUAGE: len(talk.form.languages) == 1,
    }
    items = tuple(
        MenuItem(command.value, talk.locale.say(f"command_{command}"))
        for command in _ACTIONS
        if not useless.get(command)
    )
    question = talk.question
    under = question.under if question and question.about == Menu("command") else talk.question_alone()
    talk.put(Question(Menu("command"), talk.locale.say("which_command"), items, under=under))


def ask_which_field(talk: Talk) -> None:
    fields = [field for field in talk.askable() if not talk.state.is_open(field.name)]
    if not fields:
        talk.say("nothing_to_change")
    elif len(fields) == 1:
        revisit(talk, fields[0])
    else:
        items = tuple(MenuItem(field.name, field.title(talk.locale)) for field in fields)
        talk.put(Question(Menu("field"), talk.locale.say("which_field"), items))


def revisit(talk: Talk, field: Field) -> None:
    """Ask a field again. Its answer stands until a new one comes."""
    answer = talk.state.answers.get(field.name)
    if answer and answer.pending:
        answers.drop(talk, field)
    talk.state.efforts.pop(field.name, None)
    talk.state.revisit = {field.name: ""}


def _repeat(talk: Talk) -> None:
    question = talk.question
    if question and isinstance(question.about, Summary):
        talk.state.summarised = None  # so the whole of it is given again
    elif question:
        talk.put(replace(question, page=0, silences=0))


def _back(talk: Talk) -> None:
    current, earlier = talk.field, None
    if current and talk.question and isinstance(talk.question.about, ReadBack):
        revisit(talk, current)
        return
    for field in talk.askable():
        if field is current:
            break
        if not talk.state.is_open(field.name):
            earlier = field
    if earlier:
        revisit(talk, earlier)
    else:
        talk.say("nothing_before")


def _skip(talk: Talk) -> None:
    field = talk.field
    if field is None or talk.question is None:
        return
    if not field.required:
        answers.skip(talk, field)
    elif field.name in talk.state.revisit:
        del talk.state.revisit[field.name]
    elif talk.question.misses:  # they have been told that it is needed, and still will not say
        answers.leave_unresolved(talk, field)
        talk.say("unresolved")
    else:
        talk.say("cannot_skip")
        talk.put(replace(talk.question, misses=1))


def _why(talk: Talk) -> None:
    field = talk.field
    is_asking = talk.question and isinstance(talk.question.about, Answering)
    if field and is_asking and asking.may_reword(talk, field):
        has_ready_words = field.why is None or asking.is_translated(talk, field.why)
        if talk.scene.mode == "always" or not has_ready_words:
            talk.consult(briefs.wording(talk, field, asks_why=True), Wording(field.name))
            return
    talk.tell(talk.owners(field.why if field else None) or talk.locale.say("why", title=talk.title))
    _repeat(talk)


def _wait(talk: Talk) -> None:
    if talk.question is None:
        return
    talk.state.awaiting[talk.scene.channel] = replace(talk.question, silences=0, paused=True)
    listening = replace(talk.listening(talk.question), timeout=_WAIT_SECONDS)
    talk.prompts.append(Ask(talk.locale.say("take_your_time"), listening))
    talk.settled = True


def _language(talk: Talk) -> None:
    if len(talk.form.languages) > 1:
        opening.offer_languages(talk)
    else:
        talk.say("one_language")


_ACTIONS: dict[Command, Callable[[Talk], None]] = {
    Command.REPEAT: _repeat,
    Command.BACK: _back,
    Command.SKIP: _skip,
    Command.CHANGE: ask_which_field,
    Command.WHY: _why,
    Command.WAIT: _wait,
    Command.LINK: fallback.send_link,
    Command.OPERATOR: leaving.transfer,
    Command.LANGUAGE: _language,
    Command.RESTART: lambda talk: talk.put_yes_no(Offer("restart"), talk.locale.say("offer_restart")),
    Command.LATER: leaving.pause,
}
