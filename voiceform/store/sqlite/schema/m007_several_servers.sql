-- What servers on one database must share, and so cannot keep in memory or on their own disks.

CREATE TABLE form_saves (
    form_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    saved_at TEXT NOT NULL,
    saved_by TEXT NOT NULL,
    digest TEXT NOT NULL,
    text TEXT,
    PRIMARY KEY (form_id, number)
);

CREATE TABLE recordings (name TEXT PRIMARY KEY, used_at TEXT NOT NULL, audio BLOB NOT NULL);
CREATE TABLE sign_ins (hash TEXT PRIMARY KEY, expires_at TEXT NOT NULL) WITHOUT ROWID;

ALTER TABLE tasks ADD wakes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE owner_posts ADD retry_after REAL;
