"""Says letters and digits one at a time, so that no voice turns them into words or large numbers."""

import re

from voiceform.language.locale import Locale

_PIECES = re.compile(r"[0-9]+|[^\W\d_]+|.", re.DOTALL)
_LONGEST_GROUP = 4


def recite(text: str, locale: Locale, *, slowly: bool = False) -> str:
    """Groups of characters, with a pause at each space. Slowly, confusable letters get an example."""
    comma: str = locale.data["spelling"]["comma"]
    groups = [group for word in text.split() for group in _groups(word)]
    return comma.join(spell(group, locale, slowly=slowly) for group in groups)


def spell(text: str, locale: Locale, *, slowly: bool = False) -> str:
    """Every character in turn, spaces and symbols by name."""
    between: str = locale.data["spelling"]["comma"] if slowly else " "
    return between.join(_character(character, locale, slowly) for character in text)


def alphabet_words(locale: Locale) -> tuple[str, ...]:
    return tuple(words[0] for words in locale.data["spelling"]["alphabet"].values())


def symbol_words(locale: Locale, symbols: str) -> tuple[str, ...]:
    return tuple(_character(symbol, locale, slowly=False) for symbol in symbols)


def _groups(word: str) -> list[str]:
    if len(word) <= _LONGEST_GROUP:
        return [word]
    groups = []
    for piece in _PIECES.findall(word):
        while piece.isdigit() and len(piece) > _LONGEST_GROUP:
            groups.append(piece[:3])
            piece = piece[3:]
        groups.append(piece)
    return groups


def _character(character: str, locale: Locale, slowly: bool) -> str:
    data = locale.data["spelling"]
    if names := data["symbols"].get(character):
        return str(names[0])
    letter = character if len(character.upper()) > 1 else character.upper()  # ß has no capital
    if slowly and letter in data["confusable"]:
        return locale.say("letter_as_in", letter=letter, word=data["alphabet"][letter][0])
    return letter
