"""Finds the words that nothing explains: not a value, manners, a wish, or an echo of the question."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property

from voiceform.fields import Context, Field
from voiceform.language.clauses import clauses_of
from voiceform.language.keywords import echoes
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import APPROVALS, EMPTY, NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.signs import Sign, signs_in, signs_of
from voiceform.language.utterance import words_in
from voiceform.understand.sides import markers_of, side_of
from voiceform.understand.situation import wording_of

_SAYS_NOTHING_MORE = EMPTY | {Role.READ}
_ASSENT = APPROVALS | {Role.YES}
_DENIALS = NEGATIONS | {Role.NO}
_MAY_BE_EXCUSED = frozenset({Role.WORD, Role.HEDGE, Role.BOUND, Role.CHANGE})
_SYMBOLS = ("Sc", "Sm")  # Unicode's currency and mathematical signs


class Leftovers:
    """`words` has its values read, and `fields` are those spoken of. `agrees` is any yes or no."""

    def __init__(
        self,
        words: TaggedWords,
        context: Context,
        fields: Sequence[Field],
        agrees: bool | None,
        correcting: bool,
    ) -> None:
        self._words, self._context, self._fields = words, context, fields
        self._agrees, self._correcting = agrees, correcting
        self._signs = signs_of(words)
        is_bare = words.present <= _SAYS_NOTHING_MORE and agrees is not False
        self.tokens = {*(() if is_bare else self._unexplained()), *self._changing_a_value()}
        self.tokens |= self.unmeant

    @cached_property
    def clauses(self) -> list[range]:
        roles = self._words.roles
        value_ends = {
            at for at in range(1, len(roles)) if roles[at - 1] is Role.READ and roles[at] is not Role.READ
        }
        return clauses_of(self._words, value_ends)

    @cached_property
    def echo(self) -> set[int]:
        """The tokens that give back the words of a field's question or label."""
        tokens: set[int] = set()
        for field in self._fields:
            wording = wording_of(field, self._context)
            tokens |= echoes(self._words, wording)
            is_about_someone = Sign.PERSON in signs_in(wording, self._words.locale) or (
                field.weighs_whole_reply and not self._asks_how_things_are(field)
            )
            if is_about_someone and self._agrees is not False:
                tokens |= self._signs.tokens(Sign.PERSON)
        return tokens - self.numbers

    @cached_property
    def numbers(self) -> set[int]:
        found = find_numbers(self._words.said, self._words.locale)
        return {at for one in found if not one.weak for at in range(one.start, one.end)}

    @cached_property
    def unmeant(self) -> set[int]:
        """Words that look idle, and show that the value is only spoken of: "I wish it was Friday"."""
        words, tokens = self._words, self._signs.tokens(Sign.UNMEANT)
        may_matter = self._agrees or Sign.ASPIRES in self._signs
        if may_matter and any(map(self._asks_how_things_are, self._fields)):
            tokens |= self._signs.tokens(Sign.ASPIRES)
            if self._agrees and words.present <= NOISE | APPROVALS:
                tokens.add(0)  # "okay" may only mean that the question was heard
        return {at for at in tokens if words.roles[at] is not Role.READ}

    def _asks_how_things_are(self, field: Field) -> bool:
        signs = signs_in(field.own_question(self._words.locale), self._words.locale)
        return Sign.FACTUAL in signs and Sign.WISH not in signs

    def _unexplained(self) -> Iterator[int]:
        words, signs = self._words, self._signs
        padding, units = self._padding(), self._units()
        errands, wishes = signs.tokens(Sign.ERRAND) - units, signs.tokens(Sign.WISH, Sign.PROPOSES) - units
        for clause in self.clauses:
            if self._takes_the_no_back(clause):
                yield from clause
                continue
            # "I'd like a flight on Friday" asks for it, where "my flight is on Friday" only tells of it.
            asks = words.roles_in(clause) & _ASSENT or signs.among(clause, Sign.WISH, Sign.PROPOSES)
            is_request = asks or not signs.among(clause, Sign.SUBJECT)
            for at in clause:
                role = words.roles[at]
                if role in _SAYS_NOTHING_MORE or at in padding or self._has_its_place(at, role):
                    continue
                if role not in _MAY_BE_EXCUSED or not (
                    at in wishes or (is_request and at in errands) or at in self.echo
                ):
                    yield at

    def _padding(self) -> set[int]:
        words, signs = self._words, self._signs
        tokens = signs.tokens(Sign.PADDING) | {
            at for at in signs.tokens(Sign.STAND_IN) if words.role(at - 1) is Role.READ
        }
        # "Four, I think" is four, but "yes, I think" is not quite a yes.
        return {at for at in tokens if self._agrees is None or words.roles[at] is not Role.HEDGE}

    def _units(self) -> set[int]:
        """The word after a count says what is counted, so "two tables" is not two guests."""
        words = self._words
        after_a_value = [
            at for at in self._signs.starts(Sign.ERRAND, Sign.WISH) if words.role(at - 1) is Role.READ
        ]
        return {at for at in after_a_value if at - 1 in self.numbers and words.role(at - 2) is not Role.READ}

    def _has_its_place(self, at: int, role: Role) -> bool:
        """Whether a yes, a no or a correction fits what was read."""
        if self._agrees is False:
            fits = role in _DENIALS | APPROVALS | {Role.WRONG, Role.FINE}
            return fits or (role is Role.CORRECTION and at < self._answer.stop)
        if role in _ASSENT or (role is Role.FINE and self._agrees):
            return True
        if role is Role.NO and not self._correcting:
            # Recognisers drop commas, so "no Friday" may or may not want Friday.
            return not self._agrees and at < self._answer.stop and at + 1 != self._answer.start
        if role in (Role.NO, Role.CORRECTION):
            return at < self._answer.stop
        if role is Role.CHANGE:
            return self._correcting or self._agrees is None
        return self._correcting and role in (Role.BUT, Role.WRONG)

    @cached_property
    def _answer(self) -> range:
        """From its first word to its last. A "sorry" or a "no" after that is a second thought."""
        stance = {True: _ASSENT | {Role.SURELY}, False: _DENIALS | {Role.WRONG}, None: frozenset()}[
            self._agrees
        ]
        tokens = [at for at, role in enumerate(self._words.roles) if role is Role.READ or role in stance]
        return range(tokens[0], tokens[-1] + 1) if tokens else range(0)

    def _takes_the_no_back(self, clause: range) -> bool:
        """As the second clause does in "no, we do" and "no, we need it"."""
        roles = self._words.roles_in(clause)
        if (
            self._agrees is not False
            or roles & {*_DENIALS, *APPROVALS, Role.FINE, Role.READ}
            or roles <= NOISE
        ):
            return False
        return (
            Role.SURELY in roles
            or self._signs.among(clause, Sign.HAVING, Sign.WISH)
            or not self.echo.isdisjoint(clause)
        )

    def _changing_a_value(self) -> set[int]:
        """Small words and signs that are not idle beside a value: "until Friday", "10+", "<5"."""
        words, signs = self._words, self._signs
        if Role.READ not in words.present:
            return set()
        limits = [one.start for one in signs.spans(Sign.LIMIT_BEFORE) if words.role(one.stop) is Role.READ]
        limits += [
            one.start for one in signs.spans(Sign.LIMIT_AFTER) if words.role(one.start - 1) is Role.READ
        ]
        left = {at for at in limits if not any(words.said.words[at] in one for one in self._wordings)}
        if Sign.PAST in signs and self._agrees is None and not self._may_speak_of_the_past():
            left |= signs.tokens(Sign.PAST) - signs.tokens(Sign.PADDING)
        if Role.CHANGE in words.present:
            left -= signs.tokens(Sign.FROM)  # "change it from Friday to Sunday"
        for at, (side, marker) in ({} if self._correcting else markers_of(words)).items():
            sides = {side_of(field, words.locale) for field in self._fields} - {None}
            if side in sides and words.role(at) is Role.READ:
                left.difference_update(marker)
            elif sides and words.role(at) is Role.READ:
                left.add(marker.start)
        left |= {
            at
            for at, word in enumerate(words.said.words)
            if words.roles[at] is Role.CARRIER and _is_a_symbol(word)
        }
        return {at for at in left if words.roles[at] is not Role.READ}

    def _may_speak_of_the_past(self) -> bool:
        """As "I was hoping for Friday" may, and any reply to "When did it start?"."""
        wordings = (wording_of(field, self._context) for field in self._fields)
        return Sign.WISH in self._signs or any(
            Sign.PAST in signs_in(one, self._words.locale) for one in wordings
        )

    @cached_property
    def _wordings(self) -> list[tuple[str, ...]]:
        return [words_in(wording_of(field, self._context)) for field in self._fields]


def _is_a_symbol(word: str) -> bool:
    return word == "%" or unicodedata.category(word[0]) in _SYMBOLS
