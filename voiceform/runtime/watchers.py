"""Tells streamed calls when their sessions change: at once in this process, and from others by a poll.

On PostgreSQL, a change that a call may be waiting for is announced too.
"""

import threading
from collections.abc import Callable

from voiceform.store import sessions
from voiceform.store.database import Database

Watcher = Callable[[int], object]  # is given the session's revision, on any thread

_TOPIC = "session"


class Watchers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_session: dict[str, tuple[Watcher, ...]] = {}
        self._lock = threading.Lock()
        database.listen(_TOPIC, self._hear)

    def add(self, session_id: str, watcher: Watcher) -> None:
        with self._lock:
            self._by_session[session_id] = (*self._by_session.get(session_id, ()), watcher)

    def remove(self, session_id: str, watcher: Watcher) -> None:
        with self._lock:
            if others := tuple(each for each in self._by_session.pop(session_id, ()) if each != watcher):
                self._by_session[session_id] = others

    def tell(self, session_id: str, revision: int) -> None:
        for watcher in self._by_session.get(session_id, ()):
            watcher(revision)

    def announce(self, session_id: str, revision: int) -> None:
        if session_id not in self._by_session:  # then its stream, if it has one, is on another server
            self._database.announce(_TOPIC, f"{session_id} {revision}")

    def _hear(self, news: str) -> None:
        session_id, revision = news.split()
        self.tell(session_id, int(revision))

    def poll(self) -> None:
        if ids := list(self._by_session):
            with self._database.read() as db:
                revisions = sessions.revisions(db, ids)
            for session_id, revision in revisions.items():
                self.tell(session_id, revision)
