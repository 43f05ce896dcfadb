"""The schema, as the steps that lead to it. A released step never changes: add another.

A `place` is a path made comparable (see `paths.place`), a `fingerprint` is the SHA-256 of a recording's bytes, and
`work` names a recording together with the choices that it is transcribed with.
"""

APPLICATION_ID = 0x4F666673  # "Offs"

_VERSION_1 = """
CREATE TABLE files (place BLOB PRIMARY KEY, stamp TEXT NOT NULL, fingerprint TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX files_by_fingerprint ON files (fingerprint);

CREATE TABLE transcripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL,
    path BLOB NOT NULL,
    choices TEXT NOT NULL,
    variant TEXT NOT NULL,
    model TEXT NOT NULL,
    model_was_default INTEGER NOT NULL,
    language TEXT,
    duration REAL NOT NULL,
    complete INTEGER NOT NULL,
    details TEXT NOT NULL,
    created REAL NOT NULL,
    version INTEGER NOT NULL DEFAULT 0,
    edited INTEGER NOT NULL DEFAULT 0,
    superseded INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX transcripts_by_fingerprint ON transcripts (fingerprint);

CREATE TABLE segments (
    id INTEGER PRIMARY KEY,
    transcript INTEGER NOT NULL REFERENCES transcripts ON DELETE CASCADE,
    position INTEGER NOT NULL,
    content TEXT NOT NULL
);
CREATE INDEX segments_in_order ON segments (transcript, position);
CREATE VIRTUAL TABLE segment_index USING fts5 (tokens, speaker, tokenize = 'ascii', columnsize = 0);

CREATE TABLE windows (
    fingerprint TEXT NOT NULL,
    work TEXT NOT NULL,
    number INTEGER NOT NULL,
    revision TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (fingerprint, work, number)
);
CREATE TABLE claims (work TEXT PRIMARY KEY, owner TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE names (
    folder BLOB NOT NULL,
    folded BLOB NOT NULL,
    stem BLOB NOT NULL,
    source BLOB NOT NULL,
    task TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (folder, folded)
) WITHOUT ROWID;
CREATE INDEX names_by_source ON names (source);
CREATE INDEX names_by_fingerprint ON names (fingerprint);

CREATE TABLE outputs (
    place BLOB NOT NULL,
    digest TEXT NOT NULL,
    path BLOB NOT NULL,
    fingerprint TEXT NOT NULL,
    transcript INTEGER NOT NULL,
    version INTEGER NOT NULL,
    edited INTEGER NOT NULL,
    layout TEXT NOT NULL,
    written INTEGER NOT NULL,
    PRIMARY KEY (place, digest)
) WITHOUT ROWID;
CREATE INDEX outputs_by_fingerprint ON outputs (fingerprint);

CREATE TABLE queued (id INTEGER PRIMARY KEY, position REAL NOT NULL, content TEXT NOT NULL);
CREATE TABLE noticed (mark TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE deletions (id INTEGER PRIMARY KEY AUTOINCREMENT) -- those not yet scrubbed
"""

# Each step is statements between semicolons. The schema's version is the number of steps taken.
MIGRATIONS: tuple[str, ...] = (_VERSION_1,)
