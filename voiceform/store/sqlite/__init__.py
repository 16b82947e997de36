"""All that is particular to SQLite: connections, the schema, backups, and clearing the file."""

from voiceform.store.sqlite.connections import SqliteDatabase

__all__ = ["SqliteDatabase"]
