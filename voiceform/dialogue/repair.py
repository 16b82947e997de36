"""When the respondent is not understood: a hint, then keys or spelling, then a way out."""

from dataclasses import replace

from voiceform.dialogue import answers, asking, fallback, leaving
from voiceform.dialogue.questions import Answering, Menu, Offer, Question, ReadBack, Summary
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, MenuItem, Value

MAX_MISSES = 3
MAX_SILENCES = 3


def missed(talk: Talk, words: str, *, reason: str | None = None) -> None:
    question = talk.question
    # Urgent words have had their answer, and "I didn't catch that" would undo it.
    if question is None or talk.hurried or _goes_quiet(talk):
        return
    about, field = question.about, talk.field
    is_unanswered = isinstance(about, ReadBack) and about.field not in talk.state.answers
    if isinstance(about, Answering) and not talk.state.is_wanted(about.field):
        talk.tell(reason, personal=True)
    elif field and (isinstance(about, Answering) or is_unanswered):
        answers.keep_words(talk, field, words)
        _try_again(talk, field, reason)
    elif question.misses + 1 < MAX_MISSES and about != Menu("way_out"):
        talk.asked_again = True
        talk.tell(reason or talk.locale.say("not_understood"))
        talk.put(_briefly(talk, replace(question, misses=question.misses + 1, silences=0)))
    elif field and isinstance(about, ReadBack):
        answers.refuse(talk, field)
        _give_up(talk, field)
    elif isinstance(about, Summary) and talk.rules.aloud:
        leaving.pause(talk, "cannot_understand")
    elif about == Offer("resume"):
        talk.say("starting_over")
    # Any other question can go unanswered: the form goes on without it.


def refused(talk: Talk, field: Field, value: Value) -> None:
    """After a no to a read-back: show what was heard, and offer another way to give it."""
    spelled = field.spelled(value, talk.context)
    if talk.rules.aloud and not field.sensitive and spelled != field.spoken(value, talk.context):
        reason = talk.locale.say("i_had", value=spelled)
    else:
        reason = talk.locale.say("sorry")
    _try_again(talk, field, reason, other_way=True)


def silence(talk: Talk, question: Question) -> None:
    if question.about == Menu("language"):
        return  # someone who understood the greeting has nothing to choose
    if question.silences + 1 >= MAX_SILENCES:
        leaving.pause(talk, "cannot_hear")
        return
    talk.asked_again = True
    talk.say("still_there" if question.silences else "heard_nothing")
    again = replace(question, silences=question.silences + 1)
    talk.put(_briefly(talk, again), help=_help(talk, again, other_way=question.silences > 0))


def drop_doubt(talk: Talk, field: Field) -> bool:
    """A follow-up on the Auditor's doubt gets one try, and then the earlier answer stands."""
    return bool(talk.state.revisit.get(field.name) and talk.state.revisit.pop(field.name))


def on_way_out(talk: Talk, way: Value) -> None:
    if way == "link":
        fallback.send_link(talk)
    elif way == "operator":
        leaving.transfer(talk)


def _try_again(talk: Talk, field: Field, reason: str | None, *, other_way: bool = False) -> None:
    if drop_doubt(talk, field):
        return
    effort = talk.state.effort(field.name)
    effort = talk.state.efforts[field.name] = replace(effort, misses=effort.misses + 1)
    if effort.misses >= MAX_MISSES:
        talk.tell(None if other_way else reason, personal=True)
        _give_up(talk, field)
        return
    talk.asked_again = True
    talk.tell(reason or talk.locale.say("not_understood"), personal=reason is not None)
    question = talk.question
    # A follow-up such as "Could you be more exact?" makes no sense a second time.
    if question is None or not isinstance(question.about, Answering) or effort.rejections:
        question = asking.question_for(talk, field)
    other_way = other_way or effort.misses > 1
    # A reason has already said what is wrong, which is more use than an example.
    help = _help(talk, question, other_way=other_way) if other_way or not reason else None
    talk.put(replace(question, silences=0), help=help)


def _help(talk: Talk, question: Question, *, other_way: bool) -> str | None:
    if question.items or not isinstance(question.about, Answering):
        return None
    field = talk.form.by_name[question.about.field]
    offer = field.other_way(talk.context) if other_way and talk.rules.aloud else None
    return offer or field.hint(talk.context)


def _briefly(talk: Talk, question: Question) -> Question:
    """Nobody wants the whole summary again because their yes was lost. "Repeat" still gives it."""
    if isinstance(question.about, Summary):
        return replace(question, text=talk.locale.say("summary_question"))
    return question


def _give_up(talk: Talk, field: Field) -> None:
    talk.state.summarised = None  # the whole summary shows what became of it
    if field.name in talk.state.answers:  # a change that did not come off
        talk.state.revisit.pop(field.name, None)
        talk.state.efforts.pop(field.name, None)
        talk.state.agreed = None
        talk.say("keeping")
        return
    if not field.required:
        answers.skip(talk, field)
        talk.say("leaving_out")
        return
    answers.leave_unresolved(talk, field)
    talk.say("unresolved")
    ways = ["link"] if fallback.may_offer_link(talk) else []
    if talk.form.operator and talk.rules.aloud:
        ways.append("operator")
    if ways:
        items = tuple(MenuItem(way, talk.locale.say(f"command_{way}")) for way in (*ways, "go_on"))
        talk.put(Question(Menu("way_out"), talk.locale.say("way_out"), items, under=talk.question_alone()))


def _goes_quiet(talk: Talk) -> bool:
    talk.state.misses_in_a_row += 1
    patience = talk.rules.patience
    if patience is None or talk.state.misses_in_a_row < patience:
        return False
    if talk.state.misses_in_a_row == patience:
        talk.say("going_quiet")
    talk.settled = True
    return True
