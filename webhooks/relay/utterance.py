"""What the caller is saying: its partial and final transcripts, and when to give up on the rest."""

from dataclasses import dataclass

from voiceform.dialogue.inputs import Cut
from voiceform.dialogue.pace import bare_words, joined
from voiceform.runtime.streamed_call import Follows

NOISE_SECONDS = 1.5  # after a sound, for any words to come
STALL_SECONDS = 4.0  # after a partial, for its final to come
LONGEST_SOUND_SECONDS = 20.0  # with no transcript

# The Reviewer is started when the caller pauses. Where the relay is slow to tell of that, it is also
# started on the first few partials that stand for a moment, which wastes more calls.
LATE_SECONDS = 0.25  # from the last partial to the report that the sound has stopped
MOMENT_SECONDS = 0.15
PAUSE_SECONDS = 0.6  # or less, once it is longer than any between the words so far
FINAL_SECONDS = 0.05  # after the sound stops: a final that comes this soon leaves nothing to gain
EAGER_GUESSES = 3
MAX_GUESSES = 5


@dataclass
class OpenUtterance:
    follows: Follows  # whether it goes on from the words that were last answered
    space: str
    is_eager: bool = True
    due: float = 0  # when it is over, unless more comes
    guess_due: float | None = None
    guesses: int = 0
    finals: str = ""
    is_new: bool = False  # it has a final that the dialogue has not seen
    is_going_on: bool = False  # the caller has made a sound since the last final
    unheard: tuple[Cut, ...] = ()  # when its last final came
    _partial: str = ""
    _partial_at: float | None = None
    _longest_gap: float = 0
    _guessed: str = ""
    _has_begun_again: bool = False

    @property
    def words(self) -> str:
        return joined(self.finals, self._partial, self.space)

    def on_sound(self, is_on: bool, now: float) -> None:
        if is_on:
            self.due, self.is_going_on, self._has_begun_again = now + LONGEST_SOUND_SECONDS, True, True
        elif self.is_going_on:
            self.due = now + (STALL_SECONDS if self._partial else NOISE_SECONDS)
            self._plan_guess(now + FINAL_SECONDS)

    def on_partial(self, words: str, now: float) -> None:
        self.due, self.is_going_on = now + STALL_SECONDS, True
        if words != self._partial:
            self._partial = words
            self._longest_gap = max(self._longest_gap, now - (self._partial_at or now))
            self._partial_at = now
            pause = min(PAUSE_SECONDS, MOMENT_SECONDS + (self._longest_gap or PAUSE_SECONDS))
            is_eager = self.is_eager and self.guesses < EAGER_GUESSES
            self._plan_guess(now + (MOMENT_SECONDS if is_eager else pause))

    def on_final(self, words: str, now: float) -> None:
        if self._has_begun_again and words and bare_words(words) == bare_words(self.finals):
            words = self.space.join((words, words))  # "five five five" was said twice, and not sent twice
        self.finals, self._partial, self._has_begun_again = joined(self.finals, words, self.space), "", False
        self.is_new, self.is_going_on = bool(self.finals), False
        self.due, self.guess_due = now + NOISE_SECONDS, None

    def is_late_to_stop(self, now: float) -> bool:
        return self._partial_at is not None and now - self._partial_at > LATE_SECONDS

    def hold(self, until: float) -> None:
        if not self.is_going_on:
            self.due = until

    def guess(self) -> str:
        self._guessed, self.guess_due = self.words, None
        return self._guessed

    def without(self, answered: str) -> "OpenUtterance | None":
        """What has come since these finals were handed over, which goes on from them."""
        if not (self.is_new or self.is_going_on):
            return None
        self.finals, self.follows = self.finals.removeprefix(answered.rstrip(".。")).lstrip(" .。"), "surely"
        self.is_new = bool(self.finals)
        return self if self.is_new or self.is_going_on else None

    def _plan_guess(self, at: float) -> None:
        is_worth_it = self._partial and self.words != self._guessed and self.guesses < MAX_GUESSES
        self.guess_due = at if is_worth_it else None
