"""Every version of a form that a session has used, so that editing the file disturbs none of them."""

from voiceform.forms import Form
from voiceform.store.database import Db

# A version is a hash of its content, so what is remembered here is true of any database.
_restored: dict[str, Form] = {}


def keep(db: Db, form: Form) -> None:
    if not db.execute("SELECT 1 FROM form_versions WHERE version = ?", [form.version]).fetchone():
        db.table("form_versions").insert({"version": form.version, "form_id": form.id, "source": form.dump()})


def get(db: Db, version: str) -> Form:
    if version not in _restored:
        (source,) = db.execute("SELECT source FROM form_versions WHERE version = ?", [version]).fetchone()
        _restored[version] = Form.restore(source)
    return _restored[version]
