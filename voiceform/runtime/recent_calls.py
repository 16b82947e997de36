"""Calls as this process last committed them, so that their next turn need read nothing.

It is only a guess. If a session has changed since, the turn's first write fails, and it is read afresh.
"""

import threading
from dataclasses import dataclass
from datetime import datetime, timedelta

from voiceform.language.catalogue import has_locale
from voiceform.store.calls import PhoneCall
from voiceform.store.sessions import Session

_MOST = 2000
_LONGEST = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class _Recent:
    call: PhoneCall
    session: Session
    next_delivery: str  # any other is a repeat, or follows a turn that another server took
    until: datetime


class RecentCalls:
    def __init__(self) -> None:
        self._by_sid: dict[str, _Recent] = {}  # the oldest first
        self._lock = threading.Lock()

    def keep(self, call: PhoneCall, session: Session, next_delivery: str, now: datetime) -> None:
        recent = _Recent(call, session, next_delivery, now + min(_LONGEST, session.form.expires_after))
        with self._lock:
            self._by_sid[call.sid] = recent
            while len(self._by_sid) > _MOST:
                del self._by_sid[next(iter(self._by_sid))]

    def take(self, sid: str, delivery: str, now: datetime) -> tuple[PhoneCall, Session] | None:
        """Each is given out once, since a turn changes its session."""
        with self._lock:
            recent = self._by_sid.pop(sid, None)
        if recent is None or recent.next_delivery != delivery or recent.until <= now:
            return None
        return (recent.call, recent.session) if has_locale(recent.session.state.language) else None

    def clear_away(self, now: datetime) -> None:
        """The end of a call may be reported to another server, and its answers must not linger here."""
        with self._lock:
            self._by_sid = {sid: recent for sid, recent in self._by_sid.items() if recent.until > now}
