"""Plays a fixture again, and works out what has changed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import ndiff
from pathlib import Path

from agents.model import Model, ModelReply, ModelRequest
from agents.scripted import RecordingModel, ScriptedModel
from console.simulation.fixtures.fixture import Fixture, FixtureStep, InlineForm
from console.simulation.fixtures.read import FixtureFile
from console.simulation.fixtures.write import result_text, step_text
from console.simulation.player import Player
from console.simulation.sandbox import Sandbox, sandbox
from voiceform.dialogue.agent_messages import Worded
from voiceform.errors import VoiceformError
from voiceform.forms import find_form
from voiceform.forms.folder import SUFFIXES
from voiceform.owner_files import FileError, FileProblem
from voiceform.settings import USUAL_TURN_SECONDS
from webhooks.simulator import Caller, SimulatorError, TwilioWouldRefuse


@dataclass(frozen=True)
class Difference:
    step: int | None  # None for the result
    lines: list[str]  # each begins with "- " (expected), "+ " (got) or two spaces


@dataclass
class Replay:
    expected: Fixture
    got: Fixture
    stopped: str | None = None  # why the step after the last in `got` could not be played
    unscripted: dict[int, list[str]] = field(default_factory=dict)  # by step, the agents that had no reply

    @property
    def passed(self) -> bool:
        return self.stopped is None and not self.unscripted and not self.differences()

    @property
    def same_result(self) -> bool:
        return self.stopped is None and self.expected.result == self.got.result

    def differences(self) -> list[Difference]:
        found = [
            Difference(index, _diff(step_text(expected), step_text(got)))
            for index, (expected, got) in enumerate(zip(self.expected.steps, self.got.steps, strict=False))
            if expected != got
        ]
        if self.stopped is None and not self.same_result:
            results = map(result_text, (self.expected.result, self.got.result))
            found.append(Difference(None, _diff(*results)))
        return found


def form_source(file: FixtureFile, forms: Path | None = None) -> Path | InlineForm:
    """An id is looked for among the owner's `forms` and then the examples; a path, from the fixture."""
    form = file.fixture.form
    if isinstance(form, InlineForm):
        return form
    is_path = Path(form).suffix.lower() in SUFFIXES or len(Path(form).parts) > 1
    try:
        return find_form(file.path.parent / form if is_path else form, forms)
    except (VoiceformError, OSError, ValueError) as error:
        raise FileError(str(file.path), [FileProblem(file.document.line("form"), str(error))]) from None


def replay(
    fixture: Fixture,
    source: Path | InlineForm,
    *,
    live: Model | None = None,
    turn_seconds: float = USUAL_TURN_SECONDS,
    watch: Callable[[FixtureStep], None] = lambda step: None,
) -> Replay:
    """In this process, on the fixture's clock. A `live` model answers in place of the fixture's replies."""
    script = _StepModel()
    model = RecordingModel(live or script)
    with sandbox(source, fixture.now, fixture.agents, model, turn_seconds) as box:
        _prepare(box, fixture)
        player = Player(Caller(box.app, box.form.id), box.form, model, box)
        return play_through(fixture, player, None if live else script, watch)


def play_through(
    fixture: Fixture,
    player: Player,
    script: "_StepModel | None" = None,
    watch: Callable[[FixtureStep], None] = lambda step: None,
) -> Replay:
    outcome = Replay(fixture, fixture)
    for index, step in enumerate(fixture.steps):
        if script:
            script.begin(step)
        try:
            watch(player.play(step))
        except (SimulatorError, TwilioWouldRefuse) as error:
            outcome.stopped = str(error)
            break
        if script and script.model.unscripted:
            outcome.unscripted[index] = script.model.unscripted
        elif script and not script.model.unused():  # in whichever order the agents took their turns
            player.steps[-1] = player.steps[-1].model_copy(update={"model": step.model})
    outcome.got = fixture.model_copy(update={"steps": player.steps, "result": player.result()})
    return outcome


class _StepModel:
    """A model that has each step's replies for that step alone."""

    def __init__(self) -> None:
        self.model = ScriptedModel()

    def begin(self, step: FixtureStep) -> None:
        self.model = ScriptedModel()
        for turn in step.model:
            self.model.queue(*next(iter(turn.items())))

    def reply(self, request: ModelRequest) -> ModelReply:
        return self.model.reply(request)


def _prepare(box: Sandbox, fixture: Fixture) -> None:
    for each in fixture.wordings:
        worded = {each.field: Worded(each.question, tuple(each.options))}
        box.runtime.wordings.put(box.form, each.language or box.form.languages[0], each.channel, worded)


def _diff(expected: str, got: str) -> list[str]:
    return [line for line in ndiff(expected.splitlines(), got.splitlines()) if not line.startswith("?")]
