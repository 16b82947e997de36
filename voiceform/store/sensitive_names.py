"""What each form's owner last marked as sensitive, which hides the answers to its earlier versions too.

A name stays when its field or its file is removed. It goes only when the field is served without the mark.
"""

from collections.abc import Iterable

from voiceform.forms import Form
from voiceform.store.database import Database, Db


def of_form(db: Db, form_id: str) -> frozenset[str]:
    found = db.execute("SELECT name FROM sensitive_names WHERE form_id = ?", [form_id])
    return frozenset(name for (name,) in found.fetchall())


def applied(db: Db, form: Form, served: Form | None = None) -> Form:
    """A version with the marks that hold now. Those of the `served` one count before they have been noted."""
    return form.with_sensitive(of_form(db, form.id) | (served.secret_names if served else frozenset()))


def follow(database: Database, served: Iterable[Form], *, may_unmark: bool = True) -> None:
    """Writes only if a form has changed its marks."""
    with database.read() as db:
        noted = {tuple(row) for row in db.execute("SELECT form_id, name FROM sensitive_names").fetchall()}
    marks = {(form.id, name): name in form.secret_names for form in served for name in form.paths_by_name}
    marked = [key for key, is_secret in marks.items() if is_secret and key not in noted]
    unmarked = [key for key, is_secret in marks.items() if may_unmark and not is_secret and key in noted]
    if marked or unmarked:
        with database.write() as db:
            for key in marked:
                db.execute("INSERT INTO sensitive_names VALUES (?, ?) ON CONFLICT DO NOTHING", key)
            for key in unmarked:
                db.execute("DELETE FROM sensitive_names WHERE form_id = ? AND name = ?", key)
