"""The part that each word plays around an answer: a negation, a doubt, a correction, or none."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

from voiceform.language.lexicon import Hit, Lexicon
from voiceform.language.locale import Locale
from voiceform.language.numbers import find_numbers
from voiceform.language.shorthand import lexicon_of
from voiceform.language.utterance import Utterance


class Role(StrEnum):
    """All but the last three are keys under `talk` in the locale data, where they are explained."""

    YES = auto()
    NO = auto()
    RIGHT = auto()
    PRAISE = auto()
    WRONG = auto()
    FINE = auto()
    SURELY = auto()
    NOT = auto()
    NOT_AFTER = auto()
    UNKNOWN = auto()
    MAYBE = auto()
    HEDGE = auto()
    QUESTION = auto()
    BOUND = auto()
    OR = auto()
    TO = auto()
    AND = auto()
    BUT = auto()
    CORRECTION = auto()
    CHANGE = auto()
    FILLER = auto()
    POLITE = auto()
    CARRIER = auto()
    BREAK = auto()  # punctuation that ends a clause
    WORD = auto()  # any other word: it may mean anything
    READ = auto()  # accounted for: part of a value, a field's name or a command


NOISE = frozenset({Role.FILLER, Role.POLITE, Role.BREAK})
EMPTY = NOISE | {Role.CARRIER, Role.SURELY, Role.TO, Role.AND}  # adds no meaning to a value or a command
APPROVALS = frozenset({Role.RIGHT, Role.PRAISE})
NEGATIONS = frozenset({Role.NOT, Role.NOT_AFTER})
CLAUSE_ENDS = frozenset({Role.BREAK, Role.BUT, Role.CORRECTION})

_BREAKS = frozenset(",.;:!?、。¿¡")


class TaggedWords:
    """An utterance, with the role of each token."""

    def __init__(
        self, said: Utterance, locale: Locale, roles: list[Role], cues: list[Hit[Role] | None]
    ) -> None:
        self.said, self.locale, self.roles = said, locale, roles
        self.cues = cues  # by token: the phrase that gave it its role
        self.present = frozenset(roles)

    def role(self, index: int) -> Role:
        return self.roles[index] if 0 <= index < len(self.roles) else Role.BREAK

    def having_read(self, spans: Iterable[tuple[int, int]]) -> "TaggedWords":
        """The same words, less these: in "day after tomorrow", "after" then sets no limit."""
        roles, read = self.roles.copy(), [Role.READ]
        for start, end in spans:
            roles[start:end] = read * len(roles[start:end])
        return TaggedWords(self.said, self.locale, roles, self.cues)

    def passing_over(self, tokens: Iterable[int]) -> "TaggedWords":
        """The same words, with these only carrying the sentence along."""
        roles, cues = self.roles.copy(), self.cues.copy()
        for at in tokens:
            roles[at], cues[at] = Role.CARRIER, None
        return TaggedWords(self.said, self.locale, roles, cues)

    def roles_in(self, tokens: range) -> set[Role]:
        return set(self.roles[tokens.start : tokens.stop])

    def opens(self, index: int, role: Role) -> bool:
        """Whether a phrase with this role begins at this token."""
        return self.role(index) is role and (cue := self.cues[index]) is not None and cue.start == index

    def ends_a_sentence(self, index: int) -> bool:
        mark = self.said.words[index]
        return mark in "?!。" or (mark == "." and not self.said.touches(index + 1))

    def has_question_mark(self, tokens: range) -> bool:
        return "?" in self.said.words[tokens.start : tokens.stop]

    def count(self, tokens: Iterable[int]) -> int:
        """How many words these tokens make. Characters written without spaces count as one."""
        some = set(tokens)
        return sum(not (at - 1 in some and self.said.touches(at)) for at in some)

    def cues_in(self, tokens: range) -> list[Hit[Role]]:
        cues = ((index, self.cues[index]) for index in tokens if self.roles[index] is not Role.READ)
        return [cue for index, cue in cues if cue and cue.start == index]

    def clauses(self) -> Iterator[range]:
        start = 0
        for index, role in enumerate([*self.roles, Role.BREAK]):
            if role in CLAUSE_ENDS:
                if index > start:
                    yield range(start, index)
                start = index + 1

    def is_inside_phrase(self, start: int, end: int) -> bool:
        """Whether these tokens are only part of a set phrase, as "one" is of "have a good one"."""
        cue = self.cues[start] if start < end else None
        if cue is None or cue.meaning is Role.CARRIER:
            return False
        return end <= cue.end and end - start < cue.end - cue.start

    def unknown_words(self, tokens: range | None = None) -> int:
        """How many words have no role."""
        among = range(len(self.roles)) if tokens is None else tokens
        return self.count(at for at in among if self.roles[at] is Role.WORD)

    def has_stray_number(self) -> bool:
        numbers = find_numbers(self.said, self.locale) if Role.WORD in self.present else []
        return any(not number.weak and self.roles[number.start] is Role.WORD for number in numbers)

    def asks(self, tokens: range | None = None) -> bool:
        """Whether a clause opens as a question."""
        if Role.QUESTION not in self.present:
            return False
        opening = True
        for role in self.roles if tokens is None else self.roles[tokens.start : tokens.stop]:
            if opening and role is Role.QUESTION:
                return True
            opening = role in NOISE or role is Role.BUT or (opening and role in (Role.YES, Role.NO, Role.AND))
        return False


def words_of(said: Utterance, locale: Locale) -> TaggedWords:
    return said.once((TaggedWords, locale), lambda: _with_roles(said, locale))


def _with_roles(said: Utterance, locale: Locale) -> TaggedWords:
    roles = [_plain_role(word) for word in said.words]
    cues: list[Hit[Role] | None] = [None] * len(said)
    for cue in locale.grammar(_vocabulary).scan(said):
        for index in range(cue.start, cue.end):
            roles[index], cues[index] = cue.meaning, cue
    return TaggedWords(said, locale, roles, cues)


def _vocabulary(locale: Locale) -> Lexicon[Role]:
    return lexicon_of({role: locale.data["talk"].get(role, ()) for role in Role})


def _plain_role(word: str) -> Role:
    if word in _BREAKS:
        return Role.BREAK
    return Role.WORD if word[:1].isalnum() else Role.CARRIER
