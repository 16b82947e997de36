"""Finds what the respondent asks, and the fact that answers it. "Could we do Friday?" only proposes."""

from collections.abc import Sequence
from functools import cached_property

from voiceform.language.clauses import text_of
from voiceform.language.numbers import find_numbers
from voiceform.language.roles import NEGATIONS, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.bids import mentions_of
from voiceform.understand.facts import FactsInPlay
from voiceform.understand.situation import Situation


class QuestionsPut:
    """`clauses` are those that hold no command, and `own` the tokens that may answer the open question."""

    def __init__(
        self, words: TaggedWords, clauses: Sequence[range], own: set[int], situation: Situation
    ) -> None:
        self._words, self._signs, self._own, self._situation = words, signs_of(words), own, situation
        self.clauses = [clause for clause in clauses if self._asks(clause)]
        self.fact: str | None = None
        self._asking_for_it: list[range] = []  # the fact
        self._raising_it: list[range] = []  # without asking: "I use a wheelchair"
        if situation.facts and (self.clauses or any(map(self._has_more_than_the_answer, clauses))):
            self._find_fact(clauses)

    def __bool__(self) -> bool:
        return bool(self.clauses or self.fact)

    def set_aside(self) -> set[range]:
        """The clauses in which no answer is to be looked for."""
        if self._situation.invites_questions:
            # The question is the answer, unless a fact settles it and a matter is told beside it.
            matters = self._signs.tokens(Sign.MATTER).difference(*self._asking_for_it)
            return set(self._asking_for_it) if matters else set()
        # What is told beside an answer may bear on it: "no, but my wife is vegan".
        told = [] if self._own or self._situation.wants_yes_or_no else self._raising_it
        gone = {*self._asking_for_it, *told}
        return gone | {one for one in self.clauses if one not in gone and not self._may_answer(one)}

    def unanswered(self, *, gave_values: bool) -> str:
        """Their own words for what they want to know, if no fact tells it."""

        def is_real(clause: range) -> bool:
            has_a_value = not self._values.isdisjoint(clause)
            if self._enquires(clause):
                length = sum(self._words.roles[at] is not Role.BREAK for at in clause)
                return length > 1 and not (gave_values and has_a_value and not self._unexplained(clause))
            is_a_sentence = self._signs.among(clause, Sign.PROPOSES, Sign.VERB, Sign.SUBJECT)
            return not has_a_value and self._unexplained(clause) > (0 if is_a_sentence else 1)

        if self.fact or self._situation.invites_questions:
            return ""
        is_free_text = self._situation.wants_free_text  # where a request stays in the answer
        asked = (one for one in self.clauses if (self._enquires(one) or not is_free_text) and is_real(one))
        return text_of(self._words, asked, trimmed=True)

    def told(self) -> str:
        """What they said of themselves in raising the fact."""
        told = (clause for clause in self._raising_it if self._signs.among(clause, Sign.SUBJECT))
        return text_of(self._words, told, trimmed=True)

    def _find_fact(self, clauses: Sequence[range]) -> None:
        facts = FactsInPlay(self._words, self._situation)
        no_answers = [clause for clause in self.clauses if self._own.isdisjoint(clause)]
        for clause in self.clauses:
            is_answer = not (
                self._own.isdisjoint(clause) or self._enquires(clause) or self._unexplained(clause)
            )
            if not is_answer and (fact := facts.asked_for(clause)):
                self.fact, self._asking_for_it = fact, [clause]
                return
        if self._situation.wants_free_text:
            return
        questions = set(self.clauses)
        for clause in clauses:
            # "I have a dog. Is that a problem?" names its topic before it asks.
            if clause not in questions and (fact := facts.raised_by(clause, self._own, asks=bool(questions))):
                self.fact, self._asking_for_it, self._raising_it = fact, no_answers, [clause]
                return

    def _has_more_than_the_answer(self, clause: range) -> bool:
        return any(self._words.roles[at] is Role.WORD and at not in self._own for at in clause)

    def _asks(self, clause: range) -> bool:
        proposes = self._signs.among(clause, Sign.PROPOSES) and not self._words.roles_in(clause) & NEGATIONS
        return proposes or self._enquires(clause) or self._words.has_question_mark(clause)

    def _enquires(self, clause: range) -> bool:
        """Whether it asks to be told something."""
        words, signs = self._words, self._signs
        if signs.among(clause, Sign.ENQUIRES):
            return True
        if not words.asks(clause):
            return False
        # "When I flush, it overflows" and "nuts, which make him ill" only open like questions.
        opening = next(at for at in clause if words.roles[at] is Role.QUESTION)
        may_tell = self._situation.wants_free_text or signs.among([opening + 1], Sign.SUBJECT)
        return self._words.has_question_mark(clause) or not (may_tell and words.unknown_words(clause))

    def _may_answer(self, clause: range) -> bool:
        if self._situation.reads_back_free_text:
            return self._may_correct(clause)
        if not (self._own.isdisjoint(clause) and self._enquires(clause)):
            return True
        if self._situation.wants_free_text:
            return False
        # "Is there a table for four?"
        return Role.CHANGE in self._words.roles_in(clause) or not self._unexplained(clause)

    def _may_correct(self, clause: range) -> bool:
        """Any words would pass for the new text, so a question must show that it brings one."""
        words = self._words
        if Role.CHANGE in words.roles_in(clause) or self._signs.among(clause, Sign.TAKES_BACK):
            return True
        has_a_number = any(
            not one.weak and one.start in clause for one in find_numbers(words.said, words.locale)
        )
        has_a_value = has_a_number or not self._values.isdisjoint(clause)
        return not self._enquires(clause) and (has_a_value or not self._unexplained(clause))

    def _unexplained(self, clause: range) -> int:
        """How many of its words are neither a value nor about the errand in hand."""
        words = self._words
        return words.count(at for at in clause if words.roles[at] is Role.WORD and at not in self._explained)

    @cached_property
    def _explained(self) -> set[int]:
        return self._values | self._signs.tokens(
            Sign.ERRAND, Sign.WISH, Sign.PADDING, Sign.ENQUIRES, Sign.PROPOSES
        )

    @cached_property
    def _values(self) -> set[int]:
        words, context = self._words, self._situation.context
        fields = [
            one for one in self._situation.others if not (one.takes_any_words or one.weighs_whole_reply)
        ]
        fields = [one for one in fields if one.may_be_marked(words.said, context)]
        found = (one for field in fields for one in mentions_of(field, words, context) if one.marked)
        return self._own | {at for one in found for at in range(one.start, one.end)}
