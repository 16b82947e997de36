"""Hears which fields are spoken of: "two adults", "change the time", "the name is wrong"."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from voiceform.fields import Field, Found
from voiceform.language.labels import Closeness, Match, labels_of
from voiceform.language.roles import APPROVALS, EMPTY, NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.shorthand import phrase_list

_REACH = 5  # tokens from a field's name to its value
_LINKS = frozenset({Role.CARRIER, Role.TO, Role.CHANGE, Role.SURELY, Role.CORRECTION})


class Named(NamedTuple):
    field: Field
    match: Match

    @property
    def span(self) -> tuple[int, int]:
        return self.match.start, self.match.end


class FieldNames:
    def __init__(self, words: TaggedWords, fields: Sequence[Field]) -> None:
        self._words = words
        self._fields = sorted(fields, key=lambda field: field.name)  # one order, so one cached index

    @cached_property
    def _matches(self) -> list[Match]:
        if Role.WORD not in self._words.present:
            return []
        locale = self._words.locale
        names = tuple((field.title(locale), field.name.replace("_", " ")) for field in self._fields)
        kinds = tuple(tuple(locale.data["field_words"].get(field.type, ())) for field in self._fields)
        matches = {match.start: match for match in labels_of(names, locale).find(self._words)}
        for match in labels_of(kinds, locale).find(self._words):
            own = matches.get(match.start)
            if own is None or (match.end, -match.fit) > (own.end, -own.fit):
                matches[match.start] = match
        in_order = (matches[start] for start in sorted(matches))
        return [match for match in in_order if Role.WORD in self._words.roles[match.start : match.end]]

    @cached_property
    def _named_at(self) -> dict[int, str]:
        """By token, the one field that it names."""
        clear = (match for match in self._matches if len(match.entries) == 1)
        return {at: self._fields[one.entries[0]].name for one in clear for at in range(one.start, one.end)}

    def without_names(self, words: TaggedWords, fields: Collection[Field] | None = None) -> TaggedWords:
        """The same words, with the names of these fields, or of all, passed over."""
        if Role.WORD not in words.present:
            return words
        wanted = {field.name for field in (self._fields if fields is None else fields)}
        ours = (one for one in self._matches if any(self._fields[at].name in wanted for at in one.entries))
        named = (at for match in ours for at in range(match.start, match.end))
        return words.passing_over(at for at in named if words.roles[at] is not Role.READ)

    def include(self, field: Field) -> bool:
        return field.name in self._named_at.values()

    def labels(self, field: Field, found: Found) -> bool:
        """Whether the field is named right beside this value."""
        if field.name in (self._named_at.get(found.end), self._named_at.get(found.end - 1)):
            return True
        for at in range(found.start - 1, found.start - 1 - _REACH, -1):
            if at in self._named_at or self._words.role(at) not in _LINKS:
                return self._named_at.get(at) == field.name
        return False

    def objected_to(self, among: Collection[str]) -> Named | None:
        """The first field named in a clause that calls it wrong, or asks for a change."""
        if not self._words.present & {Role.CHANGE, Role.WRONG, *NEGATIONS}:
            return None
        clauses = (clause for clause in self._words.clauses() if _objects(self._words, clause))
        objected = {at for clause in clauses for at in clause}
        return self._best([match for match in self._matches if match.start in objected], among)

    def only(self, among: Collection[str]) -> Named | None:
        """The field that is named, if just one is."""
        is_one = len({match.entries for match in self._matches}) == 1
        return self._best(self._matches, among) if is_one else None

    def _best(self, matches: list[Match], among: Collection[str]) -> Named | None:
        for match in sorted(matches, key=lambda match: match.fit > Closeness.SAME):
            fields = [self._fields[entry] for entry in match.entries if self._fields[entry].name in among]
            if len(fields) == 1:
                return Named(fields[0], match)
        return None


def _objects(words: TaggedWords, clause: range) -> bool:
    roles = set(words.roles[clause.start : clause.stop])
    if roles & NEGATIONS:
        return bool(roles & APPROVALS)
    return bool(roles & {Role.CHANGE, Role.WRONG})


def new_value_span(words: TaggedWords, name: Match | None) -> tuple[int, int]:
    """Where a correction's new value lies: after "no, sorry, it's" or "change the address to"."""
    start, end = _value_start(words, name), len(words.roles)
    # In Japanese and German the verb comes last.
    while end > start and words.roles[end - 1] in EMPTY | {Role.CHANGE}:
        end -= 1
    return start, end if Role.CHANGE in words.roles[end:] else len(words.roles)


def _value_start(words: TaggedWords, name: Match | None) -> int:
    start, named = 0, False
    for index, role in enumerate(words.roles):
        if name and name.start <= index < name.end:
            start, named = index + 1, True
        elif role is Role.WORD:
            break
        elif _is_preamble(words, index, start, named):
            start = index + 1
    while start < len(words.roles):
        if hit := phrase_list(words.locale, "becomes").at(words.said, start):
            start = hit.end
        elif words.roles[start] is Role.BREAK:
            start += 1
        else:
            break
    return start


def _is_preamble(words: TaggedWords, index: int, start: int, named: bool) -> bool:
    role = words.roles[index]
    if role in (Role.YES, Role.NO):
        # The second "no" of "no, no nuts" belongs to the value.
        return not named and (start == 0 or words.role(index + 1) in NOISE | {role})
    if role in APPROVALS:
        return Role.NOT in words.roles[max(index - 3, 0) : index] or words.role(index + 1) is Role.BUT
    return role in (Role.WRONG, Role.CORRECTION, Role.CHANGE, Role.BUT)
