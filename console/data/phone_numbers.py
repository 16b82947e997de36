"""Phone numbers as an owner types them."""

import re
import unicodedata

import phonenumbers

from voiceform.errors import VoiceformError
from voiceform.phone_numbers import country_of_number

_MARKS = re.compile(r"^tel:|[\s()./\u2010-\u2015\u2212\u30fc\u200b-\u200f\u202a-\u202e-]", re.IGNORECASE)


def e164(typed: str, country: str | None = None) -> str | None:
    """None unless it has a number's length. Without a `country`, it has to begin with a + or 00."""
    digits = _MARKS.sub("", unicodedata.normalize("NFKC", typed).strip())
    if country is None:
        digits = re.sub("^00", "+", digits)
    if not re.fullmatch(r"\+?[0-9]{5,20}", digits):  # the library would turn letters into digits
        return None
    try:
        number = phonenumbers.parse(digits, country)
    except phonenumbers.NumberParseException:
        return None
    is_whole = (
        phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    )
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if is_whole else None


def full_number(typed: str) -> str:
    if number := e164(typed) or e164(f"+{typed}"):
        return number
    raise VoiceformError(f'"{typed}" is not a full phone number. Give + and the country code: +12025550100.')


def country_for(given: str | None, sender: str) -> str:
    """The country of a list's numbers that have no +: as given, or else our own number's."""
    country = (given or country_of_number(sender) or "").upper().replace("UK", "GB")
    if country not in phonenumbers.SUPPORTED_REGIONS:
        raise VoiceformError(f'"{country}" is not a country\'s code. Give --country one such as US or GB.')
    return country
