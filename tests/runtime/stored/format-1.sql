-- A database as the first release wrote it. Never edit or regenerate this file.
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'voiceform','m001_first_schema','2026-12-25 13:14:30.735711+00:00');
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
INSERT INTO "agent_calls" VALUES(1,'sebb85d5375ad',7,'2027-03-03T15:00:00.000+00:00','reviewer','scripted',5.46530000065104104578e-05,'accept','{"accept": {"answers": [{"field": "foods", "value": "peanuts", "quote": "peanuts"}]}}',0,0);
INSERT INTO "agent_calls" VALUES(2,'sebb85d5375ad',9,'2027-03-03T15:00:00.000+00:00','auditor','scripted',6.05619998168549500405e-05,'report','{"report": {"summary": "Four on Friday.", "problems": []}}',0,0);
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
INSERT INTO "answers" VALUES('s69541ab47832','guests','4','four','voice','rule',1,0,0,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','day','"2027-03-05"','Friday','voice','rule',2,0,1,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','foods','"peanuts"','peanuts','voice','model',6,0,1,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','guests','4','four','voice','rule',1,0,1,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','has_allergies','true','yes','voice','rule',5,0,1,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','name','"Ann Lee"','Ann Lee','voice','rule',7,0,1,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','seating','"Terrace"','terrace','voice','rule',4,0,1,NULL);
INSERT INTO "answers" VALUES('sebb85d5375ad','time','"19:00"','7 pm','voice','rule',3,0,1,NULL);
CREATE TABLE calls (
    sid TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    started_at TEXT NOT NULL,
    vouched INTEGER NOT NULL,
    earlier_id TEXT,
    replaced INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "calls" VALUES('CA22222222222222222222222222222222','s69541ab47832','2027-03-03T15:00:00.000+00:00',0,NULL,0);
INSERT INTO "calls" VALUES('CAa684d447e4f1384a5a57e7c5e9382a30','sebb85d5375ad','2027-03-03T15:00:00.000+00:00',0,NULL,0);
CREATE TABLE counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL, until TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "counters" VALUES('model calls',2,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SM000cd059362dea36f788f8faf443e459',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SM7df5783502a5b624b931522c546164a1',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SMb5ae7d14f105334512a03b643bdf81af',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('text SMc4353fbfcc799fa053f4a72ec4d7419b',1,'2027-03-04T15:00:00.000+00:00');
INSERT INTO "counters" VALUES('texts',2,'2027-03-04T15:00:00.000+00:00');
CREATE TABLE designs (
    id TEXT PRIMARY KEY,
    interview TEXT NOT NULL,
    changed_at TEXT NOT NULL,
    thinking_until TEXT,
    failure TEXT,
    saved_as TEXT
);
CREATE TABLE form_versions (version TEXT PRIMARY KEY, form_id TEXT NOT NULL, source TEXT NOT NULL);
INSERT INTO "form_versions" VALUES('2e18af02be83ac95','booking','{"id":"booking","title":"Italiano","operator":"+12025550199","urgent":{"words":["smell gas"],"say":"Leave the building now."},"fields":[{"type":"integer","name":"guests","label":"Guests","question":"How many?","why":"For the table.","min":1,"max":12},{"type":"date","name":"day","label":"Day","question":"Which day?","valid_if":"weekday(day) != \"monday\"","invalid":"We are closed on Mondays.","when":"future"},{"type":"time","name":"time","label":"Time","question":"What time?","min":"12:00","max":"22:00"},{"type":"choice","name":"seating","label":"Seating","question":"Where?","options":[{"value":"Indoors"},{"value":"Terrace"}]},{"type":"yes_no","name":"has_allergies","label":"Allergies","question":"Any allergies?"},{"type":"text","name":"foods","label":"Foods","question":"Which foods?","criteria":"Each.","ask_if":"has_allergies"},{"type":"name","name":"name","label":"Name","question":"What name?"}]}');
CREATE TABLE handled (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    mark TEXT NOT NULL,
    PRIMARY KEY (session_id, mark)
) WITHOUT ROWID;
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    turn_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    request TEXT NOT NULL,
    deadline TEXT NOT NULL,
    lease_until TEXT NOT NULL
);
INSERT INTO "jobs" VALUES(3,'s4ecc6352f14e',17,'review','{"form":{"title":"Italiano","purpose":"","language":"en-US","channel":"sms","prohibited":[],"now":"Wednesday 2027-03-03 15:00"},"field":{"name":"guests","type":"integer","label":"Guests","question":"How many?","value_format":"a whole number in digits, such as 12","required":true,"why":"For the table.","criteria":"","limits":"min 1, max 12","prohibited":[],"options":[],"may_suggest":false,"answer":null},"exchange":[{"question":"How many?","reply":"me and my wife"}],"others":[{"name":"day","type":"date","label":"Day","question":"Which day?","value_format":"a date as YYYY-MM-DD","required":true,"why":"","criteria":"","limits":"valid_if weekday(day) != \"monday\", when future","prohibited":[],"options":[],"may_suggest":false,"answer":null},{"name":"time","type":"time","label":"Time","question":"What time?","value_format":"a time on the 24-hour clock, as HH:MM","required":true,"why":"","criteria":"","limits":"min 12:00, max 22:00","prohibited":[],"options":[],"may_suggest":false,"answer":null},{"name":"seating","type":"choice","label":"Seating","question":"Where?","value_format":"the value of one option","required":true,"why":"","criteria":"","limits":"","prohibited":[],"options":[["Indoors","Indoors"],["Terrace","Terrace"]],"may_suggest":false,"answer":null},{"name":"has_allergies","type":"yes_no","label":"Allergies","question":"Any allergies?","value_format":"\"true\" or \"false\"","required":true,"why":"","criteria":"","limits":"","prohibited":[],"options":[["true","Yes"],["false","No"]],"may_suggest":false,"answer":null},{"name":"foods","type":"text","label":"Foods","question":"Which foods?","value_format":"the answer in the respondent''s own words","required":true,"why":"","criteria":"Each.","limits":"","prohibited":[],"options":[],"may_suggest":true,"answer":null},{"name":"name","type":"name","label":"Name","question":"What name?","value_format":"the name alone, as it would be written","required":true,"why":"","criteria":"","limits":"","prohibited":[],"options":[],"may_suggest":false,"answer":null}],"kind":"review"}','2027-03-03T15:00:10.000+00:00','2027-03-03T15:00:02.500+00:00');
CREATE TABLE leases (name TEXT PRIMARY KEY, until TEXT NOT NULL);
CREATE TABLE links (
    hash TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "links" VALUES('34a828719d98e8156f811ba491e57bc6ad992113f819d56ed06f63dba890f496','s69541ab47832');
CREATE TABLE opt_outs (number_hash TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "opt_outs" VALUES('db185355f2344f3f3e196c20ace490b8c682d167fbfadbc2d2fee33ad210ad0c');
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
INSERT INTO "outbox" VALUES(1,'s69541ab47832','text','link','+12025550142','+12025550100','Italiano: finish your form at the link below. Reply STOP to opt out.',0,'2027-03-03T15:00:00.000+00:00','sent','2027-03-03T15:00:20.000+00:00',1,'SM08bc70fc1fc1b79a2305bed5075c5c32',NULL);
INSERT INTO "outbox" VALUES(2,'s4ecc6352f14e','text','reply','+12025550143','+12025550100','Italiano (automated). Reply STOP to opt out.
How many?',0,'2027-03-03T15:00:00.000+00:00','sent','2027-03-03T15:00:20.000+00:00',1,'SM3974ca87877ef20e66133e42965f0481',NULL);
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "secrets" VALUES('opt_outs','e6b6900dd6c2e8cbb8eeac6d84f483bdffccf890ffdaec3a56787e2644b6e872');
INSERT INTO "secrets" VALUES('visits','09e8417a0bc1c8b07daebc3438955279634d06eb06acc5d35c45196bf60c745a');
INSERT INTO "secrets" VALUES('console','c65ef797293e9cc6727fe27ffb90edb627b11c759da8007d467990b9613f403e');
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
INSERT INTO "sessions" VALUES('sebb85d5375ad','booking','2e18af02be83ac95','492735',0,'voice','+12025550141','+12025550100','2027-03-03T15:00:00.000+00:00','completed','2027-03-03T15:00:00.000+00:00','en-US',NULL,0,NULL,'{"as_of":7,"report":{"summary":"Four on Friday.","problems":[]},"failure":null}',NULL,NULL,'2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"language":"en-US","reference":"492735","changes":7,"passed":[],"unresolved":{},"revisit":{},"efforts":{},"awaiting":{},"misses_in_a_row":0,"summarised":7,"agreed":7,"audit":{"as_of":7,"report":{"summary":"Four on Friday.","problems":[]},"failure":null},"followed_up":true,"submitted":true,"scripted":false,"link_sent":false,"mobile":null,"urgent":false,"veiled":null}');
INSERT INTO "sessions" VALUES('s69541ab47832','booking','2e18af02be83ac95','601018',0,'voice','+12025550142','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'day','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"language":"en-US","reference":"601018","changes":1,"passed":[],"unresolved":{},"revisit":{},"efforts":{},"awaiting":{"voice":{"about":{"of":"command","kind":"menu"},"text":"What would you like to do?","items":[{"value":"repeat","label":"repeat","also":[]},{"value":"back","label":"go back","also":[]},{"value":"skip","label":"skip","also":[]},{"value":"change","label":"change an answer","also":[]},{"value":"why","label":"why we ask","also":[]},{"value":"wait","label":"more time","also":[]},{"value":"link","label":"a link to the web form","also":[]},{"value":"operator","label":"a person","also":[]},{"value":"restart","label":"start over","also":[]},{"value":"later","label":"finish later","also":[]}],"style":"one","page":0,"personal":false,"misses":0,"silences":0,"paused":false,"under":{"about":{"field":"day","suggested":false,"picked":[],"kind":"answer"},"text":"Which day?","items":[],"style":"one","page":0,"personal":false,"misses":0,"silences":0,"paused":false,"under":null}}},"misses_in_a_row":0,"summarised":null,"agreed":null,"audit":null,"followed_up":false,"submitted":false,"scripted":false,"link_sent":true,"mobile":null,"urgent":false,"veiled":null}');
INSERT INTO "sessions" VALUES('s4ecc6352f14e','booking','2e18af02be83ac95','527562',0,'sms','+12025550143','+12025550100','2027-03-03T15:00:00.000+00:00','in_progress',NULL,'en-US',NULL,0,NULL,NULL,NULL,'guests','2027-03-03T15:00:00.000+00:00','2027-03-04T15:00:00.000+00:00',1,'{"language":"en-US","reference":"527562","changes":0,"passed":[],"unresolved":{},"revisit":{},"efforts":{"guests":{"misses":0,"rejections":0,"exchange":[{"question":"How many?","reply":"me and my wife"}],"refused":[],"words":"me and my wife"}},"awaiting":{"sms":{"about":{"field":"guests","words":"me and my wife","kind":"review"},"text":"","items":[],"style":"one","page":0,"personal":false,"misses":0,"silences":0,"paused":false,"under":{"about":{"field":"guests","suggested":false,"picked":[],"kind":"answer"},"text":"How many?","items":[],"style":"one","page":0,"personal":false,"misses":0,"silences":0,"paused":false,"under":null}}},"misses_in_a_row":0,"summarised":null,"agreed":null,"audit":null,"followed_up":false,"submitted":false,"scripted":false,"link_sent":false,"mobile":null,"urgent":false,"veiled":null}');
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
INSERT INTO "turns" VALUES(1,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":true,"has_earlier":false,"greeted":false,"after_expiry":false,"after_submission":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Italiano.","personal":false,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(2,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:1','voice','2027-03-03T15:00:00.000+00:00','{"text":"four","kind":"words"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"Which day?","listening":{"hints":["$DAY","today","tomorrow","yesterday","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","January","February","March","April","May","June","July","August","September","October","November","December"],"pause":2,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(3,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:2','voice','2027-03-03T15:00:00.000+00:00','{"text":"Friday","kind":"words"}',NULL,NULL,'done','day',0,'{"language":"en-US","prompts":[{"text":"What time?","listening":{"hints":["$TIME","a.m.","p.m.","o''clock","half past","quarter past","quarter to","noon"],"pause":2,"timeout":6,"keys":4},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(4,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:3','voice','2027-03-03T15:00:00.000+00:00','{"text":"7 pm","kind":"words"}',NULL,NULL,'done','time',0,'{"language":"en-US","prompts":[{"text":"Where?","options":[{"key":"1","label":"Indoors","language":null},{"key":"2","label":"Terrace","language":null}],"style":"one","listening":{"hints":["Indoors","Terrace"],"pause":null,"timeout":6,"keys":1},"personal":false,"secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(5,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:4','voice','2027-03-03T15:00:00.000+00:00','{"text":"terrace","kind":"words"}',NULL,NULL,'done','seating',0,'{"language":"en-US","prompts":[{"text":"Any allergies?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":false,"secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(6,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:5','voice','2027-03-03T15:00:00.000+00:00','{"text":"yes","kind":"words"}',NULL,NULL,'done','has_allergies',0,'{"language":"en-US","prompts":[{"text":"Which foods?","listening":{"hints":[],"pause":3,"timeout":8,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(7,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:6','voice','2027-03-03T15:00:00.000+00:00','{"text":"peanuts","kind":"words"}',NULL,NULL,'done','foods',0,'{"language":"en-US","prompts":[{"text":"What name?","listening":{"hints":["$OOV_CLASS_ALPHA_SEQUENCE","Alpha","Bravo","Charlie","Delta","Echo","Foxtrot","Golf","Hotel","India","Juliet","Kilo","Lima","Mike","November","Oscar","Papa","Quebec","Romeo","Sierra","Tango","Uniform","Victor","Whiskey","X-ray","Yankee","Zulu"],"pause":2,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(8,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:7','voice','2027-03-03T15:00:00.000+00:00','{"text":"Ann Lee","kind":"words"}',NULL,NULL,'done','name',0,'{"language":"en-US","prompts":[{"text":"Name: Ann Lee. Is that right?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":true,"secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(9,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:8','voice','2027-03-03T15:00:00.000+00:00','{"text":"yes","kind":"words"}',NULL,NULL,'done','name',0,'{"language":"en-US","prompts":[{"text":"Here''s what I have.\nGuests: 4.\nDay: Friday, March 5.\nTime: 7 PM.\nSeating: Terrace.\nAllergies: Yes.\nFoods: peanuts.\nIs that all correct?","options":[{"key":"1","label":"Yes","language":null},{"key":"2","label":"No","language":null}],"style":"yes_no","listening":{"hints":["Yes","No"],"pause":null,"timeout":6,"keys":1},"personal":true,"secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(10,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:9','voice','2027-03-03T15:00:00.000+00:00','{"text":"yes","kind":"words"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Thank you, your form has been received.","personal":false,"kind":"tell"},{"text":"Your reference is 4 9 2, 7 3 5.","personal":true,"kind":"tell"},{"text":"Goodbye.","personal":false,"kind":"tell"}],"transfer":null,"ends_call":true,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(11,'sebb85d5375ad','CAa684d447e4f1384a5a57e7c5e9382a30:ended','voice','2027-03-03T15:00:00.000+00:00','{"kind":"hang_up"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(12,'s69541ab47832','CA22222222222222222222222222222222','voice','2027-03-03T15:00:00.000+00:00','{"text":"","language":null,"vouched":true,"has_earlier":false,"greeted":false,"after_expiry":false,"after_submission":false,"kind":"arrival"}',NULL,NULL,'done',NULL,0,'{"language":"en-US","prompts":[{"text":"Hello, this is the automated assistant for Italiano.","personal":false,"kind":"tell"},{"text":"How many?","listening":{"hints":["one","two","three","four","five","six","seven","eight","nine","ten","eleven","twelve"],"pause":null,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(13,'s69541ab47832','CA22222222222222222222222222222222:12','voice','2027-03-03T15:00:00.000+00:00','{"text":"four","kind":"words"}',NULL,NULL,'done','guests',0,'{"language":"en-US","prompts":[{"text":"Which day?","listening":{"hints":["$DAY","today","tomorrow","yesterday","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","January","February","March","April","May","June","July","August","September","October","November","December"],"pause":2,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(14,'s69541ab47832','CA22222222222222222222222222222222:13','voice','2027-03-03T15:00:00.000+00:00','{"text":"text me the link","kind":"words"}',NULL,NULL,'done','day',0,'{"language":"en-US","prompts":[{"text":"I''ll try to text you a link to finish on the web. Or stay on the line and we''ll go on.","personal":false,"kind":"tell"},{"text":"Which day?","listening":{"hints":["$DAY","today","tomorrow","yesterday","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","January","February","March","April","May","June","July","August","September","October","November","December"],"pause":2,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(15,'s69541ab47832','CA22222222222222222222222222222222:14','voice','2027-03-03T15:00:00.000+00:00','{"digits":"*","kind":"keys"}',NULL,NULL,'done','day',0,'{"language":"en-US","prompts":[{"text":"What would you like to do?","options":[{"key":"1","label":"repeat","language":null},{"key":"2","label":"go back","language":null},{"key":"3","label":"skip","language":null},{"key":"4","label":"change an answer","language":null},{"key":"5","label":"why we ask","language":null},{"key":"6","label":"more time","language":null},{"key":"7","label":"a link to the web form","language":null},{"key":"8","label":"a person","language":null},{"key":"9","label":"more options","language":null}],"style":"one","listening":{"hints":["repeat","go back","skip","change an answer","why we ask","more time","a link to the web form","a person","start over","finish later"],"pause":null,"timeout":6,"keys":1},"personal":false,"secret":null,"kind":"ask_options"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(16,'s4ecc6352f14e','SM7df5783502a5b624b931522c546164a1','sms','2027-03-03T15:00:00.000+00:00','{"text":"hi","language":null,"vouched":true,"has_earlier":false,"greeted":false,"after_expiry":false,"after_submission":false,"kind":"arrival"}','+12025550143','+12025550100','done',NULL,0,'{"language":"en-US","prompts":[{"text":"Italiano (automated). Reply STOP to opt out.","personal":false,"kind":"tell"},{"text":"How many?","listening":{"hints":[],"pause":null,"timeout":6,"keys":null},"personal":false,"secret":null,"kind":"ask"}],"transfer":null,"ends_call":false,"shows_page":false}','2027-03-03T15:00:00.000+00:00');
INSERT INTO "turns" VALUES(17,'s4ecc6352f14e','SMc4353fbfcc799fa053f4a72ec4d7419b','sms','2027-03-03T15:00:00.000+00:00','{"text":"me and my wife","kind":"words"}','+12025550143','+12025550100','consulting','guests',0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false}',NULL);
INSERT INTO "turns" VALUES(18,'s4ecc6352f14e','SMb5ae7d14f105334512a03b643bdf81af','sms','2027-03-03T15:00:00.000+00:00','{"text":"yes","kind":"words"}','+12025550143','+12025550100','queued',NULL,0,'{"language":"en-US","prompts":[],"transfer":null,"ends_call":false,"shows_page":false}',NULL);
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
CREATE INDEX sessions_live ON sessions (live) WHERE live = 1;
CREATE INDEX turns_by_session ON turns (session_id);
CREATE INDEX calls_by_session ON calls (session_id);
CREATE INDEX jobs_by_session ON jobs (session_id);
CREATE INDEX agent_calls_by_session ON agent_calls (session_id);
CREATE INDEX outbox_by_session ON outbox (session_id);
CREATE INDEX outbox_by_recipient ON outbox (recipient, created_at);
CREATE INDEX outbox_by_status ON outbox (status, due_at);
CREATE INDEX outbox_waiting ON outbox (recipient) WHERE status IN ('queued', 'sending');
CREATE INDEX links_by_session ON links (session_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('turns',18);
INSERT INTO "sqlite_sequence" VALUES('jobs',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',2);
COMMIT;
