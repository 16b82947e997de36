"""Reads the reply to a read-back or a summary: a yes, a no, or a correction."""

from collections.abc import Mapping
from dataclasses import replace

from voiceform.fields import Field, Value
from voiceform.language.roles import APPROVALS, EMPTY, NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.yes_no import agreement
from voiceform.understand.bids import (
    Bid,
    Shares,
    amendments_of,
    bids_of,
    corrections_of,
    is_free_form,
    share_out,
)
from voiceform.understand.corrections import late_correction
from voiceform.understand.field_names import FieldNames
from voiceform.understand.ledger import Ledger
from voiceform.understand.reading import Command, Reading
from voiceform.understand.sides import on_their_sides
from voiceform.understand.situation import Situation
from voiceform.understand.verdicts import Verdict, weigh
from voiceform.understand.yes_or_no import implied_values, is_plain_refusal

_MOST_WORDS_AROUND_PRAISE = 3  # "that suits me well" is a yes; "good food matters to my wife" may not be
_AROUND_A_BARE_NAME = EMPTY | NEGATIONS | {Role.READ, Role.YES, Role.NO, Role.BUT, Role.CORRECTION}


class ConfirmationReader:
    def __init__(self, words: TaggedWords, held: Mapping[str, Value], situation: Situation) -> None:
        self._words, self._held, self._situation = words, held, situation
        self._fields, self._context = situation.others, situation.context
        self._checking = bool(held or self._fields)  # as opposed to an offer
        self._stance = agreement(words, checking=self._checking)
        self._accepts = bool(self._stance and self._stance.agrees)
        self._read_back = next(iter(held)) if len(held) == 1 else None  # as opposed to a summary
        self._names = FieldNames(words, self._fields)
        names = {field.name for field in self._fields}
        self._disputed = self._names.objected_to(names)
        says_more = not self._accepts or words.present & {Role.AND, *NEGATIONS}
        self._named = self._disputed or (self._names.only(names) if says_more else None)

    def read(self) -> Reading:
        words = self._words
        # Most replies are a yes or a no and nothing else, and then no field need look at them.
        if not self._checking or (self._stance and words.present <= NOISE | {Role.YES, Role.NO}):
            return self._yes_or_no(words, restated=False)
        implied = {} if self._disputed else implied_values(words, self._fields, self._situation)
        if implied:
            self._named = None  # "we need a high chair" says more than which answer is wrong
        reading = self._with_values()
        if not implied or reading.command:
            return reading
        statement = reading.statement or Ledger(words, self._situation).statement
        agrees = reading.agrees if self._held.keys().isdisjoint(implied) else False
        return replace(
            reading, values=implied | reading.values, sure=False, agrees=agrees, statement=statement
        )

    def _with_values(self) -> Reading:
        answered, named = self._situation.answered, self._named
        shares, is_clear = self._share_out()
        verdicts = {
            field.name: weigh(field, found, shares.words, self._context, answered.get(field.name))
            for field in self._fields
            if (found := shares.found.get(field.name))
            and (not field.sensitive or field.name == self._read_back)
        }
        given = {name: verdict.value for name, verdict in verdicts.items() if verdict.value is not None}
        if values := {name: value for name, value in given.items() if value != answered.get(name)}:
            reading = self._corrected(values, verdicts, shares)
            return replace(reading, sure=reading.sure and is_clear)
        rest = shares.words.having_read([named.span] if named else [])
        if named and named.field.name != self._read_back:
            approvals = APPROVALS if rest.present & NEGATIONS else frozenset()  # "right, apart from the name"
            is_bare = not given and rest.present <= _AROUND_A_BARE_NAME | approvals
            if self._disputed or is_bare:
                return Reading(sure=True, command=Command.CHANGE, field=named.field.name)
        if any(self._held.get(name) in verdict.refused for name, verdict in verdicts.items()):
            return Reading(sure=True, agrees=False)
        if shares.contested or len(given) < len(shares.found):
            # Some other value was spoken of, so this is not a yes.
            return Reading() if self._accepts else Reading(agrees=False)
        return self._yes_or_no(rest, restated=not given.keys().isdisjoint(self._held))

    def _share_out(self) -> tuple[Shares, bool]:
        """The shares, and whether it is clear whose a bare correction is."""
        words, situation = self._words, self._situation
        bids = on_their_sides(
            [bid for field in self._fields for bid in self._bids_of(field)], words, self._fields
        )
        if self._read_back and not self._named and not bids:
            earlier = replace(situation, said_back=())
            if (late := late_correction(words, bids, earlier)) and late.bids:
                return share_out(late.bids, words), late.sure and Role.NO not in words.present
        return share_out(bids, words), True

    def _bids_of(self, field: Field) -> list[Bid]:
        words, names, context = self._words, self._names, self._context
        match = self._named.match if self._named and self._named.field is field else None
        is_subject = match is not None or (field.name == self._read_back and not field.weighs_whole_reply)
        if is_subject and not (self._accepts and is_free_form(field)):
            return corrections_of(
                field, self._situation.answered.get(field.name), words, names, context, match
            )
        expected = field.name in self._held and not is_free_form(field) and not self._named
        bids = bids_of(field, words, names, context, expected=expected)
        if expected and not (bids or self._accepts):
            return amendments_of(field, self._held[field.name], words, context)
        return bids

    def _corrected(self, values: dict[str, Value], verdicts: dict[str, Verdict], shares: Shares) -> Reading:
        words, changes = self._words, not values.keys().isdisjoint(self._situation.answered)
        spoken_of = [field for field in self._fields if field.name in shares.found]
        ledger = Ledger(
            self._names.without_names(shares.words, spoken_of), self._situation, spoken_of, correcting=True
        )
        # After a plain yes, "see you tonight" may be no more than a courtesy.
        sure = all(verdicts[name].sure for name in values) and not (changes and self._accepts)
        sure = sure and not shares.contested and ledger.is_settled
        # "Yes, but make it five people" still accepts the day that was read back.
        accepts = self._accepts or (Role.YES in words.roles[:2] and Role.NO not in words.present)
        agrees = (accepts or None) if values.keys().isdisjoint(self._held) else False
        return Reading(values, sure, agrees=agrees, statement=ledger.statement)

    def _yes_or_no(self, words: TaggedWords, *, restated: bool) -> Reading:
        stance = agreement(words, checking=self._checking)
        agrees = stance.agrees if stance else restated or None
        held = [field for field in self._fields if field.name in self._held]
        ledger = Ledger(
            self._names.without_names(words, held) if agrees else words, self._situation, agrees=agrees
        )
        is_clean, statement = ledger.is_clean, ledger.statement
        if stance is None:
            return Reading(sure=True, agrees=True) if restated and is_clean else Reading(statement=statement)
        if not stance.agrees:
            stands = is_plain_refusal(words) if self._checking else is_clean or not ledger.unknown_words
            return Reading(sure=stance.sure and stands, agrees=False, statement=statement)
        is_stray_praise = not stance.outright and ledger.unknown_words > _MOST_WORDS_AROUND_PRAISE
        may_hide_a_correction = words.has_stray_number() or (
            ledger.unknown_words and words.present & NEGATIONS
        )
        if not is_clean and self._checking and (is_stray_praise or may_hide_a_correction):
            return Reading(statement=statement)
        return Reading(sure=stance.sure and is_clean, agrees=True, statement="" if is_clean else statement)
