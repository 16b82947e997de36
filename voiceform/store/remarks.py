"""What respondents have lately asked or mentioned that nothing took."""

from dataclasses import dataclass
from datetime import datetime

from voiceform.store import submissions
from voiceform.store.database import Db, typed

MOST_MARKS = 500  # so that grouping takes the same time however long the history is


@dataclass(frozen=True)
class StoredRemark:
    session_id: str
    form_id: str
    language: str
    at: datetime
    text: str
    is_question: bool


def latest(db: Db, since: datetime, *, trial: bool) -> list[StoredRemark]:
    """Newest first."""
    sql = f"""
        SELECT session_id, raised_at FROM marks WHERE kind = 'remarks' AND trial = {trial} AND raised_at >= ?
        ORDER BY raised_at DESC LIMIT {MOST_MARKS}
    """
    raised: dict[str, datetime] = {}
    for session_id, at in db.execute(sql, [since]).fetchall():
        raised.setdefault(session_id, typed(datetime, at))
    records = submissions.of_ids(db, list(raised))
    return [
        StoredRemark(
            each.id, each.form.id, each.language, raised[each.id], remark.text, remark.kind == "question"
        )
        for each in records
        for remark in each.remarks
        if remark.kind in ("question", "statement")
    ]
