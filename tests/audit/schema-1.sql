-- A history as release 0.1.0 wrote it, for schema-1.yaml. Every later release must open it: never change it.
PRAGMA application_id = 1668245870;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,          -- UTC, as 2027-03-01T06:00:00Z
    version TEXT NOT NULL,       -- of the program
    outcome TEXT NOT NULL,       -- pass, fail or inconclusive
    accepted INTEGER NOT NULL,   -- 1 under --accept
    content INTEGER NOT NULL,    -- a checksum of all the coding
    changed INTEGER NOT NULL     -- when that last changed, in Unix time
);
INSERT INTO runs VALUES(1,'2027-01-02T16:16:58Z','0.1.0','pass',0,-8186763742328989264,1798906618);
INSERT INTO runs VALUES(2,'2027-01-02T16:16:58Z','0.1.0','fail',0,8885896286339438373,1798906618);
CREATE TABLE inputs (run INTEGER NOT NULL, file TEXT NOT NULL, sha256 TEXT NOT NULL);
INSERT INTO inputs VALUES(1,'study.yaml','6613dd0092621d07c73b34bf019cf3eee2e8a90f8736af61957587ffe4e1e382');
INSERT INTO inputs VALUES(2,'study.yaml','3c964bc1d4a5efe6c438df5e87e604a496b94537207bdf4c7fc2eaf25648c8af');
CREATE TABLE rules (run INTEGER NOT NULL, rule TEXT NOT NULL);
INSERT INTO rules VALUES(1,'holsti: falling by at most 0.1');
INSERT INTO rules VALUES(2,'holsti: falling by at most 0.1');
CREATE TABLE results (
    run INTEGER NOT NULL, rule TEXT NOT NULL,
    measure TEXT NOT NULL, scope TEXT NOT NULL, name TEXT,
    subject TEXT NOT NULL,       -- the row in words, with its pair, round and narrowing
    first_coder TEXT, second_coder TEXT, round TEXT, without TEXT, unit TEXT, variant TEXT,
    status TEXT NOT NULL, value REAL, low REAL, high REAL, n NUMERIC, verdict TEXT,
    new_value REAL,              -- on the new or recoded documents alone
    min REAL, baseline REAL,
    outcome TEXT NOT NULL        -- pass, fail, inconclusive or unjudged
);
INSERT INTO results VALUES(1,'holsti: falling by at most 0.1','holsti','project',NULL,'the project',NULL,NULL,NULL,NULL,'character',NULL,'ok',0.75,3.0783684567939171659e-06,0.99999965795812451041,2,NULL,NULL,NULL,NULL,'pass');
INSERT INTO results VALUES(2,'holsti: falling by at most 0.1','holsti','project',NULL,'the project',NULL,NULL,NULL,NULL,'character',NULL,'ok',0.0,NULL,NULL,2,NULL,0.0,NULL,0.75,'fail');
CREATE TABLE findings (
    run INTEGER NOT NULL, kind TEXT NOT NULL,
    severity TEXT NOT NULL,      -- fail, inconclusive, note or accepted
    coder TEXT, name TEXT, message TEXT NOT NULL
);
INSERT INTO findings VALUES(2,'drop','fail',NULL,NULL,'holsti for the project has fallen from 0.750 to 0.000, by more than the 0.1 allowed.');
CREATE TABLE baselines (key TEXT PRIMARY KEY, value REAL NOT NULL, run INTEGER NOT NULL);
INSERT INTO baselines VALUES('{"measure": "holsti","scope": "project"}',0.75,1);
CREATE TABLE codebook (
    key TEXT PRIMARY KEY,
    kind TEXT NOT NULL,          -- code, domain or coder
    name TEXT NOT NULL,
    definition TEXT,             -- its checksum, since a definition may quote a document
    used INTEGER NOT NULL        -- 1 if it has segments
);
INSERT INTO codebook VALUES('code emotion::relief','code','emotion::relief','9da61502dbc091f1b6953dc3d827c6d46091ef00dbb7f9f344c3739c6cb02b90',1);
INSERT INTO codebook VALUES('code emotion::worry','code','emotion::worry','140262b32b0c98dfc6afb74b287d2df7f50e0645cea8c1dd907c793699180ee2',1);
INSERT INTO codebook VALUES('coder ana','coder','ana',NULL,1);
INSERT INTO codebook VALUES('coder ben','coder','ben',NULL,1);
INSERT INTO codebook VALUES('domain emotion','domain','emotion',NULL,1);
CREATE TABLE documents (
    key TEXT PRIMARY KEY,        -- its name
    seen INTEGER NOT NULL,       -- a checksum of its text and coding at the last run
    since INTEGER NOT NULL,      -- the run that first saw that checksum
    cleared INTEGER,             -- the checksum that last passed or was accepted
    flagged INTEGER NOT NULL,    -- 1 while a drift finding rests on it
    readers INTEGER NOT NULL,
    reach INTEGER NOT NULL,      -- where its last segment ends
    opening INTEGER NOT NULL,    -- a checksum of the text up to there
    coded_text INTEGER NOT NULL  -- and one of the text under its segments
);
INSERT INTO documents VALUES('i2',851116177070723755,1,851116177070723755,0,2,0,0,0);
INSERT INTO documents VALUES('i1',8034780109268714618,2,-9037879919399713019,0,2,34,6508558952068750734,-1527878925404919354);
CREATE TABLE accords (           -- each coder's agreement with the others on the cleared documents
    key TEXT PRIMARY KEY,
    coder TEXT NOT NULL,
    domain TEXT,                 -- NULL for all codes together
    documents REAL NOT NULL, segments REAL NOT NULL, missed REAL NOT NULL, squares REAL NOT NULL,
    apart_documents REAL NOT NULL, apart REAL NOT NULL, apart_weight REAL NOT NULL,
    apart_squares REAL NOT NULL
);
INSERT INTO accords VALUES('"ana" "emotion"','ana','emotion',1.0,2.0,1.0,0.5,0.0,0.0,0.0,0.0);
INSERT INTO accords VALUES('"ana" nil','ana',NULL,1.0,2.0,1.0,0.5,0.0,0.0,0.0,0.0);
INSERT INTO accords VALUES('"ben" "emotion"','ben','emotion',1.0,2.0,1.0,0.5,0.0,0.0,0.0,0.0);
INSERT INTO accords VALUES('"ben" nil','ben',NULL,1.0,2.0,1.0,0.5,0.0,0.0,0.0,0.0);
COMMIT;
