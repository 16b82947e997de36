-- A database as the release with campaigns wrote it. Never edit or regenerate this file.
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'voiceform','m001_first_schema','2026-12-31 01:09:45.957122+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'voiceform','m002_tasks_and_codes','2026-12-31 01:09:45.976630+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'voiceform','m003_slots','2026-12-31 01:09:45.977044+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'voiceform','m004_outcomes','2026-12-31 01:09:45.985103+00:00');
INSERT INTO "_sqlite_migrations" VALUES(5,'voiceform','m005_streams','2026-12-31 01:09:45.986100+00:00');
INSERT INTO "_sqlite_migrations" VALUES(6,'voiceform','m006_campaigns','2026-12-31 01:09:45.994529+00:00');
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
INSERT INTO "agent_calls" VALUES(1,'s2d2f39379cea',7,'2027-03-03T15:00:00.000+00:00','reviewer','scripted',3.16800001201045233756e-05,'accept','{"accept": {"answers": [{"field": "foods", "value": "peanuts", "quote": "peanuts"}]}}',0,0);
INSERT INTO "agent_calls" VALUES(2,'s2d2f39379cea',9,'2027-03-03T15:00:00.000+00:00','auditor','scripted',5.3474070000447682105e-03,'report','{"report": {"summary": "Four on Friday.", "problems": []}}',0,0);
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
INSERT INTO "answers" VALUES('s147bde193e43','guests','4','four','voice','rule',1,0,0,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','day','"2027-03-05"','Friday','voice','rule',2,0,1,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','foods','"peanuts"','peanuts','voice','model',6,0,1,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','guests','4','four','voice','rule',1,0,1,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','has_allergies','true','yes','voice','rule',5,0,1,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','name','"Ann Lee"','Ann Lee','voice','rule',7,0,1,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','seating','"Terrace"','terrace','voice','rule',4,0,1,NULL);
INSERT INTO "answers" VALUES('s2d2f39379cea','time','"19:00"','7 pm','voice','rule',3,0,1,NULL);
INSERT INTO "answers" VALUES('s330c2bce9ac3','cakes','3','three','voice','rule',1,0,0,NULL);
INSERT INTO "answers" VALUES('s330c2bce9ac3','pin','"73914"','','voice','rule',2,1,0,NULL);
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
CREATE TABLE calls (
    sid TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    started_at TEXT NOT NULL,
    vouched INTEGER NOT NULL,
    earlier_id TEXT,
    replaced INTEGER NOT NULL
, ended INTEGER NOT NULL DEFAULT FALSE, stream_opened INTEGER NOT NULL DEFAULT 0, stream_closed INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "calls" VALUES('CA22222222222222222222222222222222','s147bde193e43','2027-03-03T15:00:00.000+00:00',0,NULL,0,0,0,0);
INSERT INTO "calls" VALUES('CA55555555555555555555555555555555','s8860dfd73c3f','2027-03-03T15:00:00.000+00:00',0,NULL,0,1,0,0);
INSERT INTO "calls" VALUES('CA66666666666666666666666666666666','sdb2a7001e2f1','2027-03-03T15:00:00.000+00:00',0,NULL,0,1,0,0);
INSERT INTO "calls" VALUES('CA733ac41007b672e99edc7f9555ed6d69','s2d2f39379cea','2027-03-03T15:00:00.000+00:00',0,NULL,0,1,0,0);
INSERT INTO "calls" VALUES('CA77777777777777777777777777777777','s330c2bce9ac3','2027-03-03T15:00:00.000+00:00',0,NULL,0,0,0,0);
INSERT INTO "calls" VALUES('CA88888888888888888888888888888888','se8024857712d','2027-03-03T15:00:00.000+00:00',0,NULL,0,0,0,0);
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
CREATE TABLE counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL, until TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "counters" VALUES('model calls',2,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number 1ce4cdb08287802531a8ef5278146576abeacfdc429d4382dfb7319610af7572',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number 2d15f659b94415af84332decebc3ac3637b38e9854ab956d2b1f0f69dc8c3812',2,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number 64564f7747141bda60c12a594cf04e6397a5a3683c7701a1e9f891561d3e19c9',4,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number aeb81c9e093d172eec28d357ada8ec5e87f4cbb5342c703fce4c92231e913ddb',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number b7235e2c4e6c3d4001b911183ffc56348964a4551eee06a8a7a44a2234bcc3c3',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number bb4335041cebb58f4af8922b97638444992986a8af95ffc91e85799731870d01',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number cd85c69dcf8fc673b5a6df7858df72ecbbdde6eed62c2cae777dcd40f431cdb2',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('number f0f30996d08442b2efdf00cf4dc70e8a8e965a1663c43390833af54e980c1a1e',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SM00000000000000000000000000000000',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SM00000000000000000000000000000001',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SM5cc15f851b43c32142256d03d6ec78f9',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SM9f78f033c7736162da274318e6958e17',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('texts',2,'2027-03-04T15:00:00.000+00:00');
CREATE TABLE designs (
    id TEXT PRIMARY KEY,
    interview TEXT NOT NULL,
    changed_at TEXT NOT NULL,
    thinking_until TEXT,
    failure TEXT,
    saved_as TEXT
);
CREATE TABLE do_not_call (number_hash TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE form_versions (version TEXT PRIMARY KEY, form_id TEXT NOT NULL, source TEXT NOT NULL, serial INTEGER);
INSERT INTO "form_versions" VALUES('2e18af02be83ac95','booking','{"id":"booking","title":"Italiano","operator":"+12025550199","urgent":{"words":["smell gas"],"say":"Leave the building now."},"fields":[{"type":"integer","name":"guests","label":"Guests","question":"How many?","why":"For the table.","min":1,"max":12},{"type":"date","name":"day","label":"Day","question":"Which day?","valid_if":"weekday(day) != \"monday\"","invalid":"We are closed on Mondays.","when":"future"},{"type":"time","name":"time","label":"Time","question":"What time?","min":"12:00","max":"22:00"},{"type":"choice","name":"seating","label":"Seating","question":"Where?","options":[{"value":"Indoors"},{"value":"Terrace"}]},{"type":"yes_no","name":"has_allergies","label":"Allergies","question":"Any allergies?"},{"type":"text","name":"foods","label":"Foods","question":"Which foods?","criteria":"Each.","ask_if":"has_allergies"},{"type":"name","name":"name","label":"Name","question":"What name?"}]}',1);
INSERT INTO "form_versions" VALUES('07919ffedde043ad','cakes','{"id":"cakes","title":"Cakes","summary":false,"urgent":{"words":["smell gas"],"say":"Leave the building now."},"fields":[{"type":"integer","name":"cakes","label":"Cakes","question":"How many cakes?","min":1,"max":20},{"type":"calculated","name":"price","label":"Price","value":"cakes * 12"},{"type":"code","name":"pin","label":"Door code","question":"What is the door code?","sensitive":true}]}',2);
CREATE TABLE handled (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (session_id, mark)
) WITHOUT ROWID;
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
CREATE TABLE links (
    hash TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "links" VALUES('5d35ddfa1f596a9331f127dc5e54baafb5b0d6d4da0af640ad8be2ae4743e19b','s147bde193e43');
CREATE TABLE opt_outs (number_hash TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "opt_outs" VALUES('bb4335041cebb58f4af8922b97638444992986a8af95ffc91e85799731870d01');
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
    attempts INTEGER NOT NULL,
    carrier_id TEXT,
    detail TEXT
, cause TEXT);
INSERT INTO "outbox" VALUES(1,'s147bde193e43','text','link','+12025550142','+12025550100','Italiano: finish your form at the link below. Reply STOP to opt out.',0,'2027-03-03T15:00:00.000+00:00','sent',1,'SMe66c160e5da97249fcf8245fa0d8efc3',NULL,NULL);
INSERT INTO "outbox" VALUES(2,'s7cd753a116dc','text','reply','+12025550143','+12025550100','Italiano (automated). Reply STOP to opt out.
How many?',0,'2027-03-03T15:00:00.000+00:00','sent',1,'SMc6e6c49b5f51074eeed0f3f85ae2f941',NULL,NULL);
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
CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    media_type TEXT NOT NULL,
    size INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    content BLOB NOT NULL
);
CREATE TABLE quotas (
    form_id TEXT NOT NULL,
    condition TEXT NOT NULL,
    trial INTEGER NOT NULL,
    taken INTEGER NOT NULL,
    PRIMARY KEY (form_id, condition, trial)
);
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "secrets" VALUES('opt_outs','97f1b1a3b15f2d2d7ec19fbbd1026ac4c45d075b79dfc2eb2c6051a0f2a40de7');
INSERT INTO "secrets" VALUES('invitations','9d2c7decf5144d84d17ae70ecf9a4996143c3c6c4c5aff6d069d24fc30eb4eba');
INSERT INTO "secrets" VALUES('visits','5e86b8f280032c54ae4e9f1b2760d22022ccdd26dac010c8cc53dc836f963a02');
INSERT INTO "secrets" VALUES('console','c66bdb4c46b3564743a274e9ddf05ee48f161fc283c24637922bb60696d37774');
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
, revision INTEGER NOT NULL DEFAULT 0, serial INTEGER, outcome TEXT, remarks TEXT, fallback_reason TEXT, audit_failure TEXT, audit_problems INTEGER NOT NULL DEFAULT FALSE, declined TEXT, seed TEXT NOT NULL DEFAULT '', alerts TEXT, offered TEXT, unanswered INTEGER NOT NULL DEFAULT FALSE, failed_checks INTEGER NOT NULL DEFAULT 0, inherited_checks INTEGER NOT NULL DEFAULT 0);
INSERT INTO "sessions" VALUES('s2d2f39379cea','booking','2e18af02be83ac95','993181',0,'voice','+12025550141','+12025550100','2027-03-03T15:00:00.000+00:00','completed','2027-03-03T15:00:00.000+00:00','en-US',NULL,0,NULL,'{"as_of":7,"report":{"summary":"Four on Friday.","problems":[]},"failure":null}',NULL,NULL,'2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{},"changes":7,"misses_in_a_row":0,"language":"en-US","reference":"993181","remarks":[],"submitted":true,"outcome":"completed","undelivered":false,"alarms":0,"alerted":[],"seed":"3127a51620905ff1","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{},"summarised":{"voice":7},"turns":10,"manner":{"has_spoken":true,"has_keyed":false,"knows_of_keys":true,"declined_link":false},"unvouched_since":0,"audit":{"as_of":7,"report":{"summary":"Four on Friday.","problems":[]},"failure":null},"followed_up_at":7,"scripted":false,"link_sent":false,"mobile":null,"outreach":null}',13,1,'completed',NULL,NULL,NULL,0,NULL,'3127a51620905ff1',NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES('s147bde193e43','booking','2e18af02be83ac95','623726',0,'voice','+12025550142','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'day','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{},"changes":1,"misses_in_a_row":0,"language":"en-US","reference":"623726","remarks":[],"submitted":false,"outcome":null,"undelivered":false,"alarms":0,"alerted":[],"seed":"aad67eb2d1fc9fac","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{"voice":{"about":{"of":"command","options":["repeat","back","skip","change","why","wait","link","operator","restart","later"],"kind":"menu"},"as_of":1,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":0,"begun":[],"follows":[],"at":"2027-03-03T15:00:00Z","under":{"about":{"path":"day","worded":null,"personal":false,"rivals":[],"picked":[],"kind":"answer"},"as_of":1,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":1,"begun":[],"follows":[],"at":"2027-03-03T15:00:00Z","under":null}}},"summarised":{},"turns":4,"manner":{"has_spoken":true,"has_keyed":true,"knows_of_keys":true,"declined_link":false},"unvouched_since":0,"audit":null,"followed_up_at":null,"scripted":false,"link_sent":true,"mobile":null,"outreach":null}',4,2,NULL,NULL,NULL,NULL,0,NULL,'aad67eb2d1fc9fac',NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES('s8860dfd73c3f','booking','2e18af02be83ac95','597226',0,'voice','+12025550145','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'guests','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{},"changes":0,"misses_in_a_row":0,"language":"en-US","reference":"597226","remarks":[],"submitted":false,"outcome":null,"undelivered":false,"alarms":0,"alerted":[],"seed":"2c17b63bdf75360f","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{"voice":{"about":{"path":"guests","worded":null,"personal":false,"rivals":[],"picked":[],"kind":"answer"},"as_of":0,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":1,"begun":[],"follows":[],"at":"2027-03-03T15:00:00Z","under":null}},"summarised":{},"turns":3,"manner":{"has_spoken":true,"has_keyed":false,"knows_of_keys":false,"declined_link":false},"unvouched_since":0,"audit":null,"followed_up_at":null,"scripted":false,"link_sent":false,"mobile":null,"outreach":null}',4,3,NULL,NULL,NULL,NULL,0,NULL,'2c17b63bdf75360f',NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES('sdb2a7001e2f1','cakes','07919ffedde043ad','729523',0,'voice','+12025550146','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'cakes','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{},"changes":0,"misses_in_a_row":0,"language":"en-US","reference":"729523","remarks":[],"submitted":false,"outcome":null,"undelivered":false,"alarms":0,"alerted":[],"seed":"0d8f003eee0a5d34","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{"voice":{"about":{"path":"cakes","worded":null,"personal":false,"rivals":[],"picked":[],"kind":"answer"},"as_of":0,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":1,"begun":[],"follows":[],"at":"2027-03-03T15:00:00Z","under":null}},"summarised":{},"turns":2,"manner":{"has_spoken":true,"has_keyed":false,"knows_of_keys":false,"declined_link":false},"unvouched_since":0,"audit":null,"followed_up_at":null,"scripted":false,"link_sent":false,"mobile":null,"outreach":null}',3,4,NULL,NULL,NULL,NULL,0,NULL,'0d8f003eee0a5d34',NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES('s330c2bce9ac3','cakes','07919ffedde043ad','935059',0,'voice','+12025550147','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'pin','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{"pin":{"tries":{"channel":null,"misses":0,"rejections":0,"exchange":[],"refused":[],"words":""},"before":null,"offered":false,"kind":"pending"}},"changes":2,"misses_in_a_row":0,"language":"en-US","reference":"935059","remarks":[],"submitted":false,"outcome":null,"undelivered":false,"alarms":0,"alerted":[],"seed":"e110335d9c050d9f","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{"voice":{"about":{"path":"pin","also":[],"kind":"read_back"},"as_of":2,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":0,"begun":[],"follows":["pin"],"at":"2027-03-03T15:00:00Z","under":null}},"summarised":{},"turns":3,"manner":{"has_spoken":true,"has_keyed":false,"knows_of_keys":false,"declined_link":false},"unvouched_since":0,"audit":null,"followed_up_at":null,"scripted":false,"link_sent":false,"mobile":null,"outreach":null}',3,5,NULL,NULL,NULL,NULL,0,NULL,'e110335d9c050d9f',NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES('se8024857712d','booking','2e18af02be83ac95','530443',0,'voice','+12025550148','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,NULL,'2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{},"changes":0,"misses_in_a_row":0,"language":"en-US","reference":"530443","remarks":[{"kind":"cancel_earlier","text":"I need to cancel my reservation for Friday","channel":"voice","change":1,"at":"guests","offered":false}],"submitted":false,"outcome":null,"undelivered":false,"alarms":0,"alerted":[],"seed":"60cc46513a119013","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{"voice":{"about":{"of":"cancel_earlier","to":null,"entry":null,"kind":"offer"},"as_of":0,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":0,"begun":[],"follows":[],"at":"2027-03-03T15:00:00Z","under":null}},"summarised":{},"turns":2,"manner":{"has_spoken":true,"has_keyed":false,"knows_of_keys":false,"declined_link":false},"unvouched_since":0,"audit":null,"followed_up_at":null,"scripted":false,"link_sent":false,"mobile":null,"outreach":null}',2,6,NULL,'[{"kind":"cancel_earlier","text":"I need to cancel my reservation for Friday","channel":"voice","change":1,"at":"guests","offered":false}]',NULL,NULL,0,NULL,'60cc46513a119013',NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES('s7cd753a116dc','booking','2e18af02be83ac95','227952',0,'sms','+12025550143','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'guests','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"slots":{"guests":{"tries":{"channel":"sms","misses":0,"rejections":0,"exchange":[{"question":"How many?","reply":"me and my wife, fingers crossed"}],"refused":[],"words":"me and my wife, fingers crossed"},"kind":"open"}},"changes":0,"misses_in_a_row":0,"language":"en-US","reference":"227952","remarks":[],"submitted":false,"outcome":null,"undelivered":false,"alarms":0,"alerted":[],"seed":"3069a302e8cb69c0","failed_checks":0,"refusals":0,"places":[],"removals":[],"last_words":"","awaiting":{"sms":{"about":{"path":"guests","words":"me and my wife, fingers crossed","kind":"review"},"as_of":0,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":0,"begun":[],"follows":[],"at":null,"under":{"about":{"path":"guests","worded":null,"personal":false,"rivals":[],"picked":[],"kind":"answer"},"as_of":0,"page":0,"misses":0,"silences":0,"paused":false,"unheard":false,"repeats":0,"begun":[],"follows":[],"at":"2027-03-03T15:00:00Z","under":null}}},"summarised":{},"turns":2,"manner":{"has_spoken":false,"has_keyed":false,"knows_of_keys":false,"declined_link":false},"unvouched_since":null,"audit":null,"followed_up_at":null,"scripted":false,"link_sent":false,"mobile":null,"outreach":null}',3,7,NULL,NULL,NULL,NULL,0,NULL,'3069a302e8cb69c0',NULL,NULL,0,0,0);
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
INSERT INTO "tasks" VALUES(5,'review','s7cd753a116dc','{"turn_id":29,"request":{"form":{"title":"Italiano","purpose":"","language":"en-US","channel":"sms","prohibited":[],"now":"Wednesday 2027-03-03 15:00"},"field":{"name":"guests","type":"integer","label":"Guests","question":"How many?","value_format":"a whole number in digits, such as 12","required":true,"why":"For the table.","criteria":"","limits":"min 1, max 12","prohibited":[],"options":[],"may_suggest":false,"answer":null},"exchange":[{"question":"How many?","reply":"me and my wife, fingers crossed"}],"others":[{"name":"day","type":"date","label":"Day","question":"Which day?","value_format":"a date as YYYY-MM-DD","required":true,"why":"","criteria":"","limits":"valid_if weekday(day) != \"monday\", when future","prohibited":[],"options":[],"may_suggest":false,"answer":null},{"name":"time","type":"time","label":"Time","question":"What time?","value_format":"a time on the 24-hour clock, as HH:MM","required":true,"why":"","criteria":"","limits":"min 12:00, max 22:00","prohibited":[],"options":[],"may_suggest":false,"answer":null},{"name":"seating","type":"choice","label":"Seating","question":"Where?","value_format":"the value of one option","required":true,"why":"","criteria":"","limits":"","prohibited":[],"options":[["Indoors","Indoors"],["Terrace","Terrace"]],"may_suggest":false,"answer":null},{"name":"has_allergies","type":"yes_no","label":"Allergies","question":"Any allergies?","value_format":"\"true\" or \"false\"","required":true,"why":"","criteria":"","limits":"","prohibited":[],"options":[["true","Yes"],["false","No"]],"may_suggest":false,"answer":null},{"name":"foods","type":"text","label":"Foods","question":"Which foods?","value_format":"the answer in the respondent''s own words","required":true,"why":"","criteria":"Each.","limits":"","prohibited":[],"options":[],"may_suggest":true,"answer":null},{"name":"name","type":"name","label":"Name","question":"What name?","value_format":"the name alone, as it would be written","required":true,"why":"","criteria":"","limits":"","prohibited":[],"options":[],"may_suggest":false,"answer":null}],"facts":[],"kind":"review"}}','s7cd753a116dc',NULL,NULL,'2027-03-03T15:00:00.000+00:00','2027-03-03T15:00:10.000+00:00','2027-03-03T15:00:02.500+00:00',1);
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
, waited_ms INTEGER);
INSERT INTO "turns" VALUES(1,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":false,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Italiano.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(2,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:1','voice','2027-03-03T15:00:00.000+00:00','{"text":"four","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"4 people.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"Which day?","listening":{"hints":["$DAY","today","tomorrow","yesterday","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","January","February","March","April","May","June","July","August","September","October","November","December"],"pause":2,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(3,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:2','voice','2027-03-03T15:00:00.000+00:00','{"text":"Friday","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','day',0,'{"language":"en-US","prompts":[{"text":"All right, on Friday, March 5.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"What time?","listening":{"hints":["$TIME","a.m.","p.m.","o''clock","half past","quarter past","quarter to","noon"],"pause":2,"timeout":6,"keys":4},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(4,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:3','voice','2027-03-03T15:00:00.000+00:00','{"text":"7 pm","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','time',0,'{"language":"en-US","prompts":[{"text":"At 7 PM.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"Where?","options":[{"key":"1","label":"Indoors","language":null},{"key":"2","label":"Terrace","language":null}],"style":"one","listening":{"hints":["Indoors","Terrace"],"pause":null,"timeout":6,"keys":1},"personal":false,"line":"answer","guide":"Say your choice, or press 1 for Indoors, 2 for Terrace.","secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(5,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:4','voice','2027-03-03T15:00:00.000+00:00','{"text":"terrace","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','seating',0,'{"language":"en-US","prompts":[{"text":"All right, Terrace.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"Any allergies?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":false,"line":"answer","guide":"","secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(6,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:5','voice','2027-03-03T15:00:00.000+00:00','{"text":"yes","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','has_allergies',0,'{"language":"en-US","prompts":[{"text":"Got it.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"Which foods?","listening":{"hints":[],"pause":3,"timeout":8,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(7,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:6','voice','2027-03-03T15:00:00.000+00:00','{"text":"peanuts","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','foods',0,'{"language":"en-US","prompts":[{"text":"Thanks.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"What name?","listening":{"hints":["$OOV_CLASS_ALPHA_SEQUENCE","Alpha","Bravo","Charlie","Delta","Echo","Foxtrot","Golf","Hotel","India","Juliet","Kilo","Lima","Mike","November","Oscar","Papa","Quebec","Romeo","Sierra","Tango","Uniform","Victor","Whiskey","X-ray","Yankee","Zulu"],"pause":2,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(8,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:7','voice','2027-03-03T15:00:00.000+00:00','{"text":"Ann Lee","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','name',0,'{"language":"en-US","prompts":[{"text":"So that''s Ann Lee. Is that right?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":true,"line":"read_back","guide":"","secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(9,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:8','voice','2027-03-03T15:00:00.000+00:00','{"text":"yes","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','name',0,'{"language":"en-US","prompts":[{"text":"Got it.","personal":false,"line":"noted","note":null,"kind":"tell"},{"text":"Let me read that back.\nThat''s 4 people, on Friday, March 5, at 7 PM, Terrace for seating.\nFor allergies, you said yes.\nFor foods, you said peanuts.\nIs all of that right?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":true,"line":"summary","guide":"","secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(10,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:9','voice','2027-03-03T15:00:00.000+00:00','{"text":"yes","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Thank you, your form has been received.","personal":false,"line":"closing","note":null,"kind":"tell"},{"text":"Your reference is 9 9 3, 1 8 1.","personal":true,"line":"reference","note":null,"kind":"tell"},{"text":"Goodbye.","personal":false,"line":"goodbye","note":null,"kind":"tell"}],"transfer":null,"ends_call":true,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(11,'s2d2f39379cea','CA733ac41007b672e99edc7f9555ed6d69:ended','voice','2027-03-03T15:00:00.000+00:00','{"kind":"hang_up"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',NULL);
INSERT INTO "turns" VALUES(12,'s147bde193e43','CA22222222222222222222222222222222','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":false,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Italiano.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(13,'s147bde193e43','CA22222222222222222222222222222222:12','voice','2027-03-03T15:00:00.000+00:00','{"text":"four","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"4 people.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"Which day?","listening":{"hints":["$DAY","today","tomorrow","yesterday","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","January","February","March","April","May","June","July","August","September","October","November","December"],"pause":2,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(14,'s147bde193e43','CA22222222222222222222222222222222:13','voice','2027-03-03T15:00:00.000+00:00','{"text":"text me the link","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','day',0,'{"language":"en-US","prompts":[{"text":"I''ll try to text you a link to finish on the web. Or stay on the line and we''ll go on.","personal":false,"line":"link_on_its_way","note":null,"kind":"tell"},{"text":"Which day?","listening":{"hints":["$DAY","today","tomorrow","yesterday","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","January","February","March","April","May","June","July","August","September","October","November","December"],"pause":2,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(15,'s147bde193e43','CA22222222222222222222222222222222:14','voice','2027-03-03T15:00:00.000+00:00','{"digits":"*","unheard":[],"kind":"keys"}',NULL,NULL,'done','day',0,'{"language":"en-US","prompts":[{"text":"What would you like to do?","options":[{"key":"1","label":"repeat","language":null},{"key":"2","label":"go back","language":null},{"key":"3","label":"skip","language":null},{"key":"4","label":"change an answer","language":null},{"key":"5","label":"why we ask","language":null},{"key":"6","label":"more time","language":null},{"key":"7","label":"a link to the web form","language":null},{"key":"8","label":"a person","language":null},{"key":"9","label":"more options","language":null}],"style":"one","listening":{"hints":["repeat","go back","skip","change an answer","why we ask","more time","a link to the web form","a person","start over","finish later"],"pause":null,"timeout":6,"keys":1},"personal":false,"line":"command","guide":"Say your choice, or press 1 for repeat, 2 for go back, 3 for skip, 4 for change an answer, 5 for why we ask, 6 for more time, 7 for a link to the web form, 8 for a person, 9 for more options.","secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(16,'s8860dfd73c3f','CA55555555555555555555555555555555','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":false,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Italiano.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(17,'s8860dfd73c3f','CA55555555555555555555555555555555:16','voice','2027-03-03T15:00:00.000+00:00','{"text":"operator","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"I''ll put you through. Please hold.","personal":false,"line":"transferring","note":null,"kind":"tell"}],"transfer":"+12025550199","ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(18,'s8860dfd73c3f','CA55555555555555555555555555555555:17','voice','2027-03-03T15:00:00.000+00:00','{"answered":false,"kind":"transfer_ended"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"Sorry, nobody is free right now. Let''s go on with the form.","personal":false,"line":"nobody_answered","note":null,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(19,'s8860dfd73c3f','CA55555555555555555555555555555555:ended','voice','2027-03-03T15:00:00.000+00:00','{"kind":"hang_up"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',NULL);
INSERT INTO "turns" VALUES(20,'sdb2a7001e2f1','CA66666666666666666666666666666666','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":false,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Cakes.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many cakes?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve","thirteen","fourteen","fifteen","sixteen","seventeen","eighteen","nineteen","twenty"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(21,'sdb2a7001e2f1','CA66666666666666666666666666666666:20','voice','2027-03-03T15:00:00.000+00:00','{"text":"operator","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','cakes',0,'{"language":"en-US","prompts":[{"text":"Sorry, I can''t put you through to anyone.","personal":false,"line":"no_operator","note":null,"kind":"tell"},{"text":"How many cakes?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve","thirteen","fourteen","fifteen","sixteen","seventeen","eighteen","nineteen","twenty"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(22,'sdb2a7001e2f1','CA66666666666666666666666666666666:ended','voice','2027-03-03T15:00:00.000+00:00','{"kind":"hang_up"}',NULL,NULL,'done','cakes',0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',NULL);
INSERT INTO "turns" VALUES(23,'s330c2bce9ac3','CA77777777777777777777777777777777','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":false,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Cakes.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many cakes?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve","thirteen","fourteen","fifteen","sixteen","seventeen","eighteen","nineteen","twenty"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(24,'s330c2bce9ac3','CA77777777777777777777777777777777:23','voice','2027-03-03T15:00:00.000+00:00','{"text":"three","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','cakes',0,'{"language":"en-US","prompts":[{"text":"3 cakes.","personal":true,"line":"acknowledge","note":null,"kind":"tell"},{"text":"What is the door code?","listening":{"hints":["$OOV_CLASS_ALPHANUMERIC_SEQUENCE","Alpha","Bravo","Charlie","Delta","Echo","Foxtrot","Golf","Hotel","India","Juliet","Kilo","Lima","Mike","November","Oscar","Papa","Quebec","Romeo","Sierra","Tango","Uniform","Victor","Whiskey","X-ray","Yankee","Zulu"],"pause":3,"timeout":10,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(25,'s330c2bce9ac3','CA77777777777777777777777777777777:24','voice','2027-03-03T15:00:00.000+00:00','{"text":"•••","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','pin',0,'{"language":"en-US","prompts":[{"text":"That''s •••. Did I get that right?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":true,"line":"read_back","guide":"","secret":"pin","kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(26,'se8024857712d','CA88888888888888888888888888888888','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":false,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Italiano.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(27,'se8024857712d','CA88888888888888888888888888888888:26','voice','2027-03-03T15:00:00.000+00:00','{"text":"I need to cancel my reservation for Friday","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"You''d like to cancel something that you arranged earlier. Is that right?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":false,"line":"offer","guide":"","secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(28,'s7cd753a116dc','SM9f78f033c7736162da274318e6958e17','sms','2027-03-03T15:00:00.000+00:00','{"text":"hi","language":null,"vouched":null,"has_earlier":false,"greeted":false,"after_expiry":false,"after_another":false,"after_submission":false,"photos":[],"faults":[],"dialled":false,"has_opted_out":false,"kind":"arrival"}','+12025550143','+12025550100','done',NULL,0,'{"language":"en-US","prompts":[{"text":"Italiano (automated). Reply STOP to opt out.","personal":false,"line":"greeting","note":null,"kind":"tell"},{"text":"How many?","listening":{"hints":[],"pause":null,"timeout":6,"keys":null},"personal":false,"line":"answer","kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}','2027-03-03T15:00:00.000+00:00',0);
INSERT INTO "turns" VALUES(29,'s7cd753a116dc','SM00000000000000000000000000000000','sms','2027-03-03T15:00:00.000+00:00','{"text":"me and my wife, fingers crossed","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}','+12025550143','+12025550100','consulting','guests',0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}',NULL,NULL);
INSERT INTO "turns" VALUES(30,'s7cd753a116dc','SM00000000000000000000000000000001','sms','2027-03-03T15:00:00.000+00:00','{"text":"yes","photos":[],"faults":[],"during_call":false,"unheard":[],"trails":false,"kind":"words"}','+12025550143','+12025550100','queued',NULL,0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false,"errors":{}}',NULL,NULL);
CREATE TABLE wordings (
    form_version TEXT NOT NULL,
    channel TEXT NOT NULL,
    language TEXT NOT NULL,
    field TEXT NOT NULL,
    worded TEXT,
    PRIMARY KEY (form_version, channel, language, field)
);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX sessions_by_form ON sessions (form_id, trial, started_at);
CREATE INDEX sessions_by_start ON sessions (started_at);
CREATE INDEX sessions_by_number ON sessions (number) WHERE number IS NOT NULL;
CREATE INDEX sessions_by_mobile ON sessions (mobile) WHERE mobile IS NOT NULL;
CREATE INDEX turns_by_session ON turns (session_id);
CREATE INDEX calls_by_session ON calls (session_id);
CREATE INDEX agent_calls_by_session ON agent_calls (session_id);
CREATE INDEX outbox_by_session ON outbox (session_id);
CREATE INDEX outbox_by_recipient ON outbox (recipient, created_at);
CREATE INDEX links_by_session ON links (session_id);
CREATE TRIGGER sessions_serial AFTER INSERT ON sessions
    BEGIN UPDATE sessions SET serial = rowid WHERE rowid = new.rowid; END;
CREATE INDEX sessions_live ON sessions (live) WHERE live;
CREATE INDEX sessions_by_trial ON sessions (trial, started_at);
CREATE TRIGGER form_versions_serial AFTER INSERT ON form_versions
    BEGIN UPDATE form_versions SET serial = rowid WHERE rowid = new.rowid; END;
CREATE INDEX tasks_due ON tasks (kind, due_at);
CREATE INDEX tasks_by_deadline ON tasks (kind, deadline) WHERE deadline IS NOT NULL;
CREATE INDEX tasks_by_session ON tasks (session_id, kind);
CREATE INDEX tasks_by_lane ON tasks (lane, kind) WHERE lane IS NOT NULL;
CREATE UNIQUE INDEX tasks_running ON tasks (kind, lane) WHERE lease_until IS NOT NULL;
CREATE INDEX outbox_troubled ON outbox (session_id)
    WHERE status IN ('unknown', 'undelivered', 'failed', 'blocked');
CREATE INDEX owner_posts_by_session ON owner_posts (session_id);
CREATE INDEX owner_posts_failed ON owner_posts (session_id) WHERE lookup IS NOT NULL AND cause IS NOT NULL;
CREATE INDEX outbox_not_taken ON outbox (session_id) WHERE purpose = 'submission' AND status != 'delivered';
CREATE INDEX photos_by_session ON photos (session_id);
CREATE INDEX photos_by_time ON photos (created_at, size);
CREATE INDEX campaigns_loading ON campaigns (held_until) WHERE state = 'loading';
CREATE INDEX contacts_in_order ON contacts (campaign_id, id);
CREATE INDEX contacts_by_disposition ON contacts (campaign_id, disposition, id);
CREATE INDEX contacts_due ON contacts (campaign_id, priority, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX contacts_by_number ON contacts (number);
CREATE INDEX contacts_by_session ON contacts (session_id) WHERE session_id IS NOT NULL;
CREATE INDEX contacts_by_change ON contacts (changed_at) WHERE due_at IS NULL;
CREATE UNIQUE INDEX attempts_lines ON attempts (campaign_id, line) WHERE line IS NOT NULL;
CREATE UNIQUE INDEX attempts_under_way ON attempts (number_hash) WHERE line IS NOT NULL;
CREATE INDEX attempts_by_number ON attempts (number_hash, started_at);
CREATE INDEX attempts_by_result ON attempts (campaign_id, way, result, seconds);
CREATE INDEX attempts_by_message ON attempts (message_id) WHERE message_id IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tasks',5);
INSERT INTO "sqlite_sequence" VALUES('turns',30);
INSERT INTO "sqlite_sequence" VALUES('outbox',2);
COMMIT;
