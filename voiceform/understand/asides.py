"""Sets aside what is no answer (questions, commands in passing, small talk), and adds it to the reading."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from voiceform.fields import DateField, Field, Found
from voiceform.language import Utterance
from voiceform.language.clauses import clauses_of, text_of
from voiceform.language.roles import EMPTY, NOISE, Role, TaggedWords, words_of
from voiceform.language.signs import Sign, signs_of
from voiceform.understand.bids import is_free_form
from voiceform.understand.commands import Appeal, foremost
from voiceform.understand.ledger import Ledger
from voiceform.understand.questions import QuestionsPut
from voiceform.understand.reading import Command, Reading, SmallTalk
from voiceform.understand.situation import Situation

_MOST_WORDS_WITH_A_COMMAND = 1
_MOST_WORDS_WITH_A_NUMBER = 3
_OPENINGS = NOISE | {Role.YES, Role.RIGHT, Role.CORRECTION}


class Asides:
    def __init__(
        self, words: TaggedWords, own: Sequence[Found], appeals: list[Appeal], situation: Situation
    ) -> None:
        self._words, self._situation, self._appeals = words, situation, appeals
        self._appealed = {at for appeal in appeals for at in appeal.tokens}
        asked = situation.asked
        self._found = [] if situation.wants_yes_or_no else own
        self._names_someone = bool(asked and self._found and is_free_form(asked))
        # A name can be made of any words, so it holds its ground only when it is announced.
        plain = [one for one in self._found if one.marked or not self._names_someone]
        self._own = {at for one in plain for at in range(one.start, one.end)} - self._appealed
        ends = frozenset(one.end for one in self._found)
        self._clauses = words.said.once((Asides, words.locale, ends), lambda: clauses_of(words, ends))
        self._free = [clause for clause in self._clauses if self._appealed.isdisjoint(clause)]
        self._questions = QuestionsPut(words, self._free, self._own, situation)

    @cached_property
    def rest(self) -> TaggedWords:
        """What may answer the question, as though nothing else had been said."""
        words, gone = self._words, self._questions.set_aside()
        if not (gone or self._appeals):
            return words
        # "Hang on" stays in "four, hang on, five", where it takes the four back.
        spoken = {at for at in self._appealed if words.roles[at] is not Role.CORRECTION or not self._own}
        pieces = [
            piece for clause in self._clauses if clause not in gone for piece in self._without(spoken, clause)
        ]
        text = text_of(words, pieces, trimmed=bool(gone) or self._situation.wants_free_text)
        return words_of(Utterance(text), words.locale)

    def added_to(self, reading: Reading) -> Reading:
        """The reading of the rest, with all that was set aside."""
        appeal, questions = foremost(self._appeals), self._questions
        if appeal and not reading.command:
            reading = self._beside(appeal, reading)
        if not questions or reading.command not in (None, Command.WHO):
            return reading
        question = questions.unanswered(gave_values=bool(reading.values))
        if (question or questions.fact) and Role.YES not in self.rest.present:
            reading = self._without_assent(reading)  # "okay, what does it cost?" agrees to nothing
        if questions.fact and not (_answers(reading) or reading.command):
            reading = replace(reading, sure=not self.rest.unknown_words())
        return replace(
            reading, fact=questions.fact, question=question, statement=reading.statement or questions.told()
        )

    def with_command(self, appeal: Appeal) -> Reading:
        """A command in place of an answer. What was told or asked beside it is kept."""
        words, situation, signs = self._words, self._situation, signs_of(self._words)
        if isinstance(appeal.meaning, SmallTalk):
            return Reading(sure=True, small_talk=appeal.meaning)
        questions = set(self._questions.clauses)
        told = Utterance(text_of(words, (clause for clause in self._free if clause not in questions)))
        statement = Ledger(words_of(told, words.locale), situation).statement
        says_more = (one for one in self._clauses if not self._appealed.isdisjoint(one))
        rest = words.passing_over(self._appealed | signs.tokens(Sign.WISH, Sign.PERSON))
        if situation.wants_free_text and sum(map(rest.unknown_words, says_more)) > _MOST_WORDS_WITH_A_COMMAND:
            statement = words.said.text.strip()  # "call me tomorrow about the broken boiler"
        elif appeal.meaning is Command.WAIT and rest.unknown_words() > _MOST_WORDS_WITH_A_NUMBER:
            # "Hang on, my parents are coming, so that's two more".
            statement = words.said.text.strip() if rest.has_stray_number() else statement
        reading = Reading(sure=True, command=appeal.meaning, fact=self._questions.fact, statement=statement)
        if appeal.meaning is not Command.CANCEL:
            return reading
        names_a_booking = signs.among(appeal.tokens, Sign.ERRAND)
        if Sign.EARLIER in signs or (names_a_booking and not situation.answered):
            reading = replace(reading, about_earlier=True, statement=words.said.text.strip())
        asked, found = situation.asked, self._found
        # A name or a code tells the owner whose it is.
        is_kept = asked and found and (self._names_someone or self._may_be_the_day_asked_for(asked))
        values = {asked.name: found[-1].value} if asked and is_kept else {}
        return replace(reading, values=values, sure=not found)

    def _may_be_the_day_asked_for(self, asked: Field) -> bool:
        """It is read back. The day of a booking that is being cancelled must not become a new booking."""
        if not isinstance(asked, DateField) or asked.confirm == "never" or len(self._found) > 1:
            return False
        if asked.problem(self._found[0].value, self._situation.context):
            return False
        rest = self._words.passing_over(self._own | self._appealed)
        names_a_booking = signs_of(self._words).among(self._appealed, Sign.ERRAND)
        return asked.when == "past" or (rest.unknown_words() > 0 and not names_a_booking)

    def _beside(self, appeal: Appeal, reading: Reading) -> Reading:
        """A command in passing counts unless the question is answered after it."""
        meaning, is_free_text = appeal.meaning, self._situation.wants_free_text
        if meaning is Command.WHO:
            reading = self._without_assent(reading)
            return replace(
                reading, command=Command.WHO, sure=not reading.values or (reading.sure and not is_free_text)
            )
        if not _answers(reading) or (reading.agrees is not None and not reading.sure):
            return self.with_command(appeal)
        if isinstance(meaning, SmallTalk):
            return reading
        after = range(appeal.tokens.stop, len(self._words.roles))
        is_answered_after = (
            not self._own.isdisjoint(after) if self._own else bool(self._words.roles_in(after) - EMPTY)
        )
        if meaning is Command.LATER or not (is_answered_after or is_free_text):
            return self.with_command(appeal)
        is_interrupted = is_free_text and not self._words.roles_in(range(appeal.tokens.start)) <= _OPENINGS
        is_done_waiting = meaning is Command.WAIT and not (self._situation.wants_yes_or_no or is_interrupted)
        return reading if is_done_waiting else replace(reading, sure=False)

    def _without_assent(self, reading: Reading) -> Reading:
        asked = self._situation.asked
        if asked and asked.weighs_whole_reply and reading.values.get(asked.name):
            values = {name: value for name, value in reading.values.items() if name != asked.name}
            return replace(reading, values=values, sure=reading.sure and bool(values))
        return (
            replace(reading, agrees=None, sure=reading.sure and bool(reading.values))
            if reading.agrees
            else reading
        )

    def _without(self, spoken: set[int], clause: range) -> list[range]:
        """A clause goes whole with the command in it, unless it may hold the answer too."""
        if spoken.isdisjoint(clause):
            return [clause]
        is_reminder = all(appeal.meaning is SmallTalk.ALREADY_SAID for appeal in self._appeals)
        if self._own.isdisjoint(clause) and not is_reminder:
            return []
        return [range(at, at + 1) for at in clause if at not in spoken]


def _answers(reading: Reading) -> bool:
    return bool(reading.values or reading.rivals) or reading.agrees is not None
