"""Rewrites the working state of a first-format session as slots. Like a migration, it never changes."""

from typing import Any

Json = dict[str, Any]


def upgraded_state(old: Json, answers: dict[str, Json], notes: set[str]) -> Json:
    """`answers` holds each field's `change` and `pending`, from the table where its answer stays."""
    changes = old["changes"]
    slots: Json = {name: {"kind": "open", "tries": tries} for name, tries in _tries(old).items()}
    for name in old["passed"]:
        slots[name] = {"kind": "told", "change": changes} if name in notes else {"kind": "skipped"}
    for name, words in old["unresolved"].items():
        slots[name] = {"kind": "unresolved", "words": words}
    for name, answer in answers.items():
        slots.pop(name, None)
        if answer["pending"]:
            slots[name] = {"kind": "pending", "tries": _tries(old).get(name, {})}
    for name, doubt in old["revisit"].items():
        before = slots.get(name, {})
        without_answer = before if before.get("kind") in ("skipped", "unresolved") else None
        tries = _tries(old).get(name, {})
        slots[name] = {"kind": "reopened", "without_answer": without_answer, "doubt": doubt, "tries": tries}

    withheld = [answers[name]["change"] for name in old["veiled"] or () if name in answers]
    kept = ("language", "reference", "changes", "submitted", "misses_in_a_row", "audit", "scripted")
    return {name: old[name] for name in (*kept, "link_sent", "mobile")} | {
        "slots": slots,
        "outcome": "completed" if old["submitted"] else None,
        "alarms": int(old["urgent"]),
        "awaiting": {channel: _question(each, changes) for channel, each in old["awaiting"].items()},
        "summarised": {} if old["summarised"] is None else dict.fromkeys(old["awaiting"], old["summarised"]),
        "unvouched_since": None if old["veiled"] is None else max(withheld, default=1),
        "followed_up_at": (old["agreed"] or 0) if old["followed_up"] else None,
    }


def _tries(old: Json) -> Json:
    channel = "voice" if "voice" in old["awaiting"] else None
    return {name: effort | {"channel": channel} for name, effort in old["efforts"].items()}


def _question(old: Json, changes: int) -> Json:
    about, values = dict(old["about"]), [item["value"] for item in old["items"]]
    about["path"] = about.pop("field", None)
    if about["kind"] == "menu":
        about["options"] = values
    elif about.get("suggested"):
        about |= {"worded": {"question": old["text"], "options": values}, "personal": old["personal"]}
    elif about["kind"] == "answer" and _offers_rivals(old):
        about["rivals"] = values
    counts = {name: old[name] for name in ("page", "misses", "silences", "paused")}
    under = old["under"] and _question(old["under"], changes)
    return counts | {"about": about, "as_of": about.pop("as_of", changes), "under": under}


def _offers_rivals(old: Json) -> bool:
    """A field's own menu, worded for this respondent, looks the same, and reads the same as rivals."""
    return bool(old["items"] and old["personal"] and old["style"] == "one")
