"""Which promises were broken: what the people and the fakes saw, held against the owner's export."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from benchmarks.campaign.carrier import PlacedCall, doubled_calls
from benchmarks.faults.people import CLOSING, Person

CALLS_EACH = 2


@dataclass
class Evidence:
    people: list[Person]
    texts: list[dict[str, str]]  # that Twilio took
    calls: dict[str, list[PlacedCall]]  # that Twilio placed, by number
    finished: dict[str, float]  # when each contact heard the closing
    posted: dict[str, set[str]]  # the ids of the submissions that the owner's system got, by number
    exported: list[dict[str, Any]]  # with unfinished sessions
    dispositions: dict[str, str]
    crashes: list[str]  # errors in the servers' logs that the product has no words for


def breaches(evidence: Evidence) -> dict[str, list[str]]:
    """For each promise, the numbers that were wronged."""
    stored: defaultdict[str, list[dict[str, int]]] = defaultdict(list)
    for line in evidence.exported:
        stored[line["from_number"]].append(line["answers"])
    submitted = Counter(line["from_number"] for line in evidence.exported if line["status"] == "completed")
    received = Counter(text["To"] for text in evidence.texts)
    callbacks = Counter(
        (text["To"], text["StatusCallback"]) for text in evidence.texts
    )  # names the outbox's row

    def who(is_wronged: Callable[[Person], object]) -> list[str]:
        return [person.number for person in evidence.people if is_wronged(person)]

    def lost_an_answer(person: Person) -> bool:
        acknowledged = set([*person.answers.items()][: person.acknowledged])
        return not any(acknowledged <= answers.items() for answers in stored[person.number] or [{}])

    def has_a_wrong_answer(person: Person) -> bool:
        return any(answers.items() - person.answers.items() for answers in stored[person.number])

    def has_not_finished(person: Person) -> bool:
        must_have = person.way != "campaign" or person.acknowledged == CLOSING
        return person.is_stuck or (must_have and not submitted[person.number])

    def posted(person: Person) -> int:
        return len(evidence.posted.get(person.number, ()))

    def is_miscounted(person: Person) -> bool:
        possible = ("completed",) if submitted[person.number] else ("partial", "unreachable")
        return person.way == "campaign" and evidence.dispositions.get(person.number) not in possible

    return {
        "an acknowledged answer is not stored": who(lost_an_answer),
        "an answered question was asked again": who(lambda each: each.heard != sorted(each.heard)),
        "a wrong answer is stored": who(has_a_wrong_answer),
        "never finished": who(has_not_finished),
        "a caller got an error, and no apology": who(lambda each: each.has_met_an_error),
        "submitted twice": who(lambda each: submitted[each.number] > 1 or posted(each) > 1),
        "the owner's system and the export differ": who(
            lambda each: bool(submitted[each.number]) != bool(posted(each))
        ),
        "a text went out twice": [number for (number, _), times in callbacks.items() if times > 1],
        "a text was answered twice": who(lambda each: received[each.number] > each.texts_sent),
        **doubled_calls(evidence.calls, dict.fromkeys(evidence.calls, CALLS_EACH), evidence.finished),
        "a disposition is open or wrong": who(is_miscounted),
        "an unexpected error was logged": evidence.crashes,
    }
