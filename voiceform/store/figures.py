"""How a form is doing, worked out from its latest sessions. Trials are left out."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from voiceform.dialogue.inputs import TransferEnded
from voiceform.store import turns
from voiceform.store.database import Db
from voiceform.store.turns import Turn
from voiceform.store.unfinished import GONE_QUIET

MOST_SESSIONS = 2000  # so that the figures take the same time however long the history is

_SAMPLE = """
    WITH sample AS (
        SELECT id, channel, status, outcome, asking, fallback, started_at, completed_at, last_input_at
        FROM sessions
        WHERE form_id = :form AND trial = FALSE AND started_at >= :since
        ORDER BY started_at DESC LIMIT :most
    )
"""
_BY_CHANNEL = "SELECT channel, count(*), count(completed_at) FROM sample GROUP BY 1"
_DROPPED = """
    SELECT id, asking,
        EXISTS (SELECT 1 FROM answers WHERE session_id = sample.id AND read_by != 'known')
    FROM sample
    WHERE status != 'completed' AND coalesce(outcome, '') != 'over_quota' AND last_input_at < :quiet
"""
_TURNS = "turns WHERE session_id IN (SELECT id FROM sample)"
_ASKED = f"""
    SELECT field, count(DISTINCT session_id), count(DISTINCT session_id) FILTER (WHERE asked_again)
    FROM {_TURNS} AND field IS NOT NULL GROUP BY 1
"""
_OUTCOMES = "SELECT outcome, count(*) FROM sample WHERE outcome IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1"
_POSTS = """
    SELECT coalesce(lookup, ':submit_to'), count(*), count(cause)
    FROM owner_posts WHERE session_id IN (SELECT id FROM sample) GROUP BY 1
"""
_FALLBACKS = "SELECT fallback, count(*) FROM sample WHERE fallback IS NOT NULL GROUP BY 1"
_WAITS = f"SELECT (waited_ms + 5) / 10, count(*) FROM {_TURNS} AND waited_ms >= 0 GROUP BY 1 ORDER BY 1"


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @property
    def fraction(self) -> float:
        return self.part / self.whole if self.whole else 0


@dataclass(frozen=True)
class Figures:
    finished: dict[str, Share]  # of those started, by the channel that they started on
    dropped: dict[str, int]  # by the field that was being asked, or another of `_place`'s
    asked_again: dict[str, Share]  # of the sessions that reached each field
    fallbacks: dict[str, int]  # by cause
    outcomes: dict[str, int]  # the commonest first
    failed_posts: dict[str, Share]  # of the tries at each look-up, and at :submit_to
    waits: dict[float, int]  # turns by the seconds until their reply was ready, shortest first
    earliest: datetime | None

    @property
    def total(self) -> Share:
        return _added(self.finished)

    def wait_percentile(self, fraction: float) -> float:
        left = fraction * sum(self.waits.values())
        for seconds, count in self.waits.items():
            left -= count
            if left <= 0:
                return seconds
        return 0


def of_form(db: Db, form_id: str, since: datetime, now: datetime) -> Figures:
    rows = partial(_rows, db, form_id, since)
    ((earliest,),) = rows("SELECT min(started_at) FROM sample")
    return Figures(
        _shares(rows(_BY_CHANNEL)),
        _dropped(db, rows(_DROPPED, quiet=now - GONE_QUIET)),
        _shares(rows(_ASKED)),
        dict(rows(_FALLBACKS)),
        dict(rows(_OUTCOMES)),
        _shares(rows(_POSTS)),
        {hundredths / 100: count for hundredths, count in rows(_WAITS)},
        earliest and datetime.fromisoformat(str(earliest)),
    )


def finished(db: Db, form_id: str, since: datetime) -> Share:
    """The same as `of_form(...).total`, without the rest of the work."""
    return _added(_shares(_rows(db, form_id, since, _BY_CHANNEL)))


def _dropped(db: Db, unfinished: list[Any]) -> dict[str, int]:
    last = turns.last_of_each(db, [session_id for session_id, *_ in unfinished])
    places = (_place(last.get(session_id), *standing) for session_id, *standing in unfinished)
    return Counter(filter(None, places))


def _place(last: Turn | None, asking: str | None, has_answers: bool) -> str | None:
    """Where a session was left. None if a person took it over. A field's name never starts with a colon."""
    lines = [prompt.line for prompt in last.reply.prompts] if last else []
    if last and (last.reply.transfer or last.input == TransferEnded(answered=True)):
        return None
    if last and (isinstance(last.input, TransferEnded) or {"no_operator", "operator_number"} & {*lines}):
        return ":person"
    if last and (last.channel == "page" or last.reply.shows_page):
        return ":page"
    if "language" in lines:
        return ":language"
    return asking or (":summary" if has_answers else ":start")


def _rows(db: Db, form_id: str, since: datetime, query: str, **values: datetime) -> list[Any]:
    sample = {"form": form_id, "since": since, "most": MOST_SESSIONS}
    return list(db.execute(_SAMPLE + query, sample | values))


def _shares(rows: list[Any]) -> dict[str, Share]:
    return {name: Share(part, whole) for name, whole, part in rows}


def _added(shares: dict[str, Share]) -> Share:
    return Share(sum(each.part for each in shares.values()), sum(each.whole for each in shares.values()))
