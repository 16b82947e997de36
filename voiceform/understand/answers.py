"""Reads the answer to a question, with whatever else it volunteers or corrects."""

from dataclasses import replace
from functools import cached_property

from voiceform.fields import Field, Found, Value
from voiceform.language.roles import EMPTY, NEGATIONS, NOISE, Role, TaggedWords
from voiceform.language.signs import Sign, signs_of
from voiceform.language.yes_no import agreement, only_checks
from voiceform.understand.bids import Bid, Shares, bids_of, corrections_of, share_out
from voiceform.understand.corrections import late_correction, takes_back
from voiceform.understand.field_names import FieldNames
from voiceform.understand.ledger import Ledger
from voiceform.understand.reading import Command, Reading
from voiceform.understand.sides import markers_of, on_their_sides
from voiceform.understand.situation import Situation
from voiceform.understand.verdicts import Verdict, weigh
from voiceform.understand.yes_or_no import beside_other_values, changed_mind, implied_values, is_plain_refusal

_ONLY_OBJECTS = EMPTY | {Role.CHANGE, Role.WRONG, Role.CORRECTION, Role.NO, Role.READ}
_ONLY_REFUSES = _ONLY_OBJECTS | NEGATIONS | {Role.RIGHT}


class AnswerReader:
    def __init__(self, words: TaggedWords, own: list[Found], situation: Situation) -> None:
        self._situation, self._context, self._own = situation, situation.context, own
        # A free text is no mention of a value, so it takes no part in sharing the words out.
        self._asked = None if situation.wants_free_text else situation.asked
        # An option called "Not sure" casts no doubt.
        self._words = (
            words.having_read((one.start, one.end) for one in own if one.sure)
            if situation.wants_an_option
            else words
        )
        self._names = FieldNames(self._words, situation.fields)
        # The earlier answer that is called wrong, as in "change the time".
        self._disputed = self._names.objected_to(
            situation.answered.keys() & {one.name for one in situation.others}
        )
        self._corrects = bool(self._disputed or self._words.present & {Role.CHANGE, Role.CORRECTION})
        self._put_right: Field | None = None  # the earlier answer that a bare correction is about
        self._is_ambiguous = False
        self._shares = self._share_out()

    def read(self) -> Reading:
        situation, asked = self._situation, self._asked
        verdict = self._own_verdict
        values, sure = self._volunteered()
        if asked and verdict.value is not None:
            values, sure = {asked.name: verdict.value, **values}, sure and verdict.sure
        elif self._own and not (situation.wants_yes_or_no or self._corrects or markers_of(self._words)):
            sure = False  # the question was spoken of, and not answered
        if not values and not verdict.rivals and (objection := self._objection()):
            return objection
        implied = implied_values(self._words, situation.others, situation)
        if not values and not self._own:
            implied |= changed_mind(self._words, situation)
        sure = sure and bool(values) and not implied and not self._is_ambiguous and not self._shares.contested
        sure = sure and self._is_accounted_for()
        return Reading(values | implied, sure, rivals=verdict.rivals, statement=self.ledger.statement)

    @cached_property
    def ledger(self) -> Ledger:
        asked, shares, value = self._asked, self._shares, self._own_verdict.value
        fields = [one for one in self._situation.fields if one is asked or one.name in shares.found]
        fields += [self._disputed.field] if self._disputed else []
        is_yes_or_no = asked and asked.weighs_whole_reply
        words = self._names.without_names(
            shares.words, [one for one in fields if not (is_yes_or_no and one is asked)]
        )
        agrees = bool(value) if is_yes_or_no and value is not None else None
        correcting = self._corrects and not self._situation.answered.keys().isdisjoint(shares.found)
        return Ledger(words, self._situation, fields, agrees=agrees, correcting=correcting)

    # Whose words they are

    def _share_out(self) -> Shares:
        asked, words, situation = self._asked, self._words, self._situation
        own = self._own if asked and not asked.weighs_whole_reply else []
        if self._says_no_more_than(own):
            return share_out([Bid(asked, one, True, False) for one in own if asked], words)
        name = self._disputed.match.start if self._disputed else len(words.roles)
        bids = [Bid(asked, one, one.start < name, self._names.labels(asked, one)) for one in own if asked]
        is_unmarked = not self._corrects and not any(one.marked for one in own)
        for field in situation.others:
            bids += self._bids_of(field, yields=is_unmarked and field.name in situation.answered)
        bids = [one for one in bids if one.named or not one.found.start <= name < one.found.end]
        bids = on_their_sides(bids, words, situation.fields)
        if not self._disputed and self._may_correct() and (late := late_correction(words, bids, situation)):
            self._is_ambiguous = not late.sure or (situation.wants_yes_or_no and not self._corrects)
            if late.bids:
                self._corrects, self._put_right = True, late.bids[0].field
                bids = [bid for bid in bids if bid.field is not self._put_right] + late.bids
        return share_out(bids, words)

    def _may_correct(self) -> bool:
        """At a yes or no question, "no, two" may well be all answer."""
        situation = self._situation
        return self._corrects or bool(situation.said_back) or not situation.wants_yes_or_no

    def _says_no_more_than(self, own: list[Found]) -> bool:
        """Most replies are the answer and nothing else, and then no other field need look at them."""
        if self._corrects or not all(one.sure for one in own) or markers_of(self._words):
            return False
        rest = self._words.having_read((one.start, one.end) for one in own).present
        if all(one.marked for one in own):
            return Role.WORD not in rest and not (own and Role.NO in rest)
        return rest <= NOISE | {Role.READ}  # "at" would make a time of "at seven"

    def _bids_of(self, field: Field, *, yields: bool) -> list[Bid]:
        if self._disputed and field is self._disputed.field:
            held = self._situation.answered[field.name]
            return corrections_of(field, held, self._words, self._names, self._context, self._disputed.match)
        bids = bids_of(field, self._words, self._names, self._context, expected=False)
        # Once the guests are counted, "for seven" is the time that was asked for.
        return [one._replace(found=replace(one.found, marked=False)) for one in bids] if yields else bids

    # What they come to

    @cached_property
    def _own_verdict(self) -> Verdict:
        asked, shares = self._asked, self._shares
        if asked is None:
            return Verdict()
        if asked.weighs_whole_reply:
            return self._yes_or_no(asked)
        verdict = weigh(asked, shares.found.get(asked.name, []), shares.words, self._context)
        if verdict.value is None and verdict.refused:
            offered = (item.value for item in asked.menu(self._context.locale))
            left = [value for value in offered if value not in verdict.refused]
            return Verdict(left[0]) if len(left) == 1 else Verdict()
        return verdict

    def _yes_or_no(self, asked: Field) -> Verdict:
        shares, own = self._shares, self._own
        corrects = self._disputed or (
            self._corrects and not self._situation.answered.keys().isdisjoint(shares.found)
        )
        if corrects and not self._words.present & {Role.YES, Role.AND, Role.BUT}:
            return Verdict()  # the "no" of "no sorry, five" belongs to the correction
        if shares.found and not only_checks(self._situation.question, self._words.locale):
            own = asked.find(beside_other_values(shares.words), self._context)
        return Verdict(own[0].value, own[0].sure) if own else Verdict()

    def _is_accounted_for(self) -> bool:
        if not (
            self._situation.wants_yes_or_no and only_checks(self._situation.question, self._words.locale)
        ):
            return self.ledger.is_settled
        # After "Is that right?" a no stands whatever follows, and whatever follows a yes may correct it.
        refuses = (
            self._own_verdict.value is False and not self._shares.found and is_plain_refusal(self._words)
        )
        return refuses or self.ledger.is_clean

    def _volunteered(self) -> tuple[dict[str, Value], bool]:
        """Values for the other fields, and whether all that was said of those is sure."""
        shares, values, sure = self._shares, {}, True
        says_no = self._own_verdict.value is None and takes_back(self._words) if shares.found else False
        for field in self._situation.others:
            if field.name not in shares.found:
                continue
            held = self._situation.answered.get(field.name)
            verdict = weigh(field, shares.found[field.name], shares.words, self._context, held)
            is_unchanged = verdict.value == held and (
                field is not self._put_right or self._own_verdict.value is not None
            )
            if field.sensitive or verdict.value is None or is_unchanged:
                sure = sure and (field.sensitive or verdict.value is not None)
                continue
            if held is None or self._corrects or says_no or self._situation.asked:
                values[field.name] = verdict.value
            sure = sure and verdict.sure and (held is None or self._corrects)
        return values, sure

    def _objection(self) -> Reading | None:
        """The reading of words that say something is wrong, and not what would be right."""
        words, situation = self._words, self._situation
        if self._disputed:
            return Reading(sure=True, command=Command.CHANGE, field=self._disputed.field.name)
        rest = self._names.without_names(self._shares.words)
        rest = rest.passing_over(signs_of(words).tokens(Sign.TAKES_BACK))
        is_said_back = self._shares.found.keys() <= set(situation.said_back)
        if situation.said_back and is_said_back and rest.present <= _ONLY_REFUSES:
            stance = agreement(words, checking=True)
            # "None" answers a question, and "not Friday" refuses what was said back.
            telling = NEGATIONS if self._shares.found else {Role.NO, Role.WRONG, Role.RIGHT}
            refuses = (self._shares.found or (stance and not stance.agrees)) and words.present & telling
            if refuses and not changed_mind(words, situation):
                return Reading(sure=True, agrees=False)
        if (
            not self._shares.found
            and words.present & {Role.CHANGE, Role.WRONG}
            and rest.present <= _ONLY_OBJECTS
        ):
            return Reading(sure=True, command=Command.CHANGE)
        return None
