"""Whether a reply says yes or no."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from voiceform.language.clauses import clauses_of
from voiceform.language.lexicon import Hit
from voiceform.language.locale import Locale
from voiceform.language.roles import APPROVALS, NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.shorthand import phrase_list
from voiceform.language.signs import Sign, signs_of
from voiceform.language.utterance import Utterance

_OUTRIGHT = frozenset({Role.YES, Role.NO})
_VERDICTS = APPROVALS | {Role.WRONG, Role.FINE}


class Stance(NamedTuple):
    agrees: bool
    sure: bool  # the words for yes and no are plain, whatever other words there are
    start: int = 0
    end: int = 0
    outright: bool = False


def agreement(words: TaggedWords, *, checking: bool) -> Stance | None:
    """The yes or no of a whole reply. `checking` says that it answers "is that right?"."""
    stances = [stance for clause in words.clauses() for stance in _stances(words, clause, checking)]
    stance = _prevailing(stances, checking)
    hesitates = words.present & {Role.MAYBE, Role.UNKNOWN}
    if hesitates and not (stance and stance.outright and Role.WORD in words.present):
        return None
    if checking and (stance is None or stance.agrees) and _objects(words, stance):
        return Stance(False, sure=Role.CHANGE in words.present and stance is None)
    if not checking and not (stance and stance.agrees):
        for affirms in signs_of(words).spans(Sign.AFFIRMS):  # "no, oh wait, my son does"
            if stance is None or affirms.start >= stance.end:
                return Stance(True, False, affirms.start, affirms.stop)
    if stance is None or all(other.agrees == stance.agrees for other in stances):
        return stance
    if (
        checking
        and stance is stances[0]
        and stance.outright
        and not stance.agrees
        and words.has_stray_number()
    ):
        return stance  # "no, the 13th is good"
    between = set(words.roles[stances[0].end : stances[-1].start])
    return None if between in ({Role.OR}, {Role.AND}) else stance._replace(sure=False)  # "yes and no"


def implied(words: TaggedWords, topic: set[int], *, is_a_deed: bool = False) -> Stance | None:
    """The yes or no of a sentence about the question's topic: "my son has a nut allergy"."""
    signs = signs_of(words)
    clauses = [clause for clause in clauses_of(words) if not topic.isdisjoint(clause)]
    if not clauses or words.present & {Role.MAYBE, Role.UNKNOWN} or words.asks():
        return None
    clause = clauses[-1]
    denies = bool(words.roles_in(clause) & {*NEGATIONS, Role.NO})
    if not (
        denies
        or signs.among(clause, Sign.HAVING, Sign.WISH)
        or (is_a_deed and signs.among(clause, Sign.SUBJECT))
    ):
        return None
    return Stance(
        not denies, len(clauses) == 1 and not signs.among(clause, Sign.STORY), clause.start, clause.start
    )


@lru_cache(maxsize=1024)
def only_checks(question: str, locale: Locale) -> bool:
    """Whether this is a question like "Is that right?", to which any correction is a no."""
    said = Utterance(question)
    return any(
        not any(map(str.isalnum, said.words[hit.end :])) for hit in phrase_list(locale, "checks").scan(said)
    )


def _stances(words: TaggedWords, clause: range, checking: bool) -> Iterator[Stance]:
    cues = words.cues_in(clause)
    if signs_of(words).among(clause, Sign.REPORTED):
        return  # "I wouldn't say no"
    first_word = next((index for index in clause if words.roles[index] is Role.WORD), None)
    wordy = first_word is not None
    for cue in cues:
        if cue.meaning in _OUTRIGHT and (first_word is None or cue.end <= first_word):
            yield from _outright(words, cue, wordy)
        elif cue.meaning in _OUTRIGHT and words.role(cue.end) in NOISE and not words.said.touches(cue.start):
            yield Stance(cue.meaning is Role.YES, False, cue.start, cue.end)  # "that's a firm no"
    if words.asks(clause) or (wordy and not checking):
        return  # "pizza is great" may mean anything
    negations = [cue for cue in cues if cue.meaning in NEGATIONS]
    verdicts = [cue for cue in cues if cue.meaning in _VERDICTS]
    last = next((cue for cue in reversed(cues) if cue.meaning not in NOISE), None)
    if verdicts:
        for cue in (cue for cue in verdicts if checking or cue.meaning is not Role.FINE):
            is_guess = bool(wordy and negations) or (cue.meaning is Role.PRAISE and not checking)
            yield _verdict(cue, len(negations), is_guess)
    elif negations and not wordy:
        yield Stance(False, len(negations) == 1, negations[0].start, negations[0].end)
    elif last and last.meaning is Role.SURELY and not wordy and words.role(last.end) in NOISE | {Role.BUT}:
        yield Stance(True, True, last.start, last.end)


def _outright(words: TaggedWords, cue: Hit[Role], wordy: bool) -> Iterator[Stance]:
    """A yes or no that runs straight into other words may be part of them: "no nuts", "si puedo"."""
    runs_on = words.role(cue.end) in (Role.WORD, Role.BOUND)
    is_embedded = wordy and words.role(cue.start - 1) in (Role.CARRIER, Role.SURELY)
    if not (runs_on and is_embedded):
        yield Stance(cue.meaning is Role.YES, not (runs_on or is_embedded), cue.start, cue.end, outright=True)


def _verdict(cue: Hit[Role], negations: int, is_guess: bool) -> Stance:
    """A negation on either side turns it round: "not right", "stimmt nicht"."""
    agrees = (cue.meaning is not Role.WRONG) != bool(negations)
    is_plain = negations == 0 or (negations == 1 and not agrees)
    return Stance(agrees, is_plain and not is_guess, cue.start, cue.end)


def _prevailing(stances: list[Stance], checking: bool) -> Stance | None:
    """The last outright yes or no, unless an objection follows a yes."""
    last = next((stance for stance in reversed(stances) if stance.outright), None)
    objection = next((stance for stance in reversed(stances) if not stance.agrees), None)
    if last is None:
        return objection or next(iter(stances), None)
    if last.agrees and objection and objection.start > last.start:
        return objection if checking else None
    return last


def _objects(words: TaggedWords, stance: Stance | None) -> bool:
    """Whether a reply to a read-back wants something else without saying no: "yes, but make it eight"."""
    if Role.CHANGE in words.present and not words.present & NEGATIONS:
        return True
    if Role.WORD not in words.present:
        return False
    if stance is None:
        return Role.CORRECTION in words.present or (words.has_stray_number() and not words.asks())
    return Role.BUT in words.present
