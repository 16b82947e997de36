"""A string of letters and digits, such as an order number."""

import re
import unicodedata
from collections.abc import Iterator
from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.pattern import Matcher, takes_letters
from voiceform.fields.strings import SizedField
from voiceform.locales import Utterance
from voiceform.locales.carriers import carried, core
from voiceform.locales.reciting import alphabet_words, recite
from voiceform.locales.sounds import FAR_FETCHED, PLAUSIBLE, Kind, Sound, hear
from voiceform.locales.spelling import Spelt, readings, runs

_WRITTEN = re.compile(r"[A-Za-z0-9]+(?:[-/._][A-Za-z0-9]+)*")


class CodeField(SizedField):
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "letters and digits, with no spaces between them"
    longest: ClassVar[int] = 64

    type: Literal["code"] = "code"

    def hint(self, context: Context) -> str | None:
        return context.locale.say("code_hint" if context.aloud else "code_hint_typed")

    def other_way(self, context: Context) -> str | None:
        if not context.aloud:
            return None
        if self._is_numeric():
            return context.locale.say("digits_by_keys")
        keys = None if self.pattern else context.locale.say("code_by_keys")
        return context.locale.sentences(context.locale.say("spell_with_words"), keys)

    def listening(self, context: Context) -> Listening:
        if self._is_numeric():
            return Listening(("$OOV_CLASS_DIGIT_SEQUENCE",), pause=3, timeout=10)
        hints = ("$OOV_CLASS_ALPHANUMERIC_SEQUENCE", *alphabet_words(context.locale))
        return Listening(hints, pause=3, timeout=10)

    def html_input(self, context: Context) -> HtmlInput:
        keyboard = {"inputmode": "numeric"} if self._is_numeric() else {"autocapitalize": "characters"}
        plain = {"autocomplete": "off", "spellcheck": "false"}
        return HtmlInput("text", plain | keyboard | self._length_attributes())

    def find(self, said: Utterance, context: Context) -> list[Found]:
        if written := self._written_whole(said, context):
            return [written]
        return list(self._spelled_out(said, context))

    def from_keys(self, keys: str, context: Context) -> Found | None:
        return Found(self._fitted(keys)) if keys.isdecimal() else None

    def parse(self, text: str, context: Context) -> Value | None:
        typed = " ".join(unicodedata.normalize("NFKC", text).split())
        return self._fitted(typed) or None

    def spoken(self, value: Value, context: Context) -> str:
        return recite(str(value), context.locale)

    def spelled(self, value: Value, context: Context) -> str:
        return recite(str(value), context.locale, slowly=True)

    def sample(self, random: Random, context: Context) -> Value:
        shortest, longest = self.lengths
        fitting = Matcher(self.pattern).sample(random, shortest, longest) if self.pattern else None
        return fitting or "".join(random.choices("0123456789", k=max(shortest, min(longest, 6))))

    def to_keys(self, value: Value, context: Context) -> str | None:
        keys = "".join(filter(str.isdecimal, str(value)))
        return keys if keys and self._fitted(keys) == value else None

    def _is_numeric(self) -> bool:
        return self.pattern is not None and not takes_letters(self.pattern)

    def _fitted(self, text: str) -> str:
        """The text with the case and separators that the pattern wants, if that is all it lacks."""
        if not self.pattern or len(text) > self.longest or (matcher := Matcher(self.pattern)).matches(text):
            return text
        fitted = matcher.extend("", re.sub(r"[-/. ]", "", text))
        return fitted if fitted and matcher.matches(fitted) else text

    def _written_whole(self, said: Utterance, context: Context) -> Found | None:
        """An answer that is one written code, such as "AB-1234", is taken as it stands."""
        start, end, marked = core(said, context.locale, "code")
        text = said.slice(start, end)
        fits = self.pattern and not context.aloud and Matcher(self.pattern).matches(text)
        sounds = [sound for sound in hear(said, context.locale) if start <= sound.start < end]
        if not (fits or _WRITTEN.fullmatch(text)) or not sounds:
            return None
        if not any(map(str.isdigit, text)):
            if sounds[0].kind not in (Kind.WORD, Kind.CLUMP) or len(sounds) > 1:
                return None
        elif context.aloud and not any(map(str.isalpha, text)):
            return None  # the recogniser made up any hyphens
        value = self._fitted(text.upper() if context.aloud else text)
        sure = bool(fits) or text.isupper() or any(map(str.isdigit, text))
        return Found(value, 0, len(said), sure, marked)

    def _spelled_out(self, said: Utterance, context: Context) -> Iterator[Found]:
        matcher = Matcher(self.pattern) if self.pattern else None
        for run in runs(hear(said, context.locale), lambda sound: bool(sound.options)):
            if not _is_evident(run):
                continue
            fitting = readings(said, run, matcher.extend) if matcher else []
            best = next((one for one in fitting if self._fits(one, matcher)), None)
            if best := best or self._as_heard(said, run):
                start, end, marked = carried(said, context.locale, "code", best.start, best.end)
                heard = [sound for sound in run if sound.kind is not Kind.PAUSE]
                is_whole = (best.start, best.end) == (heard[0].start, heard[-1].end) or best in fitting
                yield Found(best.text, start, end, is_whole and not best.guessed, marked)

    def _fits(self, one: Spelt, matcher: Matcher | None) -> bool:
        shortest, longest = self.lengths
        return shortest <= len(one.text) <= longest and (not matcher or matcher.matches(one.text))

    def _as_heard(self, said: Utterance, run: list[Sound]) -> Spelt | None:
        """With no shape to go by, a doubtful word at either end is more likely just a word."""

        def extend(text: str, characters: str) -> str | None:
            is_too_long = len(text) > 2 * self.longest
            return None if is_too_long or characters in ("@", "+", "'") else text + characters.strip()

        if run[0].kind is Kind.WORD and run[0].start == 0:  # but "summer twenty" is SUMMER20
            run = [run[0]._replace(options={said.words[0].upper(): 0}, kind=Kind.LETTER), *run[1:]]
        heard = readings(said, _with_zeros(said, run), extend, trim=PLAUSIBLE / 2)
        near = [one for one in heard if one.doubt < heard[0].doubt + FAR_FETCHED and not one.guessed]
        return next((one for one in near if self._fits(one, None)), heard[0] if heard else None)


def _is_evident(run: list[Sound]) -> bool:
    """A lone letter or a short word is too little to be a code."""
    clear = [sound for sound in run if sound.letters and sound.options[sound.letters] == 0]
    return any(sound.kind is Kind.DIGITS for sound in run) or sum(len(sound.letters) for sound in clear) > 1


def _with_zeros(said: Utterance, run: list[Sound]) -> list[Sound]:
    """Settles "oh": zero beside a digit, and otherwise the letter. A capital O is the letter."""
    heard = [sound for sound in run if sound.kind is not Kind.PAUSE]
    zeros = {
        sound.start
        for index, sound in enumerate(heard)
        if any(one.kind is Kind.DIGITS for one in heard[max(index - 1, 0) : index + 2])
        and said.slice(sound.start, sound.end) != "O"
    }
    has_letters = any(sound.firm and not any(map(str.isdigit, sound.options)) for sound in run)
    settled = []
    for sound in run:
        if {text[:1] for text in sound.options} >= {"O", "0"}:
            is_capital = said.slice(sound.start, sound.end) == "O"
            unwanted = "O" if sound.start in zeros or not (has_letters or is_capital) else "0"
            sound = sound._replace(options={t: d for t, d in sound.options.items() if t[:1] != unwanted})
        settled.append(sound)
    return settled
