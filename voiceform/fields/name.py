"""A person's name."""

from random import Random
from typing import ClassVar, Literal

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.strings import StringField
from voiceform.language import Lexicon, Locale, Utterance
from voiceform.language.names.find import PersonName, corrected, find_names
from voiceform.language.names.words import NAMING, NameRole, announces_a_name, name_words
from voiceform.language.spelling.lead_ins import carried
from voiceform.language.spelling.recite import alphabet_words, spell
from voiceform.language.spelling.sounds import Kind, hear, is_unspaced

_AUTOCOMPLETE = {"full": "name", "given": "given-name", "family": "family-name"}


class NameField(StringField):
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "the name alone, as it would be written"
    longest: ClassVar[int] = 100

    type: Literal["name"] = "name"

    def hint(self, context: Context) -> str | None:
        return context.locale.say("name_hint_full" if self._asks_for(context) == "full" else "name_hint")

    def other_way(self, context: Context) -> str | None:
        return context.locale.say("name_by_spelling" if context.aloud else "name_by_carrier")

    def listening(self, context: Context) -> Listening:
        return Listening(("$OOV_CLASS_ALPHA_SEQUENCE", *alphabet_words(context.locale)), pause=2)

    def html_input(self, context: Context) -> HtmlInput:
        autocomplete = _AUTOCOMPLETE[self._asks_for(context) or "full"]
        attributes = {"autocomplete": autocomplete, "autocapitalize": "words", "spellcheck": "false"}
        return HtmlInput("text", attributes | {"maxlength": str(self.longest)})

    def find(self, said: Utterance, context: Context) -> list[Found]:
        names = find_names(said, context.locale, aloud=context.aloud)
        heard = [name for name in names if not (context.aloud and self._is_misheard(name, said, context))]
        if any(name.spelled for name in names if name not in heard):
            heard = [name for name in heard if name.marked]  # the rest are scraps of that spelling
        return [_found(name.parts, name, said, context) for name in heard]

    def may_be_marked(self, said: Utterance, context: Context) -> bool:
        return announces_a_name(said, context.locale)

    def is_partial(self, said: Utterance, context: Context) -> bool:
        words = [word for word in name_words(said, context.locale) if word.role is not NameRole.FULL_STOP]
        is_announced = bool(words) and words[-1].role in NAMING and words[-1].end - words[-1].start > 2
        return (
            is_announced and "?" not in said.words and all(one.role is NameRole.ASIDE for one in words[:-1])
        )

    def amend(self, held: Value, said: Utterance, context: Context) -> Found | None:
        parts = tuple(str(held).split())
        names = find_names(said, context.locale, aloud=context.aloud)
        for name in reversed(names):
            # In "Shayne, not Shane", the word that changes nothing is no correction.
            if (new := corrected(parts, name, context.locale)) and (new != parts or name.spelled):
                return _found(new, name, said, context)
        if len(names) == 1 and len(names[0].parts) < len(parts):
            # It resembles no part of the held name, but may be meant to replace just one.
            return _found(names[0].parts, names[0]._replace(sure=False), said, context)
        return None

    def spelled(self, value: Value, context: Context) -> str:
        name = str(value)
        if any(character > "\u30ff" and is_unspaced(character) for character in name):
            return name  # kanji have no spelling
        # The name is said first, so its letters need no examples.
        comma = context.locale.data["spelling"]["comma"]
        letters = comma.join(spell(character, context.locale) for character in name.replace(".", ""))
        return context.locale.say("name_spelled", name=name, letters=letters)

    def sample(self, random: Random, context: Context) -> Value:
        names = context.locale.data["names"]
        given, family = random.choice(names["samples"]["given"]), random.choice(names["samples"]["family"])
        whole = f"{family} {given}" if names["family_first"] else f"{given} {family}"
        return str({"given": given, "family": family}.get(self._asks_for(context) or "", whole))

    def _flaw(self, text: str, context: Context) -> str | None:
        return None if any(map(str.isalpha, text)) else context.locale.say("name_invalid")

    def _asks_for(self, context: Context) -> str | None:
        """Whether the owner's words ask for the "full" name, or only the "given" or the "family" one."""
        locale = context.locale
        asked = Utterance(f"{self.title(locale)}. {self.own_question(locale)}")
        parts = {hit.meaning for hit in locale.grammar(_parts_of_a_name).scan(asked)}
        return "full" if len(parts) > 1 else next(iter(parts), None)

    def _is_misheard(self, name: PersonName, said: Utterance, context: Context) -> bool:
        """Whether a recogniser has plainly lost some of it. "My name is" always gets through."""
        is_alone = name.start == 0 and name.end >= len(said) - 1
        is_one_word = (
            is_alone and len(name.parts) == 1 and not (name.spelled or is_unspaced(name.parts[0][0]))
        )
        if name.spelled and name.cue not in NAMING and _leaves_letters_out(name, said, context.locale):
            return True
        has_cue = name.cue and not (name.spelled and name.cue is NameRole.POSSIBLE)  # "I am" may be I, M
        if has_cue or not (name.garbled or is_one_word):
            return False
        return (name.garbled and not name.spelled) or self._asks_for(context) == "full"


def _leaves_letters_out(name: PersonName, said: Utterance, locale: Locale) -> bool:
    """Whether a spelling goes on past the name, beyond a word that the recogniser made of some letters."""
    outside = [one for one in hear(said, locale) if one.end <= name.start or one.start >= name.end]
    runs_on = said.touches(name.end) and said.words[name.end].isdigit()
    return runs_on or any(one.kind is Kind.LETTER for one in outside)


def _found(parts: tuple[str, ...], name: PersonName, said: Utterance, context: Context) -> Found:
    start, end, _ = carried(said, context.locale, "name", name.start, name.end)
    return Found(" ".join(parts), start, end, name.sure, name.marked)


def _parts_of_a_name(locale: Locale) -> Lexicon[str]:
    return Lexicon({part: locale.data["names"][part] for part in _AUTOCOMPLETE})
