"""People who fill in a short form by call or by text, and remember what they were asked."""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from benchmarks import booking
from benchmarks.faults.unreliable_line import DROPS, UnreliableLine
from benchmarks.servers import PUBLIC_URL

Way = Literal["call", "text", "campaign"]

FORM_ID = "census"
# Every field is a number, so an answer that is taken twice is stored as a wrong one.
QUESTIONS = {
    "party_size": "How many people live there?",
    "rooms": "How many rooms are there?",
    "years": "How many years have you lived there?",
}
CLOSING = len(QUESTIONS)

_CLOSINGS = ("been received", "saved your answers, but", "being sent now")
_STATUS_URL = f"{PUBLIC_URL}/voice/{FORM_ID}/status"
_VAGUE = 0.1  # the share of callers whose first answer needs the model
_TEXT_SECONDS = 8  # before asking for a text that may never come


def form_text(owners_url: str) -> str:
    fields = (
        f"  - {{name: {name}, type: integer, question: '{question}', min: 1, max: 12}}\n"
        for name, question in QUESTIONS.items()
    )
    return (
        "title: Census\nowner: The town hall\nsummary: false\nfallback: script\n"
        f"submit_to: {owners_url}\nfields:\n{''.join(fields)}"
    )


@dataclass
class Person:
    number: str
    way: Way
    answers: dict[str, int]
    is_vague: bool = False
    heard: list[int] = field(default_factory=list)  # each question by its place in the form, and `CLOSING`
    acknowledged: int = 0  # answers, by the next question on a call, or by a text's webhook succeeding
    texts_sent: int = 0
    is_stuck: bool = False
    has_met_an_error: bool = False

    @classmethod
    def make(cls, number: str, way: Way, random: Random) -> "Person":
        is_vague = way != "text" and random.random() < _VAGUE
        values = random.sample(range(3, 13), len(QUESTIONS))
        return cls(
            number, way, dict(zip(QUESTIONS, [2, *values[1:]] if is_vague else values, strict=True)), is_vague
        )

    def hear(self, stage: int) -> None:
        self.heard.append(stage)
        self.acknowledged = max(self.acknowledged, stage)

    def answer(self, stage: int) -> str:
        if self.is_vague and self.heard == [0]:
            return booking.VAGUE
        return str([*self.answers.values()][stage])


async def ring_in(person: Person, line: UnreliableLine, random: Random, events: Counter[str]) -> None:
    """Until the form is done, ringing again after an apology that ends the call."""
    await line.dial(FORM_ID)
    events["calls that began streamed" if line.is_streaming else "calls that began by <Gather>"] += 1
    while True:
        await talk(person, line, random, events)
        await line.hang_up(_STATUS_URL)
        if CLOSING in person.heard:
            return
        events["calls made again"] += 1
        await asyncio.sleep(1)
        await line.dial(FORM_ID)
        if stage_in(line.heard) == 0 and person.acknowledged == CLOSING - 1:
            # A new form, so the last answer must have been stored. The verdict looks for it.
            events["callers who missed the closing"] += 1
            await line.hang_up(_STATUS_URL)
            return


async def talk(person: Person, line: UnreliableLine, random: Random, events: Counter[str]) -> None:
    """Until the call ends."""
    words = "Yes."
    while line.is_open:
        if line.is_streaming and random.random() < DROPS:
            events["sockets dropped between turns"] += 1
            await line.drop()
            continue
        if "went wrong" in line.heard:
            events["apologies"] += 1
            await asyncio.sleep(1)  # as long as it takes to say
        elif (stage := stage_in(line.heard)) is None:  # a read-back, or the offer to go on
            words = "Yes."
        else:
            person.hear(stage)
            words = person.answer(stage)
        await line.say(words)
    person.has_met_an_error |= line.has_met_an_error
    if stage_in(line.heard) == CLOSING:
        person.hear(CLOSING)


async def text_in(person: Person, line: UnreliableLine, inbox: asyncio.Queue[str]) -> None:
    """Answers each question once, so an answer that is lost shows as a form never finished."""

    async def send(body: str) -> None:
        person.texts_sent += 1
        await line.post(
            f"{PUBLIC_URL}/sms/{FORM_ID}", {"MessageSid": "SM" + secrets.token_hex(16), "Body": body}
        )

    await send("Hello")
    for stage in range(CLOSING):
        while stage not in person.heard:
            text = None
            with suppress(TimeoutError):
                text = await asyncio.wait_for(inbox.get(), _TEXT_SECONDS)
            if text is None:
                await send("repeat")
            elif (asked := stage_in(text)) is not None:
                person.hear(asked)
        await send(person.answer(stage))
        person.acknowledged = stage + 1


def stage_in(text: str) -> int | None:
    if any(words in text for words in _CLOSINGS):
        return CLOSING
    return next((stage for stage, question in enumerate(QUESTIONS.values()) if question in text), None)
