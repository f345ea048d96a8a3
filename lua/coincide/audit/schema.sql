-- The record: each run adds to these five tables, and nothing in them is ever changed.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,          -- UTC, as 2027-03-01T06:00:00Z
    version TEXT NOT NULL,       -- of the program
    outcome TEXT NOT NULL,       -- pass, fail or inconclusive
    accepted INTEGER NOT NULL,   -- 1 under --accept
    content INTEGER NOT NULL,    -- a checksum of all the coding
    changed INTEGER NOT NULL     -- when that last changed, in Unix time
);
CREATE TABLE inputs (run INTEGER NOT NULL, file TEXT NOT NULL, sha256 TEXT NOT NULL);
CREATE TABLE rules (run INTEGER NOT NULL, rule TEXT NOT NULL);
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
CREATE TABLE findings (
    run INTEGER NOT NULL, kind TEXT NOT NULL,
    severity TEXT NOT NULL,      -- fail, inconclusive, note or accepted
    coder TEXT, name TEXT, message TEXT NOT NULL
);

-- What the next run is compared with.
CREATE TABLE baselines (key TEXT PRIMARY KEY, value REAL NOT NULL, run INTEGER NOT NULL);
CREATE TABLE codebook (
    key TEXT PRIMARY KEY,
    kind TEXT NOT NULL,          -- code, domain or coder
    name TEXT NOT NULL,
    definition TEXT,             -- its checksum, since a definition may quote a document
    used INTEGER NOT NULL        -- 1 if it has segments
);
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
CREATE TABLE accords (           -- each coder's agreement with the others on the cleared documents
    key TEXT PRIMARY KEY,
    coder TEXT NOT NULL,
    domain TEXT,                 -- NULL for all codes together
    documents REAL NOT NULL, segments REAL NOT NULL, missed REAL NOT NULL, squares REAL NOT NULL,
    apart_documents REAL NOT NULL, apart REAL NOT NULL, apart_weight REAL NOT NULL,
    apart_squares REAL NOT NULL
);
