"""Hears that speech broke off: "um so it's", "the pipe under the", half a phone number."""

from collections.abc import Sequence, Set

from voiceform.fields import Found
from voiceform.language import Hit, Lexicon, Locale, Utterance
from voiceform.language.roles import EMPTY, Role, TaggedWords
from voiceform.language.shorthand import lexicon_of, spellings
from voiceform.language.signs import Sign, own_vocabulary, signs_of
from voiceform.understand.situation import Situation

_TRAILING_MARKS = (",", "、", "...", " -", "--")
_LEADING_ON = (Role.CARRIER, Role.CHANGE, Role.CORRECTION)
_LEADING_UP = frozenset({Role.CARRIER, Role.HEDGE, Role.MAYBE})
_STRANDING_REACH = 6  # tokens


def breaks_off(words: TaggedWords, own: Sequence[Found], situation: Situation) -> bool:
    said, asked = words.said, situation.asked
    text = said.text.rstrip()
    if text.endswith(("?", "!")) or not any(map(str.isalnum, text)):
        return False
    if text.endswith(_TRAILING_MARKS) or (asked and asked.is_partial(said, situation.context)):
        return True
    if situation.wants_free_text and is_a_false_start(words):
        return True
    in_a_value = {one.end for one in own}
    # A short answer may end in "is", and what is typed was sent as it stands.
    return dangles(words, in_a_value, may_strand=situation.wants_yes_or_no or not situation.context.aloud)


def is_a_false_start(words: TaggedWords) -> bool:
    """Whether there is only hesitation, and words that lead up to an answer: "I'd say, um"."""
    roles = words.passing_over(signs_of(words).tokens(Sign.PADDING)).present
    return Role.FILLER in roles and roles <= EMPTY | _LEADING_UP and bool(roles & _LEADING_UP)


def dangles(words: TaggedWords, value_ends: Set[int] = frozenset(), *, may_strand: bool = False) -> bool:
    """Whether the last word, or the last before an "um", needs another after it."""
    end = len(words.roles)
    while end and words.roles[end - 1] is Role.BREAK:
        end -= 1
    while end and end not in value_ends:
        ending = _ending_at(words, end)
        if ending and ending.meaning == "stranded":
            lead = range(max(ending.start - _STRANDING_REACH, 0), ending.start)
            asks = words.roles_in(lead) & {Role.QUESTION, Role.TO} or signs_of(words).among(
                lead, Sign.ENQUIRES
            )
            return not (asks or may_strand)
        if ending or words.roles[end - 1] not in (Role.FILLER, Role.BREAK):
            return bool(ending and ending.meaning == "dangling")
        end -= 1
    return False


def _ending_at(words: TaggedWords, end: int) -> Hit[str] | None:
    said, cue = words.said, words.cues[end - 1]
    is_set_phrase = cue and cue.end - cue.start > 1 and cue.meaning not in _LEADING_ON  # "I'd like to"
    endings, last_words = words.locale.grammar(_endings)
    # A capital or an accent makes it another word: "plan A", "là", "él".
    word = said.slice(end - 1, end)
    if is_set_phrase or (word if len(word) == 1 else word.lower()) not in last_words:
        return None
    hits = (endings.at(said, start) for start in range(max(end - _STRANDING_REACH, 0), end))
    return next((hit for hit in hits if hit and hit.end == end), None)


def _endings(locale: Locale) -> tuple[Lexicon[str], set[str]]:
    """The endings, and their last words as they are written."""
    written = own_vocabulary(locale, "sentences")
    lists = {key: written.get(key, ()) for key in ("whole", "dangling", "stranded")}
    phrases = (Utterance(phrase) for some in lists.values() for phrase in spellings(some))
    return lexicon_of(lists), {said.slice(len(said) - 1, len(said)) for said in phrases}
