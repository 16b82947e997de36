-- Times are ISO 8601 in UTC. Deleting a session deletes everything that refers to it.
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
