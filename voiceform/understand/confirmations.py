"""Reads the reply to a read-back or a summary: a yes, a no, or a correction."""

from collections.abc import Mapping, Sequence

from voiceform.fields import Context, Field, Value
from voiceform.locales import Utterance
from voiceform.locales.agreement import Stance, agreement
from voiceform.locales.labels import Match
from voiceform.locales.roles import NEGATIONS, Role, Words, words_of
from voiceform.understand.claims import Claim, Shares, claims_of, corrections_of, share_out
from voiceform.understand.commands import Commands
from voiceform.understand.doubts import in_doubt
from voiceform.understand.naming import Naming
from voiceform.understand.reading import Command, Reading
from voiceform.understand.weighing import weigh


def read_confirmation(
    text: str, held: Mapping[str, Value], fields: Sequence[Field], context: Context
) -> Reading:
    """Read a reply to "is that right?" about `held`. With nothing held, read a plain yes or no."""
    words = words_of(Utterance(text), context.locale)
    stance = agreement(words, checking=bool(held or fields))
    commands = Commands(words)
    if command := commands.outright(could_be_answer=stance is not None):
        return Reading(sure=True, command=command)
    reading = _Reply(words, stance, held, fields, context).read(commands)
    is_blank = reading.agrees is None and not reading.values and not reading.command
    if (is_blank or (reading.agrees and not reading.sure)) and (command := commands.aside()):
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
        self.naming = Naming(words, fields)
        names = {field.name for field in fields}
        self.named = self.naming.objected_to(names) or (None if self.accepts else self.naming.only(names))

    def read(self, commands: Commands) -> Reading:
        shares = share_out(self._claims(), self.words, commands.spans())
        verdicts = {
            field.name: weigh(
                field, shares.found[field.name], shares.words, self.context, self.held.get(field.name)
            )
            for field in self.fields
            if field.name in shares.found and (not field.sensitive or list(self.held) == [field.name])
        }
        given = {name: verdict.value for name, verdict in verdicts.items() if verdict.value is not None}
        values = {name: value for name, value in given.items() if value != self.held.get(name)}
        if values:
            corrects = not values.keys().isdisjoint(self.held)
            # After a plain yes, "see you tonight" is more likely a courtesy than a new date.
            sure = all(verdicts[name].sure for name in values) and not (corrects and self.accepts)
            sure = sure and not shares.contested and not in_doubt(shares.words, correcting=True)
            return Reading(values, sure, agrees=False if corrects else self.accepts or None)
        if self._wants_change(shares, restated=bool(given)) and self.named:
            return Reading(sure=True, command=Command.CHANGE, field=self.named[0].name)
        if shares.contested or any(verdict.value is None for verdict in verdicts.values()):
            return self._unsettled(
                shares, refuses=any(self.held.get(n) in v.refused for n, v in verdicts.items())
            )
        return self._yes_or_no(shares.words, restated=bool(given))

    def _claims(self) -> list[Claim]:
        claims = []
        for field in self.fields:
            name = self._name_of(field)
            is_free_form = field.takes_any_words or field.weighs_whole_reply or field.read_back_at_once
            is_subject = name is not None or (
                list(self.held) == [field.name] and not field.weighs_whole_reply
            )
            if is_subject and not (is_free_form and self.accepts):
                claims += corrections_of(field, self.held.get(field.name), self.words, name, self.context)
            else:
                expected = field.name in self.held and not is_free_form and not self.named
                claims += claims_of(field, self.words, self.naming, self.context, expected=expected)
        return claims

    def _name_of(self, field: Field) -> Match | None:
        return self.named[1] if self.named and self.named[0] is field else None

    def _wants_change(self, shares: Shares, *, restated: bool) -> bool:
        """Whether a field is named with no new value. For the one being read back, that is just a no."""
        if not self.named or list(self.held) == [self.named[0].name]:
            return False
        field, name = self.named
        rest = shares.words.having_read([(name.start, name.end)]).present
        is_bare = not restated and not rest & {Role.WORD, Role.UNKNOWN, Role.QUESTION}
        return is_bare or self.naming.objected_to({field.name}) is not None

    def _unsettled(self, shares: Shares, *, refuses: bool) -> Reading:
        """Some other value was spoken of, so this is no yes."""
        stance = agreement(shares.words, checking=True)
        if stance and stance.agrees and not refuses:
            return Reading()
        return Reading(sure=refuses or bool(stance and stance.sure), agrees=False)

    def _yes_or_no(self, words: Words, *, restated: bool) -> Reading:
        stance = agreement(words, checking=bool(self.held or self.fields))
        if stance is None:
            is_echo = restated and not in_doubt(words) and not words.present & {Role.WORD, Role.CORRECTION}
            return Reading(sure=True, agrees=True) if is_echo else Reading()
        # A yes with something unexplained beside it is asked again, rather than lose a correction.
        unexplained = (
            words.has_stray_number()
            or words.asks()
            or words.present & {Role.WORD}
            and words.present & NEGATIONS
        )
        if stance.agrees and not stance.sure and self.held and unexplained:
            return Reading()
        return Reading(sure=stance.sure, agrees=stance.agrees)
