"""Beginning a session for someone whom the owner knows: with a first text, as a link, or for a campaign."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Literal

from voiceform.dialogue.channels import Channel
from voiceform.dialogue.inputs import Arrival
from voiceform.dialogue.outreach import Outreach
from voiceform.errors import VoiceformError
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.forms.known import identifying
from voiceform.runtime.quiet_hours import quiet_until
from voiceform.runtime.transactions import Transaction
from voiceform.store import causes, counters, invitations, links, outbox, secrets, sessions
from voiceform.store.invitations import OPEN_FOR, Invitation, Place, Way
from voiceform.store.outbox import Message
from voiceform.store.sessions import Party, Session

if TYPE_CHECKING:
    from voiceform.runtime.runtime import Runtime

_POLL_SECONDS = 0.05
_FIRST_TRY = timedelta(seconds=3)  # how long a request stays to hear what the carrier says


@dataclass(frozen=True)
class Invitee:
    number: str | None
    language: str | None = None
    known: Mapping[str, Value] = field(default_factory=dict)


@dataclass(frozen=True)
class RequestKey:
    """What lets a request be repeated safely."""

    key: str
    request: str  # all that was asked for, in one canonical text


@dataclass(frozen=True)
class Delay:
    reason: Literal["number_in_use", "quiet_hours"]
    until: datetime | None = None


class KeyReused(VoiceformError):
    pass


class CannotText(VoiceformError):
    def __init__(self, cause: str, detail: str | None = None, session_id: str | None = None) -> None:
        super().__init__(f"The text cannot be sent: {causes.in_words(cause, detail)}.")
        self.cause, self.session_id = cause, session_id


class Invitations:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._secret = secrets.get(runtime.database, "invitations")

    def open(
        self,
        tx: Transaction,
        form: Form,
        invitee: Invitee,
        way: Way,
        sender: str | None = None,
        request_key: RequestKey | None = None,
    ) -> Invitation:
        """A new session, which has the number at once or joins its queue."""
        rules, number = self._runtime.texting_rules, invitee.number
        if number:
            rules.lock_number(tx, number, trial=False)
        if way == "text" and (cause := rules.objection_to_inviting(tx, number or "", sender or "", False)):
            raise CannotText(cause)
        session = self._session(tx, form, invitee, way, Party(number, sender))
        invitation = self._record(tx, session, invitee, way, "waiting" if number else "current", request_key)
        if number:
            self._runtime.phone_queues.join(tx, session)
        return invitation

    def open_trial(self, tx: Transaction, form: Form, invitee: Invitee, way: Way, sender: str) -> Session:
        """For the simulator, whose next call or text takes it up. It waits for no turn and no morning."""
        party = Party(invitee.number, sender, trial=True)
        session = self._session(tx, form, invitee, way, party)
        self._record(tx, session, invitee, way, "current")
        if way == "text":
            self._runtime.turns.take(tx, session, "sms", Arrival(language=invitee.language), texter=party)
        return session

    def open_for_contact(
        self,
        tx: Transaction,
        form: Form,
        invitee: Invitee,
        party: Party,
        outreach: Outreach,
        request_key: RequestKey | None,
    ) -> Session:
        """It joins no queue: the campaign gives it the number as it makes an attempt."""
        session = self._session(tx, form, invitee, "campaign", party, outreach=outreach)
        self._record(tx, session, invitee, "campaign", "passed", request_key)
        return session

    def repeated(self, tx: Transaction, request_key: RequestKey) -> Invitation | None:
        """What an earlier request with this key opened. Another that has it now waits for this one."""
        key_hash = self._hash(request_key.key)
        counters.take(tx.db, f"request {key_hash}", tx.now)
        earlier = invitations.with_key(tx.db, key_hash)
        if earlier and earlier.request_hash != self._hash(request_key.request):
            raise KeyReused("This key was used for another request. Give each new request a key of its own.")
        return earlier

    def link(self, tx: Transaction, invitation: Invitation) -> str:
        """A repeated request gets the same link. It follows from the API key, which is never stored."""
        seed = f"{self._secret} {invitation.session_id}"
        token = secrets.disguise(self._runtime.settings.api_key or "", seed)[: links.LENGTH]
        links.keep(tx.db, invitation.session_id, token)
        return f"{self._runtime.public_url}/l/{token}"

    def hashes(self, form: Form, invitee: Invitee) -> tuple[str, str | None]:
        """Of all the known values, and of those that say who it is. Case and spacing do not count."""
        values = {name: str(value).casefold().split() for name, value in sorted(invitee.known.items())}
        names = {name: values[name] for name in identifying(form) if name in values}
        return self._hash(json.dumps(values)), self._hash(json.dumps(names)) if names else None

    def follow(self, session_id: str) -> Delay | None:
        """Why the first text has not gone yet, if it is waiting. Raises CannotText if it was refused."""
        transactions, closing = self._runtime.transactions, self._runtime.workers.closing
        for _ in range(int(_FIRST_TRY.total_seconds() / _POLL_SECONDS)):
            with transactions.read() as tx:
                if delay := _delay(tx, session_id):
                    return delay
                texts = invitation_texts(tx, session_id)
            if texts and texts[0].status in ("failed", "blocked"):
                raise CannotText(texts[0].cause or "carrier_refused", texts[0].detail, session_id)
            if (
                not texts
                or texts[0].status not in outbox.WAITING
                or texts[0].cause
                or closing.wait(_POLL_SECONDS)
            ):
                break
        return None

    def _session(
        self,
        tx: Transaction,
        form: Form,
        invitee: Invitee,
        way: Way,
        party: Party,
        outreach: Outreach | None = None,
    ) -> Session:
        channel: Channel = outreach.channel if outreach else "sms" if way == "text" else "page"
        session = self._runtime.turns.open(tx, form, party, channel, invitee.known)
        if invitee.language or outreach:
            state = session.state.copy()
            state.speak(invitee.language or state.language)
            state.reach_out(outreach)
            sessions.save(tx.db, session, state, channel, tx.now)
        invitations.hold_open(tx.db, session.id, tx.now + OPEN_FOR)
        return session

    def _record(
        self,
        tx: Transaction,
        session: Session,
        invitee: Invitee,
        way: Way,
        place: Place,
        request_key: RequestKey | None = None,
    ) -> Invitation:
        invitation = Invitation(
            session.id,
            way,
            place,
            tx.now,
            invitee.language,
            *self.hashes(session.form, invitee),
            key_hash=self._hash(request_key.key) if request_key else None,
            request_hash=self._hash(request_key.request) if request_key else None,
        )
        invitations.add(tx.db, invitation)
        return invitation

    def _hash(self, text: str) -> str:
        return secrets.disguise(self._secret, text)


def invitation_texts(tx: Transaction, session_id: str) -> list[Message]:
    """Oldest first."""
    return [each for each in outbox.of_session(tx.db, session_id) if each.purpose == "invitation"]


def _delay(tx: Transaction, session_id: str) -> Delay | None:
    invitation, session = invitations.get(tx.db, session_id), sessions.get(tx.db, session_id, tx.now)
    if not (invitation and session and invitation.place == "waiting"):
        return None
    until = quiet_until(session.respondent.number or "", tx.now, session.form.timezone)
    return Delay("quiet_hours", until) if until else Delay("number_in_use")
