"""Finding a person's number in every table, and erasing it."""

import re
from dataclasses import dataclass

import phonenumbers

from voiceform.dialogue.privacy import MASK
from voiceform.forms.placeholders import placeholders
from voiceform.store import answers, contacts, counters, derived, form_versions, secrets
from voiceform.store.database import Database, Db, scalar, update

_BETWEEN_DIGITS = r"[\s().,/\-‐-―−ー－、]{0,3}"
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')

# Every column that can hold somebody's words, by table.
_WORDS = {
    "sessions": ("state", "unresolved", "audit", "remarks", "offered"),
    "answers": ("value", "replaced", "words", "folded"),
    "corrections": ("was", "words"),
    "turns": ("input", "reply"),
    "tasks": ("payload",),
    "agent_calls": ("reply",),
    "outbox": ("body",),
    "owner_posts": ("reason", "reply"),
}
_NOT_JSON = ("words", "folded", "body", "reason")


@dataclass(frozen=True)
class Traces:
    number: str
    sessions: frozenset[str]  # theirs: they called or texted, keyed the number in, or it is a whole value
    mentions: frozenset[str]  # other sessions, in whose words the number occurs
    messages: int  # to the number, whichever session they belong to
    is_exact: bool  # it is stored with its country code somewhere, so it is not another country's
    contacts: int = 0  # their places in campaigns' lists
    listings: frozenset[int] = frozenset()  # other contacts, among whose known values the number is

    def __bool__(self) -> bool:
        return bool(self.sessions or self.mentions or self.messages or self.contacts or self.listings)


def our_numbers(db: Db) -> list[str]:
    rows = db.execute("SELECT DISTINCT our_number FROM sessions WHERE our_number IS NOT NULL")
    return [number for (number,) in rows]


def find(db: Db, number: str) -> Traces:
    """Reads all that was ever said, so call it outside a write."""
    written = _however_written(number)
    ending = re.compile(_spaced(number[-4:]))  # far quicker to rule out
    own = _own_sessions(db, number)
    exact, theirs, mentions = set(own), set[str](), set[str]()
    for table, columns in _WORDS.items():
        for session_id, *texts in db.dialect.scan(
            db, f"SELECT {_key(table)}, {', '.join(columns)} FROM {table}"
        ):
            if session_id and any(text and ending.search(text) and written.search(text) for text in texts):
                mentions.add(session_id)
                if table == "answers" and written.fullmatch(texts[0].strip('"(). ')):
                    (exact if texts[0] == f'"{number}"' else theirs).add(session_id)
    theirs = own | {each for each in theirs | exact if not _is_its_operator(db, each, written)}
    messages = scalar(db, "SELECT count(*) FROM outbox WHERE recipient = ?", [number])
    listed = scalar(db, "SELECT count(*) FROM contacts WHERE number = ?", [number])
    others = db.dialect.scan(db, "SELECT id, number, known FROM contacts")
    listings = frozenset(
        each
        for each, its_own, known in others
        if its_own != number and ending.search(known) and written.search(known)
    )
    is_exact = bool(exact or messages or listed)
    return Traces(
        number, frozenset(theirs), frozenset(mentions - theirs), messages, is_exact, listed, listings
    )


def from_other_numbers(db: Db, traces: Traces) -> list[tuple[str, str, str]]:
    """The id, form and number of each of their sessions that another phone began."""
    sql = "SELECT id, form_id, number FROM sessions WHERE id = ? AND number != ?"
    return [tuple(row) for each in sorted(traces.sessions) for row in db.execute(sql, [each, traces.number])]


def erase(database: Database, traces: Traces) -> None:
    """Delete their sessions, and mask their number in other people's. An opt-out is left as it is."""
    number, written = traces.number, _however_written(traces.number)
    key = secrets.get(database, "opt_outs")
    with database.write(may_be_long=True) as db:
        # Locked in the order that a turn locks them, which so comes wholly before this or wholly after.
        counters.lock_number(db, secrets.disguise(key, number), database.now())
        for session_id in traces.sessions | _own_sessions(db, number):  # they may have called since
            _lock(db, session_id)
            db.execute("DELETE FROM contacts WHERE session_id = ?", [session_id])
            db.execute("DELETE FROM sessions WHERE id = ?", [session_id])
        db.execute("DELETE FROM contacts WHERE number = ?", [number])
        db.execute("DELETE FROM attempts WHERE number_hash = ?", [secrets.disguise(key, number)])
        for contact_id in traces.listings:
            contacts.drop_known(db, contact_id, lambda value: bool(written.search(str(value))))
        db.execute("DELETE FROM outbox WHERE recipient = ?", [number])
        db.execute("DELETE FROM tasks WHERE lane = ?", [number])
        db.execute("DELETE FROM counters WHERE name LIKE ?", [f"%{secrets.disguise(key, number)}"])
        for session_id in traces.mentions:
            _mask(db, session_id, written)


def _own_sessions(db: Db, number: str) -> set[str]:
    found = db.execute(
        "SELECT id FROM sessions WHERE number = :number OR mobile = :number"
        " UNION SELECT session_id FROM outbox WHERE recipient = :number AND purpose != 'notification'",
        {"number": number},
    )
    return {session_id for (session_id,) in found if session_id}


def _is_its_operator(db: Db, session_id: str, written: re.Pattern[str]) -> bool:
    """Whoever is on call is named in many people's sessions, and none of those is theirs."""
    form = form_versions.get(db, scalar(db, "SELECT form_version FROM sessions WHERE id = ?", [session_id]))
    rung = {
        name for field in form.every_field for name, _ in placeholders(getattr(field, "operator", "") or "")
    }
    held = answers.of_session(db, session_id)
    holders = {path for path, each in held.items() if written.search(str(each["value"]))}
    return all(path in rung and held[path]["read_by"] == "known" for path in holders)


def _lock(db: Db, session_id: str) -> None:
    """A turn that read the session before this goes again, and so cannot write the number back."""
    db.execute("UPDATE sessions SET revision = revision + 1 WHERE id = ?", [session_id])


def _mask(db: Db, session_id: str, written: re.Pattern[str]) -> None:
    _lock(db, session_id)
    derived.discard(db, session_id)
    for table, column in ((table, column) for table, columns in _WORDS.items() for column in columns):
        its = f"{_key(table)} = ?"
        for (text,) in db.execute(f"SELECT {column} FROM {table} WHERE {its}", [session_id]).fetchall():
            if text and written.search(text):
                in_strings = _JSON_STRING.sub(lambda string: written.sub(MASK, string[0]), text)
                masked = written.sub(MASK, text) if column in _NOT_JSON else in_strings
                update(db, table, {column: masked}, f"{its} AND {column} = ?", session_id, text)


def _however_written(number: str) -> re.Pattern[str]:
    """The number in digits of either width, with or without its country, grouped in any way."""
    parsed = phonenumbers.parse(number)
    country = _spaced(str(parsed.country_code))
    national = _spaced(phonenumbers.national_significant_number(parsed))
    abroad = rf"(?:[+＋] ?|00 ?|011 ?)?{country}{_BETWEEN_DIGITS}"
    return re.compile(rf"(?=[+＋\d])(?<!\d)(?:{abroad})?(?:[0０]{_BETWEEN_DIGITS})?{national}(?!\d)")


def _spaced(digits: str) -> str:
    return _BETWEEN_DIGITS.join(f"[{digit}{chr(ord('０') + int(digit))}]" for digit in digits)


def _key(table: str) -> str:
    return "id" if table == "sessions" else "session_id"
