"""Where an owner can be reached: phone numbers, e-mail addresses and URLs, as settings hold them."""

import re
from typing import Annotated
from urllib.parse import urlsplit

import phonenumbers
from email_validator import EmailNotValidError, validate_email
from pydantic import AfterValidator


def full_phone_number(text: str) -> str:
    # phonenumbers would turn letters into digits.
    if re.fullmatch(r"\+[\d\s().-]{5,25}", text) and phonenumbers.is_possible_number_string(text, "ZZ"):
        return phonenumbers.format_number(phonenumbers.parse(text), phonenumbers.PhoneNumberFormat.E164)
    raise ValueError(f'"{text}" is not a full phone number. Give + and the country code: +12025550199.')


def _email_address(text: str) -> str:
    try:
        return validate_email(text, check_deliverability=False, test_environment=True).normalized
    except EmailNotValidError as error:
        raise ValueError(f'"{text}" is not an e-mail address. {error}') from None


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
        is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_url = False
    if not is_url or " " in text or not text.isprintable():
        raise ValueError(f'"{text}" is not a URL. Write it like https://example.com/hook.')
    return text


PhoneNumber = Annotated[str, AfterValidator(full_phone_number)]
EmailAddress = Annotated[str, AfterValidator(_email_address)]
Url = Annotated[str, AfterValidator(_url)]
