"""What a full phone number, with its + and calling code, says about itself."""

from functools import lru_cache

import phonenumbers
from phonenumbers import PhoneNumberType

_NO_TEXTS = (PhoneNumberType.FIXED_LINE, PhoneNumberType.PREMIUM_RATE, PhoneNumberType.SHARED_COST)


@lru_cache(maxsize=4096)
def country_of_number(number: str | None) -> str | None:
    """Such as GB. An unassigned or fictional number counts for its calling code's main country."""
    parsed = _parsed(number)
    if parsed is None:
        return None
    main = phonenumbers.region_code_for_country_code(parsed.country_code or 0)
    country = phonenumbers.region_code_for_number(parsed) or main
    return country if country in phonenumbers.SUPPORTED_REGIONS else None


@lru_cache(maxsize=4096)
def takes_no_texts(number: str) -> bool:
    parsed = _parsed(number)
    return parsed is not None and phonenumbers.number_type(parsed) in _NO_TEXTS


@lru_cache(maxsize=4096)
def charges_a_premium(number: str) -> bool:
    parsed = _parsed(number)
    return parsed is not None and phonenumbers.number_type(parsed) == PhoneNumberType.PREMIUM_RATE


def _parsed(number: str | None) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(number) if number and number.startswith("+") else None
    except phonenumbers.NumberParseException:
        return None
