"""Counts people who are listed: "me, my husband and our three kids" is five."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from voiceform.language.locale import Locale
from voiceform.language.quantities.matches import RuleMatch, claims, matches
from voiceform.language.utterance import Utterance

_COMMAS = (",", "、")


class Headcount(NamedTuple):
    size: int | None  # None where it cannot be told, as for "me and the kids"
    start: int
    end: int
    sure: bool
    has_speaker: bool


def find_parties(said: Utterance, locale: Locale) -> Iterator[Headcount]:
    members = _longest("member", said, locale)
    if not members or all("total" in member.slots for member in members.values()):
        return
    links = _longest("member_link", said, locale)
    others = [claim for claim in claims(said, locale) if claim.rule != "idiom" and not _counts_people(claim)]
    taken = {index for claim in others for index in range(claim.start, claim.end)}
    members = {start: one for start, one in members.items() if taken.isdisjoint(range(start, one.end))}
    free = 0
    for start in sorted(members):
        if start < free:
            continue
        listed = [members[start]]
        while member := _next_member(listed, members, links, said):
            listed.append(member)
        free = listed[-1].end
        if (len(listed) > 1 or "times" in listed[0].slots) and not all(
            "total" in one.slots for one in listed
        ):
            yield _party(listed, links, said)


def _counts_people(claim: RuleMatch) -> bool:
    return claim.slots.get("counted") in ("people", "children", "friends", "groups")


def _longest(rule: str, said: Utterance, locale: Locale) -> dict[int, RuleMatch]:
    """The longest match at each token."""
    return {match.start: match for match in sorted(matches(rule, said, locale), key=lambda match: match.end)}


def _next_member(
    listed: list[RuleMatch], members: dict[int, RuleMatch], links: dict[int, RuleMatch], said: Utterance
) -> RuleMatch | None:
    last = listed[-1]
    at = last.end + ("".join(said.words[last.end : last.end + 1]) in _COMMAS)
    link = links.get(at)
    member = members.get(link.end if link else at)
    if member is None or ("speaker" in member.slots and any("speaker" in one.slots for one in listed)):
        return None
    if "subject" in member.slots and "companion" not in last.slots:
        return None  # "for four, and I need a high chair"
    if not link and ("total" in last.slots or "total" in member.slots):
        return None  # "four, two adults and two children" gives the total and then its parts
    if not link and at == last.end and "speaker" in last.slots and "companion" not in member.slots:
        return None  # "book me two adults"
    return member


def _party(listed: list[RuleMatch], links: dict[int, RuleMatch], said: Utterance) -> Headcount:
    start, end = listed[0].start, listed[-1].end
    kinds = {slot for member in listed for slot in member.slots}
    has_speaker = "speaker" in kinds
    used = [links[at] for one, other in pairwise(listed) for at in range(one.end, other.start) if at in links]
    is_unclear = (
        "uncounted" in kinds
        or said.words[end : end + 1] == ["'"]  # "my wife's parents"
        or ("total" in kinds and any("inclusive" in link.slots for link in used))  # "four with the baby"
        or ("own" in kinds and not kinds & {"speaker", "total"})  # "my wife and two kids" may leave one out
    )
    size = sum(member.slots.get("size", 1) * member.slots.get("times", 1) for member in listed)
    # In "four people and two children", the four may include the two. So it may in "I'm bringing four".
    if "total" in kinds:
        kinds |= {slot for link in used for slot in link.slots}
    sure = "unsure" not in kinds and ("total" not in kinds or (has_speaker and len(listed) == 2))
    return Headcount(None if is_unclear else size, start, end, sure, has_speaker)
