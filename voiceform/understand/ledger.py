"""Accounts for every word. What is left over is either a statement, or a reason not to be sure."""

from collections.abc import Sequence
from functools import cached_property

from voiceform.fields import Field
from voiceform.language.clauses import text_of
from voiceform.language.roles import APPROVALS, EMPTY, NOISE, Role, Words
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.leftovers import Leftovers
from voiceform.understand.situation import Situation

_IN_A_PLAIN_STATEMENT = EMPTY | APPROVALS | {Role.WORD}


class Ledger:
    """`words` has its values read, and `fields` are those spoken of. `agrees` is any yes or no."""

    def __init__(
        self,
        words: Words,
        situation: Situation,
        fields: Sequence[Field] = (),
        *,
        agrees: bool | None = None,
        correcting: bool = False,
    ) -> None:
        self._words, self._signs, self._agrees = words, signs_of(words), agrees
        self._left = Leftovers(words, situation.context, fields, agrees, correcting)

    @property
    def is_clean(self) -> bool:
        """Whether every word is explained."""
        return not self._left.tokens

    @property
    def is_settled(self) -> bool:
        """Whether every word is explained, or is part of a statement that has no bearing on the answer."""
        if self.is_clean:
            return True
        return self._left.tokens <= {
            at for one in self._statements if self._is_beside_the_point(one) for at in one
        }

    @property
    def statement(self) -> str:
        """Their own words for what they told us that no field took."""
        return text_of(self._words, self._statements, trimmed=True) if self._statements else ""

    @property
    def unknown_words(self) -> int:
        return self._unknown_in(range(len(self._words.roles)))

    def _unknown_in(self, clause: range) -> int:
        roles = self._words.roles
        return self._words.count(at for at in clause if at in self._left.tokens and roles[at] is Role.WORD)

    @cached_property
    def _statements(self) -> list[range]:
        if self.is_clean and not (self._agrees and Sign.PERSON in self._signs):
            return []
        roles = self._words.roles
        found: list[range] = []
        for clause in self._left.clauses:
            follows = bool(found) and found[-1].stop == clause.start
            goes_on = follows and Role.READ not in self._words.roles_in(clause) and self._unknown_in(clause)
            if goes_on:  # "nuts, eggs and milk"
                found.append(clause)
            elif self._tells(clause):
                start = next(
                    (at for at in clause if follows or roles[at] not in NOISE | {Role.YES}), clause.start
                )
                found.append(range(start, clause.stop))
        return found

    def _tells(self, clause: range) -> bool:
        """Whether it is a sentence with something to say, and not noise or a failed try at the answer."""
        words, signs, unknown = self._words, self._signs, self._unknown_in(clause)
        roles = words.roles_in(clause)
        asks = "?" in words.said.words[clause.start : clause.stop] or signs.among(
            clause, Sign.ENQUIRES, Sign.PROPOSES
        )
        if asks or Role.UNKNOWN in roles or signs.among(clause, Sign.REPORTED):
            return False
        has_subject, has_verb = (
            signs.among(clause, Sign.SUBJECT),
            signs.among(clause, Sign.VERB, Sign.AFFIRMS),
        )
        if self._agrees and (unknown or (has_subject and signs.among(clause, Sign.PERSON))):
            return not roles & APPROVALS or unknown > 1  # "yes, peanuts", but not "that suits me nicely"
        only_names_someone = all(
            signs.among([at], Sign.PERSON) for at in clause if words.roles[at] is Role.WORD
        )
        if not unknown or not (has_verb or (has_subject and not only_names_someone)):
            return False
        if Role.READ in roles:
            is_about_the_value = roles & {Role.HEDGE, Role.BOUND} or signs.among(clause, Sign.WISH)
            is_full = has_subject and has_verb and self._left.numbers.isdisjoint(clause)
            return (unknown > 1 or is_full) and not is_about_the_value
        if Role.READ in words.present or self._agrees is not None:
            return True
        is_a_try = signs.among(clause, Sign.VAGUE) or (
            unknown == 1 and not self._left.echo.isdisjoint(clause)
        )
        return not is_a_try and (unknown > 1 or has_subject)

    def _is_beside_the_point(self, clause: range) -> bool:
        """Whether a statement leaves the answer as it is. Nothing said after a no is taken to."""
        words, signs = self._words, self._signs
        if self._agrees is False or not words.roles_in(clause) <= _IN_A_PLAIN_STATEMENT:
            return False
        if not self._left.numbers.isdisjoint(clause) or signs.among(clause, Sign.WEIGHTY):
            return False
        if self._agrees:
            return Role.YES in words.present or self._only_qualifies_the_topic(clause)
        if not signs.among(clause, Sign.VERB, Sign.HAVING):
            return False  # "four, and the baby"
        if clause.start == 0 or words.ends_a_sentence(clause.start - 1):
            return True
        # After a mere comma it must start afresh: "Friday, I have the dentist" may not want Friday.
        lead = next((at for at in clause if words.roles[at] not in NOISE), clause.start)
        return words.roles[lead] is Role.AND or signs.among([lead], Sign.BY_THE_WAY, Sign.VERB)

    def _only_qualifies_the_topic(self, clause: range) -> bool:
        """As "nut" does in "my son has a nut allergy"."""
        left = self._left
        return self._unknown_in(clause) == 1 and any(
            at in left.tokens and at + 1 in left.echo for at in clause
        )
