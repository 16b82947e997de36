"""Tells a start from an end: "to Rome" is no origin, and "until Sunday" no day of arrival."""

from collections.abc import Sequence
from functools import lru_cache

from voiceform.fields import Field
from voiceform.language import Locale
from voiceform.language.roles import Role, TaggedWords
from voiceform.language.signs import Sign, puts_verb_last, signs_in, signs_of
from voiceform.understand.bids import Bid

_NAMED_BY = {Sign.FROM: Sign.NAMES_A_START, Sign.TO: Sign.NAMES_AN_END}


def side_of(field: Field, locale: Locale) -> Sign | None:
    """FROM for a field that holds a start, and TO for one that holds an end."""
    return _side_named(
        locale, f"{field.name.replace('_', ' ')}. {field.title(locale)}", field.own_question(locale)
    )


def markers_of(words: TaggedWords) -> dict[int, tuple[Sign, range]]:
    """Each "from" and "to", by the token of a value that it would stand beside."""
    signs = signs_of(words)
    if Sign.FROM not in signs and Sign.TO not in signs:
        return {}
    follows = puts_verb_last(words.locale)
    return {
        span.start - 1 if follows else span.stop: (side, span)
        for side in _NAMED_BY
        for span in signs.spans(side)
    }


def on_their_sides(bids: list[Bid], words: TaggedWords, fields: Sequence[Field]) -> list[Bid]:
    """A marker names the field on its side, and keeps the value from the field opposite."""
    markers = markers_of(words)
    if not markers or Role.CHANGE in words.present:  # "change it from Friday to Sunday"
        return bids
    sides = {field.name: side_of(field, words.locale) for field in fields}
    kept = []
    for bid in bids:
        marker, side = markers.get(bid.found.start) or markers.get(bid.found.end - 1), sides[bid.field.name]
        if marker and side is marker[0]:
            kept.append(bid._replace(named=True))
        elif not (
            marker and any(one.type == bid.field.type and sides[one.name] is marker[0] for one in fields)
        ):
            kept.append(bid)
    return kept


@lru_cache(maxsize=1024)
def _side_named(locale: Locale, *texts: str) -> Sign | None:
    for text in texts:
        sides = [side for side, sign in _NAMED_BY.items() if sign in signs_in(text, locale)]
        if len(sides) == 1:
            return sides[0]
    return None
