"""What one piece of agent work may spend, and the record of what it did spend."""

from dataclasses import asdict
from datetime import datetime

from voiceform.runtime.ports import AgentCall
from voiceform.runtime.work import Work, Workshop
from voiceform.settings import Settings
from voiceform.store import agent_calls, counters

_TODAY = "model calls"


class StoredBudget:
    def __init__(
        self, shop: Workshop, settings: Settings, deadline: datetime, session_id: str | None
    ) -> None:
        self._shop = shop
        self._settings = settings
        self._deadline = deadline
        self._session_id = session_id
        self._calls: list[AgentCall] = []

    def seconds_left(self) -> float:
        return (self._deadline - self._shop.clock()).total_seconds()

    def allows_call(self) -> bool:
        with self._shop.database.read() as db:
            today = counters.get(db, _TODAY, self._shop.clock())
            session = agent_calls.count(db, self._session_id) if self._session_id else 0
        room = min(
            self._settings.model_calls_per_day - today, self._settings.model_calls_per_session - session
        )
        return len(self._calls) < room

    def record(self, call: AgentCall) -> None:
        self._calls.append(call)

    def save(self, work: Work, turn_id: int | None = None) -> None:
        """Written with the result, so that a model call costs no commit of its own."""
        for call in self._calls:
            agent_calls.add(work.db, self._session_id, turn_id, asdict(call), work.now)
        if self._calls:
            counters.add(work.db, _TODAY, work.now, counters.DAY, len(self._calls))
