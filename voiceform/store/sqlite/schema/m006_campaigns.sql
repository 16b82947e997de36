-- An attempt has a `line` only while it is under way. The two indexes on that are the cap on calls at
-- once, and the rule that a number is never rung twice at once.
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
