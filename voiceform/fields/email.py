"""An e-mail address."""

import re
import unicodedata
from random import Random
from typing import ClassVar, Literal

from email_validator import EmailNotValidError, validate_email

from voiceform.fields.base import Context, Found, HtmlInput, Listening, Value
from voiceform.fields.strings import StringField
from voiceform.language import Locale, Utterance
from voiceform.language.spelling.emails import find_emails
from voiceform.language.spelling.lead_ins import carried, core_sounds
from voiceform.language.spelling.recite import alphabet_words, spell, symbol_words
from voiceform.language.spelling.sounds import Kind

_PIECES = re.compile(r"[^\W_]+|.")


class EmailField(StringField):
    read_back_at_once: ClassVar[bool] = True
    value_format: ClassVar[str] = "an e-mail address, such as ann.lee@example.com"
    longest: ClassVar[int] = 254

    type: Literal["email"] = "email"

    def hint(self, context: Context) -> str | None:
        return context.locale.say("email_hint" if context.aloud else "email_hint_typed")

    def other_way(self, context: Context) -> str | None:
        return context.locale.say("spell_with_words") if context.aloud else None

    def listening(self, context: Context) -> Listening:
        locale = context.locale
        words = (*symbol_words(locale, "@.-_"), *locale.data["spelling"]["domain_words"])
        return Listening((*words, *alphabet_words(locale)), pause=3, timeout=8)

    def html_input(self, context: Context) -> HtmlInput:
        attributes = {"autocomplete": "email", "inputmode": "email", "spellcheck": "false"}
        return HtmlInput("email", attributes | {"maxlength": str(self.longest)})

    def find(self, said: Utterance, context: Context) -> list[Found]:
        found = []
        for email in find_emails(said, context.locale):
            start, end, _ = carried(said, context.locale, "email", email.start, email.end)
            found.append(Found(email.address, start, end, email.sure, marked=True))
        return found

    def is_partial(self, said: Utterance, context: Context) -> bool:
        sounds = core_sounds(said, context.locale, "email")
        if (
            not sounds
            or any(sound.kind is Kind.EVERYDAY for sound in sounds)
            or sounds[0].kind is Kind.SYMBOL
        ):
            return False
        if self.find(said, context):
            return sounds[-1].kind is Kind.SYMBOL  # "dot co dot"
        return len(sounds) > 1 and any(sound.kind in (Kind.SYMBOL, Kind.LETTER) for sound in sounds)

    def parse(self, text: str, context: Context) -> Value | None:
        local_part, at, domain = unicodedata.normalize("NFKC", text).strip().rpartition("@")
        return local_part + at + (domain.lower() if at else domain) or None

    def spoken(self, value: Value, context: Context) -> str:
        return _said(str(value), context.locale, slowly=False)

    def spelled(self, value: Value, context: Context) -> str:
        return _said(str(value), context.locale, slowly=True)

    def sample(self, random: Random, context: Context) -> Value:
        given = random.choice(("ann", "ben", "maria", "kenji", "lena", "omar"))
        rest = random.choice((".lee", "_diaz", "-roy", str(random.randrange(10, 100)), ""))
        return f"{given}{rest}@example.com"

    def _flaw(self, text: str, context: Context) -> str | None:
        try:
            validate_email(text, check_deliverability=False, test_environment=True)
        except EmailNotValidError:
            return context.locale.say("email_invalid")
        return None


def _said(address: str, locale: Locale, slowly: bool) -> str:
    """Only well-known domains are said as words: "jon" and "john" sound the same."""
    data = locale.data["spelling"]
    local_part, at, domain = address.rpartition("@")
    pieces = [spell(piece, locale, slowly=slowly) for piece in _PIECES.findall(local_part + at)]
    words = [
        piece if piece in data["domain_words"] else spell(piece, locale, slowly=slowly)
        for piece in _PIECES.findall(domain)
    ]
    return str(data["comma"]).join([*pieces, " ".join(words)])
