"""Plays a fixture again, and works out what has changed."""

from collections.abc import Callable
from pathlib import Path

from agents.model import Model
from agents.scripted import RecordingModel
from console.simulation.comparison import Comparison, Replay
from console.simulation.fixtures.fixture import Fixture, FixtureStep, InlineForm
from console.simulation.fixtures.read import FixtureFile
from console.simulation.format_1.comparison import Format1Comparison
from console.simulation.model_script import StepScript
from console.simulation.player import Player
from console.simulation.sandbox import Sandbox, sandbox
from console.simulation.stage import Stage
from voiceform.dialogue.agent_messages import Worded
from voiceform.errors import VoiceformError
from voiceform.forms import find_form
from voiceform.forms.folder import SUFFIXES
from voiceform.owner_files import FileError, FileProblem
from voiceform.settings import USUAL_TURN_SECONDS
from webhooks.simulator import Caller


def form_source(file: FixtureFile, find: Callable[[str], Path] = find_form) -> Path | InlineForm:
    """A path is followed from the fixture."""
    form = file.fixture.form
    if isinstance(form, InlineForm):
        return form
    is_path = Path(form).suffix.lower() in SUFFIXES or len(Path(form).parts) > 1
    try:
        return find_form(file.path.parent / form) if is_path else find(form)
    except (VoiceformError, OSError, ValueError) as error:
        raise FileError(str(file.path), [FileProblem(file.document.line("form"), str(error))]) from None


def replay(
    fixture: Fixture,
    source: Path | InlineForm,
    *,
    folder: Path = Path(),
    live: Model | None = None,
    turn_seconds: float = USUAL_TURN_SECONDS,
    stream: bool = False,
    watch: Callable[[FixtureStep], None] = lambda step: None,
) -> Replay:
    """In this process, on the fixture's clock. A `live` model answers in place of the fixture's replies.

    Photos are looked for from `folder`.
    """
    script = StepScript()
    model = RecordingModel(live or script)
    with sandbox(
        source, fixture.now, fixture.agents, model, turn_seconds, stream=stream or fixture.stream
    ) as box:
        _prepare(box, fixture)
        stage = Stage(box.runtime, box.form, fixture.known, fixture.seed, fixture.full_quotas, folder=folder)
        player = Player(Caller(box.app, box.form.id), box.form, model, box, stage)
        return play_through(fixture, player, None if live else script, watch)


def play_through(
    fixture: Fixture,
    player: Player,
    script: StepScript | None = None,
    watch: Callable[[FixtureStep], None] = lambda step: None,
) -> Replay:
    comparison = Format1Comparison if fixture.format == 1 else Comparison
    return comparison(fixture, player, script, watch).run()


def _prepare(box: Sandbox, fixture: Fixture) -> None:
    for each in fixture.wordings:
        worded = {each.field: Worded(each.question, tuple(each.options))}
        box.runtime.wordings.put(box.form, each.language or box.form.languages[0], each.channel, worded)
