"""Texts a contact list at a steady pace, and prints what came of each row."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Generator

from rich.progress import track

from console.data.contacts import People, Person
from console.terminal import say
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.list_invitations import QUEUED, InvitationResult, ListInvitations

MAX_FAILURES_IN_A_ROW = 5


def invite_all(
    invitations: ListInvitations, people: People, form: Form, per_minute: int, *, dry_run: bool
) -> list[InvitationResult]:
    outcomes = [
        InvitationResult("refused" if row in people.unusable else "skipped", why)
        for row, why in people.left_out().items()
    ]
    if dry_run:
        results = _foreseen(invitations, people.usable)
    else:
        results = _paced(invitations, people.usable, per_minute)
    try:
        for person, outcome in results:
            outcomes.append(outcome)
            missing = people.missing.get(person.row, []) if outcome.kind in ("invited", "queued") else []
            if dry_run or missing or outcome.kind != "invited":
                _show(form, person, outcome, missing, dry_run=dry_run)
    finally:
        results.close()
        say(_summary(outcomes, form, dry_run=dry_run))
    return outcomes


def _show(
    form: Form, person: Person, outcome: InvitationResult, missing: list[str], *, dry_run: bool
) -> None:
    invited = "would be invited" if dry_run else "invited"
    why = outcome.why or invited + (f" in {person.language}" if person.language else "")
    lack = f", with {' and '.join(missing)} missing" if missing else ""
    colour = "red" if outcome.needs_attention else "yellow" if missing else ""
    shown = [f"{name}: {value}" for name, value in person.known.items() if not form.is_secret(name)]
    values = f" ({', '.join(shown)})" if dry_run and shown else ""
    say(f"row {person.row}: {person.number}: {why}{lack}{values}", colour)


def _with_sharers(people: list[Person]) -> list[tuple[Person, list[Person]]]:
    by_number = defaultdict(list)
    for person in people:
        by_number[person.number].append(person)
    return [(person, [each for each in by_number[person.number] if each is not person]) for person in people]


def _foreseen(
    invitations: ListInvitations, people: list[Person]
) -> Generator[tuple[Person, InvitationResult], None, None]:
    texted = set()
    for person, sharing in _with_sharers(people):
        outcome = invitations.foresee(person, sharing)
        yield person, QUEUED if outcome.kind == "invited" and person.number in texted else outcome
        if outcome.kind == "invited":
            texted.add(person.number)


def _paced(
    invitations: ListInvitations, people: list[Person], per_minute: int
) -> Generator[tuple[Person, InvitationResult], None, None]:
    next_at, failures = 0.0, 0
    for person, sharing in track(_with_sharers(people), "Inviting", disable=not sys.stdout.isatty()):
        outcome = invitations.foresee(person, sharing)
        if outcome.kind == "queued":
            outcome = invitations.send(person, sharing)
        elif outcome.kind == "invited":
            time.sleep(max(0, next_at - time.monotonic()))
            next_at = time.monotonic() + 60 / per_minute
            outcome = invitations.send(person, sharing)
            failures = failures + 1 if outcome.kind == "failed" else 0
        yield person, outcome
        if failures == MAX_FAILURES_IN_A_ROW:
            raise VoiceformError(
                f"Stopped after {failures} failures in a row. Run `voiceform doctor`, and then this again."
            )


def _summary(outcomes: list[InvitationResult], form: Form, *, dry_run: bool) -> str:
    counts = Counter(outcome.kind for outcome in outcomes)
    rest = {
        "queued": "waiting for their turn",
        "skipped": "skipped",
        "later": "left for later",
        "refused": "refused",
        "failed": "failed",
    }
    parts = [f"{counts['invited']:,} {'would be invited' if dry_run else 'invited'}"]
    parts += [f"{count:,} {rest[kind]}" for kind, count in sorted(counts.items()) if kind in rest]
    summary = ", ".join(parts) + "."
    if counts["queued"] and not dry_run:
        summary += " `voiceform serve` texts each of those when their turn comes."
    if ends := [outcome.until for outcome in outcomes if outcome.until]:
        summary += f" Run this again from {form.local(min(ends)):%a %H:%M %Z}."
    return summary
