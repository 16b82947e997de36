"""Carries out steps on a phone and notes what comes back. Recording and replaying are both this."""

import re
import secrets
from collections.abc import Callable
from typing import Any

from agents.scripted import RecordingModel
from console.simulation import meaning
from console.simulation.fixtures.fixture import Action, FixtureStep, PageSeen, Result
from console.simulation.sandbox import Sandbox
from console.simulation.stage import Stage
from voiceform.forms import Form
from webhooks.simulator import HIDDEN, Caller, CodedLine, Heard, Page, SimulatorError, Standing
from webhooks.simulator.inbox import LINK

_Reaction = Heard | Page | list[str] | None

_AREA_CODES = (201, 202, 203, 206, 212, 213, 214, 215, 303, 305, 312, 404, 415, 503, 512, 602, 617, 702)


def fresh_number() -> str:
    """A random fictional number, so that a trial is unlikely to meet an earlier one's session."""
    return f"+1{secrets.choice(_AREA_CODES)}55501{secrets.randbelow(98) + 1:02}"


class Player:
    def __init__(
        self,
        caller: Caller,
        form: Form,
        model: RecordingModel | None = None,
        sandbox: Sandbox | None = None,
        stage: Stage | None = None,
    ) -> None:
        self.caller = caller
        self.steps: list[FixtureStep] = []  # as a fixture holds them
        self.session: Standing | None = None  # after the latest step
        self.lines: list[CodedLine] = []  # of the reply to the latest step
        self.cut_off = ""  # what the latest step talked over
        self.has_streamed = False
        self.form = form
        self.stage = stage  # None against a running server
        self._is_set_up = False
        self._photos: set[str] = set()
        self._model = model
        if model:  # they start the Reviewer early, and a fixture's replies must suit both transports
            caller.phone.partials = False
        self._sandbox = sandbox
        self._page: Page | None = None
        self._references: set[str] = set()
        self._last_seen: dict[str, Standing] = {}  # by id, since a call back begins in a session of its own

    def play(self, step: FixtureStep) -> FixtureStep:
        """The step with the model's replies, and with what came back in place of what was expected."""
        if step.number:
            self.caller.phone.number = HIDDEN if step.number == "hidden" else step.number
        if self.stage:
            self._set_the_stage(self.stage, step)
        reaction = self._do(step)
        self.cut_off = reaction.cut_off if isinstance(reaction, Heard) else ""
        self.has_streamed |= self.caller.is_streaming
        texts = (reaction if isinstance(reaction, list) else []) + self.caller.texts()
        self.session = self.caller.standing
        self._photos.update(self.session.photos if self.session else ())
        exchanges = [
            each.model_copy(update={"sent": self._without_photo_ids(each.sent)})
            for each in (self.stage.owner.take() if self.stage else ())
        ]
        replies = self._model.take() if self._model else []
        played = step.input.model_copy(
            update={"model": [{agent: reply} for agent, reply in replies], "texts": texts, **_noted(reaction)}
        )
        played = played.model_copy(
            update={"owner": exchanges, **self._without_photo_ids(self._meaning(played))}
        )
        masked = {"hear": [*map(self.masked, played.hear)], "texts": [*map(self.masked, texts)]}
        self.steps.append(played.model_copy(update=masked))
        return played

    def result(self) -> Result:
        if self.session is None:
            return Result()
        kept = self.session.model_dump(include=Result.model_fields.keys() - {"answers"})
        return Result(answers=self._without_photo_ids(self.session.submission), **kept)

    def masked(self, text: str) -> str:
        """Without what is random: links and references."""
        text = LINK.sub("<link>", text)
        for reference in self._references:
            text = re.sub("[ ,、]{0,2}".join(reference), "<reference>", text)
        return text

    def _without_photo_ids(self, data: Any) -> Any:
        """They are random too."""
        if isinstance(data, dict):
            return {key: self._without_photo_ids(inner) for key, inner in data.items()}
        if isinstance(data, list):
            return [*map(self._without_photo_ids, data)]
        return "<photo>" if data in self._photos else data

    def _set_the_stage(self, stage: Stage, step: FixtureStep) -> None:
        if not self._is_set_up:
            stage.set_up()
            if stage.known and step.action != "invite":
                stage.invite(self.caller.phone, by_text=False)
            self._is_set_up = True
        stage.owner.begin(step.owner)

    def _staged(self) -> Stage:
        if self.stage is None:
            raise SimulatorError("An invitation or a photo can be played only in the service's own process.")
        return self.stage

    def _meaning(self, played: FixtureStep) -> dict[str, object]:
        session, self.lines = self.session, []
        if session is None:
            return {}
        before, self._last_seen[session.id] = self._last_seen.get(session.id), session
        self._references.add(session.reference)
        if played.words and not (before and before.turn == session.turn):
            self.lines = session.lines
        link = ["link"] if any(map(LINK.search, played.texts)) else []
        return {
            **meaning.changes(self.form, before, session),
            "tells": [*meaning.told(self.form, session.language, self.lines), *link],
            **meaning.question(session, self.lines),
        }

    def _do(self, step: FixtureStep) -> _Reaction:
        caller, words, raw = self.caller, str(step.value), step.twilio
        if step.action == "call":
            caller.phone.vouched, caller.phone.outbound = words == "vouched", words == "outbound"
        actions: dict[Action, Callable[[], _Reaction]] = {
            "call": lambda: caller.dial(**raw),
            "say": lambda: caller.say(words, step.after_words, step.pauses, **raw),
            "press": lambda: caller.press(words, step.after_words, **raw),
            "silence": lambda: caller.silence(**raw),
            "hang_up": lambda: caller.hang_up(**raw),
            "transfer_ends": lambda: caller.end_transfer(words, **raw),
            "fall_back": lambda: caller.fall_back(**raw),
            "drop": lambda: caller.drop(step.after_words),
            "invite": lambda: self._staged().invite(caller.phone, by_text=True),
            "text": lambda: caller.text(words, [self._staged().photo(each) for each in step.photos], **raw),
            "page": lambda: self._browse(step),
            "wait": lambda: self._wait(step),
        }
        return actions[step.action]()

    def _browse(self, step: FixtureStep) -> Page:
        """Entries go into the page that is open, which may have gone stale since."""
        if self._page is None or not step.value:
            self._page = self.caller.open_link()
        if isinstance(step.value, dict):
            self._page = self._page.submit(step.value)
        return self._page

    def _wait(self, step: FixtureStep) -> None:
        if self._sandbox is None:
            raise SimulatorError("Only a pinned clock can be moved on.")
        self._sandbox.clock.now += step.wait
        self._sandbox.runtime.tick()


def _noted(reaction: _Reaction) -> dict[str, object]:
    if isinstance(reaction, Heard):
        return {"hear": reaction.lines, "transfer": reaction.transfer, "ends": reaction.ended}
    if isinstance(reaction, Page):
        finished = reaction.status == 200 and not reaction.has_form
        return {
            "see": PageSeen(
                status=reaction.status, filled=reaction.filled, wrong=reaction.invalid, finished=finished
            )
        }
    return {}
