-- Any change here needs a new SCHEMA_VERSION in database.py. Times are ISO 8601 text.

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- Enough of each assignment to mark and export it without the course at hand.
CREATE TABLE assignments (name TEXT PRIMARY KEY, outline TEXT NOT NULL);

CREATE TABLE rosters (assignment TEXT PRIMARY KEY, entries TEXT NOT NULL);

-- What matching the roster gave: see `Link`. An assignment with no roster has none.
CREATE TABLE links (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    source TEXT NOT NULL,
    roster_id TEXT NOT NULL,
    name TEXT NOT NULL,
    ids TEXT NOT NULL,
    problem TEXT NOT NULL,
    PRIMARY KEY (assignment, student)
);
CREATE INDEX links_by_source ON links (assignment, source);

CREATE TABLE released_forms (
    assignment TEXT NOT NULL,
    form TEXT NOT NULL,
    PRIMARY KEY (assignment, form)
);

CREATE TABLE dealt_forms (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    form TEXT NOT NULL,
    PRIMARY KEY (assignment, student)
);

CREATE TABLE notebooks (digest TEXT PRIMARY KEY, content BLOB NOT NULL);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    assignment TEXT NOT NULL REFERENCES assignments,
    student TEXT NOT NULL,
    digest TEXT NOT NULL,  -- of all its notebooks
    time TEXT NOT NULL,  -- of submission, or '' if the LMS gave none
    turn INTEGER NOT NULL,  -- says which of a student's attempts is the latest, where no times do
    received_at TEXT NOT NULL,
    submission TEXT NOT NULL,
    roster_time TEXT NOT NULL DEFAULT '',  -- for where the submission has no time of its own
    fingerprint TEXT NOT NULL DEFAULT '',  -- of the tests behind the verdict
    result TEXT,  -- the part of the verdict that scoring needs
    error TEXT NOT NULL DEFAULT '',  -- why the last regrade failed, if an earlier verdict stands
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (assignment, student, digest, time)
);
CREATE VIEW standing_attempts AS SELECT * FROM attempts WHERE NOT withdrawn;

CREATE TABLE verdicts (
    attempt INTEGER PRIMARY KEY REFERENCES attempts,
    verdict TEXT NOT NULL,
    record BLOB NOT NULL
);

-- Each distinct written answer. The mark is on the answer, so all who gave it share the mark.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    assignment TEXT NOT NULL,
    question TEXT NOT NULL,
    digest TEXT NOT NULL,
    text TEXT NOT NULL,
    opened_at TEXT NOT NULL DEFAULT '',
    version INTEGER NOT NULL DEFAULT 0,  -- 0 until it is marked
    items TEXT NOT NULL DEFAULT '[]',
    comment TEXT NOT NULL DEFAULT '',
    marker TEXT NOT NULL DEFAULT '',
    UNIQUE (assignment, question, digest)
);

-- Every answer that a student has ever given. `counts` is set on the one in their grade.
CREATE TABLE authors (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    answer INTEGER NOT NULL REFERENCES answers,
    counts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (assignment, student, answer)
) WITHOUT ROWID;
CREATE INDEX authors_by_answer ON authors (answer, counts);

CREATE TABLE rubric_items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment TEXT NOT NULL,
    question TEXT NOT NULL,
    text TEXT NOT NULL,
    points REAL NOT NULL,
    source_text TEXT,  -- as in the course; NULL for an item added while marking
    source_points REAL,
    removed INTEGER NOT NULL DEFAULT 0
);

-- An override and a comment on one question or, where `question` is '', on the whole.
CREATE TABLE adjustments (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    question TEXT NOT NULL,
    score REAL,
    reason TEXT NOT NULL,
    comment TEXT NOT NULL,
    attempt INTEGER,
    out_of REAL NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (assignment, student, question)
);

-- Worked out from all of the above, in the transaction that changes any of it.
CREATE TABLE grades (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    status TEXT NOT NULL,
    revision INTEGER NOT NULL,
    page TEXT NOT NULL,  -- the feedback file's name
    page_key TEXT NOT NULL,  -- that name as the least discerning file system sees it
    edits INTEGER NOT NULL DEFAULT 1,
    published_edits INTEGER NOT NULL DEFAULT 0,
    published_size INTEGER NOT NULL DEFAULT 0,
    grade TEXT NOT NULL,
    PRIMARY KEY (assignment, student),
    UNIQUE (assignment, page_key)
);

CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    assignment TEXT NOT NULL,
    student TEXT NOT NULL,
    at TEXT NOT NULL,
    who TEXT NOT NULL,
    why TEXT NOT NULL,
    before TEXT,
    after TEXT NOT NULL
);
CREATE INDEX history_by_student ON history (assignment, student);
