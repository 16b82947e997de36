"""What SQLite says in its own way."""

from voiceform.store.database import Dialect

DIALECT = Dialect(skip_locked="")
