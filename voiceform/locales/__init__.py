"""Per language: phrases and vocabulary as data, and the grammars that read numbers, dates and spelling."""

from voiceform.locales.catalogue import BUILT_IN, add_locales, locale_for
from voiceform.locales.lexicon import Hit, Lexicon
from voiceform.locales.locale import Locale
from voiceform.locales.utterance import Utterance

__all__ = ["BUILT_IN", "Hit", "Lexicon", "Locale", "Utterance", "add_locales", "locale_for"]
