"""Judges whether free text is about the respondent's own matter, and not about us or this conversation."""

from voiceform.language.clauses import clauses_of
from voiceform.language.keywords import echoes
from voiceform.language.roles import NEGATIONS, Role, TaggedWords
from voiceform.language.signs import Sign, signs_in, signs_of
from voiceform.understand.fragments import dangles
from voiceform.understand.situation import Situation

_ANSWERS_ALONE = NEGATIONS | {Role.NO, Role.PRAISE, Role.FINE, Role.MAYBE}  # "nothing, it was great"


def is_relevant(words: TaggedWords, situation: Situation) -> bool:
    """Nothing in the words may stray, and they must show a matter or simply name something."""
    signs = signs_of(words)
    if Sign.ASTRAY in signs or Sign.POINTS_ELSEWHERE in signs or Role.UNKNOWN in words.present:
        return False
    if dangles(words, may_strand=not situation.context.aloud):
        return False
    if questions := [clause for clause in clauses_of(words) if _asks(words, clause)]:
        return situation.invites_questions and all(signs.among(one, Sign.MATTER) for one in questions)
    if situation.asked and situation.asked.read_back_at_once:
        return True  # an address has a shape of its own to go by
    if Sign.ASKS_WHAT_IS_WRONG in signs_in(situation.question, words.locale):
        return Sign.MATTER in signs and Sign.TALK not in signs
    return Sign.MATTER in signs or _names_something(words, situation.question)


def _names_something(words: TaggedWords, question: str) -> bool:
    """As "strawberries" does. Words with people or talk in them must take up the question too."""
    signs = signs_of(words)
    chat = signs.tokens(Sign.CHAT, Sign.TALK)
    if Role.WORD not in words.present:
        return bool(words.present & _ANSWERS_ALONE) and not chat
    content = {at for at, role in enumerate(words.roles) if role is Role.WORD}
    content -= chat | signs.tokens(Sign.HOLLOW)
    return bool(content & echoes(words, question) if chat else content)


def _asks(words: TaggedWords, clause: range) -> bool:
    signs = signs_of(words)
    if words.has_question_mark(clause) or signs.among(clause, Sign.ENQUIRES, Sign.INVERTED):
        return True
    # "When I flush, it overflows" only opens like a question.
    return clause.start == 0 and words.asks(clause) and Sign.MATTER not in signs
