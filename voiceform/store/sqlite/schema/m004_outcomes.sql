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
