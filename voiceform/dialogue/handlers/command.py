"""What each command does, whether it was said, typed, keyed or recognised by the Reviewer."""

from collections.abc import Callable
from dataclasses import replace

from voiceform.dialogue import briefs, menus, stop_key
from voiceform.dialogue.handlers import accept, answer, arrival, aside, ask, ending, leave, link, note, repair
from voiceform.dialogue.lines import TellWhy, WaitFor
from voiceform.dialogue.questions import AskField, Menu, Offer, ReadBack, Summary, Wording
from voiceform.dialogue.slots import Reopened
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field
from voiceform.forms import Path, PathParts, parts_of
from voiceform.understand import Command, Reading, pick


def obey(talk: Talk, reading: Reading, words: str) -> None:
    if reading.command in leave.COMMANDS:
        leave.obey(talk, reading, words)
    elif reading.command is Command.WHO:
        talk.say("who")
        aside.resume(talk)
    elif reading.command:
        run(talk, reading.command, path=reading.field, words=words)


def run(talk: Talk, command: Command, *, path: Path | None = None, words: str = "") -> None:
    talk.state.understood()
    if command is Command.STOP:
        ending.opt_out(talk)
    elif command is Command.CHANGE and any(field.name == path for field in talk.askable()):
        revisit(talk, talk.field_at(str(path)))
    elif command is Command.LANGUAGE and (
        tag := pick(words, menus.languages(talk.form.languages), talk.context)
    ):
        arrival.switch_language(talk, str(tag))
    else:
        _ACTIONS[command](talk)


def open_menu(talk: Talk) -> None:
    useless = {Command.OPERATOR: talk.form.operator is None, Command.LANGUAGE: len(talk.form.languages) == 1}
    commands = tuple(command.value for command in _ACTIONS if not useless.get(command))
    if talk.state.outreach and talk.rules.aloud:
        commands = _ending_in_stop(commands)
    question = talk.question
    under = question.under if question and question.topic == "command" else talk.question_alone()
    talk.ask(Menu("command", commands), under=under)


def _ending_in_stop(commands: tuple[str, ...]) -> tuple[str, ...]:
    """One page, on which the last key opts out. What is left off can still be said."""
    spare = (Command.RESTART.value, Command.WAIT.value, Command.WHY.value)[
        : len(commands) + 1 - int(stop_key.KEY)
    ]
    return (*(each for each in commands if each not in spare), Command.STOP.value)


def ask_which_field(talk: Talk, among: list[Field] | None = None) -> None:
    """An entry that is among the options is there to be removed."""
    begun = [field for field in among or talk.askable() if not talk.state.is_open(field.name)]
    paths = [field.name for field in begun if _can_change(talk, field)]
    entries = (
        PathParts(group, entry, "").path for group, entry, name in map(parts_of, paths) if group and name
    )
    paths += [entry for entry in dict.fromkeys(entries) if _can_go(talk, entry)]
    if not paths:
        talk.say("nothing_to_change")
    elif len(paths) == 1:
        revisit(talk, talk.field_at(paths[0]))
    else:
        talk.ask(Menu("field", tuple(paths)))


def offer_removal(talk: Talk, entry: Path) -> None:
    if _can_go(talk, entry):
        talk.ask(Offer("remove_entry", entry=entry))
    else:
        talk.say("entry_needed")
        aside.resume(talk)


def _can_go(talk: Talk, entry: Path) -> bool:
    """Not where the form sets the number of entries."""
    group = str(parts_of(entry).group)
    return "count" not in talk.form.item_at(group).expressions or accept.counter_of(talk, group) is not None


def revisit(talk: Talk, field: Field) -> None:
    """Ask this field next, and no other that was to be asked again."""
    if not field.verify:
        talk.state.leave_as_it_was()
        talk.state.reopen(field.name)


def _can_change(talk: Talk, field: Field) -> bool:
    """A no to "Is there another?" can, but a yes cannot: that would drop every later entry."""
    return not field.verify and (field.is_reported or talk.values.get(field.name) is not True)


def _repeat(talk: Talk) -> None:
    question = talk.question
    if question and isinstance(question.about, AskField | Summary):
        note.tell_again(talk, question.path)
    _ask_again(talk, in_full=True)


def _ask_again(talk: Talk, *, in_full: bool = False) -> None:
    question = talk.question
    repeats = -1 if in_full or question is None else question.repeats
    if question and isinstance(question.about, Summary):
        talk.state.forget_summary(talk.channel)
    elif question:
        talk.ask_again(replace(question, page=0, silences=0, repeats=repeats))


def _back(talk: Talk) -> None:
    current, earlier = talk.field, None
    if current and talk.question and isinstance(talk.question.about, ReadBack):
        revisit(talk, current)
        return
    for field in talk.askable():
        if current and field.name == current.name:
            break
        if not talk.state.is_open(field.name) and _can_change(talk, field):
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
        talk.state.skip(field.name)
    elif field.allow:
        answer.decline(talk, field, max(field.allow))  # a refusal, if that is allowed
    elif field.verify:
        talk.say("cannot_skip")
    elif isinstance(talk.state.slot(field.name), Reopened) and not talk.state.is_open(field.name):
        talk.state.leave_as_it_was(field.name)
    elif talk.question.misses:  # they have been told that it is needed, and still will not say
        repair.leave_unanswered(talk, field)
    else:
        talk.say("cannot_skip")
        talk.ask_again(replace(talk.question, misses=1))


def _why(talk: Talk) -> None:
    field = talk.field
    is_asking = talk.question and isinstance(talk.question.about, AskField)
    if field and is_asking and ask.may_reword(talk, field):
        has_ready_words = field.why is None or ask.is_translated(talk, field.why)
        if talk.scene.mode == "always" or not has_ready_words:
            talk.consult(briefs.wording(talk, field, asks_why=True), Wording(field.name))
            return
    talk.say(TellWhy(field.name if field else None))
    _ask_again(talk)


def _wait(talk: Talk) -> None:
    if talk.question:
        talk.wait_for(WaitFor(replace(talk.question, silences=0, paused=True), "take_your_time"))


def _language(talk: Talk) -> None:
    arrival.offer_any_languages(talk)
    talk.say(None if talk.settled else "one_language")


# In the order of the menu's keys.
_ACTIONS: dict[Command, Callable[[Talk], None]] = {
    Command.REPEAT: _repeat,
    Command.BACK: _back,
    Command.SKIP: _skip,
    Command.CHANGE: ask_which_field,
    Command.WHY: _why,
    Command.WAIT: _wait,
    Command.LINK: link.send_link,
    Command.OPERATOR: ending.ask_for_person,
    Command.LANGUAGE: _language,
    Command.RESTART: lambda talk: talk.ask(Offer("restart")),
    Command.LATER: ending.pause,
}
