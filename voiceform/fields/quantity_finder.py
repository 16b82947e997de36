"""Reads amounts as one field means them: in its unit, and only where they count what it counts."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile

from voiceform.fields.base import Found
from voiceform.language import Locale, Utterance
from voiceform.language.quantities.amounts import Amount, find_amounts, plain
from voiceform.language.quantities.matches import is_altered
from voiceform.language.quantities.parties import find_parties
from voiceform.language.quantities.topics import PERSONS, UNCOUNTED, Subject, is_plural_noun
from voiceform.language.quantities.units import MEASURES, converted, dimension
from voiceform.language.utterance import fold, words_in

_OLDEST = 130  # years; a larger number at an age is a year of birth
_MOST_EXACT_PLACES = 3


def exact_amounts(said: Utterance, locale: Locale, subject: Subject) -> list[Amount]:
    """The amounts that give one value, with people added up. "Over 65" and "nearly 18" give none."""
    amounts = find_amounts(said, locale)
    if "people" in subject.topics:
        amounts = _with_parties(amounts, said, locale, subject)
    kinds = ["limit"] * (not subject.is_limit) + ["age"] * ("age" in subject.topics)
    kinds += ["length"] * (dimension(subject.measure) == "length")
    return [
        one
        for one in amounts
        if not any(is_altered(kind, one.start, one.end, said, locale) for kind in kinds)
    ]


def find_quantities(
    said: Utterance, locale: Locale, subject: Subject, names: str, places: int
) -> list[Found]:
    """`names` is the owner's words for the field, and `places` the decimals that it allows."""
    amounts = exact_amounts(said, locale, subject)
    if not amounts:
        return []
    if subject.measure:
        amounts = list(_measured(amounts, said, locale, subject, places))
    nouns = _nouns(f"{names} {subject.noun or ''}", locale)
    firm: list[Found] = []
    weak: list[Found] = []
    for amount in amounts:
        noun_end = _end_of_noun(amount, said, nouns)
        if noun_end is None and _counts_something_else(amount, said, locale, subject):
            continue
        is_weak = amount.article or (amount.weak and not noun_end)
        (weak if is_weak else firm).append(_found(amount, noun_end, subject))
    return firm or weak


def _found(amount: Amount, noun_end: int | None, subject: Subject) -> Found:
    topics = subject.topics
    is_own = amount.counted in topics
    marked = (is_own and not (amount.article or amount.converted)) or (
        noun_end is not None and UNCOUNTED not in topics
    )
    is_plain_count = amount.counted in (None, "things") or (amount.counted in PERSONS and not topics)
    has_other_unit = not (amount.loose or is_plain_count)
    is_doubtful = amount.weak or has_other_unit or _has_unclear_letter(amount)
    sure = amount.sure and (is_own or marked or not is_doubtful)
    return Found(amount.value, amount.start, noun_end or amount.end, sure, marked)


def _counts_something_else(amount: Amount, said: Utterance, locale: Locale, subject: Subject) -> bool:
    topics, counted = subject.topics, None if amount.loose else amount.counted
    if counted in topics or (counted == "things" and not (subject.measure or topics & PERSONS)):
        return False
    if amount.article:
        return True
    if not (topics or subject.noun):
        return False
    if _has_unclear_letter(amount) or (amount.as_measure and subject.measure):
        return True
    if counted is None:
        counts_known_things = bool(subject.measure or topics & PERSONS)
        return counts_known_things and is_plural_noun(said, amount.end, locale)
    return not (counted in PERSONS and (topics & PERSONS or subject.noun))


def _has_unclear_letter(amount: Amount) -> bool:
    """The m of "18m" may be millions, metres, minutes or months. A k is a thousand, except in a distance."""
    return amount.as_measure is not None and amount.as_measure[1] != "kilometres"


def _with_parties(amounts: list[Amount], said: Utterance, locale: Locale, subject: Subject) -> list[Amount]:
    for party in find_parties(said, locale):
        inside = [one for one in amounts if one.start < party.end and party.start < one.end]
        if "adults" in subject.topics and any(one.counted == "children" for one in inside):
            continue  # the adults are counted apart
        amounts = [one for one in amounts if one not in inside]
        if party.size is not None and not (party.has_speaker and subject.omits_speaker):
            start = min([party.start, *(one.start for one in inside)])
            sure = party.sure and "adults" not in subject.topics
            amounts.append(Amount(party.size, start, party.end, sure, "people"))
    return sorted(amounts, key=lambda one: one.start)


def _measured(
    amounts: list[Amount], said: Utterance, locale: Locale, subject: Subject, places: int
) -> Iterator[Amount]:
    """Each amount in the field's unit, where it was given in that or in one that converts to it."""
    unit = str(subject.measure)
    for amount in _compounded([_as_measure(one, unit) for one in amounts], said, locale):
        if dimension(amount.counted) == dimension(unit) and amount.counted != unit:
            yield _in_unit(amount, unit, "age" in subject.topics, places)
        elif unit != "years" or "age" not in subject.topics or amount.value <= _OLDEST:
            yield amount


def _as_measure(amount: Amount, unit: str) -> Amount:
    if amount.counted == "kilos":  # Japanese has one word for both
        return amount._replace(counted="kilometres" if dimension(unit) == "length" else "kilograms")
    if amount.as_measure and dimension(amount.as_measure[1]) == dimension(unit):
        value, counted = amount.as_measure
        return amount._replace(value=value, counted=counted, loose=False, as_measure=None)
    return amount


def _compounded(amounts: list[Amount], said: Utterance, locale: Locale) -> list[Amount]:
    """Makes one amount of "an hour and ten minutes", or of "five foot ten"."""
    joiners = {",", *map(fold, locale.data["numbers"]["joiners"])}
    joined: list[Amount] = []
    for amount in amounts:
        last = joined[-1] if joined else None
        larger = MEASURES.get(last.counted or "") if last else None
        if last and larger and joiners.issuperset(said.words[last.end : amount.start]):
            part = amount.counted or larger.smaller or ""
            if dimension(part) == larger.dimension and MEASURES[part].size < larger.size:
                total = converted(Decimal(str(last.value)), str(last.counted), part) + Decimal(
                    str(amount.value)
                )
                sure = last.sure and amount.sure and MEASURES[part].system == larger.system
                joined[-1] = Amount(plain(total) or 0, last.start, amount.end, sure, part)
                continue
        joined.append(amount)
    return joined


def _in_unit(amount: Amount, unit: str, is_age: bool, places: int) -> Amount:
    given = str(amount.counted)
    value = converted(Decimal(str(amount.value)), given, unit)
    # Three days may be two nights.
    is_exact = MEASURES[given].system == MEASURES[unit].system and {given, unit} != {"days", "nights"}
    if is_age and not places:
        value, is_exact = Decimal(int(value)), False
    elif not is_exact:
        value = round(value, min(places, 1 if value >= 1 else 2))
    elif value != round(value, _MOST_EXACT_PLACES):
        value, is_exact = round(value, 2), False
    # Only a stay is volunteered in another unit: "two hours" says nothing of an age.
    is_a_stay = unit in ("days", "nights") and given in ("days", "nights", "weeks")
    sure = amount.sure and is_exact
    return amount._replace(value=plain(value) or 0, sure=sure, counted=unit, converted=not is_a_stay)


def _stem(word: str) -> str:
    """Enough of a word to match "bath" with "bathrooms", and "bag" with "bags"."""
    return word.removesuffix("s")[:4] if len(word) > 2 and word.isalpha() else ""


@lru_cache(maxsize=1024)
def _nouns(title: str, locale: Locale) -> frozenset[str]:
    others = {"", *(_stem(fold(word)) for word in locale.data["numbers"]["not_nouns"])}
    return frozenset(_stem(word) for word in words_in(title) if len(word) > 3) - others


def _end_of_noun(amount: Amount, said: Utterance, nouns: frozenset[str]) -> int | None:
    """Where "three bedrooms" ends, if the field's title names what follows the number."""
    if amount.counted and not amount.loose and amount.counted not in PERSONS:
        return None
    following = said.words[amount.end : amount.end + 3]
    if following and _stem(following[0]) in nouns:
        return amount.end + 1
    # In "two balcony tickets", the word between may be another field's answer.
    stems = map(_stem, takewhile(lambda word: len(word) > 3 and word.isalpha(), following))
    return amount.end if not amount.weak and not amount.counted and nouns.intersection(stems) else None
