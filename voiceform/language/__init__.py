"""Per language: phrases and vocabulary as data, and the grammars that read numbers, dates and spelling."""

from voiceform.language.catalogue import BUILT_IN, add_locales, locale_for
from voiceform.language.lexicon import Hit, Lexicon
from voiceform.language.locale import Locale
from voiceform.language.utterance import Utterance

__all__ = ["BUILT_IN", "Hit", "Lexicon", "Locale", "Utterance", "add_locales", "locale_for"]
