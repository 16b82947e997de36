"""The streams of a call, which are numbered from 1. Each is opened once, by its token, and closed once."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, partial

from voiceform.dialogue.inputs import Cut, Reconnected
from voiceform.runtime.calls import Calls
from voiceform.runtime.streamed_call import StreamedCall
from voiceform.runtime.transactions import Transaction
from voiceform.store import calls, secrets, turns
from voiceform.store.turns import Turn

TOKEN_LIFE = timedelta(minutes=5)
MAX_STREAMS = 999


@dataclass
class Streams:
    calls: Calls

    def token(self, sid: str, number: int) -> str:
        """The same each time, so that a repeated webhook gets the same reply."""
        return f"{number}.{secrets.disguise(self._key, f'{sid}:{number}')}"

    def open(self, sid: str, token: str, wake: Callable[[], object]) -> tuple[StreamedCall, Turn] | None:
        """The call, and the turn whose reply is to be spoken first."""
        given = token.partition(".")[0]
        number = int(given) if given.isdecimal() and len(given) <= len(str(MAX_STREAMS)) else 0
        if not hmac.compare_digest(token.encode(), self.token(sid, number).encode()):
            return None
        with self.calls.transactions.begin() as tx:
            turn = _latest_turn(tx, sid)
            is_fresh = turn and tx.now - turn.received_at < TOKEN_LIFE
            if not (turn and is_fresh and calls.open_stream(tx.db, sid, number)):
                return None
        return StreamedCall(self.calls, sid, number, turn, wake), self.calls.unmasked(turn)

    def close(self, sid: str, number: int = MAX_STREAMS) -> tuple[Turn | None, bool]:
        """The turn that the call goes on from, and whether this stream was ever opened."""
        turn, was_opened = self.calls.transactions.run(partial(self._close, sid, number))
        return turn and self.calls.unmasked(turn), was_opened

    def _close(self, sid: str, number: int, tx: Transaction) -> tuple[Turn | None, bool]:
        call, turn = calls.get(tx.db, sid), _latest_turn(tx, sid)
        if call is None or turn is None:
            return None, False
        calls.close_stream(tx.db, sid, number)
        was_begun, reply = call.stream_opened >= min(number, call.stream_closed + 1), turn.reply
        is_repeat = call.stream_closed >= number
        if is_repeat or not was_begun or turn.status != "done" or reply.ends_call or reply.transfer:
            return turn, call.stream_opened >= number
        # Nothing tells how much of the last reply was played.
        cuts = tuple(map(Cut.of, reply.prompts))
        return self.calls.take_in(tx, sid, f"{sid}:stream-{number}", Reconnected(cuts)), True

    @cached_property
    def _key(self) -> str:
        return secrets.get(self.calls.transactions.database, "streams")


def _latest_turn(tx: Transaction, sid: str) -> Turn | None:
    call = calls.get(tx.db, sid)
    return turns.latest_spoken(tx.db, call.session_id) if call and not call.replaced else None
