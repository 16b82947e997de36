"""Reads the answer to a question, with whatever else it volunteers or corrects."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voiceform.fields import Context, Field, Found, Value
from voiceform.locales import Utterance
from voiceform.locales.roles import EMPTY, NOISE, Role, Words, words_of
from voiceform.understand.claims import Claim, Shares, claims_of, corrections_of, mentions_of, share_out
from voiceform.understand.commands import Commands
from voiceform.understand.doubts import in_doubt
from voiceform.understand.naming import Naming
from voiceform.understand.reading import Command, Reading
from voiceform.understand.weighing import Verdict, weigh

_MOST_WORDS_OFF_TOPIC = 3  # around values that nobody asked for


def read_answer(
    text: str, asked: Field, others: Sequence[Field], context: Context, *, answered: Mapping[str, Value] = {}
) -> Reading:
    """Read a reply to `asked`. Of the `others`, those `answered` change only when the words say so."""
    words = words_of(Utterance(text), context.locale)
    own = mentions_of(asked, words, context)
    options = [one for one in own if one.sure and not asked.weighs_whole_reply and asked.menu(context.locale)]
    commands = Commands(words, options)
    if command := commands.outright(could_be_answer=bool(own), any_words=asked.takes_any_words):
        return Reading(sure=True, command=command)
    words = words.having_read((one.start, one.end) for one in options)
    turn = _Turn(words, asked, others, context, answered, commands)
    if asked.takes_any_words:
        return turn.correction_alone() or _any_words(asked, words, context)
    return turn.read(own)


def read_unasked(
    text: str, fields: Sequence[Field], context: Context, *, answered: Mapping[str, Value] = {}
) -> Reading:
    """Read words with no question behind them: commands and volunteered values only."""
    words = words_of(Utterance(text), context.locale)
    commands = Commands(words)
    if command := commands.outright(could_be_answer=False):
        return Reading(sure=True, command=command)
    return _Turn(words, None, fields, context, answered, commands).read([])


def _any_words(asked: Field, words: Words, context: Context) -> Reading:
    """Negations and doubts are part of such an answer, but "um" and "I don't know" are none."""
    hesitates = Role.UNKNOWN in words.present and words.present <= EMPTY | {Role.UNKNOWN, Role.CORRECTION}
    is_noise = bool(words.present & {Role.FILLER}) and words.present <= NOISE | {Role.CORRECTION}
    found = [] if hesitates or is_noise else asked.find(words.said, context)
    return Reading({asked.name: found[-1].value}, found[-1].sure and len(found) == 1) if found else Reading()


class _Turn:
    def __init__(
        self,
        words: Words,
        asked: Field | None,
        others: Sequence[Field],
        context: Context,
        answered: Mapping[str, Value],
        commands: Commands,
    ) -> None:
        self.words, self.asked, self.context = words, asked, context
        self.answered, self.commands = answered, commands
        self.others = [field for field in others if not asked or field.name != asked.name]
        self.naming = Naming(words, [asked, *self.others] if asked else self.others)
        self.target = self.naming.objected_to({field.name for field in self.others} & answered.keys())
        self.corrects = bool(self.target or words.present & {Role.CHANGE, Role.CORRECTION})

    def read(self, own: list[Found]) -> Reading:
        shares = self._share_out(own)
        verdict = self._own_verdict(own, shares)
        values, sure = self._volunteered(shares, verdict)
        if self.asked and verdict.value is not None:
            return Reading(
                {self.asked.name: verdict.value, **values}, sure and verdict.sure, rivals=verdict.rivals
            )
        if values or verdict.rivals:
            on_topic = not own and shares.words.unknown_words() <= _MOST_WORDS_OFF_TOPIC
            return Reading(values, sure and (on_topic or bool(self.target)), rivals=verdict.rivals)
        return self._command(shares)

    def correction_alone(self) -> Reading | None:
        """The reading of words that do nothing but change an earlier answer."""
        if not (self.target or Role.CHANGE in self.words.present):
            return None
        if Role.WORD in self._share_out([]).words.having_read(self.naming.spans()).present:
            return None
        reading = self.read([])
        is_correction = reading.field or (reading.values and reading.values.keys() <= self.answered.keys())
        return reading if is_correction else None

    def _share_out(self, own: list[Found]) -> Shares:
        claims, reserved = [], self.commands.spans()
        if self.asked and not self.asked.weighs_whole_reply:
            claims = [Claim(self.asked, one, True, self.naming.labels(self.asked, one)) for one in own]
        for field in self.others:
            if self.target and field is self.target[0]:
                claims += corrections_of(
                    field, self.answered[field.name], self.words, self.target[1], self.context
                )
            else:
                claims += claims_of(field, self.words, self.naming, self.context, expected=False)
        if self.target:
            name = self.target[1]
            claims = [
                claim
                for claim in claims
                if claim.named or not claim.found.start <= name.start < claim.found.end
            ]
        return share_out(claims, self.words, reserved)

    def _own_verdict(self, own: list[Found], shares: Shares) -> Verdict:
        if self.asked is None or (self.target and self.asked.weighs_whole_reply):
            return Verdict()
        if self.asked.weighs_whole_reply:
            return Verdict(own[0].value, own[0].sure) if own else Verdict()
        verdict = weigh(self.asked, shares.found.get(self.asked.name, []), shares.words, self.context)
        if verdict.value is None and verdict.refused:
            left = [
                item.value
                for item in self.asked.menu(self.context.locale)
                if item.value not in verdict.refused
            ]
            return Verdict(left[0]) if len(left) == 1 else Verdict()
        # "Actually, make it five" may be about an earlier answer.
        may_correct = self.answered and not self.target and Role.CHANGE in shares.words.present
        is_first_mention = len(shares.found.get(self.asked.name, [])) == 1
        unclear = may_correct and is_first_mention and not any(one.marked for one in own)
        return verdict._replace(sure=verdict.sure and not unclear and not self._in_doubt(shares))

    def _volunteered(self, shares: Shares, own: Verdict) -> tuple[dict[str, Value], bool]:
        """Values for the other fields, and whether all that was said of those is sure."""
        says_no = own.value is None and Role.NO in self.words.roles[:2]
        values, sure = {}, True
        for field in self.others:
            if field.name not in shares.found or field.sensitive:
                continue
            held = self.answered.get(field.name)
            verdict = weigh(field, shares.found[field.name], shares.words, self.context, held)
            if verdict.value is None or verdict.value == held:
                continue
            if held is None or self.corrects or says_no:
                values[field.name] = verdict.value
            sure = sure and verdict.sure and (held is None or self.corrects)
        return values, sure and not (values and self._in_doubt(shares))

    def _in_doubt(self, shares: Shares) -> bool:
        return shares.contested or in_doubt(shares.words, correcting=bool(self.target))

    def _command(self, shares: Shares) -> Reading:
        reading = Reading(sure=True, command=Command.CHANGE)
        if self.target:
            return replace(reading, field=self.target[0].name)
        if command := self.commands.aside():
            return replace(reading, command=command)
        objects = self.words.present & {Role.CHANGE, Role.WRONG} and not shares.found
        rest = shares.words.having_read(self.naming.spans()).present
        is_all = rest <= EMPTY | {Role.CHANGE, Role.WRONG, Role.CORRECTION, Role.NO, Role.READ}
        return reading if objects and is_all else Reading()
