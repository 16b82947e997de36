-- `derived_at` is the revision from which a session's derived values were worked out: -1 before the first
-- time, and NULL once the session can change no more.
ALTER TABLE answers ADD folded TEXT NOT NULL DEFAULT '';
ALTER TABLE answers ADD applies INTEGER NOT NULL DEFAULT TRUE;
ALTER TABLE sessions ADD derived_at INTEGER DEFAULT -1;
UPDATE sessions SET derived_at = NULL
    WHERE NOT live AND status = 'completed' AND coalesce(unresolved, remarks, offered) IS NULL
    AND form_version NOT IN (
        SELECT version FROM form_versions WHERE instr(source, '"calculated"') OR instr(source, '"repeat"')
    );
CREATE INDEX sessions_to_derive ON sessions (form_id) WHERE NOT live AND derived_at IS NOT NULL;
CREATE INDEX sessions_submitted ON sessions (form_id, trial, id, started_at, form_version, status, outcome)
    WHERE status = 'completed';
CREATE TABLE derived (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    field TEXT NOT NULL,
    value TEXT,
    folded TEXT NOT NULL,
    PRIMARY KEY (session_id, field)
) WITHOUT ROWID;
CREATE TABLE corrections (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    change INTEGER NOT NULL,
    field TEXT NOT NULL,
    at TEXT NOT NULL,
    stood TEXT NOT NULL,
    was TEXT,
    words TEXT NOT NULL,
    channel TEXT,
    PRIMARY KEY (session_id, change)
) WITHOUT ROWID;
CREATE TABLE sensitive_names (form_id TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (form_id, name))
    WITHOUT ROWID;
