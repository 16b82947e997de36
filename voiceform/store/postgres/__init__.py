"""All that is particular to PostgreSQL. Importing it needs the `postgres` extra."""

from voiceform.store.postgres.migrations import has_schema
from voiceform.store.postgres.transactions import PostgresDatabase

__all__ = ["PostgresDatabase", "has_schema"]
