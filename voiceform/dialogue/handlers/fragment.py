"""A reply that comes in pieces: cut by a pause, given in two breaths, or sent as two texts."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from voiceform.dialogue.handlers import accept
from voiceform.dialogue.lines import WaitFor
from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.privacy import scrubbed
from voiceform.dialogue.questions import AskField, Question
from voiceform.dialogue.talk import Talk
from voiceform.language import Utterance
from voiceform.language.shorthand import phrase_list
from voiceform.understand import Reading

MAX_PIECES = 4

_AT_ONCE = timedelta(seconds=10)  # too soon for a text to be the reply to ours


def joined(talk: Talk, question: Question, words: str, read: Callable[[str], Reading]) -> tuple[str, Reading]:
    """The words with any that broke off before them, and their reading."""
    alone, begun = read(words), talk.locale.space.join(question.begun)
    starts_afresh = words.casefold().startswith(begun.casefold())
    if starts_afresh or alone.command or alone.small_talk or alone.fact:
        return words, alone
    whole = talk.locale.space.join((begun, words))
    together = read(whole)
    is_free_text = talk.field is not None and talk.field.takes_any_words
    stands_alone = (alone.values or alone.agrees is not None) and not alone.unfinished
    if stands_alone and not (together.values and (is_free_text or together.sure or not alone.sure)):
        return words, alone
    return whole, together


def wait_for_the_rest(talk: Talk, question: Question, words: str) -> bool:
    """False where the pieces cannot be kept: they are too many, or may be sensitive."""
    if talk.private or talk.hurried or len(question.begun) >= MAX_PIECES - 1:
        return False
    so_far = talk.locale.space.join(question.begun)
    piece = scrubbed(talk, words).removeprefix(so_far).strip().rstrip(".。…")
    begun = (*question.begun, piece) if words.startswith(so_far) else (piece,)
    talk.wait_for(WaitFor(replace(question, begun=begun, silences=0), "go_on_please"))
    return True


def continues_last_answer(talk: Talk, question: Question, words: str, reading: Reading) -> bool:
    """Add the words to the free text that came just before them, if that is where they belong."""
    free = [path for path in question.follows if talk.field_at(path).takes_a_statement]
    last = talk.state.answer(free[-1]) if free else None
    if last is None or talk.private or talk.hurried or talk.field_at(free[-1]).sensitive:
        return False
    if reading.command or reading.small_talk or reading.fact or reading.question:
        return False
    is_joined_on = _opens_with_a_link(talk, words)
    takes_anything = (
        isinstance(question.about, AskField) and talk.field_at(question.about.path).takes_any_words
    )
    is_an_answer = reading.sure and (reading.values or reading.agrees is not None)
    at_once = talk.channel == "sms" and question.at is not None and talk.scene.now - question.at < _AT_ONCE
    if is_joined_on:
        belongs = not is_an_answer or (takes_anything and list(reading.values) == [question.path])
    else:
        # A question with a menu often gets a roundabout answer, which looks like a statement.
        is_roundabout = bool(Keypad(talk, question).items) and not at_once
        belongs = bool(reading.statement) and not (reading.values or is_roundabout) and reading.agrees is None
    if not belongs:
        return False
    # Where the next question takes any words too, "and ..." may be its answer.
    sure = at_once or (is_joined_on and not takes_anything)
    whole = talk.locale.space.join((str(last.value).rstrip("." if is_joined_on else ""), words))
    return accept.offer(talk, talk.field_at(free[-1]), whole, whole, "rule", sure=sure) is None


def _opens_with_a_link(talk: Talk, words: str) -> bool:
    return phrase_list(talk.locale, "continuing").at(Utterance(words), 0) is not None
