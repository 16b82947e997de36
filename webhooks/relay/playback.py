"""What we have asked the relay to say, and how much of it the caller has heard. Queued is not heard."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from voiceform.dialogue.inputs import Cut
from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.dialogue.render.voice import spoken_lines
from voiceform.language import Locale
from webhooks.relay import frames

# Only where the relay does not report the end of its speech.
LETTERS_PER_SECOND = 11
SPARE_SECONDS = 5

_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[。\uff01\uff1f])")
_MUST_BE_HEARD = ("urgent", "note")
_CHECKS = ("summary", "read_back")  # heard out once their last sentence, "Is that right?", is reached
_FIRST_LETTERS = 16  # about a second of speech


@dataclass(frozen=True)
class Sentence:
    text: str
    language: str
    prompt: int
    line: int  # of its prompt
    start: int  # in letters, as all positions are: the relay's reports differ in spaces and marks
    end: int
    is_guide: bool  # it lists the options, after the question


class Playback:
    def __init__(self) -> None:
        self._reports = False  # whether the relay tells when it speaks
        self._is_stopped = False  # by the caller
        self._ended_at: float | None = None
        self._should_end_at = 0.0
        self._prompts: Sequence[Prompt] = ()
        self._protected = range(0)  # of the prompts
        self._sentences: list[Sentence] = []
        self._letters = ""
        self._start = self._played = 0

    # Speaking

    def load(self, prompts: Sequence[Prompt], locale: Locale, again: Collection[Cut] = ()) -> None:
        """What had to be heard, and is said `again` because it was cut off, cannot be talked over."""
        self._prompts, self._sentences = prompts, list(_sentences(prompts, locale))
        self._letters = "".join(_letters(each.text) for each in self._sentences)
        repeated = {replace(cut, played="") for cut in again if cut.line in _MUST_BE_HEARD}
        places = [at for at, each in enumerate(prompts) if Cut.of(each) in repeated]
        self._protected = range(max(places, default=-1) + 1)  # or cutting off a lead-in would drop it
        self._start, self._played, self._is_stopped, self._ended_at = 0, 0, True, None

    def play(self, now: float) -> list[str]:
        """The frames, one to a line, from the first sentence that has not been played to its end."""
        left = [each for each in self._sentences if each.end > self._played]
        self._start = self._played = left[0].start if left else len(self._letters)
        self._is_stopped, self._ended_at = False, None if left else now
        self._should_end_at = now + (len(self._letters) - self._start) / LETTERS_PER_SECOND
        lines = [list(line) for _, line in groupby(left, lambda each: (each.prompt, each.line))]
        return [
            frames.text(
                "".join(each.text for each in line),
                line[0].language,
                last=line is lines[-1],
                interruptible=line[0].prompt not in self._protected,
            )
            for line in lines
        ]

    # What the relay reports

    def on_speaking(self, is_on: bool, now: float) -> None:
        self._reports = True
        if is_on:
            self._is_stopped, self._ended_at = False, None
        else:
            self._ended_at = now

    def on_played(self, text: str) -> None:
        self._played = self._end_of(text, self._played) or self._played

    def on_interrupt(self, text: str) -> None:
        # After a resumption, the text may count from either beginning.
        end = self._end_of(text, self._start) or self._end_of(text, 0)
        if end or self._ended_at is None or self._played < len(self._letters):
            self._played, self._is_stopped = end or self._played, True

    # What follows from it

    @property
    def is_cut(self) -> bool:
        return self._is_stopped and self._played < len(self._letters)

    @property
    def is_unfinished(self) -> bool:
        return self._heard < len(self._letters)

    @property
    def has_ended(self) -> bool:
        return self._ended_at is not None and not self.is_cut

    @property
    def has_barely_begun(self) -> bool:
        """Too little has been played for anyone to be answering it."""
        own = self._own(len(self._prompts) - 1)
        half_the_question = (own[0].start + own[-1].end) / 2 if own else 0
        return self._heard < min(_FIRST_LETTERS, half_the_question)

    @property
    def quiet_from(self) -> float:
        if self._ended_at is not None:
            return self._ended_at
        return self._should_end_at + (SPARE_SECONDS if self._reports else 0)

    @property
    def options(self) -> tuple[str, ...]:
        """The words for the question's options, other than yes and no."""
        last = self._prompts[-1] if self._prompts else None
        return last.listening.hints if isinstance(last, AskOptions) and last.style != "yes_no" else ()

    @property
    def awaits_a_yes(self) -> bool:
        """Whether enough has been played for a yes to mean something."""
        at = len(self._prompts) - 1
        last = self._prompts[at] if self._prompts else None
        if not isinstance(last, AskOptions) or last.style != "yes_no":
            return False
        return self._is_heard(at) or (last.line not in _CHECKS and bool(self._played_of(at)))

    def unheard(self) -> tuple[Cut, ...]:
        prompts = enumerate(self._prompts)
        return tuple(Cut.of(each, self._played_of(at)) for at, each in prompts if not self._is_heard(at))

    @property
    def _heard(self) -> int:
        """With no report to the contrary, everything."""
        is_known_short = self._is_stopped or (self._reports and self._ended_at is None)
        return self._played if is_known_short else len(self._letters)

    def _end_of(self, text: str, start: int) -> int | None:
        """Its last few letters will do, since the relay may have reworded a number before them."""
        whole = _letters(text)
        for letters in (whole, whole[-_FIRST_LETTERS:]):
            if letters and (at := self._letters.find(letters, start)) >= 0:
                return at + len(letters)
        return None

    def _own(self, prompt: int) -> list[Sentence]:
        return [each for each in self._sentences if each.prompt == prompt and not each.is_guide]

    def _is_heard(self, at: int) -> bool:
        own = self._own(at)
        if not own or (at in self._protected and not self._is_stopped):  # it will be played to its end
            return True
        is_a_check = self._prompts[at].line in _CHECKS and own[-1].text.rstrip().endswith(("?", "\uff1f"))
        return self._heard >= (max(own[-1].start, own[0].start + 1) if is_a_check else own[-1].end)

    def _played_of(self, at: int) -> str:
        own, prompt = self._own(at), self._prompts[at]
        text, count = "".join(each.text for each in own), self._heard - own[0].start
        if count <= 0:
            return ""
        if isinstance(prompt, AskOptions) and prompt.secret:
            return "…"
        ends = [index + 1 for index, char in enumerate(text) if char.isalnum()]
        return text[: ends[:count][-1]]


def _sentences(prompts: Sequence[Prompt], locale: Locale) -> Iterator[Sentence]:
    start = 0
    for at, prompt in enumerate(prompts):
        for number, line in enumerate(spoken_lines([prompt], locale)):
            is_guide = number >= len(prompt.text.splitlines())
            for text in _sentences_of(frames.speakable(line.text).strip() + line.locale.space):
                end = start + len(_letters(text))
                yield Sentence(text, line.locale.voice_tag, at, number, start, end, is_guide)
                start = end


def _sentences_of(line: str) -> list[str]:
    """Marks with no letter, such as a closing bracket, stay with the sentence before."""
    sentences: list[str] = []
    for piece in _SENTENCE_END.split(line):
        if sentences and not (_letters(piece) and _letters(sentences[-1])):
            sentences[-1] += piece
        else:
            sentences.append(piece)
    return [each for each in sentences if _letters(each)]


def _letters(text: str) -> str:
    return "".join(char.lower()[0] for char in text if char.isalnum())
