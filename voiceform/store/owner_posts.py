"""Each try at a look-up or at `submit_to`, and what came of it. The values that were sent are not kept."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.store import causes, marks
from voiceform.store.database import Db, insert, select, update
from voiceform.store.marks import Mark


@dataclass(frozen=True)
class OwnerPost:
    session_id: str
    post_id: str  # the `webhook-id`
    lookup: str | None  # its path, or None for `submit_to`
    at: datetime
    seconds: float
    cause: str | None = None  # of a failure: one of `causes`
    detail: str | None = None
    refused: str | None = None  # the field that the reply turned down
    reason: str = ""  # for a refusal that came too late for the respondent to hear
    turn_id: int | None = None  # that waited for it
    reply: str | None = None  # as JSON without any secret, so that the session can become a fixture
    retry_after: float | None = None  # the seconds that a failure asked us to wait

    @property
    def error(self) -> str | None:
        return self.cause and causes.in_words(self.cause, self.detail)


def add(db: Db, post: OwnerPost) -> None:
    insert(db, "owner_posts", vars(post))
    if post.lookup and post.cause:
        marks.add(db, Mark(post.session_id, "lookup_failed", post.at, post.turn_id))


def keep_reply(db: Db, post: OwnerPost, reply: str) -> None:
    where = "session_id = ? AND post_id = ? AND turn_id = ?"
    update(db, "owner_posts", {"reply": reply}, where, post.session_id, post.post_id, post.turn_id)


def of_session(db: Db, session_id: str) -> list[OwnerPost]:
    return select(db, OwnerPost, "SELECT * FROM owner_posts WHERE session_id = ? ORDER BY id", [session_id])


def late_refusal(posts: list[OwnerPost]) -> OwnerPost | None:
    """Of a submitted session: the last word on it, if that was a refusal."""
    return posts[-1] if posts and posts[-1].refused is not None else None
