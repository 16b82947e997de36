"""Hears commands, such as "say that again", and small talk, such as "can you hear me?"."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from voiceform.fields import Found
from voiceform.language import Locale
from voiceform.language.clauses import clauses_of
from voiceform.language.keywords import echoes
from voiceform.language.roles import APPROVALS, EMPTY, NOISE, Role, TaggedWords
from voiceform.language.shorthand import phrase_list
from voiceform.language.signs import Sign, own_vocabulary, puts_verb_last, signs_of
from voiceform.language.templates import Templates
from voiceform.language.utterance import words_in
from voiceform.language.yes_no import agreement
from voiceform.understand.field_names import FieldNames
from voiceform.understand.reading import Command, SmallTalk
from voiceform.understand.situation import Situation

_NEGATION_REACH = 5  # tokens
_CLAUSE_REACH = 20
_MOST_WORDS_AFTER = 2  # "let me get my diary", "can I speak to the chef"
_AROUND_A_WORD = NOISE | {Role.READ, Role.CORRECTION, Role.AND}
_AROUND_A_PHRASE = _AROUND_A_WORD | EMPTY | {Role.QUESTION, Role.BUT, Role.HEDGE}
_OPENINGS = APPROVALS | {Role.YES, Role.NO, Role.UNKNOWN, Role.BUT}
# A form may itself ask when to call back, or whether to cancel.
_MAY_BE_ASKED_ABOUT = (Command.LATER, Command.CANCEL, Command.STOP)
# Of several commands, one of these wins, in this order. Otherwise the last does, unless it is "wait".
_GRAVEST = (Command.STOP, Command.WRONG_NUMBER, Command.OPERATOR, Command.CANCEL)


class Reach(StrEnum):
    """Keys under each command in the locale data, where they are explained."""

    ANYWHERE = auto()
    ASIDE = auto()
    ALONE = auto()
    WEAK = auto()


class Appeal(NamedTuple):
    """A command or a piece of small talk, and where it was said."""

    meaning: Command | SmallTalk
    reach: Reach
    tokens: range


class HeardCommands:
    def __init__(self, words: TaggedWords, own: Sequence[Found], situation: Situation) -> None:
        self._words, self._own, self._situation = words, own, situation
        hits = words.said.once((Appeal, words.locale), lambda: words.locale.grammar(_templates).find(words))
        appeals = [Appeal(*hit.meaning, range(hit.start, hit.end)) for hit in hits]
        appeals = _longest([appeal for appeal in appeals if self._is_meant(appeal)])
        if appeals:
            appeals = self._without_answers(appeals)
        is_all = bool(appeals) and self._are_all_that_is_said(appeals)
        if not is_all:
            appeals = self._addressed_to_us(
                [one for one in appeals if one.reach in (Reach.ANYWHERE, Reach.ASIDE)]
            )
        # "Who is this?" leaves room for an answer beside it.
        firm = [
            one
            for one in appeals
            if is_all or (one.reach is Reach.ANYWHERE and one.meaning is not Command.WHO)
        ]
        if any(one.reach is Reach.ANYWHERE for one in firm):
            firm = [one for one in firm if one.reach is Reach.ANYWHERE]  # "stop, and get me a person"
        self.appeals = appeals
        self.outright = foremost(firm)  # what counts, whatever else the words might be

    def _is_meant(self, appeal: Appeal) -> bool:
        words, (start, end) = self._words, (appeal.tokens.start, appeal.tokens.stop)
        if words.is_inside_phrase(start, end) or words.opens(end, Role.NOT_AFTER):
            return False
        if appeal.meaning is Command.CANCEL and Sign.SUPPOSING in signs_of(words):
            return False
        if words.role(start - 1) is Role.NO and appeal.meaning is Command.CHANGE:
            return False  # "no change"
        before = (words.role(start - step) for step in range(1, _NEGATION_REACH + 1))
        return next((role for role in before if role not in (Role.CARRIER, Role.TO)), None) is not Role.NOT

    def _without_answers(self, appeals: list[Appeal]) -> list[Appeal]:
        """Words that answer the question are no command: an option called Later, or "yes, cancel it"."""
        words, situation = self._words, self._situation
        options = [one for one in self._own if one.sure] if situation.wants_an_option else []
        option_ends = {at: one.end for one in options for at in range(one.start, one.end)}
        stance = agreement(words, checking=bool(situation.others)) if situation.confirming else None
        could_be_answer = bool(self._own or stance or situation.wants_free_text)
        echo = echoes(words, situation.question) if could_be_answer else set()
        is_about_a_value = (
            any(one.meaning is Command.WRONG_NUMBER for one in appeals) and self._disputes_a_value()
        )

        def is_answer(appeal: Appeal) -> bool:
            meaning, tokens = appeal.meaning, appeal.tokens
            if option_ends.get(tokens.start, 0) >= tokens.stop or (
                appeal.reach is Reach.WEAK and could_be_answer
            ):
                return True
            if meaning is Command.WRONG_NUMBER:
                return is_about_a_value and Role.WRONG in words.roles_in(tokens)
            if meaning is Command.LATER and appeal.reach is Reach.ALONE:
                opens_with_no = words.role(tokens.start) is Role.NO
                if situation.confirming:
                    # "No, later" is about the time that was read back, and "not now" declines an offer.
                    return Role.NO in words.present and opens_with_no != bool(situation.said_back)
                if could_be_answer and opens_with_no:  # "Is it leaking now?" "Not now."
                    return words.said.words[tokens.stop - 1] in words_in(situation.question)
            return meaning in _MAY_BE_ASKED_ABOUT and not echo.isdisjoint(tokens)

        return [appeal for appeal in appeals if not is_answer(appeal)]

    def _disputes_a_value(self) -> bool:
        situation = self._situation
        names = FieldNames(self._words, situation.others)
        return bool(situation.said_back or names.objected_to(situation.answered.keys()))

    def _are_all_that_is_said(self, appeals: list[Appeal]) -> bool:
        words = self._words
        requests = [(hit.start, hit.end) for hit in phrase_list(words.locale, "requests").scan(words.said)]
        spans = [(one.tokens.start, one.tokens.stop) for one in appeals]
        roles, first = words.having_read(spans + requests).roles, min(start for start, _ in spans)
        # One word is easily meant otherwise: "my back" says where it hurts.
        is_slight = all(len(one.tokens) == 1 and one.reach is not Reach.ANYWHERE for one in appeals)
        around = _AROUND_A_WORD if is_slight else _AROUND_A_PHRASE
        # "I just told you, yes" is an answer, where "yes, one moment" is not yet one.
        is_reminder = all(one.meaning is SmallTalk.ALREADY_SAID for one in appeals)
        return (
            set(roles[:first]) <= around | (frozenset() if is_reminder else _OPENINGS)
            and set(roles[first:]) <= around
        )

    def _addressed_to_us(self, appeals: list[Appeal]) -> list[Appeal]:
        """Free text may tell of such things: "I had to repeat myself", "I can't hear the doorbell"."""
        words = self._words
        if not appeals or not self._situation.wants_free_text:
            return appeals
        signs = signs_of(words)
        clause_at = {at: clause for clause in clauses_of(words) for at in clause}
        explained = signs.tokens(Sign.WISH, Sign.PADDING, Sign.PERSON).union(*(one.tokens for one in appeals))
        words = words.passing_over(explained)
        subjects = signs.starts(Sign.SUBJECT)
        verb_last = puts_verb_last(words.locale)

        def is_addressed(appeal: Appeal) -> bool:
            start, end = appeal.tokens.start, appeal.tokens.stop
            before = range(max(clause_at[start].start, start - _CLAUSE_REACH), start)
            after = range(end, min(clause_at[end - 1].stop, end + _CLAUSE_REACH))
            lead, tail = (after, before) if verb_last else (before, after)
            if signs.among(lead, Sign.STORY):
                return False
            afresh = next(
                (at for at in reversed(lead) if words.roles[at] is Role.AND or at in subjects), lead.start
            )
            if words.unknown_words(range(afresh, lead.stop)) and appeal.meaning is not Command.WHO:
                return False
            most = _MOST_WORDS_AFTER if appeal.meaning in (Command.WAIT, Command.OPERATOR) else 0
            return appeal.reach is Reach.ANYWHERE or words.unknown_words(tail) <= most

        return [appeal for appeal in appeals if is_addressed(appeal)]


def foremost(appeals: Sequence[Appeal]) -> Appeal | None:
    """The one to act on. "Hold on, what was that?" asks for a repeat, not a wait."""

    def weight(appeal: Appeal) -> tuple[int, bool, bool, bool, int]:
        meaning = appeal.meaning
        gravity = -_GRAVEST.index(meaning) if meaning in _GRAVEST else -len(_GRAVEST)
        is_firm = appeal.reach is Reach.ANYWHERE
        return gravity, isinstance(meaning, Command), is_firm, meaning is not Command.WAIT, appeal.tokens.stop

    return max(appeals, key=weight, default=None)


def _longest(appeals: list[Appeal]) -> list[Appeal]:
    """Drop what is only part of another command: "a real person" in "are you a real person?"."""
    kept: list[Appeal] = []
    reached: dict[Command | SmallTalk, range] = {}
    who = {at for appeal in appeals if appeal.meaning is Command.WHO for at in appeal.tokens}
    appeals = [one for one in appeals if one.meaning is Command.WHO or who.isdisjoint(one.tokens)]
    for appeal in sorted(appeals, key=lambda one: (one.tokens.start, -one.tokens.stop)):
        tokens = appeal.tokens
        others = (span for meaning, span in reached.items() if meaning is not appeal.meaning)
        if not any(span.stop >= tokens.stop and span != tokens for span in others):
            kept.append(appeal)
            reached[appeal.meaning] = max(
                tokens, reached.get(appeal.meaning, tokens), key=lambda span: span.stop
            )
    return kept


def _templates(locale: Locale) -> Templates[tuple[Command | SmallTalk, Reach]]:
    written = locale.data["commands"] | own_vocabulary(locale, "small_talk")
    meanings: list[Command | SmallTalk] = [*Command, *SmallTalk]
    templates = {(one, reach): [*written.get(one, {}).get(reach, ())] for one in meanings for reach in Reach}
    for command in Command:
        templates[command, Reach.ALONE].append(command)
    return Templates(templates, locale.data["kinds"])
