"""Answers that complete the forms which these tests serve."""

from voiceform.store import links
from voiceform.store.sessions import Party

BOOKING = {
    "party_size": "4",
    "day": "2027-03-05",
    "time": "19:30",
    "seating": "terrace",
    "has_allergies": "no",
    "name": "Ann Lee",
}
CLINIC = {"name": "Ann Lee", "member": "482913", "reason": "A check-up", "medicated": "false"}
ANN = {"first_name": "Ann", "visit": "2027-03-12", "born": "1980-04-05"}


def link_for(service, form_id, known=ANN):
    """The link to a new session that knows these values."""
    with service.runtime.transactions.begin() as tx:
        session = service.runtime.turns.open(tx, service.runtime.forms.get(form_id), Party(), "page", known)
        return f"/l/{links.issue(tx.db, session.id)}"


def check(page, **changes):
    """What page.js is told as these are typed."""
    return page.client.post(page.action, data=page.entries | changes | {"only-to": "check"}).json
