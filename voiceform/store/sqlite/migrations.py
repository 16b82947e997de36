"""The schema, as the steps that build it. A released step never changes: add one after it."""

import json

from sqlite_utils import Database, Migrations

from voiceform.store.sqlite.format_1 import upgraded_state

migrations = Migrations("voiceform")

# Times are ISO 8601 in UTC. Deleting a session deletes everything that refers to it.
_FIRST_SCHEMA = """
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE form_versions (version TEXT PRIMARY KEY, form_id TEXT NOT NULL, source TEXT NOT NULL);

CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    form_id TEXT NOT NULL,
    form_version TEXT NOT NULL REFERENCES form_versions,
    reference TEXT NOT NULL,
    trial INTEGER NOT NULL,
    channel TEXT NOT NULL,
    number TEXT,
    our_number TEXT,
    started_at TEXT NOT NULL,
    status TEXT NOT NULL,
    completed_at TEXT,
    language TEXT NOT NULL,
    mobile TEXT,
    urgent INTEGER NOT NULL,
    unresolved TEXT,
    audit TEXT,
    fallback TEXT,
    asking TEXT,
    last_input_at TEXT NOT NULL,
    expires_at TEXT NOT NULL,
    live INTEGER NOT NULL,
    state TEXT
);
CREATE INDEX sessions_by_form ON sessions (form_id, trial, started_at);
CREATE INDEX sessions_by_start ON sessions (started_at);
CREATE INDEX sessions_by_number ON sessions (number) WHERE number IS NOT NULL;
CREATE INDEX sessions_by_mobile ON sessions (mobile) WHERE mobile IS NOT NULL;
CREATE INDEX sessions_live ON sessions (live) WHERE live = 1;

CREATE TABLE answers (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    field TEXT NOT NULL,
    value TEXT NOT NULL,
    words TEXT NOT NULL,
    channel TEXT NOT NULL,
    read_by TEXT NOT NULL,
    change INTEGER NOT NULL,
    pending INTEGER NOT NULL,
    confirmed INTEGER NOT NULL,
    replaced TEXT,
    PRIMARY KEY (session_id, field)
) WITHOUT ROWID;

CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    delivery TEXT UNIQUE,
    channel TEXT NOT NULL,
    received_at TEXT NOT NULL,
    input TEXT NOT NULL,
    text_to TEXT,
    text_from TEXT,
    status TEXT NOT NULL,
    field TEXT,
    asked_again INTEGER NOT NULL,
    reply TEXT NOT NULL,
    answered_at TEXT
);
CREATE INDEX turns_by_session ON turns (session_id);

CREATE TABLE calls (
    sid TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    started_at TEXT NOT NULL,
    vouched INTEGER NOT NULL,
    earlier_id TEXT,
    replaced INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX calls_by_session ON calls (session_id);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    turn_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    request TEXT NOT NULL,
    deadline TEXT NOT NULL,
    lease_until TEXT NOT NULL
);
CREATE INDEX jobs_by_session ON jobs (session_id);

CREATE TABLE agent_calls (
    id INTEGER PRIMARY KEY,
    session_id TEXT REFERENCES sessions ON DELETE CASCADE,
    turn_id INTEGER,
    at TEXT NOT NULL,
    agent TEXT NOT NULL,
    model TEXT NOT NULL,
    seconds REAL NOT NULL,
    outcome TEXT NOT NULL,
    reply TEXT NOT NULL,
    tokens_in INTEGER NOT NULL,
    tokens_out INTEGER NOT NULL
);
CREATE INDEX agent_calls_by_session ON agent_calls (session_id);

CREATE TABLE wordings (
    form_version TEXT NOT NULL,
    channel TEXT NOT NULL,
    language TEXT NOT NULL,
    field TEXT NOT NULL,
    worded TEXT,
    PRIMARY KEY (form_version, channel, language, field)
);
CREATE TABLE leases (name TEXT PRIMARY KEY, until TEXT NOT NULL);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT REFERENCES sessions ON DELETE CASCADE,
    kind TEXT NOT NULL,
    purpose TEXT NOT NULL,
    recipient TEXT NOT NULL,
    sender TEXT NOT NULL,
    body TEXT NOT NULL,
    trial INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    status TEXT NOT NULL,
    due_at TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    carrier_id TEXT,
    error TEXT
);
CREATE INDEX outbox_by_session ON outbox (session_id);
CREATE INDEX outbox_by_recipient ON outbox (recipient, created_at);
CREATE INDEX outbox_by_status ON outbox (status, due_at);
CREATE INDEX outbox_waiting ON outbox (recipient) WHERE status IN ('queued', 'sending');

CREATE TABLE links (
    hash TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX links_by_session ON links (session_id);

CREATE TABLE handled (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (session_id, mark)
) WITHOUT ROWID;
CREATE TABLE designs (
    id TEXT PRIMARY KEY,
    interview TEXT NOT NULL,
    changed_at TEXT NOT NULL,
    thinking_until TEXT,
    failure TEXT,
    saved_as TEXT
);

CREATE TABLE opt_outs (number_hash TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL, until TEXT NOT NULL) WITHOUT ROWID;
"""


@migrations()
def m001_first_schema(db: Database) -> None:
    for statement in _FIRST_SCHEMA.split(";")[:-1]:
        db.execute(statement)


# `serial` orders rows that were added in the same millisecond. A text or an e-mail that was being sent
# may have gone, so it becomes unknown, as after a crash. A post is sent again.
_TASKS_AND_CODES = """
ALTER TABLE sessions ADD revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD serial INTEGER;
ALTER TABLE sessions ADD outcome TEXT;
ALTER TABLE sessions ADD remarks TEXT;
ALTER TABLE sessions ADD fallback_reason TEXT;
ALTER TABLE sessions ADD audit_failure TEXT;
ALTER TABLE sessions ADD audit_problems INTEGER NOT NULL DEFAULT FALSE;
UPDATE sessions SET serial = rowid, fallback = fallback ->> 'cause', fallback_reason = fallback ->> 'reason',
    audit_failure = audit ->> '$.failure.cause',
    audit_problems = audit ->> '$.report.problems[0]' IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM answers WHERE session_id = sessions.id AND change > audit ->> 'as_of'
    );
CREATE TRIGGER sessions_serial AFTER INSERT ON sessions
    BEGIN UPDATE sessions SET serial = rowid WHERE rowid = new.rowid; END;
DROP INDEX sessions_live;
CREATE INDEX sessions_live ON sessions (live) WHERE live;
CREATE INDEX sessions_by_trial ON sessions (trial, started_at);

ALTER TABLE form_versions ADD serial INTEGER;
UPDATE form_versions SET serial = rowid;
CREATE TRIGGER form_versions_serial AFTER INSERT ON form_versions
    BEGIN UPDATE form_versions SET serial = rowid WHERE rowid = new.rowid; END;

ALTER TABLE turns ADD waited_ms INTEGER;
UPDATE turns SET waited_ms = round((julianday(answered_at) - julianday(received_at)) * 86400000)
    WHERE input ->> 'kind' NOT IN ('hang_up', 'page');
ALTER TABLE calls ADD ended INTEGER NOT NULL DEFAULT FALSE;
UPDATE calls SET ended = TRUE WHERE EXISTS (SELECT 1 FROM turns WHERE delivery = sid || ':ended');

ALTER TABLE outbox RENAME error TO detail;
ALTER TABLE outbox ADD cause TEXT;
UPDATE outbox SET cause = 'landline', detail = nullif(trim(substr(detail, 20), ' (error)'), '')
    WHERE detail LIKE 'not a mobile number%';
UPDATE outbox SET cause = 'opted_out', detail = nullif(trim(substr(detail, 25), ' (error)'), '')
    WHERE detail LIKE 'the number has opted out%';
UPDATE outbox SET cause = 'other' WHERE cause IS NULL AND detail IS NOT NULL;
UPDATE outbox SET status = iif(kind = 'webhook', 'queued', 'unknown'), cause = 'interrupted', detail = NULL
    WHERE status = 'sending';

CREATE TABLE tasks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    payload TEXT NOT NULL DEFAULT '',
    session_id TEXT REFERENCES sessions ON DELETE CASCADE,
    lane TEXT,
    waits_for TEXT,
    due_at TEXT NOT NULL,
    deadline TEXT,
    lease_until TEXT,
    attempts INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, key)
);
CREATE INDEX tasks_due ON tasks (kind, due_at);
CREATE INDEX tasks_by_deadline ON tasks (kind, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tasks_by_session ON tasks (session_id, kind);
CREATE INDEX tasks_by_lane ON tasks (lane, kind) WHERE lane IS NOT NULL;
CREATE UNIQUE INDEX tasks_running ON tasks (kind, lane) WHERE lease_until IS NOT NULL;
INSERT INTO tasks (kind, key, payload, session_id, due_at, deadline)
    SELECT kind, session_id, json_object('turn_id', turn_id, 'request', json(request)), session_id,
        lease_until, deadline
    FROM jobs ORDER BY id;
INSERT INTO tasks (kind, key, session_id, lane, waits_for, due_at, deadline, attempts)
    SELECT kind, outbox.id, session_id, recipient, iif(kind != 'text' AND NOT urgent, 'audit', NULL), due_at,
        iif(purpose = 'invitation', strftime('%Y-%m-%dT%H:%M:%f+00:00', created_at, '+10 minutes'), NULL),
        attempts
    FROM outbox LEFT JOIN sessions ON sessions.id = session_id
    WHERE outbox.status = 'queued' AND NOT outbox.trial ORDER BY outbox.id;
DROP TABLE jobs;
DROP TABLE leases;
DROP INDEX outbox_by_status;
DROP INDEX outbox_waiting;
ALTER TABLE outbox DROP due_at;
CREATE INDEX outbox_troubled ON outbox (session_id)
    WHERE status IN ('unknown', 'undelivered', 'failed', 'blocked');
"""


@migrations()
def m002_tasks_and_codes(db: Database) -> None:
    for statement in _TASKS_AND_CODES.split(";\n")[:-1]:
        db.execute(statement)


@migrations()
def m003_slots(db: Database) -> None:
    live = "SELECT id, state, source FROM sessions JOIN form_versions ON version = form_version WHERE live"
    for session_id, state, source in db.execute(live).fetchall():
        answers = {
            row["field"]: row for row in db.query("SELECT * FROM answers WHERE session_id = ?", [session_id])
        }
        notes = {field["name"] for field in json.loads(source)["fields"] if field["type"] == "note"}
        upgraded = json.dumps(upgraded_state(json.loads(state), answers, notes), ensure_ascii=False)
        db.execute("UPDATE sessions SET state = ? WHERE id = ?", [upgraded, session_id])
    db.execute("UPDATE sessions SET outcome = 'completed' WHERE status = 'completed'")
    # U+FFFC stood for a sensitive value in a read-back.
    db.execute("UPDATE turns SET reply = replace(reply, char(65532), '•••') WHERE instr(reply, char(65532))")


_OUTCOMES = """
ALTER TABLE sessions ADD declined TEXT;
ALTER TABLE sessions ADD seed TEXT NOT NULL DEFAULT '';
ALTER TABLE sessions ADD alerts TEXT;
ALTER TABLE sessions ADD offered TEXT;
ALTER TABLE sessions ADD unanswered INTEGER NOT NULL DEFAULT FALSE;
CREATE TABLE owner_posts (
    id INTEGER PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    post_id TEXT NOT NULL,
    lookup TEXT,
    at TEXT NOT NULL,
    seconds REAL NOT NULL,
    cause TEXT,
    detail TEXT,
    refused TEXT,
    reason TEXT NOT NULL,
    turn_id INTEGER,
    reply TEXT
);
CREATE INDEX owner_posts_by_session ON owner_posts (session_id);
CREATE INDEX owner_posts_failed ON owner_posts (session_id) WHERE lookup IS NOT NULL AND cause IS NOT NULL;
CREATE INDEX outbox_not_taken ON outbox (session_id) WHERE purpose = 'submission' AND status != 'delivered';
ALTER TABLE sessions ADD failed_checks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD inherited_checks INTEGER NOT NULL DEFAULT 0;
CREATE TABLE invitations (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    way TEXT NOT NULL,
    place TEXT NOT NULL,
    placed_at TEXT NOT NULL,
    chosen_language TEXT,
    values_hash TEXT NOT NULL,
    name_hash TEXT,
    key_hash TEXT UNIQUE,
    request_hash TEXT
);
CREATE TABLE quotas (
    form_id TEXT NOT NULL,
    condition TEXT NOT NULL,
    trial INTEGER NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (form_id, condition, trial)
);
CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    media_type TEXT NOT NULL,
    size INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX photos_by_session ON photos (session_id);
CREATE INDEX photos_by_time ON photos (created_at, size);
"""


@migrations()
def m004_outcomes(db: Database) -> None:
    for statement in _OUTCOMES.split(";\n")[:-1]:
        db.execute(statement)


@migrations()
def m005_streams(db: Database) -> None:
    db.execute("ALTER TABLE calls ADD stream_opened INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE calls ADD stream_closed INTEGER NOT NULL DEFAULT 0")


# An attempt has a `line` only while it is under way. The two indexes on that are the cap on calls at
# once, and the rule that a number is never rung twice at once.
_CAMPAIGNS = """
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE,
    form_id TEXT NOT NULL,
    form_version TEXT NOT NULL REFERENCES form_versions,
    settings TEXT NOT NULL,
    trial INTEGER NOT NULL,
    state TEXT NOT NULL,
    created_at TEXT NOT NULL,
    listed INTEGER NOT NULL,
    cause TEXT,
    detail TEXT,
    troubles INTEGER NOT NULL,
    refusals INTEGER NOT NULL,
    held_until TEXT
);
CREATE INDEX campaigns_loading ON campaigns (held_until) WHERE state = 'loading';
CREATE TABLE contacts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number TEXT NOT NULL,
    language TEXT,
    known TEXT NOT NULL,
    zone TEXT,
    list_row INTEGER,
    disposition TEXT NOT NULL,
    reason TEXT,
    session_id TEXT REFERENCES sessions ON DELETE SET NULL,
    attempts INTEGER NOT NULL,
    step INTEGER NOT NULL,
    due_at TEXT,
    priority INTEGER NOT NULL,
    call_back_at TEXT,
    changed_at TEXT NOT NULL,
    revision INTEGER NOT NULL
);
CREATE INDEX contacts_in_order ON contacts (campaign_id, id);
CREATE INDEX contacts_by_disposition ON contacts (campaign_id, disposition, id);
CREATE INDEX contacts_due ON contacts (campaign_id, priority, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX contacts_by_number ON contacts (number);
CREATE INDEX contacts_by_session ON contacts (session_id) WHERE session_id IS NOT NULL;
CREATE INDEX contacts_by_change ON contacts (changed_at) WHERE due_at IS NULL;
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    contact_id INTEGER REFERENCES contacts ON DELETE SET NULL,
    ordinal INTEGER NOT NULL,
    way TEXT NOT NULL,
    number_hash TEXT NOT NULL,
    started_at TEXT NOT NULL,
    line INTEGER,
    was_asked_for INTEGER NOT NULL,
    stage TEXT NOT NULL,
    carrier_id TEXT UNIQUE,
    message_id INTEGER,
    picked_up_by TEXT,
    result TEXT,
    ended_at TEXT,
    seconds INTEGER,
    empty_looks INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    UNIQUE (contact_id, ordinal)
);
CREATE UNIQUE INDEX attempts_lines ON attempts (campaign_id, line) WHERE line IS NOT NULL;
CREATE UNIQUE INDEX attempts_under_way ON attempts (number_hash) WHERE line IS NOT NULL;
CREATE INDEX attempts_by_number ON attempts (number_hash, started_at);
CREATE INDEX attempts_by_result ON attempts (campaign_id, way, result, seconds);
CREATE INDEX attempts_by_message ON attempts (message_id) WHERE message_id IS NOT NULL;
CREATE TABLE do_not_call (number_hash TEXT PRIMARY KEY) WITHOUT ROWID;
"""


@migrations()
def m006_campaigns(db: Database) -> None:
    for statement in _CAMPAIGNS.split(";\n")[:-1]:
        db.execute(statement)
