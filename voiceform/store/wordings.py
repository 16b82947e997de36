"""First questions, worded ahead of time. A null marks a field that keeps the form's own question."""

from voiceform.dialogue.agent_messages import Worded
from voiceform.dialogue.channels import Channel
from voiceform.store.database import Codec, Db, upsert

_WORDED = Codec[Worded](Worded)


def put(db: Db, version: str, language: str, channel: Channel, field: str, worded: Worded | None) -> None:
    key = {"form_version": version, "channel": channel, "language": language, "field": field}
    upsert(db, "wordings", key, {"worded": worded and _WORDED.dump(worded)})


def get(db: Db, version: str, language: str, channel: Channel) -> dict[str, Worded | None]:
    rows = db.execute(
        "SELECT field, worded FROM wordings WHERE form_version = ? AND channel = ? AND language = ?",
        [version, channel, language],
    )
    return {field: _WORDED.load(worded) if worded else None for field, worded in rows}
