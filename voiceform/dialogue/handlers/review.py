"""An agent's result. Nothing that a model claims is believed unchecked."""

import re
from dataclasses import replace

from voiceform.dialogue import briefs
from voiceform.dialogue.agent_messages import (
    Accepted,
    Claim,
    Commanded,
    Failed,
    Interrupted,
    Rejected,
    Result,
    Worded,
)
from voiceform.dialogue.handlers import accept, answer, aside, ask, command, link, repair, stale
from voiceform.dialogue.inputs import Words
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.questions import AskField, Offer, Review
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Value
from voiceform.forms import Path
from voiceform.understand import Command, Reading, quotes

MAX_REJECTIONS = 3

_GAP = re.compile(r"\.\.\.|…")


def on_result(talk: Talk, result: Result) -> None:
    waiting, field = talk.question, talk.field
    if waiting is None or field is None:
        raise RuntimeError("An agent's result arrived where none was awaited.")
    words = waiting.about.words if isinstance(waiting.about, Review) else ""
    talk.question, talk.taken = waiting.under, list(waiting.follows) if isinstance(result, Worded) else []
    talk.state.await_reply(talk.channel, waiting.under)
    if stale.is_stale(talk, waiting):
        talk.question = None
        if words:
            stale.on_reply(talk, waiting, Words(words))
        return
    match result:
        case Worded():
            talk.ask(AskField(field.name, result, personal=True))
        case Accepted():
            _on_accepted(talk, field, words, result)
        case Commanded(name=name) if name in list(Command):
            _on_commanded(talk, field, words, result)
        case Failed():
            _on_failed(talk, field, result, words)
        case Interrupted():
            talk.hurried = True
            _read_by_rule(talk, field, doubted=not words)
        case _:
            _on_rejected(talk, field, words, result if isinstance(result, Rejected) else Rejected(""))


def _on_accepted(talk: Talk, field: Field, words: str, verdict: Accepted) -> None:
    claimed, by_rule = _believable(talk, field, words, verdict.claims), answer.read(talk, field, words)
    fact = verdict.fact if any(each.name == verdict.fact for each in talk.form.facts) else by_rule.fact
    question = verdict.question if is_quoted(verdict.question, [words]) else by_rule.question
    if not (claimed or fact or question):
        _on_rejected(talk, field, words, Rejected("The reply held no usable answer."))
        return
    # Where the rules found no value, what they took for a remark or a question may be the answer itself.
    is_extra = field.name in by_rule.values or field.name not in claimed
    is_asked = not fact and (is_extra or bool(verdict.question))
    aside.attend(
        talk,
        Reading(fact=fact, question=question if is_asked else "", statement=by_rule.statement * is_extra),
    )
    if not claimed:
        _forget_last_reply(talk, field)
        aside.resume(talk)
    else:
        _take(talk, field, words, claimed, by_rule)


def _on_commanded(talk: Talk, field: Field, words: str, verdict: Commanded) -> None:
    if claimed := _believable(talk, field, words, verdict.claims):
        _take(talk, field, words, claimed, answer.read(talk, field, words))
    _forget_last_reply(talk, field)
    if talk.question and stale.is_stale(talk, talk.question):
        talk.question = None
    name = Command(verdict.name)
    if name in (Command.STOP, Command.WRONG_NUMBER):  # no session ends on a model's word alone
        talk.ask(Offer("stop" if name is Command.STOP else "wrong_number"))
    elif not talk.settled:
        command.obey(
            talk, Reading(command=name, field=verdict.field, about_earlier=verdict.field == "earlier"), words
        )


def _forget_last_reply(talk: Talk, field: Field) -> None:
    """It was no part of the answer."""
    tries = talk.tries(field.name)
    talk.state.note_tries(field.name, replace(tries, exchange=tries.exchange[:-1], words=""))


def _take(talk: Talk, field: Field, words: str, claimed: dict[Path, Value], by_rule: Reading) -> None:
    objection = None
    if field.name in claimed:
        value = answer.with_earlier_picks(talk, field, claimed.pop(field.name))
        said = " … ".join(each.reply for each in talk.tries(field.name).exchange)
        is_sure = _rules_agree(talk, by_rule, field, value)
        objection = accept.offer(talk, field, value, said, "model", sure=is_sure)
    for sure in (True, False):
        values = {
            path: value
            for path, value in claimed.items()
            if _rules_agree(talk, by_rule, talk.field_at(path), value) == sure
        }
        accept.take(talk, values, words, "model", sure=sure)
    if objection:
        repair.missed(talk, words, objection)


def _on_rejected(talk: Talk, field: Field, words: str, verdict: Rejected) -> None:
    by_rule = answer.read(talk, field, words)
    if by_rule.question and not by_rule.values:
        _on_accepted(talk, field, words, Accepted(()))
        return
    aside.attend(talk, by_rule)
    if field.takes_any_words and field.name in by_rule.values:
        aside.keep(talk, "refused", words)  # the Reviewer may be wrong, and the caller may hang up
    if repair.drop_doubt(talk, field):
        return
    is_a_step = verdict.progress and field.criteria is not None
    tries = talk.tries(field.name)
    tries = replace(tries, rejections=tries.rejections + (not is_a_step))
    talk.state.note_tries(field.name, tries)
    talk.asked_again = not is_a_step
    if tries.rejections >= MAX_REJECTIONS or len(tries.exchange) >= briefs.MAX_SMALL_QUESTIONS:
        link.fall_back(talk, Failed("cap", f"The Reviewer accepted no answer for {field.name}."))
        _read_by_rule(talk, field, doubted=True)
    elif not ask.may_reword(talk, field):
        talk.say("tell_more" if is_a_step else "not_understood")
        ask.ask_field(talk, field)
    else:
        ask.ask_field(talk, field, feedback=verdict.feedback or "The reply did not answer the question.")


def _on_failed(talk: Talk, field: Field, failure: Failed, words: str) -> None:
    """Go on without agents. `words` were under review, and are empty if a question was being worded."""
    if talk.state.doubt(field.name):
        # The form is all but sent, so a failed follow-up needs no link. A reply to it still counts.
        if words:
            _read_by_rule(talk, field, doubted=True)
        talk.state.leave_as_it_was()
    else:
        link.fall_back(talk, failure)
        _read_by_rule(talk, field, doubted=not words)


def _read_by_rule(talk: Talk, field: Field, *, doubted: bool) -> None:
    """Make what can be made of the replies that the agents had in hand. A doubted one is read back."""
    tries = talk.tries(field.name)
    replies = [each.reply for each in tries.exchange]
    if not replies:
        return
    words = talk.locale.say("comma").join(dict.fromkeys(replies)) if field.takes_any_words else replies[-1]
    talk.state.note_tries(field.name, replace(tries, words=words))
    reading = answer.read(talk, field, words)
    if not doubted:
        aside.attend(talk, reading)
    for path, value in reading.values.items():
        accept.offer(talk, talk.field_at(path), value, words, "rule", sure=reading.sure and not doubted)


def _believable(talk: Talk, asked: Field, words: str, claims: tuple[Claim, ...]) -> dict[Path, Value]:
    """The claims that quote the respondent and parse. One quote fills one field, the asked one first."""
    replies = [each.reply for each in talk.tries(asked.name).exchange] or [words]
    fields = {each.name: talk.field_at(each.name) for each in briefs.near(talk, asked)} | {asked.name: asked}
    values: dict[Path, Value] = {}
    used: set[str] = set()
    for claim in sorted(claims, key=lambda claim: claim.field != asked.name):
        field = fields.get(claim.field)
        if field is None or field.sensitive or not field.takes_answer or field.name in values:
            continue
        quote, held = claim.quote.casefold().strip(), talk.state.answer(field.name)
        if quote in used or not is_quoted(claim.quote, replies if field.name == asked.name else [words]):
            continue
        if held and talk.question and held.change > talk.question.as_of and held.channel != talk.channel:
            continue  # the Reviewer has not seen this answer
        value = field.parse(claim.value, talk.context)
        if value is not None and value != MASK:
            values[field.name] = value
            used.add(quote)
    return values


def is_quoted(quote: str, replies: list[str]) -> bool:
    pieces = [piece for piece in _GAP.split(quote) if piece.strip()]
    return bool(pieces) and all(any(quotes(piece, reply) for reply in replies) for piece in pieces)


def _rules_agree(talk: Talk, by_rule: Reading, field: Field, value: Value) -> bool:
    held = talk.state.answer(field.name)
    if held and held.value == value and not talk.is_withheld(field.name):
        return not talk.state.is_pending(field.name)
    derived = by_rule.values.get(field.name)
    if derived is None or value in by_rule.rivals:
        return False
    return field.unparse(derived).casefold().rstrip(".!。") == field.unparse(value).casefold().rstrip(".!。")
