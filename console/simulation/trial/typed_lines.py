"""What a line typed at `voiceform call` or `voiceform text` means."""

import re
import shlex

from pydantic import ValidationError

from console.simulation.fixtures.fixture import SAMPLE_PHOTO, FixtureStep
from webhooks.simulator import SimulatorError

HELP = """\
On a call, 0-9 * # alone are keys, and an empty line is silence.
/say WORDS         speak, even digits
/text WORDS        send a text, even during a call
/photo FILE        send a picture; with no FILE, a sample
/hangup            hang up
/call              call, or call back
/page              open the texted link
/page name="Ada"   fill in its form, and send it
/quit              leave, as Ctrl-D does"""

_ACTIONS = {
    "say": "say",
    "press": "press",
    "silence": "silence",
    "text": "text",
    "hangup": "hang_up",
    "call": "call",
    "page": "page",
}


def step_for(line: str, *, on_the_line: bool) -> FixtureStep:
    if line.startswith("/"):
        return _command(*line[1:].partition(" ")[::2])
    if not on_the_line:
        return FixtureStep(action="text", value=line)
    if not line:
        return FixtureStep(action="silence")
    return FixtureStep(action="press" if re.fullmatch("[0-9*#]+", line) else "say", value=line)


def _command(name: str, rest: str) -> FixtureStep:
    if name.lower() == "photo":
        return FixtureStep(action="text", photos=[rest.strip().strip("'\"") or SAMPLE_PHOTO])
    action = _ACTIONS.get(re.sub("[-_]", "", name.lower()))
    if action is None:
        raise SimulatorError(f"There is no /{name}. /help lists what there is.")
    try:
        return FixtureStep.model_validate(
            {action: _entries(rest) or "" if action == "page" else rest.strip()}
        )
    except ValidationError as error:
        raise SimulatorError("/" + error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def _entries(typed: str) -> dict[str, str | list[str]]:
    """A name that is given twice ticks two boxes."""
    entries: dict[str, list[str]] = {}
    try:
        for name, value in (pair.split("=", 1) for pair in shlex.split(typed)):
            entries.setdefault(name, []).append(value)
    except ValueError:
        raise SimulatorError('Write the entries like /page party_size=4 name="Ada Lovelace".') from None
    return {name: values[0] if len(values) == 1 else values for name, values in entries.items()}
