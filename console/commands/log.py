"""`voiceform log`."""

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from console.data.newly_sensitive import reading_sessions
from console.data.transcript import TranscriptLine, deliveries, find_sessions, outcome_of, transcript
from console.terminal import plain
from voiceform.dialogue.render.statements import written_reference
from voiceform.runtime.readout import OWNERS_LANGUAGE, Readout, ReadoutLine
from voiceform.settings import Settings
from voiceform.store import agent_calls, owner_posts, submissions
from voiceform.store.database import Db
from voiceform.store.records import Record

_LISTED = 20
_WIDTH_IN_A_PIPE = 10_000  # so that grep finds a sentence whole
_NOT_TAKEN: dict[str | None, str] = {
    "pending": "not yet delivered to your system",
    "failed": "not delivered to your system",
    "refused": "refused by your system: needs a call back",
}


@click.command("log")
@click.argument("session", nargs=-1, metavar="[SESSION]")
def command(session: tuple[str, ...]) -> None:
    """Print a session's transcript, answers and deliveries.

    SESSION is an id, a CallSid, the reference that the respondent was given, or "last".
    With none, the latest sessions are listed. Sensitive values are masked.
    """
    key, terminal = " ".join(session), Console()
    if not terminal.is_terminal:
        terminal.width = _WIDTH_IN_A_PIPE
    with reading_sessions(Settings.load()) as db:
        records = (not key and submissions.latest(db, _LISTED)) or find_sessions(db, key or "last")
        record = records[0]
        parts: list[Text | Table]
        if not key:
            parts = [_list(records)]
        elif len(records) > 1:
            parts = [Text("Several sessions have this reference. Give an id."), _list(records)]
        else:
            readout = Readout(record, OWNERS_LANGUAGE)
            parts = [_heading(record), _said(db, record), _answers(readout), _notes(db, readout)]
    with terminal.capture() as captured:
        for part in parts:
            if isinstance(part, Text) or part.row_count:
                terminal.print(part, "")
    click.echo("\n".join(line.rstrip() for line in captured.get().rstrip().splitlines()))


def _list(records: list[Record]) -> Table:
    table = _grid(5)
    for record in reversed(records):
        began = f"{record.form.local(record.started_at):%Y-%m-%d %H:%M}"
        table.add_row(record.id, began, plain(record.form.id), record.channel, _standing(record))
    return table


def _heading(record: Record) -> Text:
    began = record.form.local(record.started_at)
    return (
        plain(f"{record.form.id} {record.id}  ", "bold")
        + _standing(record)
        + plain(f"\n{began:%Y-%m-%d %H:%M %Z}, {record.language}, from {record.number or 'no number'}, ")
        + plain(f"reference {written_reference(record.reference)}")
    )


def _standing(record: Record) -> Text:
    outcome = f" ({record.outcome})" if record.outcome not in (None, "completed") else ""
    words = plain(record.standing.replace("_", " ") + outcome + (", trial" if record.trial else ""))
    if trouble := _NOT_TAKEN.get(record.delivery):
        words += Text(f", {trouble}", "yellow")
    return words + Text(", URGENT", "bold red") if record.urgent else words


def _said(db: Db, record: Record) -> Table:
    table, channel, day = _grid(4), None, record.form.local(record.started_at).date()
    for line in transcript(db, record):
        at = record.form.local(line.at)
        if at.date() != day:
            table.add_row("", "", "", Text(f"({at:%Y-%m-%d})", "dim"))
        speaker = {"prompt": "form", "event": "", "failure": ""}.get(line.kind, "them")
        shown_channel = line.channel if line.channel != channel else ""
        table.add_row(Text(f"{at:%H:%M:%S}", "dim"), shown_channel, speaker, _line(line))
        channel, day = line.channel, at.date()
    return table


def _line(line: TranscriptLine) -> Text:
    if line.kind == "event":
        return plain(f"({line.text})", "dim")
    if line.kind == "failure":
        return plain(f"({line.text})", "bold red")
    if line.kind == "prompt":
        options = "".join(f" [{option.key} {option.label}]" for option in line.options)
        return plain(line.text) + plain(options if line.text else options.lstrip(), "dim")
    return plain(f"pressed {line.text}" if line.kind == "keys" else line.text, "bold cyan")


def _answers(readout: Readout) -> Table:
    record, table, entry = readout.record, _grid(3), ""
    for line in readout.known:
        table.add_row(plain(line.path), plain(line.value or "", "bold"), Text("known", "dim"))
    for line in readout.lines:
        if cells := _value_and_origin(record, line):
            if line.entry and line.entry != entry:
                table.add_row(plain(line.entry, "underline"))
            table.add_row(plain(f"  {line.path}" if line.entry else line.path), *cells)
            entry = line.entry
    for each in record.corrections:
        was = each.stood.replace("_", " ") if each.was is None else readout.written(each.field, each.was)
        changed = f"changed by the owner, {record.form.local(each.at):%Y-%m-%d %H:%M}"
        table.add_row(
            plain(each.field), plain(f"was {was}" + (each.words and f' "{each.words}"')), Text(changed, "dim")
        )
    for remark in record.remarks:
        table.add_row("", plain(f'"{remark.text}"'), Text(f"remark: {remark.kind}", "yellow"))
    return table


def _value_and_origin(record: Record, line: ReadoutLine) -> tuple[Text, Text] | None:
    if line.path in record.unresolved:
        return plain(f'"{record.unresolved[line.path]}"'), Text("unresolved", "yellow")
    if line.path in record.declined:
        return Text(record.declined[line.path].replace("dont_", "don't ")), Text("declined", "dim")
    if line.value is None:
        return None
    origin = "calculated"
    if answer := record.answers.get(line.path):
        standing = ", confirmed" if answer.confirmed else ""
        standing = ", awaiting read-back" if line.path in record.unconfirmed else standing
        origin = (
            "by the owner"
            if answer.read_by == "owner"
            else f"{answer.channel}, by {answer.read_by}{standing}"
        )
    return plain(line.value, "bold"), Text(origin, "dim")


def _notes(db: Db, readout: Readout) -> Table:
    record = readout.record
    notes = [("alert", f"{path}: {said}") for path, said in zip(record.alerts, readout.alerts, strict=True)]
    if record.unanswered:
        notes.append(("alert", "nobody picked up, so they need a call back"))
    notes += [("order", f"{path}: {', '.join(map(str, order))}") for path, order in record.order.items()]
    for post in owner_posts.of_session(db, record.id):
        came_to = f"{outcome_of(post, readout)} ({post.seconds:.1f} s)"
        notes.append(("look-up", f"{post.lookup} {came_to}") if post.lookup else ("submit_to", came_to))
    if record.fallback:
        notes.append(("fallback", f"{record.fallback.cause}: {record.fallback.reason}"))
    if report := record.report:
        notes.append(("audit", report.summary))
        notes += [("audit", f"{each.field}: {each.problem}") for each in report.problems]
    if calls := agent_calls.of_session(db, record.id):
        seconds = sum(call["seconds"] for call in calls)
        tokens = sum(call["tokens_in"] + call["tokens_out"] for call in calls)
        notes.append(("agents", f"model calls: {len(calls)}, {seconds:.1f} s, {tokens:,} tokens"))
    for message in deliveries(db, record):
        error = f" ({message.error})" if message.error else ""
        notes.append((message.purpose, f"{message.kind} to {message.recipient}: {message.status}{error}"))
    table = _grid(2)
    for about, note in notes:
        table.add_row(about, plain(note))
    return table


def _grid(columns: int) -> Table:
    # Folded, or Japanese, which has no spaces to break at, would be cut short.
    return Table.grid(*(Column(overflow="fold") for _ in range(columns)), padding=(0, 2))
