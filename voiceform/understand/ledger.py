"""Accounts for every word. What is left over is either a statement, or a reason not to be sure."""

from collections.abc import Sequence
from functools import cached_property

from voiceform.fields import Field
from voiceform.language.clauses import text_of
from voiceform.language.roles import APPROVALS, EMPTY, NOISE, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.bids import is_free_form
from voiceform.understand.leftovers import Leftovers
from voiceform.understand.situation import Situation

_IN_A_PLAIN_STATEMENT = EMPTY | APPROVALS | {Role.WORD}
_WORTH_KEEPING = 3  # unknown words: a sentence with so many is kept, whatever else it is


class Ledger:
    """`words` has its values read, and `fields` are those spoken of. `agrees` is any yes or no."""

    def __init__(
        self,
        words: TaggedWords,
        situation: Situation,
        fields: Sequence[Field] = (),
        *,
        agrees: bool | None = None,
        correcting: bool = False,
    ) -> None:
        self._words, self._signs, self._agrees = words, signs_of(words), agrees
        self._confirming = situation.confirming
        asked = situation.asked
        self._wants_a_number = bool(asked and not (is_free_form(asked) or asked.menu(words.locale)))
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
        if (
            self.is_clean
            and not (self._agrees and Sign.PERSON in self._signs)
            and Sign.EARLIER not in self._signs
        ):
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
        """Whether it has something to say, and is not noise, a question or a failed try at the answer."""
        words, signs = self._words, self._signs
        roles = words.roles_in(clause)
        if words.has_question_mark(clause) or Role.UNKNOWN in roles:
            return False
        if signs.among(clause, Sign.ENQUIRES, Sign.PROPOSES, Sign.REPORTED):
            return False
        if Role.CHANGE in roles and Role.READ not in roles and signs.among(clause, Sign.EARLIER):
            return True  # "I'd like to change my booking"
        if Role.CORRECTION in roles and Role.READ not in roles and self._follows_the_answer(clause):
            return True  # a second thought that no field took
        if self._agrees is not None and self._adds_to_the_reply(clause):
            return True
        return self._is_a_sentence(clause) and not self._is_a_try(clause)

    def _follows_the_answer(self, clause: range) -> bool:
        is_long = self._words.count(clause) > _WORTH_KEEPING and self._unknown_in(clause) > 0
        return is_long and Role.READ in self._words.roles_in(range(clause.start))

    def _adds_to_the_reply(self, clause: range) -> bool:
        """After a yes or a no, less than a sentence will do: "yes, peanuts"."""
        roles, signs, unknown = self._words.roles_in(clause), self._signs, self._unknown_in(clause)
        if self._agrees and signs.among(clause, Sign.PERSON) and signs.among(clause, Sign.SUBJECT):
            return True
        if not self._words.present & {Role.YES, Role.NO} or Role.NO in roles:
            return False
        if self._confirming:
            return bool(self._agrees) and unknown > 1
        return unknown > (1 if roles & APPROVALS else 0)

    def _is_a_sentence(self, clause: range) -> bool:
        words, signs = self._words, self._signs
        if not self._unknown_in(clause) or self._is_a_name(clause):
            return False
        says_what = any(words.roles[at] is Role.WORD and not signs.among([at], Sign.PERSON) for at in clause)
        return signs.among(clause, Sign.VERB, Sign.AFFIRMS) or (
            says_what and signs.among(clause, Sign.SUBJECT)
        )

    def _is_a_try(self, clause: range) -> bool:
        """Whether a sentence is about the answer: "we're a big group", "that suits me nicely"."""
        signs, roles = self._signs, self._words.roles_in(clause)
        if (
            self._wants_a_number
            and not self._left.numbers.isdisjoint(clause)
            and (Role.READ in roles or Role.READ not in self._words.present)
        ):
            return True  # "I'll be sixty in June"
        if self._unknown_in(clause) >= _WORTH_KEEPING:
            return False
        is_long, has_subject = self._unknown_in(clause) > 1, signs.among(clause, Sign.SUBJECT)
        if Role.READ in roles:
            is_full = has_subject and signs.among(clause, Sign.VERB) and self._left.numbers.isdisjoint(clause)
            return (
                bool(roles & {Role.HEDGE, Role.BOUND})
                or signs.among(clause, Sign.WISH)
                or not (is_long or is_full)
            )
        if self._agrees is not None:
            return not is_long and (bool(roles & {*APPROVALS, Role.WRONG}) or not has_subject)
        if Role.READ in self._words.present:
            return False
        return signs.among(clause, Sign.VAGUE) or not (
            is_long or (has_subject and self._left.echo.isdisjoint(clause))
        )

    def _is_a_name(self, clause: range) -> bool:
        """As in "it's Ann Lee"."""
        words = self._words
        unknown = [words.said.slice(at, at + 1) for at in clause if words.roles[at] is Role.WORD]
        return all(map(str.istitle, unknown)) and not self._signs.among(clause, Sign.PERSON)

    def _is_beside_the_point(self, clause: range) -> bool:
        """Whether a statement leaves the answer as it is. Nothing said after a no is taken to."""
        words, signs = self._words, self._signs
        if self._agrees is False or not words.roles_in(clause) <= _IN_A_PLAIN_STATEMENT:
            return False
        if not self._left.numbers.isdisjoint(clause) or signs.among(clause, Sign.WEIGHTY, Sign.ASTRAY):
            return False
        if not self._left.unmeant.isdisjoint(clause):
            return False
        if self._agrees:
            return Role.YES in words.present or self._only_qualifies_the_topic(clause)
        if not signs.among(clause, Sign.VERB, Sign.HAVING):
            return False  # "four, and the baby"
        lead = next((at for at in clause if words.roles[at] not in NOISE), clause.start)
        if self._left.numbers and signs.among(clause, Sign.PERSON) and not signs.among([lead], Sign.VERB):
            return False  # "four. My mother is tagging along", but not "four, it's my mother's birthday"
        if clause.start == 0 or words.ends_a_sentence(clause.start - 1):
            return True
        # After a mere comma it must start afresh: "Friday, I have the dentist" may not want Friday.
        return words.roles[lead] is Role.AND or signs.among([lead], Sign.BY_THE_WAY, Sign.VERB)

    def _only_qualifies_the_topic(self, clause: range) -> bool:
        """As "nut" does in "my son has a nut allergy"."""
        left = self._left
        return self._unknown_in(clause) == 1 and any(
            at in left.tokens and at + 1 in left.echo for at in clause
        )
