"""What surrounds a trial: its known values, its shuffles, the quotas, and the owner's system."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from console.simulation.fixtures.fixture import SAMPLE_PHOTO, Entries
from console.simulation.owner_script import OwnerScript
from voiceform.fields import Value
from voiceform.forms import Form
from voiceform.forms.known import read_known
from voiceform.runtime.invitations import Invitations, Invitee
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.transactions import Transaction
from voiceform.store import links, quotas
from webhooks.simulator import HIDDEN, Phone, SimulatorError

_ONE_PIXEL = b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


@dataclass(frozen=True)
class Stage:
    runtime: Runtime
    form: Form
    known: Entries = field(default_factory=dict)  # as a list's cells would have them
    seed: str = ""
    full_quotas: Sequence[str] | None = None  # by their conditions; None leaves the counts alone
    owner: OwnerScript = field(default_factory=OwnerScript)
    folder: Path = Path()  # where photos are looked for

    def set_up(self) -> None:
        turns = self.runtime.turns
        turns.owner.stand_in, turns.trial_seed = self.owner, self.seed or None
        if self.full_quotas is not None:
            self.runtime.transactions.run(partial(self._fill_quotas, self.full_quotas))

    def invite(self, phone: Phone, *, by_text: bool) -> None:
        """Open the phone's session as the API would, but past the queue and quiet hours."""
        if phone.number == HIDDEN:
            raise SimulatorError("Known values and invitations belong to a number, so it cannot be hidden.")
        invitee = Invitee(phone.number, known=known_values(self.form, self.known, self.runtime))
        invitations = Invitations(self.runtime)

        def open_session(tx: Transaction) -> str:
            session = invitations.open_trial(
                tx, self.form, invitee, "text" if by_text else "link", phone.our_number
            )
            return links.issue(tx.db, session.id)

        phone.link = f"{self.runtime.public_url}/l/{self.runtime.transactions.run(open_session)}"
        phone.texting |= by_text

    def photo(self, name: str) -> bytes | Path:
        return _ONE_PIXEL if name == SAMPLE_PHOTO else self.folder / Path(name).expanduser()

    def _fill_quotas(self, full: Sequence[str], tx: Transaction) -> None:
        conditions = [quota.when for quota in self.form.quotas]
        if unknown := [each for each in full if each not in conditions]:
            has = "; ".join(conditions) or "none"
            raise SimulatorError(f"full_quotas: no quota's `when` is {unknown[0]}. The form has {has}.")
        for quota in self.form.quotas:
            change = quota.limit * (quota.when in full) - quotas.taken(tx.db, self.form.id, quota, True)
            if change:
                quotas.count(tx.db, self.form.id, quota, True, change)


def known_values(form: Form, given: Entries, runtime: Runtime) -> dict[str, Value]:
    values, problems = read_known(form, given, runtime.clock())
    if problems:
        raise SimulatorError(" ".join(f"Known value {name}: {why}" for name, why in problems.items()))
    return values


def as_cells(form: Form, known: Mapping[str, Value]) -> Entries:
    return {name: form.field_at(name).unparse(value) for name, value in known.items()}
