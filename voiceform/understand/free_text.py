"""Reads a reply where any words could be the answer, and so must be shown not to be something else."""

from collections.abc import Iterator
from dataclasses import replace

from voiceform.fields import Field, Found
from voiceform.language import Utterance
from voiceform.language.clauses import clauses_of, text_of
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import EMPTY, NEGATIONS, NOISE, Role, TaggedWords, words_of
from voiceform.language.signs import Sign, signs_in, signs_of
from voiceform.understand.answers import AnswerReader
from voiceform.understand.bids import is_free_form, mentions_of
from voiceform.understand.fragments import dangles, is_a_false_start
from voiceform.understand.reading import Reading
from voiceform.understand.relevance import is_relevant
from voiceform.understand.situation import Situation

_MAY_CORRECT = frozenset({Role.CHANGE, Role.CORRECTION, Role.WRONG, Role.NO}) | NEGATIONS
_ONLY_MANNERS = NOISE | {Role.CORRECTION, Role.RIGHT, Role.AND, Role.BUT}
_LONGEST_VALUE = 4  # words
_LONGEST_CORRECTION = 40  # tokens


def read_free_text(words: TaggedWords, _: list[Found], situation: Situation) -> Reading:
    asked = situation.asked
    assert asked is not None
    if asked.read_back_at_once and (start := _start_of_a_remark(words)):
        return _with_a_remark(words, start, situation)
    passages = list(_passages(words))
    # "The time is wrong, it's eight" is all one correction.
    if passages and _may_correct(words, passages[0]) and (whole := _correction(words, situation)):
        return whole
    correction, kept = Reading(sure=True), []
    for passage in passages:
        is_worth_reading = len(passages) > 1 and _may_correct(words, passage)
        part = words_of(Utterance(text_of(words, [passage])), words.locale) if is_worth_reading else None
        if part and (found := _correction(part, situation)) and found.values:
            correction = Reading(correction.values | found.values, correction.sure and found.sure)
        else:
            kept.append(passage)
    if not correction.values:
        return _answer(asked, words, situation)
    answer = _answer(asked, words_of(Utterance(text_of(words, kept, trimmed=True)), words.locale), situation)
    return Reading(answer.values | correction.values, correction.sure and (answer.sure or not answer.values))


def _start_of_a_remark(words: TaggedWords) -> int | None:
    """Where an address is over: after its last number, a sentence begins."""
    if Sign.REMARK not in signs_of(words):
        return None
    numbers = [one for one in find_numbers(words.said, words.locale) if not one.weak]
    last = max(
        (one.start for one in numbers if words.roles[one.start] is Role.WORD), default=len(words.roles)
    )
    starts = (at for at in signs_of(words).starts(Sign.REMARK) if at > last)
    return min((at for at in starts if words.unknown_words(range(at, len(words.roles)))), default=None)


def _with_a_remark(words: TaggedWords, start: int, situation: Situation) -> Reading:
    end = len(words.roles)
    told = next(at for at in range(start, end) if words.roles[at] not in NOISE | {Role.NO})  # past "oh no"
    value, remark = (
        words_of(Utterance(text_of(words, [part], trimmed=True)), words.locale)
        for part in (range(start), range(told, end))
    )
    values = read_free_text(value, [], situation).values | AnswerReader(remark, [], situation).read().values
    return Reading(values, statement=remark.said.text)


def _answer(asked: Field, words: TaggedWords, situation: Situation) -> Reading:
    found = asked.find(words.said, situation.context)
    if not found or _says_nothing(words):
        return Reading()
    may_correct = bool(situation.answered) and (
        Sign.TAKES_BACK in signs_of(words) or _is_only_a_value(words, situation)
    )
    sure = found[-1].sure and len(found) == 1 and not may_correct and is_relevant(words, situation)
    return Reading({asked.name: found[-1].value}, sure)


def _tells_of_a_lack(words: TaggedWords) -> bool:
    """The no of "no heat" takes nothing back."""
    return any(words.roles[at] is Role.NO for at in signs_of(words).starts(Sign.MATTER))


def _is_only_a_value(words: TaggedWords, situation: Situation) -> bool:
    """Whether the words are nothing but a value that an earlier answer could have: "it's five people"."""
    if not 0 < words.unknown_words() <= _LONGEST_VALUE or _tells_of_a_lack(words):
        return False
    fields = (one for one in situation.others if one.name in situation.answered and not is_free_form(one))
    found = (one for field in fields for one in mentions_of(field, words, situation.context))
    return Role.WORD not in words.having_read((one.start, one.end) for one in found).present


def _says_nothing(words: TaggedWords) -> bool:
    """Where any words will do, "no" and "maybe" are answers, but "um", "okay" and "I don't know" are not."""
    if is_a_false_start(words) or (words.present <= EMPTY | {Role.CORRECTION} and dangles(words)):
        return True
    if Role.UNKNOWN in words.present:
        return words.present <= EMPTY | {Role.UNKNOWN, Role.CORRECTION}
    return words.present <= _ONLY_MANNERS and bool(
        words.present & {Role.FILLER, Role.POLITE, Role.CORRECTION}
    )


def _may_correct(words: TaggedWords, tokens: range) -> bool:
    return bool(words.roles_in(tokens) & _MAY_CORRECT) or signs_of(words).among(tokens, Sign.TAKES_BACK)


def _passages(words: TaggedWords) -> Iterator[range]:
    """Clauses, each with the "no, sorry" that leads into it."""
    if not _may_correct(words, range(len(words.roles))):
        yield range(len(words.roles))
        return
    start, clauses = 0, clauses_of(words)
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        answers = bool(words.roles_in(clause) & {Role.NO, Role.NOT})
        is_added_to = following and words.roles_in(following) & {Role.AND, Role.BUT}
        if following is None or Role.WORD in words.roles_in(clause) or (answers and is_added_to):
            yield range(start, clause.stop)
            start = clause.stop


def _correction(words: TaggedWords, situation: Situation) -> Reading | None:
    """The reading of words that do nothing but dispute or change an earlier answer."""
    if not situation.answered or len(words.roles) > _LONGEST_CORRECTION:
        return None
    if _tells_of_a_lack(words):
        return None
    reader = AnswerReader(words, [], situation)
    reading = reader.read()
    if reading.agrees is False:
        is_polar = Sign.POLAR in signs_in(situation.question, words.locale)  # "Any allergies?" "No."
        return reading if not is_polar or words.present & {Role.WRONG, Role.RIGHT} else None
    if not (reading.field or (reading.values and reading.values.keys() <= situation.answered.keys())):
        return None
    if not reader.ledger.unknown_words:
        return replace(reading, statement="")
    # "I meant five, my sister is coming" is still no list of foods.
    opens_by_taking_back = any(
        not words.unknown_words(range(at)) for at in signs_of(words).starts(Sign.TAKES_BACK)
    )
    is_one_clause = sum(Role.WORD in words.roles_in(one) for one in clauses_of(words)) == 1
    return (
        reading if reading.values and opens_by_taking_back and (is_one_clause or reading.statement) else None
    )
