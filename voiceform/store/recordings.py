"""Prompts as audio. A carrier may fetch one from another server than the one that named it."""

from dataclasses import dataclass

from voiceform.store.database import Database, scalar, upsert


@dataclass(frozen=True)
class SharedAudio:
    database: Database
    most: int

    def get(self, name: str) -> bytes | None:
        with self.database.read() as db:
            audio: bytes | None = scalar(db, "SELECT audio FROM recordings WHERE name = ?", [name])
        return audio

    def put(self, name: str, audio: bytes) -> None:
        with self.database.write() as db:
            upsert(db, "recordings", {"name": name}, {"used_at": self.database.now(), "audio": audio})
            oldest_kept = "SELECT used_at FROM recordings ORDER BY used_at DESC LIMIT 1 OFFSET ?"
            db.execute(f"DELETE FROM recordings WHERE used_at < ({oldest_kept})", [self.most - 1])
