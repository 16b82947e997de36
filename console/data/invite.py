"""Texts a contact list at a steady pace, and prints what came of each row."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Generator

from rich.progress import track

from console.data.contacts import People
from console.terminal import say
from voiceform.errors import VoiceformError
from voiceform.forms import Form
from voiceform.runtime.campaigns.intake import Listed
from voiceform.runtime.list_invitations import QUEUED, InvitationResult, ListInvitations

MAX_FAILURES_IN_A_ROW = 5


def invite_all(
    invitations: ListInvitations, people: People, form: Form, per_minute: int, *, dry_run: bool
) -> list[InvitationResult]:
    results = [
        InvitationResult("refused" if row in people.unusable else "skipped", why)
        for row, why in people.left_out().items()
    ]
    if dry_run:
        rows = _foreseen(invitations, people.usable)
    else:
        rows = _paced(invitations, people.usable, per_minute)
    try:
        for person, result in rows:
            results.append(result)
            missing = people.missing.get(person.row, []) if result.kind in ("invited", "queued") else []
            if dry_run or missing or result.kind != "invited":
                _show(form, person, result, missing, dry_run=dry_run)
    finally:
        rows.close()
        say(_summary(results, form, dry_run=dry_run))
    return results


def _show(form: Form, person: Listed, result: InvitationResult, missing: list[str], *, dry_run: bool) -> None:
    invited = "would be invited" if dry_run else "invited"
    why = result.why or invited + (f" in {person.language}" if person.language else "")
    lack = f", with {' and '.join(missing)} missing" if missing else ""
    colour = "red" if result.needs_attention else "yellow" if missing else ""
    shown = [f"{name}: {value}" for name, value in person.known.items() if not form.is_secret(name)]
    values = f" ({', '.join(shown)})" if dry_run and shown else ""
    say(f"row {person.row}: {person.number}: {why}{lack}{values}", colour)


def _with_sharers(people: list[Listed]) -> list[tuple[Listed, list[Listed]]]:
    by_number = defaultdict(list)
    for person in people:
        by_number[person.number].append(person)
    return [(person, [each for each in by_number[person.number] if each is not person]) for person in people]


def _foreseen(
    invitations: ListInvitations, people: list[Listed]
) -> Generator[tuple[Listed, InvitationResult], None, None]:
    texted = set()
    for person, sharing in _with_sharers(people):
        result = invitations.foresee(person, sharing)
        yield person, QUEUED if result.kind == "invited" and person.number in texted else result
        if result.kind == "invited":
            texted.add(person.number)


def _paced(
    invitations: ListInvitations, people: list[Listed], per_minute: int
) -> Generator[tuple[Listed, InvitationResult], None, None]:
    next_at, failures = 0.0, 0
    for person, sharing in track(_with_sharers(people), "Inviting", disable=not sys.stdout.isatty()):
        result = invitations.foresee(person, sharing)
        if result.kind == "queued":
            result = invitations.send(person, sharing)
        elif result.kind == "invited":
            time.sleep(max(0, next_at - time.monotonic()))
            next_at = time.monotonic() + 60 / per_minute
            result = invitations.send(person, sharing)
            failures = failures + 1 if result.kind == "failed" else 0
        yield person, result
        if failures == MAX_FAILURES_IN_A_ROW:
            raise VoiceformError(
                f"Stopped after {failures} failures in a row. Run `voiceform doctor`, and then this again."
            )


def _summary(results: list[InvitationResult], form: Form, *, dry_run: bool) -> str:
    counts = Counter(result.kind for result in results)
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
    if ends := [result.until for result in results if result.until]:
        summary += f" Run this again from {form.local(min(ends)):%a %H:%M %Z}."
    return summary
