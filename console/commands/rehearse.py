"""`voiceform rehearse`."""

import json
from datetime import UTC, datetime
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from console.authoring.form_finder import FormFinder
from console.commands.options import known_option, reply_option, stream_option
from console.files import save
from console.simulation.fixtures.record import as_seen_from, recording, recording_model
from console.simulation.fixtures.write import fixture_text
from console.simulation.owner_script import read_replies, urls
from console.simulation.rehearse.rehearsal import RehearsedCall, make_calls, plan_calls
from console.simulation.rehearse.report import print_report
from console.simulation.rehearse.surroundings import GivenByOwner
from console.simulation.sandbox import Sandbox, sandbox
from console.simulation.stage import known_values
from console.terminal import plain
from voiceform.forms import FormFile
from voiceform.settings import Settings


@click.command("rehearse")
@click.argument("form")
@click.option("--seed", default=1, show_default=True, help="Another seed gives other answers and habits.")
@click.option(
    "--rounds",
    default=1,
    type=click.IntRange(1, 100),
    show_default=True,
    help="Calls per kind of respondent.",
)
@click.option(
    "--threshold",
    default=100.0,
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    show_default=True,
    help="Exit with 1 if fewer calls than this finish with every answer right.",
)
@click.option(
    "--save",
    "folder",
    default="rehearsals",
    type=click.Path(file_okay=False, path_type=Path),
    show_default=True,
    help="Where failing calls are saved as fixtures.",
)
@known_option
@reply_option
@stream_option
def command(
    form: str,
    seed: int,
    rounds: int,
    threshold: float,
    folder: Path,
    known: list[tuple[str, str]],
    replies: list[tuple[str, str]],
    stream: bool | None,
) -> None:
    """Send simulated respondents through a form.

    It uses the model if one is configured, and a database of its own. Nothing real is sent.
    Known values and your system's replies are made up, unless you give them.
    """
    if 0 < threshold <= 1:
        meant = f"Did you mean {threshold * 100:g}?"
        raise click.BadParameter(
            f"it is a percentage, so this is {threshold:g}%. {meant}", param_hint="--threshold"
        )
    settings, now = Settings.load(), datetime.now(UTC)
    source = FormFinder(settings).path(form)
    file = FormFile.load(source)
    model = recording_model(settings)
    mode = (settings.agents or "auto") if model else "off"
    stream = settings.calls == "stream" if stream is None else stream
    terminal, errors = Console(highlight=False), Console(stderr=True)
    with sandbox(source, now, mode, model, settings.turn_seconds, stream=stream) as box:
        given = GivenByOwner(
            known_values(box.form, dict(known), box.runtime), read_replies(box.form, replies)
        )
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
            bar = progress.add_task("Rehearsing", total=None)
            plans, unreached = plan_calls(box.form, now, seed, rounds, given, stream=stream)
            if model and mode == "auto":
                for language in box.form.languages:
                    box.runtime.wordings.prepare(box.form, language, "voice")
                model.take()
            progress.update(bar, total=len(plans))
            calls = list(make_calls(plans, box, model, lambda done: progress.update(bar, completed=done)))
        saved = [
            _save(call, number, box, form, folder)
            for number, call in enumerate(calls, 1)
            if not call.is_right
        ]

    print_report(terminal, file, form if Path(form).is_file() else source.name, calls, unreached)
    if asked := urls(file.form):
        terminal.print(plain(f"A stand-in played your system: {', '.join(asked)}."))
    right, completed = len(calls) - len(saved), sum(call.is_completed for call in calls)
    passed = right * 100 >= threshold * len(calls)
    wrong, misses = sum(len(call.wrong) for call in calls), sum(call.misses.total() for call in calls)
    given_up = sum(call.respondent.intent.has_given_up and call.ends_as_meant for call in calls)
    turned_away = sum(call.ends_as_meant and call.outcome in ("unverified", "over_quota") for call in calls)
    also = f", {turned_away} rightly turned away" if turned_away else ""
    summary = (
        f"{completed} of {len(calls)} calls completed{also} and {given_up} cancelled as asked, "
        f"{right} with every answer right.\nWrong values stored: {wrong}. Misses: {misses}."
    )
    verdict = f"That {'meets' if passed else 'is below'} the threshold of {threshold:g}%."
    terminal.print(summary, verdict, sep="\n", style="green" if passed else "red")
    if saved:
        terminal.print(
            plain(f"The others are saved as fixtures in {folder}, such as {saved[0]}"), soft_wrap=True
        )
    if not passed:
        raise SystemExit(1)


def _save(call: RehearsedCall, number: int, box: Sandbox, form: str, folder: Path) -> Path:
    name = call.plan.persona.name
    path = folder / f"{box.form.id}-{number}-{name.replace(' ', '-')}.yaml"
    meant = {field: call.meant.expected.get(field) for field in (*call.wrong, *call.missing)}
    about = f"A rehearsed call ({name}) went wrong. Meant: {json.dumps(meant, ensure_ascii=False)}."
    fixture = recording(call.player, box.runtime, as_seen_from(path, form), call.meant.now or box.clock())
    save(path, fixture_text(fixture.model_copy(update={"about": about})), force=True)
    return path
