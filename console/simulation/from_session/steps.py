"""A session's stored turns as the steps that would bring them about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from console.simulation.fixtures.fixture import SAMPLE_PHOTO, Action, FixtureStep, ModelTurn
from console.simulation.from_session.fake_numbers import FakeNumbers, is_phone
from console.simulation.from_session.interruptions import words_heard
from console.simulation.from_session.masked_inputs import guesses
from console.simulation.from_session.owner_side import OwnerSide
from console.simulation.from_session.page_sends import page_sends
from voiceform.dialogue.inputs import (
    Arrival,
    HangUp,
    Keys,
    PageSent,
    Reconnected,
    Silence,
    Stop,
    TransferEnded,
    Words,
)
from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.render import sms, voice
from voiceform.dialogue.render.prompts import Ask, AskOptions, Prompt
from voiceform.fields import Context, Field
from voiceform.language import locale_for
from voiceform.store import calls, submissions
from voiceform.store.database import Db
from voiceform.store.records import Record
from voiceform.store.turns import Turn
from voiceform.understand import Command

_SHORTEST_WAIT = 60  # seconds; less makes no difference, unless midnight or closing time comes between
_LONG_NUMBER = re.compile(r"\+?\(?[0-9](?:[ ,、()-]{0,3}[0-9]){5,}")


@dataclass
class StoredStep:
    step: FixtureStep
    said: str | None = None  # the stored reply, where a replay should give the same
    guesses: list[str] = field(default_factory=list)  # for an input that is masked
    seconds: float = 0.0  # that the reply took

    def matches(self, played: FixtureStep) -> bool:
        """References, phone numbers and sensitive values are bound to differ."""
        if self.said is None:
            return True
        replies = played.hear or [text for text in played.texts if "<link>" not in text]
        got = _LONG_NUMBER.sub("#", " ".join(" ".join(replies).split())).replace("<reference>", "#")
        parts = _LONG_NUMBER.sub("#", " ".join(self.said.split())).split(MASK)
        return bool(re.fullmatch(".*".join(map(re.escape, parts)), got))


class SessionSteps:
    def __init__(self, db: Db, record: Record) -> None:
        self._db, self._record, self._form = db, record, record.form
        self.turns = [turn for turn in submissions.turns_of(db, record) if turn.status != "queued"]
        self._calls = submissions.agent_calls_of(db, record)
        self._fake_numbers = FakeNumbers(record.form, record.number)
        self.owner = OwnerSide(db, record, self._fake_numbers)
        self._steps: list[StoredStep] = []
        self._clock = record.started_at
        self._number: str | None = None
        self._latest: dict[str, Turn] = {}  # by channel
        self._has_texted = False
        self._lacks_a_turn = False  # a phrase's wordings take turns, so from then on they differ

    def steps(self) -> list[StoredStep]:
        self._clock = self.turns[0].received_at if self.turns else self._clock
        for index, turn in enumerate(self.turns):
            for stored in self._steps_for(turn, self.turns[index + 1 :]):
                self._wait_until(turn.received_at)
                number = self._number_of(turn)
                if number != self._number:
                    stored.step, self._number = stored.step.model_copy(update={"number": number}), number
                self._steps.append(stored)
            self._latest[turn.channel] = turn
        return self._steps

    @property
    def was_streamed(self) -> bool:
        made = (calls.get(self._db, turn.delivery or "") for turn in self.turns if turn.channel == "voice")
        return any(call and call.stream_opened for call in made) or any(
            each.step.needs_a_stream for each in self._steps
        )

    def _steps_for(self, turn: Turn, later: list[Turn]) -> Iterator[StoredStep]:
        match turn.input:
            case Arrival() as arrival if turn.channel == "voice":
                yield from self._call(turn, arrival)
            case Arrival() as arrival:
                yield from self._opening(self._first_text(turn, arrival), turn, arrival)
            case Words() | Keys() | Silence() if self._is_about_another_session(turn):
                self._lacks_a_turn = True
            case Words(text=text):
                yield self._step(turn, "say" if turn.channel == "voice" else "text", text)
            case Stop(text=text):
                yield self._step(turn, "text", text)
            case Keys(digits=digits):
                yield self._step(turn, "press" if turn.channel == "voice" else "text", digits)
            case Silence() | Reconnected():
                yield self._step(turn, "silence" if isinstance(turn.input, Silence) else "drop")
            case TransferEnded(answered=answered):
                yield self._step(turn, "transfer_ends", "completed" if answered else "no-answer")
            case HangUp() if self._hung_up(later):
                yield StoredStep(FixtureStep(action="hang_up"))
            case PageSent() if not any(each.channel == "page" for each in later):
                yield from self._page(turn)
            case PageSent():
                self._lacks_a_turn = True

    def _first_text(self, turn: Turn, arrival: Arrival) -> StoredStep:
        if turn.channel == "sms" and turn.delivery is None:
            self._has_texted = True
            return self._step(turn, "invite")
        return self._step(turn, "text", arrival.text or ("START" if self._has_texted else ""))

    def _call(self, turn: Turn, arrival: Arrival) -> Iterator[StoredStep]:
        before = self._latest.get("voice")
        if arrival.greeted and before and before.delivery is None:
            # The yes to going on and the question that follows it are two turns, of one webhook.
            resumed = self._step(turn, "silence")
            self._steps[-1].said = resumed.said
            self._steps[-1].step = self._steps[-1].step.model_copy(
                update={"model": resumed.step.model, "owner": resumed.step.owner}
            )
        elif arrival.greeted:
            yield self._step(turn, "fall_back")
        else:
            call = calls.get(self._db, turn.delivery or "")
            stored = self._step(turn, "call", "vouched" if call and call.vouched else "")
            yield from self._opening(stored, turn, arrival)

    def _opening(self, stored: StoredStep, turn: Turn, arrival: Arrival) -> Iterator[StoredStep]:
        """A first turn may rest on what the fixture lacks: an earlier session, or a browser's language."""
        is_first = not self._steps
        if is_first and (arrival.language or arrival.has_earlier or arrival.after_expiry):
            stored.said = None
        languages = self._form.languages
        if not (is_first and arrival.language in languages and len(languages) > 1) or arrival.has_earlier:
            yield stored
            return
        key = str(languages.index(turn.reply.language) + 1)
        yield StoredStep(stored.step.model_copy(update={"model": [], "owner": []}))
        yield StoredStep(
            FixtureStep(
                action="press" if turn.channel == "voice" else "text",
                value=key,
                model=stored.step.model,
                owner=stored.step.owner,
            )
        )

    def _is_about_another_session(self, turn: Turn) -> bool:
        """Whether this answers an offer to go on with an earlier session, which the caller turned down."""
        opening = self.turns[0].input
        if self.turns[1:2] == [turn] and isinstance(opening, Arrival) and opening.has_earlier:
            self._steps[0].step = self._steps[0].step.model_copy(update={"model": self._replies(turn)})
            return True
        return False

    def _hung_up(self, later: list[Turn]) -> bool:
        """Not if we ended the call, nor if a last answer was still on its way."""
        before = self._latest.get("voice")
        following = next((each.input for each in later if each.channel == "voice"), Arrival())
        return bool(before and not before.reply.ends_call) and isinstance(following, Arrival)

    def _page(self, turn: Turn) -> Iterator[StoredStep]:
        has_no_link = not any(each.channel == "voice" for each in self.turns) or self._number == "hidden"
        if has_no_link and not self.owner.known_at_first():
            link = str(list(Command).index(Command.LINK) + 1)
            words = ["*", link] if self._has_texted else ["", "*", link]
            yield from (
                StoredStep(FixtureStep(action="text", value=each, note="To get a link.")) for each in words
            )
        turn_ids = [each.id for each in self.turns if each.channel == "page"]
        latest = {post.to: post for each in turn_ids for post in self.owner.exchanges(each)}
        sends = page_sends(self._record, self._context(turn), self.owner.secrets, self._fake_numbers)
        for entries in sends:
            replies = self._replies(turn) if entries is sends[-1] else []
            yield StoredStep(
                FixtureStep(action="page", value=entries, model=replies, owner=[*latest.values()])
            )

    def _step(self, turn: Turn, action: Action, value: str = "") -> StoredStep:
        context, was_asked = self._context(turn), self._asks_for_a_number(turn)
        tries = []
        if value == MASK:
            asked, question = self._asked(turn), self._question(turn)
            was_read_back = isinstance(question, AskOptions) and question.secret is not None
            tries = list(
                guesses(self._record, asked, action, context, self.owner.secrets, was_read_back=was_read_back)
            )
            value = tries[0]
        elif action == "press":
            value = self._fake_numbers.keys(value, context, was_asked=was_asked)
            value += "#" * (len(value) > 1)
        else:
            value = self._fake_numbers.words(value, context, was_asked=was_asked)
        self._has_texted |= action == "text"
        photos = len(turn.input.photos) if isinstance(turn.input, Words | Arrival) else 0
        took = ((turn.answered_at or turn.received_at) - turn.received_at).total_seconds()
        return StoredStep(
            FixtureStep(
                action=action,
                value=value,
                photos=[SAMPLE_PHOTO] * photos,
                after_words=words_heard(turn, self._latest.get("voice")),
                model=self._replies(turn),
                owner=self.owner.exchanges(turn.id),
            ),
            self._question_alone(turn) if self._lacks_a_turn else stored_reply(turn),
            tries,
            took,
        )

    def _question_alone(self, turn: Turn) -> str | None:
        """The stored reply with all but the form's own question masked."""
        said, locale = stored_reply(turn) or "", locale_for(turn.reply.language)
        questions = (each.own_question(locale) for each in self._form.fields)
        return next((f"{MASK}{question}{MASK}" for question in questions if question in said), None)

    def _replies(self, turn: Turn) -> list[ModelTurn]:
        context, was_asked = self._context(turn), self._asks_for_a_number(turn)
        replies: list[dict[str, Any]] = [
            {call["agent"]: call["reply"]} for call in self._calls if call["turn_id"] == turn.id
        ]
        return [self._fake_numbers.within(reply, context, was_asked=was_asked) for reply in replies]

    def _asks_for_a_number(self, turn: Turn) -> bool:
        question = self._question(turn)
        # A prompt that was stored before prompts had codes can only be this one.
        is_for_a_link = turn.field is None and isinstance(question, Ask) and question.line in ("mobile", "")
        return is_for_a_link or is_phone(self._asked(turn))

    def _asked(self, turn: Turn) -> Field | None:
        return self._record.field_at(turn.field) if turn.field and self._form.has(turn.field) else None

    def _question(self, turn: Turn) -> Prompt | None:
        """The one that this turn answers."""
        before = self._latest.get(turn.channel)
        return before.reply.prompts[-1] if before and before.reply.prompts else None

    def _number_of(self, turn: Turn) -> str:
        number = turn.text_to or self._record.number
        if number is None and turn.channel == "voice":
            return "hidden"
        return self._fake_numbers.number(number or self._record.mobile or "")

    def _wait_until(self, moment: datetime) -> None:
        seconds = int((moment - self._clock).total_seconds())
        hours, ends = self._form.hours, map(self._form.local, (moment, self._clock))
        days = {(each.date(), hours and hours.include(each)) for each in ends}
        if seconds >= _SHORTEST_WAIT or len(days) > 1:
            parts = (
                seconds // 86_400,
                seconds // 3600 % 24,
                seconds // 60 % 60,
                seconds % 60 + (len(days) > 1),
            )
            length = " ".join(f"{part}{unit}" for part, unit in zip(parts, "dhms", strict=True) if part)
            wait = FixtureStep(action="wait", value=length)
            self._steps.append(StoredStep(wait))
            self._clock += wait.wait

    def _context(self, turn: Turn) -> Context:
        return self._form.context(turn.reply.language, turn.received_at, aloud=turn.channel == "voice")


def stored_reply(turn: Turn) -> str | None:
    """None for a chat or a page, which a fixture plays another way."""
    locale = locale_for(turn.reply.language)
    if turn.channel == "voice":
        return " ".join(line.text for line in voice.spoken_lines(turn.reply.prompts, locale))
    return " ".join(sms.messages(turn.reply.prompts, locale)) if turn.channel == "sms" else None
