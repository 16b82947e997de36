"""Every version of a form that a session has used, so that editing the file disturbs none of them."""

from voiceform.forms import Form
from voiceform.store.database import UNREADABLE, Db, StoreError, insert, scalar

# A version is a hash of its content, so what is remembered here is true of any database.
_restored: dict[str, Form] = {}


def is_kept(db: Db, version: str) -> bool:
    return bool(scalar(db, "SELECT 1 FROM form_versions WHERE version = ?", [version]))


def keep(db: Db, form: Form) -> None:
    if not is_kept(db, form.version):
        row = {"version": form.version, "form_id": form.id, "source": form.dump()}
        insert(db, "form_versions", row, "ON CONFLICT DO NOTHING")


def get(db: Db, version: str) -> Form:
    if version not in _restored:
        source = scalar(db, "SELECT source FROM form_versions WHERE version = ?", [version])
        try:
            _restored[version] = Form.restore(source or "")
        except ValueError as error:
            raise StoreError(UNREADABLE) from error
    return _restored[version]


def of_form(db: Db, form_id: str) -> list[Form]:
    """The newest first."""
    found = db.execute("SELECT version FROM form_versions WHERE form_id = ? ORDER BY serial DESC", [form_id])
    return [get(db, version) for (version,) in found.fetchall()]
