"""Text as it is stored for searching and sorting, so that no database's own idea of case matters."""

import re
import unicodedata

from voiceform.language.utterance import UNSPACED

_PLAINER = {
    **dict.fromkeys(map(ord, "'’‘‛`´ʼʻʹ′＇")),
    **dict.fromkeys(range(0x300, 0x370)),  # accents
    **str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}),
    **{katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)},  # as hiragana
}
# People group a phone number, a postcode or a Japanese name as they like.
_GROUPING = re.compile(rf"(?<=[0-9{UNSPACED}])[ ().\-‐-―]+|[ ().\-‐-―]{{1,3}}(?=[0-9])")


def searchable(text: str) -> str:
    """Without case, accents, apostrophes, or the gaps beside digits."""
    if text.isascii():
        plain = text.lower().replace("'", "").replace("`", "")
    else:  # the first pass is for ´, which would fall apart into a space and an accent
        parts = unicodedata.normalize("NFKD", text.translate(_PLAINER)).casefold()
        plain = unicodedata.normalize("NFC", parts.translate(_PLAINER))
    return _GROUPING.sub("", plain)
