"""First questions, worded ahead of time. A null marks a field that keeps the form's own question."""

from voiceform.dialogue.agent_messages import Channel, Worded
from voiceform.store.codec import Codec
from voiceform.store.database import Db

_WORDED = Codec[Worded](Worded)


def put(db: Db, version: str, language: str, channel: Channel, field: str, worded: Worded | None) -> None:
    db.execute(
        "INSERT OR REPLACE INTO wordings VALUES (?, ?, ?, ?, ?)",
        [version, channel, language, field, worded and _WORDED.dump(worded)],
    )


def get(db: Db, version: str, language: str, channel: Channel) -> dict[str, Worded | None]:
    rows = db.execute(
        "SELECT field, worded FROM wordings WHERE form_version = ? AND channel = ? AND language = ?",
        [version, channel, language],
    )
    return {field: _WORDED.load(worded) if worded else None for field, worded in rows}
