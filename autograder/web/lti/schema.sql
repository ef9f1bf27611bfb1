-- The tool's tables in each course's gradebook. Times are seconds since 1970.

CREATE TABLE IF NOT EXISTS lti_nonces (nonce TEXT PRIMARY KEY, used_at REAL NOT NULL);

-- The LMS's gradebook column for each of its links to an assignment.
CREATE TABLE IF NOT EXISTS lti_columns (
    link TEXT PRIMARY KEY,
    assignment TEXT NOT NULL,
    url TEXT NOT NULL  -- '' until the LMS has named one, or we have made one
);

-- What each column is known to hold. Whatever differs from the gradebook is still to be sent.
CREATE TABLE IF NOT EXISTS lti_scores (
    link TEXT NOT NULL REFERENCES lti_columns ON DELETE CASCADE,
    student TEXT NOT NULL,
    delivered TEXT NOT NULL,  -- '' from the start of a request until its success
    tried TEXT NOT NULL,
    tried_at REAL NOT NULL,
    failures INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    refused INTEGER NOT NULL,
    problem TEXT NOT NULL,
    PRIMARY KEY (link, student)
);
