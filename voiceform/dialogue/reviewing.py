"""Acting on the Reviewer's verdict. Nothing that a model claims is believed unchecked."""

import re
from dataclasses import replace

from voiceform.dialogue import answering, answers, asking, briefs, fallback, repair
from voiceform.dialogue.agent_messages import Accepted, Claim, Failed, Rejected
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, Value
from voiceform.understand import Reading, quotes

MAX_REJECTIONS = 3

_GAP = re.compile(r"\.\.\.|…")


def on_accepted(talk: Talk, field: Field, words: str, verdict: Accepted) -> None:
    claimed = _believable(talk, field, words, verdict.claims)
    by_rule = answering.read(talk, field, words)
    problem = None
    if field.name in claimed:
        value = answering.with_earlier_picks(talk, field, claimed.pop(field.name))
        if not (problem := answering.objection(talk, field, value, "model", sure=True)):
            said = " … ".join(each.reply for each in talk.state.effort(field.name).exchange)
            answers.record(talk, field, value, said, "model", sure=_rules_agree(talk, by_rule, field, value))
    elif not claimed:
        on_rejected(talk, field, Rejected("The reply held no usable answer."))
        return
    for sure in (True, False):
        values = {
            name: value
            for name, value in claimed.items()
            if _rules_agree(talk, by_rule, talk.form.by_name[name], value) == sure
        }
        answering.take(talk, values, words, "model", sure=sure)
    if problem:
        repair.missed(talk, words, reason=problem)


def on_rejected(talk: Talk, field: Field, verdict: Rejected) -> None:
    if repair.drop_doubt(talk, field):
        return
    effort = talk.state.effort(field.name)
    is_a_step = verdict.progress and field.criteria is not None
    effort = talk.state.efforts[field.name] = replace(effort, rejections=effort.rejections + (not is_a_step))
    talk.asked_again = not is_a_step
    if effort.rejections >= MAX_REJECTIONS or len(effort.exchange) >= briefs.MAX_SMALL_QUESTIONS:
        fallback.begin(talk, Failed("cap", f"The Reviewer accepted no answer for {field.name}."))
        _read_by_rule(talk, field, doubted=True)
    elif field.verbatim:
        talk.say("tell_more" if is_a_step else "not_understood")
        asking.ask(talk, field)
    else:
        asking.ask(talk, field, feedback=verdict.feedback or "The reply did not answer the question.")


def on_failed(talk: Talk, field: Field, failure: Failed, words: str) -> None:
    """Go on without agents. `words` were under review, and are empty if a question was being worded."""
    if talk.state.revisit.get(field.name):
        # The form is all but sent, so a failed follow-up needs no link. A reply to it still counts.
        talk.state.revisit.clear()
        if words:
            _read_by_rule(talk, field, doubted=True)
    else:
        fallback.begin(talk, failure)
        _read_by_rule(talk, field, doubted=not words)


def forget_last_reply(talk: Talk, field: Field) -> None:
    """It was a command, so it is no part of the answer."""
    effort = talk.state.effort(field.name)
    talk.state.efforts[field.name] = replace(effort, exchange=effort.exchange[:-1], words="")


def _read_by_rule(talk: Talk, field: Field, *, doubted: bool) -> None:
    """Make what can be made of the replies that the agents had in hand. A doubted one is read back."""
    replies = [each.reply for each in talk.state.effort(field.name).exchange]
    if not replies:
        return
    words = talk.locale.say("comma").join(dict.fromkeys(replies)) if field.takes_any_words else replies[-1]
    answers.keep_words(talk, field, words)
    reading = answering.read(talk, field, words)
    for name, value in reading.values.items():
        each = talk.form.by_name[name]
        if not answering.objection(talk, each, value, "rule", sure=reading.sure):
            answers.record(talk, each, value, words, "rule", sure=reading.sure and not doubted)


def _believable(talk: Talk, asked: Field, words: str, claims: tuple[Claim, ...]) -> dict[str, Value]:
    """The claims that quote the respondent and parse. One quote fills one field, the asked one first."""
    replies = [each.reply for each in talk.state.effort(asked.name).exchange]
    values: dict[str, Value] = {}
    used: set[str] = set()
    for claim in sorted(claims, key=lambda claim: claim.field != asked.name):
        field = talk.form.by_name.get(claim.field)
        if field is None or field.sensitive or not field.takes_answer or field.name in values:
            continue
        quote = claim.quote.casefold().strip()
        if quote in used or not _is_quoted(claim.quote, replies if field is asked else [words]):
            continue
        value = field.parse(claim.value, talk.context)
        if value is not None and value != MASK:
            values[field.name] = value
            used.add(quote)
    return values


def _is_quoted(quote: str, replies: list[str]) -> bool:
    pieces = [piece for piece in _GAP.split(quote) if piece.strip()]
    return bool(pieces) and all(any(quotes(piece, reply) for reply in replies) for piece in pieces)


def _rules_agree(talk: Talk, by_rule: Reading, field: Field, value: Value) -> bool:
    held = talk.state.answers.get(field.name)
    if held and held.value == value and not talk.is_veiled(field):
        return not held.pending
    derived = by_rule.values.get(field.name)
    if derived is None or value in by_rule.rivals:
        return False
    return field.unparse(derived).casefold().rstrip(".!。") == field.unparse(value).casefold().rstrip(".!。")
