"""How many places of each quota are taken. Trials are counted apart."""

from voiceform.forms import Form, Quota
from voiceform.store.database import Conflict, Db, scalar

_COUNT = """
    INSERT INTO quotas AS quota VALUES (:form, :condition, :trial, :change)
    ON CONFLICT (form_id, condition, trial) DO UPDATE SET taken = quota.taken + :change
    WHERE quota.taken + :change <= :limit OR :change < 0
"""


def taken(db: Db, form_id: str, quota: Quota, trial: bool) -> int:
    sql = "SELECT taken FROM quotas WHERE form_id = ? AND condition = ? AND trial = ?"
    return int(scalar(db, sql, [form_id, _key(quota), trial]) or 0)


def of_form(db: Db, form: Form) -> list[tuple[Quota, int]]:
    """Each quota, with the places that real sessions have taken."""
    return [(quota, taken(db, form.id, quota, trial=False)) for quota in form.quotas]


def count(db: Db, form_id: str, quota: Quota, trial: bool, change: int) -> None:
    """A `Conflict` if someone else has just taken the last place."""
    values = {"form": form_id, "condition": _key(quota), "trial": trial, "limit": quota.limit}
    if not db.execute(_COUNT, values | {"change": change}).rowcount:
        raise Conflict("The quota has just been filled.")


def _key(quota: Quota) -> str:
    """So that respacing a condition, or changing its quotes, does not start the count again."""
    return "".join(quota.when.replace("'", '"').split())
