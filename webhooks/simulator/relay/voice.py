"""The relay's voice: it speaks what is queued a word at a time, and reports it in clauses of its own."""

import re
from collections import deque
from dataclasses import dataclass

WORD_SECONDS = 0.35  # about 170 words a minute
START_SECONDS = 0.3  # from the first token to the first sound

# Japanese has no spaces, so three of its characters count as a word.
_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"\s*(?:[{_UNSPACED}]{{1,3}}[、。？！]*|[^\s{_UNSPACED}]+)\s*")
_CLAUSE_END = re.compile(r"[,.;:?!、。？！]\s*$")
_SHORTEST_CLAUSE, _LONGEST_CLAUSE = 3, 7  # words

Event = tuple[str, str]  # an `info` frame's name and value


def spoken_words(text: str) -> list[str]:
    """Each with its spaces, so that they join up to the text."""
    return _WORD.findall(text)


@dataclass(frozen=True)
class QueuedWord:
    text: str
    interruptible: bool
    preemptible: bool


class RelayVoice:
    def __init__(self, pace: float) -> None:
        """Speech takes `pace` times as long as a person's."""
        self.due: float | None = None  # when it begins, or the next word is out
        self.is_speaking = False
        self.began = 0.0
        self.played: list[str] = []  # since it began
        self._pace = pace
        self._queue: deque[QueuedWord] = deque()
        self._reported = 0

    @property
    def next_word(self) -> QueuedWord | None:
        return self._queue[0] if self._queue else None

    def queue(self, text: str, now: float, *, interruptible: bool, preemptible: bool) -> None:
        self._queue.extend(QueuedWord(word, interruptible, preemptible) for word in spoken_words(text))
        if self._queue and self.due is None:
            self.due, self.played, self._reported = now + START_SECONDS * self._pace, [], 0

    def preempt(self) -> None:
        self._queue = deque(word for word in self._queue if not word.preemptible)

    def step(self, now: float) -> list[Event]:
        """Call this once `due` has come."""
        events: list[Event] = []
        if not self.is_speaking:
            self.is_speaking, self.began = True, now
            events.append(("agentSpeaking", "on"))
        elif self._queue:
            self.played.append(self._queue.popleft().text)
        clause = self.played[self._reported :]
        is_whole = len(clause) >= _SHORTEST_CLAUSE and _CLAUSE_END.search(clause[-1])
        if clause and (is_whole or len(clause) >= _LONGEST_CLAUSE or not self._queue):
            self._reported = len(self.played)
            events.append(("tokensPlayed", "".join(clause).strip()))
        self.due = now + WORD_SECONDS * self._pace
        return events if self._queue else events + self.stop()[1]

    def stop(self) -> tuple[str, list[Event]]:
        """Gives the words that will never be heard. Half a clause is not reported."""
        unheard = "".join(word.text for word in self._queue).strip()
        events = [("agentSpeaking", "off")] if self.is_speaking else []
        self._queue.clear()
        self.due, self.is_speaking = None, False
        return unheard, events
