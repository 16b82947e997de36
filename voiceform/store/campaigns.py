"""Campaigns: what the owner asked for, and whether it is running."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from voiceform.forms.hours import Hours
from voiceform.store import causes
from voiceform.store.database import Codec, Db, insert, placeholders, rows, typed, update

AttemptWay = Literal["call", "text"]
# loading: its list is not whole yet. finished: nobody is left to try. stopped: by the owner, for good.
CampaignState = Literal["loading", "running", "paused", "finished", "stopped"]

USUAL_HOURS = Hours({"mon-sat": "09:00-20:00", "sun": "12:00-20:00"})


@dataclass(frozen=True)
class CampaignSettings:
    sender: str
    by: tuple[AttemptWay, ...] = ("call",)
    retry_after: tuple[timedelta, ...] = (timedelta(hours=2),)  # after each attempt; the last one repeats
    hours: Hours = USUAL_HOURS  # the contact's local ones
    at_once: int = 5
    consent: str | None = None  # the owner's statement of how these people agreed to it

    def delay_after(self, attempts: int) -> timedelta:
        return self.retry_after[min(max(attempts, 1), len(self.retry_after)) - 1]


@dataclass(frozen=True)
class Campaign:
    name: str | None  # None for a single call that the API asked for
    form_id: str
    form_version: str
    settings: CampaignSettings
    trial: bool
    state: CampaignState
    created_at: datetime
    listed: int = 0  # contacts, with those that have been erased since
    cause: str | None = None  # one of `causes`, if it paused itself
    detail: str | None = None
    troubles: int = 0  # attempts in a row that came to nothing, for no fault of the contact's
    refusals: int = 0  # times in a row that the carrier said "not now"
    held_until: datetime | None = None  # backing off from those; while loading, the loader's lease
    id: int = 0

    @property
    def why(self) -> str | None:
        return self.cause and causes.in_words(self.cause, self.detail)


_SETTINGS = Codec[CampaignSettings](CampaignSettings)


def add(db: Db, campaign: Campaign) -> int | None:
    """None if the name is in use."""
    row = {column: value for column, value in vars(campaign).items() if column != "id"}
    row["settings"] = _SETTINGS.dump(campaign.settings)
    added: int | None = insert(db, "campaigns", row, "ON CONFLICT (name) DO NOTHING RETURNING id")
    return added


def get(db: Db, campaign_id: int) -> Campaign | None:
    return next(iter(_select(db, "id = ?", campaign_id)), None)


def named(db: Db, name: str) -> Campaign | None:
    return next(iter(_select(db, "name = ?", name)), None)


def newest_first(db: Db) -> list[Campaign]:
    return _select(db, "name IS NOT NULL AND state != 'loading' ORDER BY id DESC")


def abandoned(db: Db, now: datetime) -> list[Campaign]:
    """Those whose list was being stored by a process that has gone."""
    return _select(db, "state = 'loading' AND held_until < ?", now)


def move(db: Db, campaign_id: int, since: tuple[CampaignState, ...], **changes: Any) -> bool:
    """Compare and set: False unless it is in one of these states."""
    where = f"id = ? AND state IN ({placeholders(since)})"
    return update(db, "campaigns", changes, where, campaign_id, *since)


def count_trouble(db: Db, campaign_id: int) -> int:
    sql = "UPDATE campaigns SET troubles = troubles + 1 WHERE id = ? RETURNING troubles"
    return int(db.execute(sql, [campaign_id]).fetchall()[0][0])


def clear(db: Db, campaign_id: int, count: Literal["troubles", "refusals"]) -> None:
    update(db, "campaigns", {count: 0}, f"id = ? AND {count} > 0", campaign_id)


def delete(db: Db, campaign_id: int) -> None:
    db.execute("DELETE FROM campaigns WHERE id = ?", [campaign_id])


def _select(db: Db, where: str, *values: Any) -> list[Campaign]:
    found = rows(db, f"SELECT * FROM campaigns WHERE {where}", values)
    return [typed(Campaign, row | {"settings": _SETTINGS.load(row["settings"])}) for row in found]
