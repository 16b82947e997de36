"""The one way in which every utterance is read.

1. A command that leaves no room for an answer is the whole reading (commands.py).
2. Questions and small talk are set aside, clause by clause (asides.py).
3. Values, or a yes or no, are read from the rest (answers.py, free_text.py, confirmations.py).
4. The reading is sure only if that leaves no word unexplained (ledger.py).
5. Speech that broke off is never sure (fragments.py).
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from voiceform.fields import Context, Field, Found, Value
from voiceform.forms import Fact
from voiceform.language import Locale, Utterance
from voiceform.language.roles import TaggedWords, words_of
from voiceform.understand.answers import AnswerReader
from voiceform.understand.asides import Asides
from voiceform.understand.bids import mentions_of
from voiceform.understand.commands import HeardCommands
from voiceform.understand.confirmations import ConfirmationReader
from voiceform.understand.fragments import breaks_off
from voiceform.understand.free_text import read_free_text
from voiceform.understand.messages import is_reaction, without_signature, without_star
from voiceform.understand.reading import Reading, SmallTalk
from voiceform.understand.situation import Situation

_LONGEST_KEPT = 32  # characters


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
    others = [field for field in others if field.name != asked.name]
    situation = Situation(context, asked, others, answered, facts, just_said)
    return _read(text, situation, read_free_text if asked.takes_any_words else _read_values)


def read_unasked(
    text: str,
    fields: Sequence[Field],
    context: Context,
    *,
    answered: Mapping[str, Value] = {},
    facts: Sequence[Fact] = (),
    just_said: Sequence[str] = (),
) -> Reading:
    """Read words with no question behind them: commands, asides and volunteered values."""
    return _read(text, Situation(context, None, fields, answered, facts, just_said), _read_values)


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

    def read_rest(words: TaggedWords, _: list[Found], situation: Situation) -> Reading:
        return ConfirmationReader(words, held, situation).read()

    situation = Situation(context, None, fields, {**answered, **held}, facts, tuple(held), confirming=True)
    return _read(text, situation, read_rest)


def _read(
    text: str, situation: Situation, read_rest: Callable[[TaggedWords, list[Found], Situation], Reading]
) -> Reading:
    locale = situation.context.locale
    text = text if situation.wants_free_text else without_star(text, locale)
    may_keep = len(text) <= _LONGEST_KEPT and not any(field.sensitive for field in situation.fields)
    words = _kept_words(text, locale) if may_keep else _words(text, locale)
    if words is None:
        return Reading(sure=True, small_talk=SmallTalk.REACTION)
    own = _own_mentions(words, situation)
    commands = HeardCommands(words, own, situation)
    asides = Asides(words, own, commands.appeals, situation)
    if commands.outright:
        return asides.with_command(commands.outright)
    rest = asides.rest
    reading = read_rest(rest, own if rest is words else _own_mentions(rest, situation), situation)
    reading = asides.added_to(reading)
    if reading.command or reading.small_talk or not breaks_off(words, own, situation):
        return reading
    return replace(reading, sure=False, unfinished=True, statement="")


def _words(text: str, locale: Locale) -> TaggedWords | None:
    """None for a reaction to one of our texts."""
    words = words_of(Utterance(text), locale)
    return None if is_reaction(words.said, locale) else without_signature(words)


# Short replies recur from caller to caller, and an utterance keeps what each grammar has made of it.
_kept_words = lru_cache(maxsize=1024)(_words)


def _read_values(words: TaggedWords, own: list[Found], situation: Situation) -> Reading:
    return AnswerReader(words, own, situation).read()


def _own_mentions(words: TaggedWords, situation: Situation) -> list[Found]:
    asked = situation.asked
    return mentions_of(asked, words, situation.context) if asked and not asked.takes_any_words else []
