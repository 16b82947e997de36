"""What is said besides an answer: a question, a remark or small talk. None of them is a miss."""

from voiceform.dialogue.lines import TellFact
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.slots import Answer, Open
from voiceform.dialogue.state import Remark, RemarkKind
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field
from voiceform.understand import Reading


def attend(talk: Talk, reading: Reading) -> bool:
    """Answer any question, and keep what no field took. True if something was asked."""
    if reading.fact:
        talk.say(TellFact(reading.fact))
    if reading.question:
        talk.say("dont_know" if keep(talk, "question", reading.question) else "dont_know_only")
        talk.say("ask_a_person" if talk.form.operator else None)
    keep(talk, "statement", reading.statement)
    return bool(reading.fact or reading.question)


def keep(talk: Talk, kind: RemarkKind, words: str) -> bool:
    """Keep words for the owner, unless they may hold a sensitive value."""
    if not words or talk.private:
        return False
    # It counts as given after the latest change, so that the caller who made it may hear it again.
    at = talk.question.path if talk.question else None
    talk.state.add_remark(Remark(kind, scrubbed(talk, words), talk.channel, talk.state.changes + 1, at))
    return True


def resume(talk: Talk) -> None:
    """Return to the open question."""
    if talk.question and not goes_quiet(talk):
        talk.ask_again(talk.question, briefly=True)


def offer_statement(talk: Talk, field: Field) -> bool:
    """Hold something said earlier as a free-text answer, so that it is offered and not asked for again."""
    if not field.takes_a_statement or field.sensitive or talk.state.slot(field.name) != Open():
        return False
    for remark in reversed(talk.state.remarks):
        is_fresh = remark.kind == "statement" and not remark.offered and _may_answer(talk, remark, field)
        if is_fresh and talk.may_hear(remark.channel, remark.change) and not talk.problem(field, remark.text):
            talk.state.mark_offered(remark)
            talk.state.hold(field.name, Answer(remark.text, remark.text, talk.channel, "rule"), offered=True)
            return True
    return False


def _may_answer(talk: Talk, remark: Remark, field: Field) -> bool:
    """People lead with why they are calling, and run ahead to the next question. Other remarks are asides."""
    fields = talk.askable()
    paths = [each.name for each in fields]
    if remark.at in paths and paths.index(remark.at) + 1 == paths.index(field.name):
        return True
    if field.ask_if:  # it must have been opened by the same words
        return talk.state.changes - remark.change <= 1
    return field.required and field.name == next(each.name for each in fields if each.takes_a_statement)


def goes_quiet(talk: Talk) -> bool:
    """Count a turn that got nowhere. After too many, the other end may be a machine."""
    talk.state.not_understood()
    misses, patience = talk.state.misses_in_a_row, talk.rules.patience
    if patience is None or misses < patience:
        return False
    talk.lines.clear()
    talk.say("going_quiet" if misses == patience else None)
    talk.settled = True
    return True
