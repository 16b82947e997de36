"""Replaying against a running server, whose clock, model and sessions are its own."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from console.simulation.comparison import Replay
from console.simulation.fixtures.fixture import Fixture, InlineForm
from console.simulation.player import Player, fresh_number
from console.simulation.replay import play_through, replay
from voiceform.errors import VoiceformError
from voiceform.forms import load_form
from voiceform.settings import Settings
from voiceform.store.engines import database_exists
from webhooks.signatures import signing_tokens
from webhooks.simulator import Caller, OverHttp


def needs_this_process(fixture: Fixture, *, live_model: bool) -> str | None:
    """Why a server cannot play this fixture."""
    if isinstance(fixture.form, InlineForm):
        return "its form is inline"
    if any(step.action == "wait" for step in fixture.steps):
        return "it moves the clock"
    is_staged = any(step.owner or step.photos or step.action == "invite" for step in fixture.steps)
    if is_staged or fixture.known or fixture.seed or fixture.full_quotas:
        return "it sets known values, a shuffle, quotas, photos or your system's replies"
    if any(step.after_words is not None or step.pauses for step in fixture.steps):
        return "it times its speech"
    if fixture.agents != "off" and not live_model:
        return "it scripts a model; --live-model uses the server's"
    return None


def replay_at(
    url: str, fixture: Fixture, source: Path, settings: Settings, *, stream: bool = False
) -> Replay:
    """A server that does not stream its calls streams these too, if asked."""
    if not settings.has_twilio and not database_exists(settings):
        raise VoiceformError(
            f"There is nothing to sign with: no TWILIO_AUTH_TOKEN, and no database at {settings.db}. "
            "Run this where the server runs, with its settings."
        )
    form = load_form(source)
    expected = _as_of_today(fixture, source)
    with closing(OverHttp(url, signing_tokens(settings)[0], settings.public_url, settings)) as wire:
        caller = Caller(wire, form.id, stream=stream or fixture.stream)
        return play_through(expected, Player(caller, form))


def _as_of_today(fixture: Fixture, source: Path) -> Fixture:
    """The fixture from a new number, and with "tomorrow" as it comes out today.

    Only one that passes on its own clock is brought up to date, so a wrong line still fails.
    """
    pinned = replay(fixture, source)
    fixture = pinned.got if pinned.passed else fixture
    numbers = {number: fresh_number() for number in (None, *(step.number for step in fixture.steps))}
    numbers["hidden"] = "hidden"
    steps = [
        step.model_copy(update={"number": numbers[step.number]}) if step.number or index == 0 else step
        for index, step in enumerate(fixture.steps)
    ]
    today = fixture.model_copy(update={"steps": steps, "now": datetime.now(UTC)})
    if pinned.passed:
        again = replay(today, source)
        return today if again.stopped else again.got.model_copy(update={"words": "exact"})
    return today
