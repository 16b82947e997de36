-- `serial` orders rows that were added in the same millisecond. A text or an e-mail that was being sent
-- may have gone, so it becomes unknown, as after a crash. A post is sent again.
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
