-- A mark is one thing that happened, so a second alarm is a second row. Older rows kept no time of their
-- own, and take that of their session's last input.
CREATE TABLE marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    form_id TEXT NOT NULL,
    trial INTEGER NOT NULL,
    kind TEXT NOT NULL,
    raised_at TEXT NOT NULL,
    turn_id INTEGER,
    message_id INTEGER,
    path TEXT,
    handled_at TEXT
);
CREATE INDEX marks_by_session ON marks (session_id);
CREATE INDEX marks_open ON marks (trial, session_id) WHERE handled_at IS NULL;
CREATE INDEX marks_latest ON marks (trial, raised_at, kind, form_id) WHERE handled_at IS NULL;
CREATE INDEX marks_urgent ON marks (trial, session_id) WHERE handled_at IS NULL AND kind = 'urgent';
CREATE INDEX marks_handled ON marks (trial, handled_at) WHERE handled_at IS NOT NULL;
CREATE INDEX marks_of_remarks ON marks (trial, raised_at) WHERE kind = 'remarks';
CREATE UNIQUE INDEX marks_unfinished ON marks (turn_id) WHERE kind = 'unfinished';
INSERT INTO marks (session_id, form_id, trial, kind, raised_at, turn_id, message_id, handled_at)
    SELECT found.id, form_id, trial, kind, last_input_at, turn_id, message_id, iif(mark IS NULL, NULL, last_input_at)
    FROM (
        SELECT id, 'urgent' AS kind, NULL AS turn_id, NULL AS message_id FROM sessions WHERE urgent
        UNION ALL SELECT id, 'unanswered', NULL, NULL FROM sessions WHERE unanswered
        UNION ALL SELECT id, 'unverified', NULL, NULL FROM sessions WHERE outcome = 'unverified'
        UNION ALL SELECT id, 'unresolved', NULL, NULL FROM sessions
            WHERE unresolved IS NOT NULL OR outcome = 'unresolved'
        UNION ALL SELECT DISTINCT sessions.id, iif(value ->> 'kind' = 'cancel_earlier', 'cancellation', 'remarks'),
            NULL, NULL FROM sessions, json_each(remarks)
        UNION ALL SELECT id, 'audit_problems', NULL, NULL FROM sessions WHERE audit_problems
        UNION ALL SELECT id, 'audit_failed', NULL, NULL FROM sessions WHERE audit_failure IS NOT NULL
        UNION ALL SELECT DISTINCT session_id, 'lookup_failed', NULL, NULL FROM owner_posts
            WHERE lookup IS NOT NULL AND cause IS NOT NULL
        UNION ALL SELECT session_id, iif(cause = 'receiver_refused', 'refused', 'not_taken'), NULL, id
            FROM outbox WHERE purpose = 'submission' AND status != 'delivered'
        UNION ALL SELECT session_id, 'undelivered', NULL, id FROM outbox
            WHERE status IN ('unknown', 'undelivered', 'failed', 'blocked') AND purpose != 'submission'
        UNION ALL SELECT session_id, 'no_operator', id, NULL FROM turns WHERE instr(reply, '"line":"no_operator"')
        UNION ALL SELECT session_id, 'unanswered', id, NULL FROM turns
            WHERE instr(reply, '"line":"nobody_answered"') OR instr(reply, '"line":"nobody_answered_passed_on"')
    ) AS found
    JOIN sessions ON sessions.id = found.id
    LEFT JOIN handled ON session_id = found.id AND mark = iif(kind = 'cancellation', 'remarks', kind)
    ORDER BY last_input_at;
DROP TABLE handled;
DROP INDEX outbox_troubled;
DROP INDEX outbox_not_taken;
DROP INDEX owner_posts_failed;
