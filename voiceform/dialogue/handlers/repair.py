"""When the respondent is not understood: a hint, then keys or spelling, then a way out."""

from dataclasses import replace

from voiceform.dialogue.handlers import aside, ask, ending, link, verify
from voiceform.dialogue.lines import Help, Invalid, Misheard, Phrase, Statement
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.questions import AskField, Menu, Offer, Question, ReadBack, Summary
from voiceform.dialogue.slots import Pending
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field
from voiceform.forms import Path

MAX_MISSES = 3
MAX_SILENCES = 3

_SHORT = 6  # words

Reason = Statement | str | None


def missed(talk: Talk, words: str, reason: Reason = None) -> None:
    question, field = talk.question, talk.field
    if field and field.verify and question and isinstance(question.about, AskField):
        _check_again(talk, field, question, reason)
        return
    # Urgent words have had their answer, and "I didn't catch that" would undo it.
    if question is None or talk.hurried or aside.goes_quiet(talk):
        return
    about = question.about
    if field and isinstance(about, AskField | ReadBack) and talk.state.is_wanted(field.name):
        _try_again(talk, field, words, reason)
    elif question.misses + 1 < MAX_MISSES and question.topic != "way_out":
        talk.asked_again = True
        talk.say(reason or "not_understood")
        talk.ask_again(replace(question, misses=question.misses + 1, silences=0), briefly=True)
    elif field and isinstance(about, ReadBack):
        if not _take_back_quietly(talk, about):
            refuse(talk, field)
            _give_up(talk, field)
    elif isinstance(about, Summary) and talk.rules.aloud:
        ending.pause(talk, "cannot_understand")
    elif about == Offer("resume"):
        talk.say("starting_over")
    # Any other question can go unanswered: the form goes on without it.


def misheard(talk: Talk, about: ReadBack) -> None:
    """After a no to a read-back: show what was heard, and offer another way to give it."""
    if not _take_back_quietly(talk, about):
        field, value = talk.field_at(about.path), talk.values[about.path]
        refuse(talk, field)
        _try_again(talk, field, "", Misheard(field.name, value), other_way=True)


def disputed(talk: Talk, paths: tuple[Path, ...]) -> None:
    """After a no to what was said back in passing."""
    paths = tuple(path for path in paths if not talk.form.field_at(path).verify)
    talk.say("sorry")
    if len(paths) > 1:
        talk.ask(Menu("field", paths))
    elif paths:  # it is known to be wrong, so it does not stand meanwhile
        talk.state.drop(paths[0])
        talk.state.reopen(paths[0])


def refuse(talk: Talk, field: Field) -> None:
    """Take back an answer that the respondent says is wrong, and remember not to offer it again."""
    answer, tries = talk.state.answer(field.name), talk.tries(field.name)
    talk.state.take_back(field.name)
    # A value that was picked out of a long reply may have been heard well, and only misplaced.
    if answer and not field.sensitive and (field.read_back_at_once or len(answer.words.split()) <= _SHORT):
        talk.state.note_tries(
            field.name, replace(tries, refused=(*tries.refused, answer.value), words=answer.words)
        )


def silence(talk: Talk, question: Question) -> None:
    if question.topic == "language":
        return  # someone who understood the greeting has nothing to choose
    if question.about == Offer("link_instead"):
        ending.pause(talk, "cannot_hear")
        return
    is_last = question.silences + 1 >= MAX_SILENCES
    if isinstance(question.about, AskField | ReadBack | Summary) and _offers_link_instead(
        talk, is_last=is_last
    ):
        return
    if is_last:
        ending.pause(talk, "cannot_hear")
        return
    talk.asked_again = True
    talk.say("still_there" if question.silences else "heard_nothing")
    help: Help = "other_way" if question.silences else "hint"
    talk.ask_again(replace(question, silences=question.silences + 1), help=help, briefly=True)


def count_miss(talk: Talk, field: Field, words: str) -> None:
    """The words are kept for whoever has to call back."""
    tries = talk.tries(field.name)
    kept = scrubbed(talk, words) if words and not talk.private and not field.sensitive else tries.words
    talk.state.note_tries(field.name, replace(tries, misses=tries.misses + 1, words=kept))


def leave_unanswered(talk: Talk, field: Field) -> bool:
    """Do what the field's `if_missed` says. True if the form goes on with a required answer missing."""
    if field.if_missed == "go_on" and not (field.required and field.is_reported):
        talk.state.skip(field.name)
        talk.say("leaving_out")
        return False
    talk.state.leave_unresolved(field.name)
    if field.if_missed == "end":
        ending.give_up(talk, "unresolved", "cannot_finish")
    elif field.if_missed == "operator":
        ending.hand_over(talk)
    else:
        talk.say("unresolved")
    return field.if_missed == "go_on"


def drop_doubt(talk: Talk, field: Field) -> bool:
    """A follow-up on the Auditor's doubt gets one try, and then the earlier answer stands."""
    if in_doubt := bool(talk.state.doubt(field.name)):
        talk.state.leave_as_it_was(field.name)
    return in_doubt


def _check_again(talk: Talk, field: Field, question: Question, reason: Reason) -> None:
    """A wrong value has been counted already, and words that held none are counted now."""
    if reason != Phrase("no_match") and not talk.hurried:
        verify.check(talk, field, None, "rule")
    if not (talk.state.is_over or talk.hurried):
        talk.asked_again = True
        talk.say("no_match" if reason == Phrase("no_match") else "not_understood")
        talk.ask_again(replace(question, silences=0), help="other_way")


def _try_again(talk: Talk, field: Field, words: str, reason: Reason, *, other_way: bool = False) -> None:
    if drop_doubt(talk, field):
        return
    count_miss(talk, field, words)
    tries = talk.tries(field.name)
    if tries.misses >= MAX_MISSES:
        _give_up(talk, field)
        return
    if _offers_link_instead(talk, is_last=False):
        return
    talk.asked_again = True
    talk.say(reason or "not_understood")
    question = talk.question
    # A follow-up such as "Could you be more exact?" makes no sense a second time.
    if question is None or not isinstance(question.about, AskField) or tries.rejections:
        question = Question(ask.first_question(talk, field), talk.state.changes, repeats=-1)
    # A reason has already said what is wrong, which is more use than an example.
    help: Help | None = (
        "other_way" if other_way or tries.misses > 1 else None if isinstance(reason, Invalid) else "hint"
    )
    talk.ask_again(replace(question, silences=0), help=help)


def _give_up(talk: Talk, field: Field) -> None:
    state = talk.state
    state.forget_summary(talk.channel)  # the whole summary shows what became of it
    if state.answer(field.name):  # a change that did not come off
        state.leave_as_it_was(field.name)
        talk.say("keeping")
    elif leave_unanswered(talk, field):
        ways = {"link": link.may_offer_link(talk), "operator": talk.form.operator and talk.rules.aloud}
        if any(ways.values()):
            options = (*(way for way, is_open in ways.items() if is_open), "go_on")
            talk.ask(Menu("way_out", options), under=talk.question_alone())


def _take_back_quietly(talk: Talk, about: ReadBack) -> bool:
    """Turning down several answers, or one that was only offered, says nothing against any one value."""
    slot = talk.state.slot(about.path)
    if not about.also and not (isinstance(slot, Pending) and slot.offered):
        return False
    for path in about.paths:
        talk.state.take_back(path)
    talk.say("one_at_a_time" if about.also else None)
    return True


def _offers_link_instead(talk: Talk, *, is_last: bool) -> bool:
    """A caller who has only keys is offered the link at a question that keys cannot answer, or at the end."""
    manner, field, question = talk.state.manner, talk.field, talk.question
    if not (talk.rules.aloud and manner.keys_only and link.may_offer_instead(talk)):
        return False
    is_first_try = question and isinstance(question.about, AskField) and not question.repeats
    needs_speech = field and is_first_try and field.required and not field.takes_keys(talk.context)
    if is_last or (needs_speech and not manner.declined_link):
        talk.say("needs_speech" if needs_speech else None)
        talk.ask(Offer("link_instead"))
        return True
    return False
