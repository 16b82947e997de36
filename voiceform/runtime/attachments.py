"""What a picture message carries: the session that it is for, and its way into that session's turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from voiceform.dialogue.inputs import Arrival, PhotoFault, Words
from voiceform.forms import Form
from voiceform.language import locale_for
from voiceform.runtime.calls import MAX_CALL
from voiceform.runtime.photos import PhotoRefused, Photos, Picture
from voiceform.runtime.transactions import Transaction
from voiceform.runtime.turns import Turns
from voiceform.store import calls, sessions
from voiceform.store.sessions import Party, Session, SessionSummary
from voiceform.understand import is_pleasantry

_SAME_BURST = timedelta(minutes=2)  # of pictures, sent one after another
_STAND_IN = "not yet fetched"  # for a photo's id


class Unfetched(Exception):
    """The session wants the pictures. The transaction is undone, to be run again once they are here."""


@dataclass(frozen=True)
class Attachments:
    turns: Turns
    photos: Photos
    fetched: Sequence[Picture | PhotoFault] | None

    def session_to_join(
        self, tx: Transaction, texter: Party, latest: SessionSummary | None, caption: str
    ) -> Session | None:
        """One that takes a picture where it would take no plain text, or that has asked for one."""
        session = sessions.get(tx.db, latest.id, tx.now) if latest else None
        takes_photos = session is not None and _takes_photos(session.form)
        # On a shared phone, the next person's invitation must not take the last one's pictures.
        is_only_invited = latest is not None and latest.is_invited and not latest.has_answers
        # Of any form, since a request may have gone out from a number that serves another.
        for each in sessions.of_number(tx.db, texter, None, tx.now):
            if other := sessions.get(tx.db, each.id, tx.now):
                is_just_sent = each.is_completed and tx.now - each.last_input_at < _SAME_BURST
                if other.state.awaits_a_photo or (
                    is_only_invited and is_just_sent and _takes_photos(other.form)
                ):
                    return other
            if takes_photos and each == latest and not is_only_invited:
                break
        if session and session.state.submitted:
            is_idle = not caption or is_pleasantry(caption, locale_for(session.state.language))
            return session if takes_photos or is_idle else None
        return session if session and not session.state.is_over and _is_on_a_call(tx, session) else None

    def attach(self, tx: Transaction, session: Session, message: Words | Arrival) -> Words | Arrival:
        if isinstance(message, Words):
            message = replace(message, during_call=_is_on_a_call(tx, session))
        if not self._are_wanted(tx, session, message):
            return replace(message, faults=("not_fetched",))
        if self.fetched is None:
            raise Unfetched
        ids, faults = [], [each for each in self.fetched if not isinstance(each, Picture)]
        for picture in (each for each in self.fetched if isinstance(each, Picture)):
            try:
                ids.append(self.photos.add(tx, session.id, picture))
            except PhotoRefused as refusal:
                faults.append(refusal.fault)
        return replace(message, photos=tuple(ids), faults=tuple(faults))

    def _are_wanted(self, tx: Transaction, session: Session, message: Words | Arrival) -> bool:
        """The caption may be what makes a photo's question apply, so the dialogue is given a dry run."""
        if session.state.is_consulting:  # what it will want is not known yet
            return _takes_photos(session.form)
        state = self.turns.step(tx, session, "sms", replace(message, photos=(_STAND_IN,))).state
        return any(isinstance(value, list) and _STAND_IN in value for value in state.values.values())


def _takes_photos(form: Form) -> bool:
    return any(field.takes_photos for field in form.every_field)


def _is_on_a_call(tx: Transaction, session: Session) -> bool:
    return calls.is_under_way(tx.db, session.id, since=tx.now - MAX_CALL)
