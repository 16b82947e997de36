"""Works out what the database does not keep, by playing each possibility against the transcript."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from console.simulation.comparison import Replay
from console.simulation.fixtures.fixture import FORMAT, Fixture, FixtureStep, InlineForm
from console.simulation.fixtures.record import local_second, wordings_in
from console.simulation.from_session.steps import SessionSteps, StoredStep
from console.simulation.replay import replay
from voiceform.errors import VoiceformError
from voiceform.forms import Form, Quota, tidy_yaml
from voiceform.settings import Mode
from voiceform.store import form_versions
from voiceform.store.database import Db
from voiceform.store.records import Record
from webhooks.simulator import THEIR_NUMBER

_LANDLINE = "+442079460143"  # kept for fiction
_NOWHERE = "http://127.0.0.1/"


@dataclass(frozen=True)
class Rebuilt:
    fixture: Fixture
    differs_at: int | None  # the first step whose reply is not the stored one


def rebuild_fixture(db: Db, record: Record, turn_seconds: float) -> Rebuilt:
    """The fixture expects what its own replay gives, so it passes as it stands."""
    session = SessionSteps(db, record)
    stored = session.steps()
    if not stored:
        raise VoiceformError(f"The session {record.id} has no turns to replay.")
    said = "\n".join(prompt.text for turn in session.turns for prompt in turn.reply.prompts)
    chat = " Its chat is played as texts." * any(turn.channel == "chat" for turn in session.turns)
    base = Fixture(
        format=FORMAT,
        about=f"Session {record.id} of {record.form.id}, with stand-ins for numbers and secrets.{chat}",
        form=_inline(form_versions.get(db, record.form.version)),
        now=local_second(session.turns[0].received_at, record.form),
        stream=session.was_streamed,
        known=session.owner.known_at_first(),
        seed=record.seed if any(each.is_shuffled for each in record.form.every_field) else "",
        full_quotas=[quota.when for quota in _full_quotas(record)],
        wordings=wordings_in(said, db, record.form),
        steps=[each.step for each in stored],
    )
    best: Rebuilt | None = None
    for mode, variant in _possibilities(record, base, stored, turn_seconds):
        tried = _try(base.model_copy(update={"agents": mode}), variant)
        if tried.differs_at is None and record.outcome not in (None, tried.fixture.result.outcome):
            tried = replace(tried, differs_at=len(tried.fixture.steps) - 1)
        if tried.differs_at is None:
            return tried
        if best is None or tried.differs_at > (best.differs_at or 0):
            best = tried
    assert best
    return best


def _full_quotas(record: Record) -> list[Quota]:
    """Which was full is not kept, so it is all that the answers had fallen in."""
    if record.outcome != "over_quota":
        return []
    met = record.form.quotas_met
    return met(record.plan, finished=False) or met(record.plan, finished=True)


def _without_urls(settings: Any) -> Any:
    """They may hold a token, and a replay never posts to them."""
    if isinstance(settings, dict):
        return {
            key: _NOWHERE if key in ("url", "submit_to") else _without_urls(inner)
            for key, inner in settings.items()
        }
    return [*map(_without_urls, settings)] if isinstance(settings, list) else settings


def _inline(form: Form) -> InlineForm:
    """The version that the session used, without the addresses of those whom it notifies."""
    settings = {key: value for key, value in json.loads(form.dump()).items() if key not in ("id", "notify")}
    return InlineForm(tidy_yaml(_without_urls(settings)))


def _possibilities(
    record: Record, base: Fixture, stored: list[StoredStep], turn_seconds: float
) -> Iterator[tuple[Mode, list[StoredStep]]]:
    """The agents' mode, whether the number took texts, and whether a model's last reply came too late."""
    had_agents = base.wordings or record.fallback or any(step.model for step in base.steps)
    modes: list[Mode] = ["auto", "always"] if had_agents else ["off"]
    timed_out = bool(record.fallback and record.fallback.cause == "timeout")
    for is_landline, is_late, mode in product((False, True), {False, timed_out}, modes):
        variant = [_from_a_landline(each) if is_landline else each for each in stored]
        yield mode, [_too_late(each, turn_seconds) if is_late else each for each in variant]


def _from_a_landline(each: StoredStep) -> StoredStep:
    if each.step.number != THEIR_NUMBER:
        return each
    return replace(each, step=each.step.model_copy(update={"number": _LANDLINE}))


def _too_late(each: StoredStep, turn_seconds: float) -> StoredStep:
    if not each.step.model or each.seconds < turn_seconds:
        return each
    *in_time, last = each.step.model
    late = {agent: {"fail": "timeout"} for agent in last}
    return replace(each, step=each.step.model_copy(update={"model": [*in_time, late]}))


def _try(base: Fixture, stored: list[StoredStep]) -> Rebuilt:
    def play(steps: list[FixtureStep]) -> Replay:
        assert isinstance(base.form, InlineForm)
        return replay(base.model_copy(update={"steps": steps}), base.form)

    def fits(each: StoredStep, step: FixtureStep) -> bool:
        played = play([*steps, step])
        return played.stopped is None and each.matches(played.got.steps[-1])

    steps: list[FixtureStep] = []
    for each in stored:
        guesses = (each.step.model_copy(update={"value": guess}) for guess in each.guesses)
        steps.append(next((guess for guess in guesses if fits(each, guess)), each.step))
    got = play(steps).got
    met = [each.matches(step) for each, step in zip(stored, got.steps, strict=False)]
    differs_at = [*met, False].index(False)
    return Rebuilt(got, differs_at if differs_at < len(stored) else None)
