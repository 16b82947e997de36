"""What the owner sorts, filters and searches by that no turn stores.

That is calculated values, the number of a group's entries, a look-up's labels, the words that no field
took, and which answers still apply. It is worked out when the owner asks, and as a session expires.
"""

from collections.abc import Iterator

from voiceform.forms import Form, Path
from voiceform.forms.stand_ins import stand_ins
from voiceform.language.searchable import searchable
from voiceform.store import answers, form_versions, submissions
from voiceform.store.database import Database, Db, Parameters, as_json, insert, update
from voiceform.store.records import Record

BATCH = 200
_EXPIRED = "NOT live AND derived_at IS NOT NULL"
_CHANGED = "live AND derived_at != revision"


def holds(form: Form, path: Path) -> bool:
    """Whether the field's values are found here, and not among the answers."""
    field = form.item_at(path).field
    return field.is_reported and (not field.takes_answer or field.options_source is not None)


def catch_up(database: Database, form_id: str | None) -> None:
    with database.read() as db:
        bind = Parameters()
        # `|| ''` leaves the planner only the two small indexes.
        wanted = _has_any(db, bind) + (f" AND form_id || '' = {bind(form_id)}" if form_id else "")
        each = (f"SELECT id FROM sessions WHERE {stale} AND {wanted}" for stale in (_EXPIRED, _CHANGED))
        ids = [id for (id,) in db.execute(" UNION ALL ".join(each), bind).fetchall()]
    for start in range(0, len(ids), BATCH):
        with database.write() as db:
            refresh(db, ids[start : start + BATCH])


def finish_expired(db: Db) -> int:
    """One batch."""
    bind = Parameters()
    sql = f"SELECT id, {_has_any(db, bind)} FROM sessions WHERE {_EXPIRED} LIMIT {BATCH}"
    found = db.execute(sql, bind).fetchall()
    refresh(db, [id for id, has_any in found if has_any])
    if plain := [id for id, has_any in found if not has_any]:
        bind = Parameters()
        db.execute(
            f"UPDATE sessions SET derived_at = NULL WHERE id IN {bind.all(plain)} AND derived_at < 0", bind
        )
    return len(found)


def refresh(db: Db, ids: list[str]) -> None:
    for record in submissions.of_ids(db, sorted(ids)):  # in one order, or two servers could deadlock
        # This holds the session's row first. One that has changed meanwhile is left for the next time.
        mark = (
            "UPDATE sessions SET derived_at = CASE WHEN live THEN revision END WHERE id = ? AND revision = ?"
        )
        if db.execute(mark, [record.id, record.revision]).rowcount:
            _store(db, record)


def discard(db: Db, session_id: str) -> None:
    """Until they are next needed."""
    update(db, "sessions", {"derived_at": -1}, "id = ?", session_id)
    db.execute("DELETE FROM derived WHERE session_id = ?", [session_id])


def _has_any(db: Db, bind: Parameters) -> str:
    """An SQL condition on a row of `sessions`. Submitting drops the answers that do not apply."""
    versions = [version for (version,) in db.execute("SELECT version FROM form_versions").fetchall()]
    forms = {version: form_versions.get(db, version) for version in versions}
    deriving = [
        version for version, form in forms.items() if any(holds(form, each.name) for each in form.every_field)
    ]
    return f"""(derived_at >= 0 OR unresolved IS NOT NULL OR remarks IS NOT NULL
        OR form_version IN {bind.all(deriving)} OR status != 'completed' AND {answers.EXIST})"""


def _store(db: Db, record: Record) -> None:
    db.execute("DELETE FROM derived WHERE session_id = ?", [record.id])
    for path, value, words in _values(record, form_versions.get(db, record.form.version)):
        stored = None if value is None else as_json(value)
        insert(db, "derived", {"session_id": record.id, "field": path, "value": stored, "folded": words})
    bind = Parameters()
    applies = f"(field IN {bind.all([*record.answers, *record.known, ''])})"
    own = f"session_id = {bind(record.id)}"
    db.execute(f"UPDATE answers SET applies = {applies} WHERE {own} AND applies != {applies}", bind)


def _values(record: Record, form: Form) -> Iterator[tuple[Path, object, str]]:
    """`form` has no later marks, which queries apply for themselves since they can be taken back."""
    plan = record.plan
    context = form.context(form.languages[0], record.last_input_at, aloud=False)
    unworded = {
        path
        for name, like in stand_ins(form).items()
        if like.scale != "words"
        for path in form.paths_by_name[name]
    }
    yield from ((group, len(entries), "") for group, entries in plan.entries.items())
    for path in (field.name for field in plan.fields if field.is_reported):
        if path in plan.entries or not holds(form, path) or form.is_secret(path):
            continue
        if (value := plan.value_at(path)) is not None:
            field = record.field_at(path)
            label = f"\n{searchable(field.written(value, context))}" if field.options_source else ""
            yield path, value, "" if path in unworded else form.search_text(path, value) + label
    yield from ((path, None, searchable(words)) for path, words in record.unresolved.items())
    if record.remarks:
        yield "", None, searchable("\n".join(remark.text for remark in record.remarks))
