"""Plays a fixture's steps, and holds what comes back to what it expects."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import ndiff

from console.simulation.fixtures.fixture import (
    EXPECTATIONS,
    WORDS,
    Fixture,
    FixtureStep,
    OwnerExchange,
    Result,
)
from console.simulation.fixtures.record import as_played
from console.simulation.fixtures.write import result_text, step_text
from console.simulation.model_script import StepScript
from console.simulation.own_words import OwnWords, not_among, simplified, simplified_lines
from console.simulation.player import Player
from webhooks.simulator import SimulatorError, TwilioWouldRefuse


@dataclass(frozen=True)
class Difference:
    step: int | None  # None for the result
    lines: list[str]  # each begins with "- " (expected), "+ " (got) or two spaces
    reasons: Sequence[str] = ()


@dataclass
class Replay:
    """Steps are counted as in the expected fixture."""

    got: Fixture
    origins: list[int] = field(default_factory=list)  # for each step of `got`, the one that led to it
    reached: int = 0
    stopped: str | None = None  # why the step that was reached could not be played
    unscripted: dict[int, list[str]] = field(default_factory=dict)  # by step, the agents that had no reply
    differences: list[Difference] = field(default_factory=list)
    reworded: list[int] = field(default_factory=list)  # the steps that differ in built-in wording alone
    notes: list[tuple[int, str]] = field(default_factory=list)  # whatever else was played through

    @property
    def passed(self) -> bool:
        return self.stopped is None and not self.unscripted and not self.differences

    @property
    def same_result(self) -> bool:
        return self.stopped is None and all(each.step is not None for each in self.differences)


class Comparison:
    def __init__(
        self,
        fixture: Fixture,
        player: Player,
        script: StepScript | None,
        watch: Callable[[FixtureStep], None],
    ) -> None:
        """With no `script`, the model is a live one or a server's."""
        self.fixture, self.player, self.script = fixture, player, script
        self.replay = Replay(fixture)
        self._watch = watch

    def run(self) -> Replay:
        replay = self.replay
        try:
            for replay.reached, step in enumerate(self.fixture.steps):
                self.take(replay.reached, step)
        except (SimulatorError, TwilioWouldRefuse) as error:
            replay.stopped = str(error)
        else:
            expected, got = self.fixture.result, self.comparable(self.player.result())
            if expected != got:
                replay.differences.append(Difference(None, diff(result_text(expected), result_text(got))))
        replay.got = as_played(self.fixture, self.player)
        return replay

    def take(self, index: int, step: FixtureStep) -> None:
        if self.script:
            self.script.begin(step)
        got = self.play(step)
        if self.script and not (self.script.model.unscripted or self.script.unused()):
            # The agents may have taken their turns in another order.
            got = self.player.steps[-1] = got.model_copy(update={"model": step.model})
        got = got.model_copy(update={"owner": self._as_scripted(got.owner, step)})
        if not self.fixture.complete:
            got = got.without(key for key in EXPECTATIONS if key not in step.model_fields_set)
        got = got.without(key for key in WORDS if key not in step.model_fields_set)
        if got == step:
            return
        reasons = []
        if self.fixture.words == "owner" and got.without(WORDS) == step.without(WORDS):
            reasons = [f'The fixture does not have "{text}"' for text in self._changed_texts(step, got)]
            if not reasons:
                self.replay.reworded.append(index)
                return
        self.replay.differences.append(Difference(index, diff(step_text(step), step_text(got)), reasons))

    def play(self, step: FixtureStep) -> FixtureStep:
        """The step as it is recorded."""
        self._watch(self.player.play(step))
        self.replay.origins.append(self.replay.reached)
        if self.script and self.script.model.unscripted:
            self.replay.unscripted[self.replay.reached] = self.script.model.unscripted[:]
            self.script.model.unscripted.clear()
        return self.player.steps[-1]

    def comparable(self, result: Result) -> Result:
        """The result without what the fixture leaves open."""
        given = Result.model_fields if self.fixture.complete else self.fixture.result.model_fields_set
        return Result(**result.model_dump(include=set(given)))

    def _as_scripted(self, exchanges: list[OwnerExchange], step: FixtureStep) -> list[OwnerExchange]:
        """The posts to the owner's system, without what the step leaves open."""
        if "owner" not in step.model_fields_set and not self.fixture.complete:
            return []
        unchecked = {at for at, each in enumerate(step.owner) if each.sent is None}
        return [
            each.model_copy(update={"sent": None}) if at in unchecked else each
            for at, each in enumerate(exchanges)
        ]

    def _changed_texts(self, step: FixtureStep, got: FixtureStep) -> list[str]:
        own, session = OwnWords.in_reply(self.player), self.player.session
        before, now = simplified_lines(step.words), simplified_lines(got.words)
        if session is None:
            return []
        whole = [text for text in (*own.told, *own.facts) if text in now]
        # A hint may follow a question, but not the first time that a required one is put.
        if got.asks and self.player.form.field_at(got.asks).required and self._is_first_asking(got.asks):
            whole += [text for text in own.question if text in now]
        title = simplified(self.player.form.title.say(session.language))
        within = [text for text in (title, *own.options.values()) if text in " ".join(now)]
        changed = not_among(before, whole, own.question if own.is_asked else ())
        return list(dict.fromkeys(changed + [text for text in within if text not in " ".join(before)]))

    def _is_first_asking(self, path: str) -> bool:
        return all(path != step.asks and path not in step.reads_back for step in self.player.steps[:-1])


def diff(expected: str, got: str) -> list[str]:
    return [line for line in ndiff(expected.splitlines(), got.splitlines()) if not line.startswith("?")]
