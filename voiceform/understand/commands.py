"""Hears "say that again", "go back" and the other commands."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from voiceform.fields import Found
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.roles import APPROVALS, EMPTY, NOISE, Role, Words
from voiceform.language.shorthand import lexicon_of
from voiceform.understand.reading import Command

_GAP = "..."
_WIDEST_GAP = 5  # tokens
_NEGATION_REACH = 5
_AROUND_A_WORD = NOISE | {Role.READ, Role.CORRECTION, Role.AND}
_AROUND_A_PHRASE = _AROUND_A_WORD | EMPTY | {Role.QUESTION, Role.BUT, Role.HEDGE}
_OPENINGS = APPROVALS | {Role.YES, Role.NO, Role.UNKNOWN, Role.BUT}


class _Reach(StrEnum):
    """Keys under each command in the locale data, where they are explained."""

    ANYWHERE = auto()
    ASIDE = auto()
    ALONE = auto()
    WEAK = auto()


class _Call(NamedTuple):
    command: Command
    reach: _Reach
    start: int
    end: int


class Commands:
    """The commands that an utterance may hold. Those that are also options on offer are left out."""

    def __init__(self, words: Words, options: Sequence[Found] = ()) -> None:
        self._words = words
        calls = list(words.locale.grammar(_Phrases).calls_in(words.said))
        reaches = {at: one.end for one in options for at in range(one.start, one.end)} if calls else {}
        self._calls = [
            call for call in calls if reaches.get(call.start, 0) < call.end and _is_meant(call, words)
        ]

    def outright(self, *, could_be_answer: bool, any_words: bool = False) -> Command | None:
        """The command that counts whatever else the words might be."""
        calls = [call for call in self._calls if call.reach is not _Reach.WEAK or not could_be_answer]
        if calls and self._are_all_that_is_said(calls):
            return _foremost(calls)
        return None if any_words else _foremost([call for call in calls if call.reach is _Reach.ANYWHERE])

    def aside(self) -> Command | None:
        """The command that counts when the words hold no answer."""
        return _foremost([call for call in self._calls if call.reach is _Reach.ASIDE])

    def spans(self) -> list[tuple[int, int]]:
        """Tokens that no value may use, such as those of "one moment"."""
        return [(call.start, call.end) for call in self._calls if call.reach is _Reach.ASIDE]

    def _are_all_that_is_said(self, calls: list[_Call]) -> bool:
        requests = self._words.locale.grammar(_requests).scan(self._words.said)
        spans = [(call.start, call.end) for call in calls] + [(hit.start, hit.end) for hit in requests]
        roles, first = self._words.having_read(spans).roles, min(call.start for call in calls)
        # One word is easily meant otherwise: "my back" says where it hurts.
        is_slight = all(call.end - call.start == 1 and call.reach is not _Reach.ANYWHERE for call in calls)
        around = _AROUND_A_WORD if is_slight else _AROUND_A_PHRASE
        return set(roles[:first]) <= around | _OPENINGS and set(roles[first:]) <= around


def _foremost(calls: list[_Call]) -> Command | None:
    """The last of the plainest. "Hold on, what was that?" asks for a repeat, not a wait."""

    def weight(call: _Call) -> tuple[bool, bool, int, int]:
        return call.reach is _Reach.ANYWHERE, call.command is not Command.WAIT, call.end, -call.start

    return max(calls, key=weight).command if calls else None


def _is_meant(call: _Call, words: Words) -> bool:
    if words.is_inside_phrase(call.start, call.end) or words.role(call.end) is Role.NOT_AFTER:
        return False
    if words.role(call.start - 1) is Role.NO and call.command is Command.CHANGE:
        return False  # "no change"
    before = (words.role(call.start - step) for step in range(1, _NEGATION_REACH + 1))
    return next((role for role in before if role not in (Role.CARRIER, Role.TO)), None) is not Role.NOT


def _requests(locale: Locale) -> Lexicon[bool]:
    return lexicon_of({True: locale.data["requests"]})


class _Phrases:
    def __init__(self, locale: Locale) -> None:
        whole: dict[tuple[Command, _Reach], list[str]] = {}
        self.split: list[tuple[Lexicon[tuple[Command, _Reach]], Lexicon[bool]]] = []
        for reach in _Reach:
            for command in Command:
                phrases = [str(phrase) for phrase in locale.data["commands"].get(command, {}).get(reach, ())]
                whole[command, reach] = [phrase for phrase in phrases if _GAP not in phrase]
                whole[command, reach] += [command] if reach is _Reach.ALONE else []
                for head, tail in (phrase.split(_GAP, 1) for phrase in phrases if _GAP in phrase):
                    self.split.append((lexicon_of({(command, reach): [head]}), lexicon_of({True: [tail]})))
        self.whole = lexicon_of(whole)
        self.split_openers = {word for heads, _ in self.split for word in heads.first_words}

    def calls_in(self, said: Utterance) -> Iterator[_Call]:
        for hit in self.whole.scan(said):
            yield _Call(*hit.meaning, hit.start, hit.end)
        if self.split_openers.isdisjoint(said.words):
            return
        for heads, tails in self.split:
            for head in heads.scan(said):
                ends = (tails.at(said, head.end + gap) for gap in range(_WIDEST_GAP + 1))
                if tail := next(filter(None, ends), None):
                    yield _Call(*head.meaning, head.start, tail.end)
