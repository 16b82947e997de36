"""Questions about a message as a whole."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import APPROVALS, EMPTY, NEGATIONS, Role, TaggedWords, words_of
from voiceform.language.shorthand import phrase_list
from voiceform.language.signs import Sign, signs_of

_COURTESIES = APPROVALS | {Role.POLITE, Role.FINE}
_MOST_CARRIERS = 3  # "that's great" thanks us; "I'd like to try again, please" asks for something
_QUOTATION_MARKS = frozenset('"«»„「」')
_LONGEST_SIGNATURE = 60  # characters
_SIGNED = re.compile(r"^(--|~|- ?(?=[A-Z]))", re.MULTILINE)
_STARRED = re.compile(r"\* ?(\w[^*]*)|([^*]*[^\W\d])\*")
_LONGEST_REACTION = 5  # words on either side of the quotation


def mentions(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether any of these phrases was said, word for word, even negated."""
    return any(_lexicon(phrases).scan(Utterance(_bare(text))))


def is_correction(text: str, locale: Locale) -> bool:
    """Whether the words set out to change something said before."""
    words = words_of(Utterance(text), locale)
    signs, roles = signs_of(words), words.roles
    if Sign.TAKES_BACK in signs:
        return True
    if Sign.STORY not in signs and any(_objects(words, clause) for clause in words.clauses()):
        return True
    # "Sorry" and "actually" correct only when a number follows.
    turn = roles.index(Role.CORRECTION) if Role.CORRECTION in words.present else len(roles)
    return any(number.start > turn and not number.weak for number in find_numbers(words.said, locale))


def _objects(words: TaggedWords, clause: range) -> bool:
    roles = words.roles_in(clause)
    return bool(roles & APPROVALS if roles & {*NEGATIONS, Role.NO} else roles & {Role.CHANGE, Role.WRONG})


def without_signature(words: TaggedWords) -> TaggedWords:
    """A text, less a closing "Sent from my phone" or a last line such as "-- Ann"."""
    text = words.said.text
    starts = [words.said.tokens[at].start for at in signs_of(words).starts(Sign.SIGNATURE)]
    starts = [start for start in starts if len(text) - start <= _LONGEST_SIGNATURE]
    signed = list(_SIGNED.finditer(text))
    if len(signed) == 1 and signed[0].start() >= max(len(text) - _LONGEST_SIGNATURE, 1):  # more make a list
        starts.append(signed[0].start())
    return words_of(Utterance(text[: min(starts)].rstrip(" \n\r-~")), words.locale) if starts else words


def without_star(text: str, locale: Locale) -> str:
    """A texted "*4" or "Saturday*", put into words."""
    match = _STARRED.fullmatch(text.strip())
    return f"{locale.data['messages']['star']} {match[1] or match[2]}" if match else text


def is_little_but(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether the text is one of these phrases, give or take a word such as "please" or "okay"."""
    said = Utterance(_bare(text))
    covered = sum(hit.end - hit.start for hit in _lexicon(phrases).scan(said))
    return covered > 0 and len(said) - covered <= 1


def quotes(quote: str, text: str) -> bool:
    """Whether the quote is whole words of the text, give or take case and punctuation."""
    if bare := _bare(quote):
        return f" {bare} " in f" {_bare(text)} "
    return bool(quote.strip()) and quote.strip() == text.strip()  # an emoji, say


def is_pleasantry(text: str, locale: Locale) -> bool:
    """Whether the text is only thanks, an okay, a goodbye, an emoji, or a reaction such as: Liked “...”."""
    said = Utterance(text)
    if not any(map(str.isalnum, said.text)):
        return bool(said.words) and "?" not in said.words
    words = words_of(said, locale)
    carriers = sum(role in (Role.CARRIER, Role.SURELY) for role in words.roles)
    is_courtesy = bool(words.present & _COURTESIES) and words.present <= EMPTY | _COURTESIES | {Role.YES}
    return (is_courtesy and carriers <= _MOST_CARRIERS) or is_reaction(said, locale)


def backchannel(
    text: str, locale: Locale, options: tuple[str, ...] = ()
) -> Literal["sound", "word", "hello"] | None:
    """Whether the text is only a listener's "mm-hm", "okay" or "hello?". An option is none of them."""
    said, known = Utterance(_bare(text)), locale.data["backchannels"]

    def is_all(*phrases: str) -> bool:
        return 0 < len(said) == sum(hit.end - hit.start for hit in _lexicon(phrases).scan(said))

    if is_all(*known["sounds"]):
        return "sound"
    if mentions(text, options):
        return None
    if is_all(*known["sounds"], *known["words"]):
        return "word"
    return "hello" if is_all(*known["sounds"], *known["words"], *locale.data["resuming"]["back"]) else None


def is_yes_and_a_word(text: str, locale: Locale) -> bool:
    """Whether the text is a yes with at most one unknown word after it, such as a term of address."""
    words = words_of(Utterance(text), locale)
    is_plain = words.present <= EMPTY | APPROVALS | {Role.YES, Role.WORD} and words.role(0) is Role.YES
    return is_plain and words.unknown_words() <= 1 and not find_numbers(words.said, locale)


def is_auto_reply(text: str, locale: Locale) -> bool:
    """Whether a phone or a system wrote the text, as with "I'm driving" or "this number is not monitored"."""
    return any(
        phrase_list(locale, "messages", "automatic").scan(Utterance(f"{text}."))
    )  # a phrase may need its full stop


def is_reaction(said: Utterance, locale: Locale) -> bool:
    """Whether a phone wrote the text for a tap on one of ours: Liked “...”, or 👍 to “...”."""
    marks = [at for at, word in enumerate(said.words) if word in _QUOTATION_MARKS]
    if not marks:
        return False
    before, after = said.words[: marks[0]], said.words[marks[-1] + 1 :]
    if max(_words_among(before), _words_among(after)) > _LONGEST_REACTION * (1 if locale.space else 3):
        return False
    is_closed = len(marks) == 1 or not _words_among(after)  # a long quotation is cut short
    if before and unicodedata.category(_visible(before)[0]) == "So" and _words_among(before) <= 2:
        return is_closed
    hits = phrase_list(locale, "messages", "reactions").scan(said)
    if any(not _words_among(said.words[: hit.start]) and hit.end <= marks[0] for hit in hits):
        return is_closed or any(hit.start > marks[-1] for hit in hits)
    return not _words_among(before) and any(hit.start > marks[-1] for hit in hits)


def _words_among(tokens: list[str]) -> int:
    return sum(token[:1].isalnum() for token in tokens)


def _visible(tokens: list[str]) -> str:
    return next((token for token in tokens if token.isprintable()), " ")


def _bare(text: str) -> str:
    """Folded words, one space apart. "Can't" stays one word, so that "can" does not quote it."""
    return " ".join(
        word for word in Utterance(text.replace("'", "").replace("’", "")).words if word[:1].isalnum()
    )


@lru_cache(maxsize=256)
def _lexicon(phrases: tuple[str, ...]) -> Lexicon[bool]:
    return Lexicon({True: map(_bare, phrases)})
