"""A phone number, stored in E.164, which has no place for an extension."""

import re
import unicodedata
from random import Random
from typing import ClassVar, Literal

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, ValidationResult

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.phone_finder import EXTENSION, FEWEST_DIGITS, LONGEST, digits_alone, find_phones
from voiceform.fields.strings import Country, StringField, country_of
from voiceform.language import Utterance
from voiceform.language.shorthand import phrase_list
from voiceform.language.spelling.lead_ins import carried, names_topic
from voiceform.language.spelling.recite import recite
from voiceform.phone_numbers import country_of_number

_TYPED = re.compile(r"\+?[0-9]+")
_PUNCTUATION = re.compile(r"[\s()./\u2010-\u2015\u2212\u30fc\u202a-\u202e-]")
# Set aside for fiction, so tests and demonstrations use them, although no carrier would.
_FICTIONAL = re.compile(r"\+1(555[0-9]{7}|[2-9][0-9]{2}555[0-9]{4})|\+44(7700900|1632960)[0-9]{3}")


class PhoneField(StringField):
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "digits, with + and the country code if they were given"
    longest: ClassVar[int] = LONGEST

    type: Literal["phone"] = "phone"
    country: Country | None = None

    @classmethod
    def near(cls, number: str | None) -> "PhoneField":
        """Reads numbers as those of this one's country, where that is known."""
        return cls(name="phone", country=country_of_number(number))

    def hint(self, context: Context) -> str | None:
        locale = context.locale
        ending = "" if context.aloud else "_typed"
        own = locale.say(f"phone_own_number{ending}") if self._own(context) else None
        return locale.sentences(locale.say(f"phone_hint{ending}"), own)

    def other_way(self, context: Context) -> str | None:
        return context.locale.say("digits_by_keys") if context.aloud else None

    def listening(self, context: Context) -> Listening:
        own = context.locale.data["spelling"]["own_number"][0]
        return Listening(("$FULLPHONENUM", "$OOV_CLASS_DIGIT_SEQUENCE", own), pause=3, timeout=8)

    def html_input(self, context: Context) -> HtmlInput:
        return HtmlInput("tel", {"autocomplete": "tel", "inputmode": "tel"})

    def find(self, said: Utterance, context: Context) -> list[Found]:
        found = find_phones(said, context.locale, lambda digits: self._e164(digits, context))
        if own := self._own(context):
            for hit in phrase_list(context.locale, "spelling", "own_number").scan(said):
                # "Use this number: 202 555 0123" means the one that follows.
                if not (found and found[-1].start <= hit.end + 1 and found[-1].end > hit.end):
                    start, end, _ = carried(said, context.locale, "phone", hit.start, hit.end)
                    found.append(Found(own, start, end, marked=True))
                    break
        return sorted(found, key=lambda one: one.start)

    def sought(self, said: Utterance, context: Context) -> list[Found]:
        return self.find(said, context)

    def is_partial(self, said: Utterance, context: Context) -> bool:
        begun = digits_alone(said, context.locale)
        if not begun or any(self._e164(str(found.value), context) for found in self.find(said, context)):
            return False
        country = country_of(self.country, context)
        if not (number := _number(begun, country)):
            return len(begun) < FEWEST_DIGITS
        # Lengths vary in most countries, so the measure is a usual number.
        region = phonenumbers.region_code_for_country_code(number.country_code or 0)
        usual = phonenumbers.example_number_for_type(region, phonenumbers.PhoneNumberType.MOBILE)
        return usual is not None and len(str(number.national_number)) < len(str(usual.national_number))

    def may_be_marked(self, said: Utterance, context: Context) -> bool:
        locale = context.locale
        is_own = bool(phrase_list(locale, "spelling", "own_number").scan(said))
        return is_own or "+" in said.words or names_topic(said, locale, "phone")

    def from_keys(self, keys: str, context: Context) -> Found | None:
        if not keys.isdecimal():
            return self._with_extension(keys, context)
        if number := self._e164(keys, context):
            return Found(number)
        abroad = self._e164("+" + keys, context) if len(keys) > 10 else None  # a keypad has no plus
        return Found(abroad or keys, sure=not abroad)

    def parse(self, text: str, context: Context) -> Value | None:
        digits = _PUNCTUATION.sub("", unicodedata.normalize("NFKC", text))
        if _TYPED.fullmatch(digits):
            return self._e164(digits, context) or digits
        found = self._with_extension(text, context)
        return found.value if found else None

    def written(self, value: Value, context: Context) -> str:
        if not (number := _number(str(value), None)):
            return str(value)
        home = phonenumbers.country_code_for_region(country_of(self.country, context))
        style = PhoneNumberFormat.NATIONAL if number.country_code == home else PhoneNumberFormat.INTERNATIONAL
        return phonenumbers.format_number(number, style)

    def spoken(self, value: Value, context: Context) -> str:
        return recite(_PUNCTUATION.sub(" ", self.written(value, context)), context.locale)

    def spelled(self, value: Value, context: Context) -> str:
        return recite(_PUNCTUATION.sub(" ", self.written(value, context)), context.locale, slowly=True)

    def sample(self, random: Random, context: Context) -> Value:
        if country_of(self.country, context) == "GB":
            return f"+442079460{random.randrange(1000):03}"
        return f"+1{random.choice((202, 212, 312, 415, 617))}55501{random.randrange(100):02}"

    def to_keys(self, value: Value, context: Context) -> str | None:
        if not (number := _number(str(value), None)):
            return None
        dialled = phonenumbers.format_out_of_country_calling_number(number, country_of(self.country, context))
        return "".join(filter(str.isdigit, dialled))

    def _flaw(self, text: str, context: Context) -> str | None:
        if self._e164(text, context) == text:
            return None
        if EXTENSION in text:
            return context.locale.say("phone_extension")
        number = _number(text, country_of(self.country, context))
        is_long = number and phonenumbers.is_possible_number_with_reason(number) == ValidationResult.TOO_LONG
        return context.locale.say("phone_too_long" if is_long else "phone_invalid")

    def _with_extension(self, text: str, context: Context) -> Found | None:
        found = self.find(Utterance(text), context)
        return next((Found(one.value) for one in found if EXTENSION in str(one.value)), None)

    def _own(self, context: Context) -> str | None:
        return self._e164(context.own_number or "", context)

    def _e164(self, digits: str, context: Context) -> str | None:
        """None unless such a number could be in use."""
        if not (number := _number(digits, country_of(self.country, context))):
            return None
        text = phonenumbers.format_number(number, PhoneNumberFormat.E164)
        return text if _FICTIONAL.fullmatch(text) or phonenumbers.is_valid_number(number) else None


def _number(digits: str, country: str | None) -> PhoneNumber | None:
    # The library would turn letters into the digits of their keys.
    if not _TYPED.fullmatch(digits):
        return None
    try:
        return phonenumbers.parse(digits, country)
    except phonenumbers.NumberParseException:
        return None
