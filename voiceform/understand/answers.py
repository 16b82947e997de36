"""Reads the answer to a question, with whatever else it volunteers or corrects."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voiceform.fields import Context, Field, Found, Value
from voiceform.forms import Fact
from voiceform.language import Utterance
from voiceform.language.roles import EMPTY, NOISE, Role, Words, words_of
from voiceform.understand.claims import Claim, Shares, claims_of, corrections_of, mentions_of, share_out
from voiceform.understand.commands import Commands
from voiceform.understand.doubts import in_doubt, may_be_a_remark
from voiceform.understand.naming import Naming
from voiceform.understand.reading import Command, Reading
from voiceform.understand.weighing import Verdict, weigh

_MOST_WORDS_OFF_TOPIC = 3  # around values that nobody asked for


def read_answer(
    text: str,
    asked: Field,
    others: Sequence[Field],
    context: Context,
    *,
    answered: Mapping[str, Value] = {},
    facts: Sequence[Fact] = (),
    just_said: Sequence[str] = (),
) -> Reading:
    """Read a reply to `asked`. Of the `others`, those `answered` change only when the words say so."""
    words = words_of(Utterance(text), context.locale)
    own = asked.find(words.said, context) if asked.takes_any_words else mentions_of(asked, words, context)
    has_options = asked.menu(context.locale) and not asked.weighs_whole_reply
    options = [one for one in own if one.sure] if has_options else []
    commands = Commands(words, options)
    if command := commands.outright(could_be_answer=bool(own), any_words=asked.takes_any_words):
        return Reading(sure=True, command=command)
    words = words.having_read((one.start, one.end) for one in options)
    reply = _Reply(words, asked, others, context, answered, commands)
    if not asked.takes_any_words:
        return reply.read(own)
    if correction := reply.correction_alone():
        return correction
    if not own or _only_hesitates(words):
        return Reading()
    return Reading({asked.name: own[-1].value}, own[-1].sure and len(own) == 1)


def read_unasked(
    text: str,
    fields: Sequence[Field],
    context: Context,
    *,
    answered: Mapping[str, Value] = {},
    facts: Sequence[Fact] = (),
    just_said: Sequence[str] = (),
) -> Reading:
    """Read words with no question behind them: commands and volunteered values only."""
    words = words_of(Utterance(text), context.locale)
    commands = Commands(words)
    if command := commands.outright(could_be_answer=False):
        return Reading(sure=True, command=command)
    return _Reply(words, None, fields, context, answered, commands).read([])


def _only_hesitates(words: Words) -> bool:
    """Where any words will do, "no" and "maybe" are answers, but "um" and "I don't know" are not."""
    if Role.UNKNOWN in words.present:
        return words.present <= EMPTY | {Role.UNKNOWN, Role.CORRECTION}
    return Role.FILLER in words.present and words.present <= NOISE | {Role.CORRECTION}


class _Reply:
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
        self.fields = [asked, *self.others] if asked else self.others
        self.naming = Naming(words, self.fields)
        # The earlier answer that is called wrong, as in "change the time".
        self.disputed = self.naming.objected_to(answered.keys() & {field.name for field in self.others})
        self.corrects = bool(self.disputed or words.present & {Role.CHANGE, Role.CORRECTION})

    def read(self, own: list[Found]) -> Reading:
        shares = self._share_out(own)
        verdict = self._own_verdict(own, shares)
        values, sure = self._volunteered(shares, verdict)
        if self.asked and verdict.value is not None:
            values = {self.asked.name: verdict.value, **values}
            return Reading(values, sure and verdict.sure, rivals=verdict.rivals)
        if values or verdict.rivals:
            on_topic = not own and shares.words.unknown_words() <= _MOST_WORDS_OFF_TOPIC
            return Reading(values, sure and (on_topic or bool(self.disputed)), rivals=verdict.rivals)
        return self._command(shares)

    def correction_alone(self) -> Reading | None:
        """The reading of words that do nothing but change an earlier answer."""
        if not (self.disputed or Role.CHANGE in self.words.present):
            return None
        if Role.WORD in self.naming.without_names(self._share_out([]).words).present:
            return None
        reading = self.read([])
        is_correction = reading.field or (reading.values and reading.values.keys() <= self.answered.keys())
        return reading if is_correction else None

    def _share_out(self, own: list[Found]) -> Shares:
        asked, reserved = self.asked, self.commands.spans()
        own = own if asked and not asked.weighs_whole_reply else []
        if self._says_no_more_than(own):
            return share_out([Claim(asked, one, True, False) for one in own if asked], self.words, reserved)
        name = self.disputed.match.start if self.disputed else len(self.words.roles)
        claims = [Claim(asked, one, one.start < name, self.naming.labels(asked, one)) for one in own if asked]
        is_unmarked = not self.corrects and not any(one.marked for one in own)
        for field in self.others:
            claims += self._claims_of(field, yields=is_unmarked and field.name in self.answered)
        claims = [one for one in claims if one.named or not one.found.start <= name < one.found.end]
        return share_out(claims, self.words, reserved)

    def _says_no_more_than(self, own: list[Found]) -> bool:
        """Most replies are the answer and nothing else, and then no other field need look at them."""
        if self.corrects or not all(one.sure for one in own):
            return False
        rest = self.words.having_read((one.start, one.end) for one in own).present
        if all(one.marked for one in own):
            return Role.WORD not in rest
        return rest <= NOISE | {Role.READ}  # "at" would make a time of "at seven"

    def _claims_of(self, field: Field, *, yields: bool) -> list[Claim]:
        if self.disputed and field is self.disputed.field:
            held = self.answered[field.name]
            return corrections_of(field, held, self.words, self.naming, self.context, self.disputed.match)
        claims = claims_of(field, self.words, self.naming, self.context, expected=False)
        # Once the guests are counted, "for seven" is the time that was asked for.
        return [one._replace(found=replace(one.found, marked=False)) for one in claims] if yields else claims

    def _own_verdict(self, own: list[Found], shares: Shares) -> Verdict:
        if self.asked is None:
            return Verdict()
        if self.asked.weighs_whole_reply:
            return Verdict(own[0].value, own[0].sure) if own and not self.disputed else Verdict()
        found = shares.found.get(self.asked.name, [])
        verdict = weigh(self.asked, found, shares.words, self.context)
        if verdict.value is None and verdict.refused:
            offered = (item.value for item in self.asked.menu(self.context.locale))
            left = [value for value in offered if value not in verdict.refused]
            return Verdict(left[0]) if len(left) == 1 else Verdict()
        # "Actually, make it five" may be about an earlier answer.
        asks_change = self.answered and not self.disputed and Role.CHANGE in shares.words.present
        unclear = asks_change and len(found) == 1 and not found[0].marked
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
        if shares.contested or in_doubt(shares.words, correcting=bool(self.disputed)):
            return True
        spoken_of = [field for field in self.fields if field is self.asked or field.name in shares.found]
        return may_be_a_remark(self.naming.without_names(shares.words), spoken_of)

    def _command(self, shares: Shares) -> Reading:
        if self.disputed:
            return Reading(sure=True, command=Command.CHANGE, field=self.disputed.field.name)
        if command := self.commands.aside():
            return Reading(sure=True, command=command)
        if shares.found or not self.words.present & {Role.CHANGE, Role.WRONG}:
            return Reading()
        rest = self.naming.without_names(shares.words).present
        only_objects = rest <= EMPTY | {Role.CHANGE, Role.WRONG, Role.CORRECTION, Role.NO, Role.READ}
        return Reading(sure=True, command=Command.CHANGE) if only_objects else Reading()
