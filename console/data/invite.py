"""Texts a contact list at a steady pace, and prints what came of each row."""

import sys
import time
from collections import Counter
from collections.abc import Generator

from rich.progress import track

from console.data.contacts import People, Person
from console.terminal import say
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.invitations import InvitationResult, Invitations

MAX_FAILURES_IN_A_ROW = 5


def invite_all(
    invitations: Invitations, people: People, form: Form, per_minute: int, *, dry_run: bool
) -> list[InvitationResult]:
    outcomes = _left_out(people)
    if dry_run:
        results = ((person, invitations.foresee(person.number)) for person in people.usable)
    else:
        results = _paced(invitations, people.usable, per_minute)
    try:
        for person, outcome in results:
            outcomes.append(outcome)
            if dry_run or outcome.kind != "invited":
                _show(person, outcome)
    finally:
        results.close()
        say(_summary(outcomes, form, dry_run=dry_run))
    return outcomes


def _left_out(people: People) -> list[InvitationResult]:
    outcomes = {row: InvitationResult("refused", why) for row, why in people.unusable.items()}
    outcomes |= {
        row: InvitationResult("skipped", f"the same number as row {first}")
        for row, first in people.repeated.items()
    }
    for row, outcome in sorted(outcomes.items()):
        say(f"row {row}: {outcome.why}", "red" if outcome.needs_attention else "")
    return list(outcomes.values())


def _show(person: Person, outcome: InvitationResult) -> None:
    why = outcome.why or "would be invited" + (f" in {person.language}" if person.language else "")
    say(f"row {person.row}: {person.number}: {why}", "red" if outcome.needs_attention else "")


def _paced(
    invitations: Invitations, people: list[Person], per_minute: int
) -> Generator[tuple[Person, InvitationResult], None, None]:
    next_at, failures = 0.0, 0
    for person in track(people, "Inviting", disable=not sys.stdout.isatty()):
        outcome = invitations.foresee(person.number)
        if outcome.kind == "invited":
            time.sleep(max(0, next_at - time.monotonic()))
            next_at = time.monotonic() + 60 / per_minute
            outcome = invitations.send(person.number, person.language)
            failures = failures + 1 if outcome.kind == "failed" else 0
        yield person, outcome
        if failures == MAX_FAILURES_IN_A_ROW:
            raise VoiceformError(
                f"Stopped after {failures} failures in a row. Run `voiceform doctor`, and then this again."
            )


def _summary(outcomes: list[InvitationResult], form: Form, *, dry_run: bool) -> str:
    counts = Counter(outcome.kind for outcome in outcomes)
    rest = {"skipped": "skipped", "later": "left for later", "refused": "refused", "failed": "failed"}
    parts = [f"{counts['invited']:,} {'would be invited' if dry_run else 'invited'}"]
    parts += [f"{count:,} {rest[kind]}" for kind, count in sorted(counts.items()) if kind in rest]
    summary = ", ".join(parts) + "."
    if ends := [outcome.until for outcome in outcomes if outcome.until]:
        summary += f" Run this again from {form.local(min(ends)):%a %H:%M %Z}."
    return summary
