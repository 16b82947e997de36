"""What SQLite says in its own way."""

from voiceform.store.database import Dialect

DIALECT = Dialect(skip_locked="", queue_for=lambda db, name: None, scan=lambda db, sql: db.execute(sql))
