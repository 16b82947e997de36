"""The part of the state that holds a slot for each field, and the moves from one slot to another."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from dataclasses import field as default

from voiceform.dialogue.slots import (
    UNTRIED,
    Answer,
    Answered,
    Declined,
    Known,
    LookedUp,
    Open,
    Pending,
    Reopened,
    Requested,
    Skipped,
    Slot,
    Told,
    Tries,
    Unresolved,
)
from voiceform.fields import Decline, Value
from voiceform.forms import Path

_UNTOUCHED = Open()
_ANSWERS = (Answered, Pending, Reopened)
_UNSETTLED = (Open, Pending, Reopened)
_KNOWN = (Known, LookedUp)


@dataclass(kw_only=True)
class SlotTable:
    slots: dict[Path, Slot] = default(default_factory=dict)
    changes: int = 0  # counts changes to the answers, so that a stale question or page shows
    quiet_changes: int = 0  # to values that no question or page rests on
    misses_in_a_row: int = 0

    def slot(self, path: Path) -> Slot:
        return self.slots.get(path, _UNTOUCHED)

    def answer(self, path: Path) -> Answer | None:
        slot = self.slots.get(path)
        return slot.answer if isinstance(slot, _ANSWERS) else None

    def stored(self, path: Path) -> Answer | None:
        """An answer, or a known value."""
        return getattr(self.slots.get(path), "answer", None)

    def tries(self, path: Path) -> Tries:
        slot = self.slot(path)
        return slot.tries if isinstance(slot, _UNSETTLED) else UNTRIED

    @property
    def answers(self) -> dict[Path, Answer]:
        held = ((path, slot.answer) for path, slot in self.slots.items() if isinstance(slot, _ANSWERS))
        return {path: answer for path, answer in held if answer}

    @property
    def values(self) -> dict[Path, Value]:
        return {path: answer.value for path, answer in self.answers.items()}

    @property
    def known(self) -> dict[Path, Value]:
        held = ((path, slot.answer) for path, slot in self.slots.items() if isinstance(slot, _KNOWN))
        return {path: answer.value for path, answer in held if answer}

    @property
    def held(self) -> dict[Path, Value]:
        """The answers and the known values."""
        stored = ((path, getattr(slot, "answer", None)) for path, slot in self.slots.items())
        return {path: answer.value for path, answer in stored if answer}

    @property
    def pending(self) -> list[Path]:
        return [path for path, slot in self.slots.items() if isinstance(slot, Pending)]

    @property
    def declined(self) -> dict[Path, Decline]:
        return {path: slot.why for path, slot in self._unanswered() if isinstance(slot, Declined)}

    @property
    def unresolved(self) -> dict[Path, str]:
        return {path: slot.words for path, slot in self._unanswered() if isinstance(slot, Unresolved)}

    def _unanswered(self) -> list[tuple[Path, Slot]]:
        return [(path, _standing(slot)) for path, slot in self.slots.items() if slot.kind != "answered"]

    def is_requested(self, path: Path) -> bool:
        return isinstance(self.slot(path), Requested)

    def is_open(self, path: Path) -> bool:
        """Whether nothing has come of the field yet."""
        return isinstance(_standing(self.slot(path)), Open)

    def is_wanted(self, path: Path) -> bool:
        return isinstance(self.slot(path), (Open, Reopened))

    def is_pending(self, path: Path) -> bool:
        return isinstance(self.slot(path), Pending)

    def doubt(self, path: Path) -> str:
        slot = self.slot(path)
        return slot.doubt if isinstance(slot, Reopened) else ""

    def refusal(self, path: Path) -> str | None:
        slot = self.slot(path)
        return slot.refusal if isinstance(slot, Reopened) else None

    # Changing a slot

    def settle(self, path: Path, answer: Answer) -> None:
        self.changes += 1
        self._settle(path, replace(answer, change=self.changes))

    def correct(self, path: Path, answer: Answer | None) -> None:
        """The owner's doing. With no answer, the question is not asked again."""
        self.changes += 1
        self.slots[path] = Answered(replace(answer, change=self.changes)) if answer else Skipped()

    def attach(self, path: Path, photos: Answer) -> None:
        """It counts as no change, so a summary that is being heard and an audit both stand."""
        self.quiet_changes += 1
        self.slots[path] = Answered(photos)

    def hold(
        self, path: Path, answer: Answer, *, before: Answer | None = None, offered: bool = False
    ) -> None:
        """Keep an answer until it has been read back."""
        self.changes += 1
        self.slots[path] = Pending(replace(answer, change=self.changes), self.tries(path), before, offered)
        self.understood()

    def confirm(self, path: Path) -> None:
        if answer := self.answer(path):
            self._settle(path, replace(answer, confirmed=True))

    def take_back(self, path: Path) -> None:
        """Drop an answer that was not confirmed. What it would have corrected stands, and is asked again."""
        slot = self.slot(path)
        if isinstance(slot, Pending) and slot.before:
            self._replace(path, Reopened(slot.before, tries=slot.tries))
        else:
            self.drop(path)

    def note_tries(self, path: Path, tries: Tries) -> None:
        slot = self.slot(path)
        if isinstance(slot, _UNSETTLED):
            self.slots[path] = replace(slot, tries=tries)

    def drop(self, path: Path) -> None:
        self._replace(path, Open(self.tries(path)))

    def skip(self, path: Path) -> None:
        self._replace(path, Skipped())

    def decline(self, path: Path, why: Decline) -> None:
        self._replace(path, Declined(why))
        self.understood()

    def request(self, path: Path) -> None:
        self._replace(path, Requested())

    def clear(self, path: Path) -> None:
        self._replace(path, Open())

    def learn(self, name: str, value: Answer) -> None:
        self.quiet_changes += 1
        self.slots[name] = Known(value)

    def look_up(
        self,
        path: Path,
        sent: str,
        options: tuple[tuple[str, str], ...] | None,
        known: Mapping[str, Value],
        origin: Answer,
        said: str,
    ) -> None:
        """With no `options`, not even an empty list, it has failed. What it gave last time is forgotten."""
        self.changes += 1
        last, origin = self.slot(path), replace(origin, change=self.changes)
        for name in last.gave if isinstance(last, LookedUp) else ():
            self.slots.pop(name, None)
        self.slots[path] = LookedUp(sent, options, tuple(known), None if options is None else origin, said)
        for name, value in known.items():
            self.learn(name, replace(origin, value=value))

    def leave_unresolved(self, path: Path) -> None:
        held = self.answer(path)
        self._replace(path, Unresolved(held.words if held else self.tries(path).words))

    def tell(self, note: Path) -> None:
        self.slots[note] = Told(self.changes)

    def reopen(self, path: Path, doubt: str = "") -> None:
        if self.is_pending(path):
            self.take_back(path)
        slot = _standing(self.slot(path))
        without_answer = slot if isinstance(slot, Skipped | Unresolved | Declined | Requested) else None
        self.slots[path] = Reopened(self.answer(path), without_answer, doubt)

    def leave_as_it_was(self, *paths: Path) -> None:
        """Stop asking again for these fields, or with none given, for any."""
        for path in paths or list(self.slots):
            if isinstance(slot := self.slot(path), Reopened):
                self.slots[path] = _standing(slot)

    def _settle(self, path: Path, answer: Answer) -> None:
        self.slots[path] = Answered(answer)
        self.understood()

    def _replace(self, path: Path, slot: Slot) -> None:
        self.changes += self.stored(path) is not None
        self.slots[path] = slot

    def understood(self) -> None:
        self.misses_in_a_row = 0

    def not_understood(self) -> None:
        self.misses_in_a_row += 1


def _standing(slot: Slot) -> Slot:
    if not isinstance(slot, Reopened):
        return slot
    return Answered(slot.answer) if slot.answer else slot.without_answer or _UNTOUCHED
