"""Works out what the database does not keep, by playing each possibility against the transcript."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from console.simulation.fixtures.fixture import FORMAT, Fixture, InlineForm, Step
from console.simulation.fixtures.record import on_its_clock, wordings_in
from console.simulation.from_session.steps import Beat, Recollection
from console.simulation.replay import Replay, replay
from voiceform.errors import VoiceformError
from voiceform.forms import Form, tidy_yaml
from voiceform.runtime.turns import TURN_DEADLINE
from voiceform.settings import Mode
from voiceform.store.database import Db
from voiceform.store.records import Record
from webhooks.simulator import THEIR_NUMBER

_LANDLINE = "+442079460143"  # kept for fiction


@dataclass(frozen=True)
class Recalled:
    fixture: Fixture
    strays_at: int | None  # the first step whose reply is not the stored one


def recall(db: Db, record: Record) -> Recalled:
    """The fixture expects what its own replay gives, so it passes as it stands."""
    recollection = Recollection(db, record)
    beats = recollection.beats()
    if not beats:
        raise VoiceformError(f"The session {record.id} has no turns to replay.")
    said = "\n".join(prompt.text for turn in recollection.turns for prompt in turn.reply.prompts)
    chat = " Its chat is played as texts." * any(turn.channel == "chat" for turn in recollection.turns)
    base = Fixture(
        format=FORMAT,
        about=f"Session {record.id} of {record.form.id}, with stand-ins for numbers and secrets.{chat}",
        form=_inline(record.form),
        now=on_its_clock(recollection.turns[0].received_at, record.form),
        wordings=wordings_in(said, db, record.form),
        steps=[beat.step for beat in beats],
    )
    best: Recalled | None = None
    for mode, variant in _possibilities(record, base, beats):
        tried = _try(base.model_copy(update={"agents": mode}), variant)
        if tried.strays_at is None:
            return tried
        if best is None or tried.strays_at > (best.strays_at or 0):
            best = tried
    assert best
    return best


def _inline(form: Form) -> InlineForm:
    """The version that the session used, without the addresses of those whom it notifies."""
    settings = {key: value for key, value in json.loads(form.dump()).items() if key not in ("id", "notify")}
    return InlineForm(tidy_yaml(settings))


def _possibilities(record: Record, base: Fixture, beats: list[Beat]) -> Iterator[tuple[Mode, list[Beat]]]:
    """The agents' mode, whether the number took texts, and whether a model's last reply came too late."""
    had_agents = base.wordings or record.fallback or any(step.model for step in base.steps)
    modes: list[Mode] = ["auto", "always"] if had_agents else ["off"]
    timed_out = bool(record.fallback and record.fallback.cause == "timeout")
    for is_landline, is_late, mode in product((False, True), {False, timed_out}, modes):
        variant = [_from_a_landline(beat) if is_landline else beat for beat in beats]
        yield mode, [_too_late(beat) if is_late else beat for beat in variant]


def _from_a_landline(beat: Beat) -> Beat:
    if beat.step.number != THEIR_NUMBER:
        return beat
    return replace(beat, step=beat.step.model_copy(update={"number": _LANDLINE}))


def _too_late(beat: Beat) -> Beat:
    if not beat.step.model or beat.seconds < TURN_DEADLINE.total_seconds():
        return beat
    *in_time, last = beat.step.model
    late = {agent: {"fail": "timeout"} for agent in last}
    return replace(beat, step=beat.step.model_copy(update={"model": [*in_time, late]}))


def _try(base: Fixture, beats: list[Beat]) -> Recalled:
    def play(steps: list[Step]) -> Replay:
        assert isinstance(base.form, InlineForm)
        return replay(base.model_copy(update={"steps": steps}), base.form)

    def fits(beat: Beat, step: Step) -> bool:
        played = play([*steps, step])
        return played.stopped is None and beat.is_met_by(played.got.steps[-1])

    steps: list[Step] = []
    for beat in beats:
        guesses = (beat.step.model_copy(update={"value": guess}) for guess in beat.guesses)
        steps.append(next((guess for guess in guesses if fits(beat, guess)), beat.step))
    got = play(steps).got
    met = [beat.is_met_by(step) for beat, step in zip(beats, got.steps, strict=False)]
    strays_at = [*met, False].index(False)
    return Recalled(got, strays_at if strays_at < len(beats) else None)
