"""What a rehearsal found, for the owner to read."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table

from console.simulation.rehearse.homophones import homophones
from console.simulation.rehearse.rehearsal import RehearsedCall
from console.terminal import counted, plain
from voiceform.fields import Field, Value
from voiceform.forms import Form, FormFile, parts_of
from voiceform.language import locale_for

_WORST = 10


def print_report(
    terminal: Console, file: FormFile, path: str, calls: Sequence[RehearsedCall], unreached: list[str]
) -> None:
    terminal.print(_table(calls))
    for call in calls:
        if call.error:
            terminal.print(plain(f"{call.plan.persona.name}: {call.error}", "red"))
        elif call.respondent.intent.has_given_up and not call.ends_as_meant:
            terminal.print(
                plain(f"{call.plan.persona.name}: the caller's wish to stop was not taken.", "red")
            )
        elif not call.ends_as_meant and call.outcome != "unfinished":
            ended = f"the outcome was {call.outcome}, and should have been {call.meant.outcome}."
            terminal.print(plain(f"{call.plan.persona.name}: {ended}", "red"))
    again = Counter(
        name for call in calls for name, times in call.respondent.asked.items() for _ in range(times - 1)
    )
    if again:
        most = ", ".join(f"{name} {times}" for name, times in again.most_common(_WORST))
        terminal.print(plain(f"\nRe-asks by field, silence, noise and asides included: {most}"))
    troubles = list(_troubles(file.form, calls))
    if troubles:
        terminal.print("\nThe worst questions", style="bold")
    for field, findings in troubles[:_WORST]:
        terminal.print(
            plain(f"{path}:{_line(file, field.name)}: ") + plain(field.name, "bold"), soft_wrap=True
        )
        for finding in findings:
            terminal.print(plain(f"  {finding}"), soft_wrap=True)
    if len(troubles) > _WORST:
        terminal.print(f"...and {len(troubles) - _WORST} more.")
    if unreached:
        names = ", ".join(f"{name} (line {_line(file, name)})" for name in unreached)
        terminal.print(plain(f"\nNo answers were found that reach: {names}.", "yellow"))
    else:
        terminal.print("\nEvery branch was reached.")


def _line(file: FormFile, path: str) -> int:
    at, _, inner = file.form.position(path)
    return (
        file.document.line("fields", at, "fields", inner)
        if parts_of(path).group and inner >= 0
        else file.document.line("fields", at)
    )


def _table(calls: Sequence[RehearsedCall]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading in ("Respondent", "Speaks", "Outcome"):
        table.add_column(heading)
    for heading in ("Right", "Wrong", "Turns", "Misses", "Model calls"):
        table.add_column(heading, justify="right")
    for call in calls:
        steps, wrong = call.player.steps, len(call.wrong)
        table.add_row(
            call.plan.persona.name,
            call.plan.language,
            plain(call.outcome, "green" if call.is_right else "red"),
            f"{len(call.right)}/{len(call.meant.expected)}",
            plain(str(wrong), "red" if wrong else ""),
            str(len(steps)),
            str(call.misses.total()),
            str(sum(len(step.model) for step in steps)),
        )
    return table


def _troubles(form: Form, calls: Sequence[RehearsedCall]) -> Iterator[tuple[Field, list[str]]]:
    """Fields that lost an answer come first, and then those that had to be answered most often."""
    lost: dict[str, list[RehearsedCall]] = defaultdict(list)
    asked: Counter[str] = Counter()
    again: Counter[str] = Counter()
    for call in calls:
        for name in {*call.wrong, *call.missing}:
            lost[name].append(call)
        asked.update(call.respondent.tries.keys())
        again.update(call.misses)
    troubled = [form.field_at(path) for path in sorted({*lost, *again}, key=form.position)]
    for field in sorted(troubled, key=lambda field: (-len(lost[field.name]), -again[field.name])):
        name = field.name
        findings = [*_losses(field, lost[name])]
        if again[name]:
            times, among = counted(again[name], "time"), counted(asked[name], "call")
            findings.append(f"A plain answer or correction was missed {times} in {among}.")
        yield field, findings


def _losses(field: Field, calls: list[RehearsedCall]) -> Iterator[str]:
    if not calls:
        return
    call = next((call for call in calls if field.name in call.wrong), calls[0])
    wrong = call.wrong.get(field.name)
    meant, stored = (
        _shown(call.meant.expected.get(field.name, call.meant.declined.get(field.name))),
        _shown(wrong.value if wrong else None),
    )
    yield f"Wrong or missing in {counted(len(calls), 'call')}. Meant: {meant}. Stored: {stored}."
    if wrong and wrong.words:
        mended = " It was mended later in the call." if field.name in call.right else ""
        yield f"It was taken as sure after {_shown(wrong.words)}.{mended}"
    if field.name in call.plan.answer_key.impossible:
        yield "No answer was found that its limits and valid_if accept. Widen them."
    locale = locale_for(call.plan.language)
    for group in homophones(field.menu(locale), locale)[:3]:
        yield f'The options "{group[0].label}" and "{group[1].label}" sound the same. Reword one.'


def _shown(value: Value | None) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)
