"""What we have asked the relay to say, and how much of it the caller has heard. Queued is not heard."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from voiceform.dialogue.inputs import Cut
from voiceform.dialogue.render.prompts import AskOptions, Prompt, Tell
from voiceform.dialogue.render.voice import spoken_lines
from voiceform.language import Locale
from webhooks.relay import frames

# Only where the relay does not report the end of its speech.
LETTERS_PER_SECOND = 11
SPARE_SECONDS = 5

_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[。!?])(?![ -~])|(?<=[\uff01\uff1f])")
_MUST_BE_HEARD = ("urgent", "note")
_CHECKS = ("summary", "read_back")  # heard out once their last sentence, "Is that right?", is reached


@dataclass(frozen=True)
class Sentence:
    text: str
    language: str
    prompt: int
    start: int  # in letters, as all positions are: the relay's reports differ in spaces and marks
    end: int
    is_guide: bool  # it lists the options, after the question


class Playback:
    def __init__(self) -> None:
        self.cut_after: float | None = None  # seconds of speech, if the caller has stopped it
        self.ended_at: float | None = None  # if the relay has said so
        self.should_end_at = 0.0
        self._reports = False  # whether the relay tells when it speaks
        self._prompts: Sequence[Prompt] = ()
        self._protected: set[int] = set()
        self._sentences: list[Sentence] = []
        self._letters = ""
        self._start = self._played = 0

    def say(
        self, prompts: Sequence[Prompt], locale: Locale, now: float, again: Collection[Cut] = ()
    ) -> list[str]:
        """What had to be heard, and is said `again` because it was cut off, cannot be talked over."""
        self.load(prompts, locale)
        repeated = {(cut.line, cut.note) for cut in again if cut.line in _MUST_BE_HEARD}
        self._protected = {at for at, each in enumerate(prompts) if (each.line, _note(each)) in repeated}
        return self._send(self._sentences, now)

    def load(self, prompts: Sequence[Prompt], locale: Locale) -> None:
        """Take these as the latest prompts, with none of them played."""
        self._prompts, self._sentences = prompts, list(_sentences(prompts, locale))
        self._letters = "".join(_letters(each.text) for each in self._sentences)
        self._protected, self._start, self._played, self.cut_after, self.ended_at = set(), 0, 0, 0, None

    def resume(self, now: float) -> list[str]:
        """Go on from the start of the sentence that was cut off."""
        return self._send([each for each in self._sentences if each.end > self._played], now)

    def on_speaking(self, is_on: bool, now: float) -> None:
        self._reports = True
        if is_on:
            self.cut_after = self.ended_at = None
        else:
            self.ended_at = now

    def on_played(self, text: str) -> None:
        if (at := self._letters.find(heard := _letters(text), self._played)) >= 0:
            self._played = at + len(heard)

    def on_interrupt(self, text: str, seconds: float) -> None:
        heard = _letters(text)
        at = self._letters.find(heard, self._start)
        if at < 0:  # it may count from before a resumption
            at = 0 if self._letters.startswith(heard) else -1
        if heard and at >= 0:
            self._played = at + len(heard)
        elif self.ended_at is not None and self._played >= len(self._letters):
            return
        self.cut_after = seconds

    @property
    def is_cut(self) -> bool:
        return self.cut_after is not None and self._played < len(self._letters)

    @property
    def is_unfinished(self) -> bool:
        return self._heard < len(self._letters)

    @property
    def quiet_from(self) -> float:
        if self.ended_at is not None:
            return self.ended_at
        return self.should_end_at + (SPARE_SECONDS if self._reports else 0)

    @property
    def question_heard(self) -> float:
        """The share of the last prompt's own words that was played."""
        own = self._own(len(self._prompts) - 1)
        if not own or own[-1].end == own[0].start:
            return 0.0 if self.is_unfinished else 1.0
        return min(1, max(0, self._heard - own[0].start) / (own[-1].end - own[0].start))

    @property
    def options(self) -> tuple[str, ...]:
        """The words for the question's options, other than yes and no."""
        last = self._prompts[-1] if self._prompts else None
        return last.listening.hints if isinstance(last, AskOptions) and last.style != "yes_no" else ()

    @property
    def awaits_a_yes(self) -> bool:
        """Whether enough has been played for a yes to mean something."""
        last = self._prompts[-1] if self._prompts else None
        if not isinstance(last, AskOptions) or last.style != "yes_no":
            return False
        return self._is_heard(len(self._prompts) - 1) if last.line in _CHECKS else self.question_heard > 0

    def unheard(self) -> tuple[Cut, ...]:
        return tuple(
            Cut(prompt.line, self._played_of(at), _note(prompt))
            for at, prompt in enumerate(self._prompts)
            if not self._is_heard(at)
        )

    @property
    def _heard(self) -> int:
        """With no report to the contrary, everything."""
        is_known_short = self.cut_after is not None or (self._reports and self.ended_at is None)
        return self._played if is_known_short else len(self._letters)

    def _own(self, prompt: int) -> list[Sentence]:
        return [each for each in self._sentences if each.prompt == prompt and not each.is_guide]

    def _is_heard(self, at: int) -> bool:
        own = self._own(at)
        if not own or (at in self._protected and self.cut_after is None):  # it will be played to its end
            return True
        is_a_check = self._prompts[at].line in _CHECKS and own[-1].text.rstrip().endswith(("?", "\uff1f"))
        return self._heard >= (own[-1].start if is_a_check else own[-1].end)

    def _played_of(self, at: int) -> str:
        own, prompt = self._own(at), self._prompts[at]
        text, left = "".join(each.text for each in own), self._heard - own[0].start
        if left <= 0:
            return ""
        if isinstance(prompt, AskOptions) and prompt.secret:
            return "…"
        ends = [index + 1 for index, char in enumerate(text) if char.isalnum()]
        return text[: ends[min(left, len(ends)) - 1]]

    def _send(self, sentences: list[Sentence], now: float) -> list[str]:
        self._start = self._played = sentences[0].start if sentences else len(self._letters)
        self.cut_after, self.ended_at = None, None if sentences else now
        self.should_end_at = now + (len(self._letters) - self._start) / LETTERS_PER_SECOND
        return [
            frames.text(
                each.text,
                each.language,
                last=each is sentences[-1],
                interruptible=each.prompt not in self._protected,
                preemptible=not self._protected,
            )
            for each in sentences
        ]


def say_in_full(prompts: Sequence[Prompt], locale: Locale) -> list[str]:
    """Frames that whatever is sent next will wait for."""
    sentences = list(_sentences(prompts, locale))
    return [
        frames.text(
            each.text, each.language, last=each is sentences[-1], interruptible=True, preemptible=False
        )
        for each in sentences
    ]


def _sentences(prompts: Sequence[Prompt], locale: Locale) -> Iterator[Sentence]:
    start = 0
    for at, prompt in enumerate(prompts):
        for number, line in enumerate(spoken_lines([prompt], locale)):
            is_guide = number >= len(prompt.text.splitlines())
            for text in _SENTENCE_END.split(frames.speakable(line.text).strip() + line.locale.space):
                if size := len(_letters(text)):
                    yield Sentence(text, line.locale.tag, at, start, start + size, is_guide)
                    start += size


def _letters(text: str) -> str:
    return "".join(char.lower()[0] for char in text if char.isalnum())


def _note(prompt: Prompt) -> str | None:
    return prompt.note if isinstance(prompt, Tell) else None
