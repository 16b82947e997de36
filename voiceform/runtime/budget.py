"""What one piece of agent work may spend, and the record of what it did spend."""

from dataclasses import asdict, dataclass, field, replace
from datetime import datetime

from voiceform.runtime.agents import AgentCall
from voiceform.runtime.transactions import Transaction, Transactions
from voiceform.settings import Settings
from voiceform.store import agent_calls, counters


@dataclass
class StoredBudget:
    transactions: Transactions
    settings: Settings
    deadline: datetime
    session_id: str | None
    calls: list[AgentCall] = field(default_factory=list)

    def seconds_left(self) -> float:
        return (self.deadline - self.transactions.clock()).total_seconds()

    def allows_call(self) -> bool:
        """The call is counted before it is made, so that calls made at once cannot pass the day's cap."""
        with self.transactions.begin() as tx:
            earlier = agent_calls.count(tx.db, self.session_id) if self.session_id else 0
            if earlier + len(self.calls) >= self.settings.model_calls_per_session:
                return False
            return counters.take(tx.db, "model calls", tx.now, limit=self.settings.model_calls_per_day)

    def record(self, call: AgentCall) -> None:
        self.calls.append(call)

    def save(self, tx: Transaction, turn_id: int | None = None) -> None:
        for call in self.calls:
            agent_calls.add(tx.db, self.session_id, turn_id, asdict(call), tx.now)

    def save_unused(self, tx: Transaction) -> list[int]:
        """The calls count, but belong to no turn, and what the model said is left out."""
        rows = [asdict(replace(call, reply={})) for call in self.calls]
        return [agent_calls.add(tx.db, self.session_id, None, row, tx.now) for row in rows]
