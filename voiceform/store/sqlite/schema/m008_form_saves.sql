CREATE TABLE form_saves (
    form_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    saved_at TEXT NOT NULL,
    saved_by TEXT NOT NULL,
    digest TEXT NOT NULL,
    text TEXT,
    PRIMARY KEY (form_id, number)
);
