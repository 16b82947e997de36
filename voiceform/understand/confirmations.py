"""Reads the reply to a read-back or a summary: a yes, a no, or a correction."""

from collections.abc import Mapping, Sequence

from voiceform.fields import Context, Field, Value
from voiceform.forms import Fact
from voiceform.language import Utterance
from voiceform.language.roles import EMPTY, NEGATIONS, NOISE, Role, Words, words_of
from voiceform.language.yes_no import Stance, agreement
from voiceform.understand.claims import (
    Claim,
    Shares,
    amendments_of,
    claims_of,
    corrections_of,
    is_free_form,
    share_out,
)
from voiceform.understand.commands import Commands
from voiceform.understand.doubts import in_doubt, may_be_a_remark
from voiceform.understand.naming import Naming
from voiceform.understand.reading import Command, Reading
from voiceform.understand.weighing import Verdict, weigh

_MOST_WORDS_AROUND_PRAISE = 3  # "that suits me well" is a yes; "good food matters to my wife" may not be
_AROUND_A_BARE_NAME = EMPTY | NEGATIONS | {Role.READ, Role.YES, Role.NO, Role.BUT, Role.CORRECTION}


def read_confirmation(
    text: str,
    held: Mapping[str, Value],
    fields: Sequence[Field],
    context: Context,
    *,
    answered: Mapping[str, Value] = {},
    facts: Sequence[Fact] = (),
) -> Reading:
    """Read a reply to "is that right?" about `held`. With nothing held, read a plain yes or no."""
    words = words_of(Utterance(text), context.locale)
    stance = agreement(words, checking=bool(held or fields))
    commands = Commands(words)
    command = commands.outright(could_be_answer=stance is not None)
    # "No, later" is about the day or the time that was read back.
    if command and not (command is Command.LATER and held and Role.NO in words.present):
        return Reading(sure=True, command=command)
    # Most replies are a yes or a no and nothing else, and then no field need look at them.
    if (held or fields) and not (stance and words.present <= NOISE | {Role.YES, Role.NO}):
        reading = _Reply(words, stance, held, fields, context).read(commands)
    else:
        reading = Reading(sure=stance.sure, agrees=stance.agrees) if stance else Reading()
    if not reading.values and not reading.sure and (command := commands.aside()):
        return Reading(sure=True, command=command)
    return reading


class _Reply:
    def __init__(
        self,
        words: Words,
        stance: Stance | None,
        held: Mapping[str, Value],
        fields: Sequence[Field],
        context: Context,
    ) -> None:
        self.words, self.held, self.fields, self.context = words, held, fields, context
        self.accepts = bool(stance and stance.agrees)
        self.read_back = next(iter(held)) if len(held) == 1 else None  # as opposed to a summary
        self.naming = Naming(words, fields)
        names = {field.name for field in fields}
        self.disputed = self.naming.objected_to(names)
        says_more = not self.accepts or Role.AND in words.present
        self.named = self.disputed or (self.naming.only(names) if says_more else None)

    def read(self, commands: Commands) -> Reading:
        claims = [claim for field in self.fields for claim in self._claims_of(field)]
        shares = share_out(claims, self.words, commands.spans())
        verdicts = {
            field.name: weigh(field, found, shares.words, self.context, self.held.get(field.name))
            for field in self.fields
            if (found := shares.found.get(field.name))
            and (not field.sensitive or field.name == self.read_back)
        }
        given = {name: verdict.value for name, verdict in verdicts.items() if verdict.value is not None}
        if values := {name: value for name, value in given.items() if value != self.held.get(name)}:
            return self._corrected(values, verdicts, shares)
        rest = shares.words.having_read([self.named.span] if self.named else [])
        if self.named and self.named.field.name != self.read_back:
            is_bare = not given and rest.present <= _AROUND_A_BARE_NAME
            if self.disputed or is_bare:
                return Reading(sure=True, command=Command.CHANGE, field=self.named.field.name)
        if any(self.held.get(name) in verdict.refused for name, verdict in verdicts.items()):
            return Reading(sure=True, agrees=False)
        if shares.contested or len(given) < len(shares.found):
            # Some other value was spoken of, so this is not a yes.
            return Reading() if self.accepts else Reading(agrees=False)
        return _yes_or_no(rest, restated=bool(given))

    def _claims_of(self, field: Field) -> list[Claim]:
        match = self.named.match if self.named and self.named.field is field else None
        is_subject = match is not None or (field.name == self.read_back and not field.weighs_whole_reply)
        if is_subject and not (self.accepts and is_free_form(field)):
            return corrections_of(
                field, self.held.get(field.name), self.words, self.naming, self.context, match
            )
        expected = field.name in self.held and not is_free_form(field) and not self.named
        claims = claims_of(field, self.words, self.naming, self.context, expected=expected)
        if expected and not (claims or self.accepts):
            return amendments_of(field, self.held[field.name], self.words, self.context)
        return claims

    def _corrected(self, values: dict[str, Value], verdicts: dict[str, Verdict], shares: Shares) -> Reading:
        corrects = not values.keys().isdisjoint(self.held)
        # After a plain yes, "see you tonight" may be no more than a courtesy.
        sure = all(verdicts[name].sure for name in values) and not (corrects and self.accepts)
        sure = sure and not shares.contested and not in_doubt(shares.words, correcting=True)
        changed = [field for field in self.fields if field.name in values]
        sure = sure and not may_be_a_remark(self.naming.without_names(shares.words), changed)
        return Reading(values, sure, agrees=False if corrects else self.accepts or None)


def _yes_or_no(words: Words, *, restated: bool) -> Reading:
    stance = agreement(words, checking=True)
    if stance is None:
        is_echo = restated and not in_doubt(words) and not words.present & {Role.WORD, Role.CORRECTION}
        return Reading(sure=True, agrees=True) if is_echo else Reading()
    if stance.agrees and not stance.sure and _may_hide_a_correction(words, stance):
        return Reading()
    return Reading(sure=stance.sure, agrees=stance.agrees)


def _may_hide_a_correction(words: Words, stance: Stance) -> bool:
    return (
        words.has_stray_number()
        or words.asks()
        or (Role.WORD in words.present and not words.present.isdisjoint(NEGATIONS))
        or (not stance.outright and words.unknown_words() > _MOST_WORDS_AROUND_PRAISE)
    )
