"""What each country's postcodes look like."""

import re
from typing import NamedTuple

from voiceform.fields.pattern import compiled

_GB_AREAS = (
    "AB AL B BA BB BD BF BH BL BN BR BS BT BX CA CB CF CH CM CO CR CT CV CW DA DD DE DG DH DL DN DT DY E EC "
    "EH EN EX FK FY G GL GU GY HA HD HG HP HR HS HU HX IG IM IP IV JE KA KT KW KY L LA LD LE LL LN LS LU M "
    "ME MK ML N NE NG NN NP NR NW OL OX PA PE PH PL PO PR RG RH RM S SA SE SG SK SL SM SN SO SP SR SS ST SW "
    "SY TA TD TF TN TQ TR TS TW UB W WA WC WD WF WN WR WS WV YO ZE"
)
_CA = "[ABCEGHJ-NPRSTV-Z]"
_IE = "[0-9AC-FHKNPRTV-Y]"


class PostcodeShape(NamedTuple):
    """Patterns are for the postcode in capitals, with no separator."""

    pattern: str  # each of its groups is one written part
    example: str
    separator: str = " "
    issued: str | None = None  # the narrower set that the post office uses, which settles mishearings

    @property
    def is_numeric(self) -> bool:
        return "A" not in self.pattern

    def extend(self, text: str, characters: str) -> str | None:
        """The two joined, if a postcode can begin so."""
        return (
            text + characters if compiled(self.pattern).fullmatch(text + characters, partial=True) else None
        )

    def written(self, text: str) -> str | None:
        """The postcode in its usual form; None if it does not have this shape."""
        match = re.fullmatch(self.pattern, re.sub(r"[-\s]", "", text.upper()))
        return match and self.separator.join(part for part in match.groups() if part)


SHAPES = {
    "AU": PostcodeShape("([0-9]{4})", "2000"),
    "CA": PostcodeShape(
        "([A-Z][0-9][A-Z])([0-9][A-Z][0-9])",
        "K1A 0B1",
        issued=f"[ABCEGHJ-NPRSTVXY][0-9]{_CA}[0-9]{_CA}[0-9]",
    ),
    "DE": PostcodeShape("([0-9]{5})", "10115"),
    "ES": PostcodeShape("([0-9]{5})", "28013", issued="(0[1-9]|[1-4][0-9]|5[0-2])[0-9]{3}"),
    "FR": PostcodeShape("([0-9]{5})", "75001"),
    "GB": PostcodeShape(
        "([A-Z]{1,2}[0-9][A-Z0-9]?|GIR)([0-9][A-Z]{2})",
        "SW1A 1AA",
        issued=f"({'|'.join(_GB_AREAS.split())})[0-9][0-9A-HJKMNP-Y]?[0-9][ABD-HJLNP-UW-Z]{{2}}",
    ),
    "IE": PostcodeShape(
        "([A-Z][0-9]{2}|D6W)([A-Z0-9]{4})", "D02 X285", issued=f"[AC-FHKNPRTV-Y][0-9]{{2}}{_IE}{{4}}"
    ),
    "JP": PostcodeShape("([0-9]{3})([0-9]{4})", "100-0001", "-"),
    "MX": PostcodeShape("([0-9]{5})", "06000"),
    "NL": PostcodeShape("([1-9][0-9]{3})([A-Z]{2})", "1012 AB"),
    "US": PostcodeShape("([0-9]{5})([0-9]{4})?", "10001", "-"),
}
# Anywhere else: three to ten letters and digits, with at least one digit.
ANY_SHAPE = PostcodeShape("([A-Z]{0,4}[0-9][A-Z0-9]{2,8})", "1000")
