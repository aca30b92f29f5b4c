-- A released migration is never edited: add another.

CREATE TABLE worlds (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    foundry_id TEXT NOT NULL,
    title      TEXT NOT NULL,
    system     TEXT NOT NULL
) STRICT;

-- position is the world's number * 2^32 + the record's seq, so each world is one range of rowids.
CREATE TABLE journal (
    position INTEGER PRIMARY KEY,
    request  TEXT NOT NULL UNIQUE, -- world, sender and id: what makes a command apply at most once
    undone   INTEGER NOT NULL DEFAULT 0,
    record   TEXT NOT NULL
) STRICT;

-- The runner '' stands for news that the whole table was told.
CREATE TABLE mentions (
    runner   TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (runner, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE snapshots (
    world INTEGER PRIMARY KEY,
    seq   INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE sheets (
    world INTEGER NOT NULL,
    uuid  TEXT NOT NULL,
    gone  INTEGER NOT NULL,
    sheet TEXT NOT NULL,
    PRIMARY KEY (world, uuid)
) STRICT;

CREATE TABLE outbox (
    place  INTEGER PRIMARY KEY,
    world  INTEGER NOT NULL,
    id     TEXT NOT NULL,
    effect TEXT NOT NULL
) STRICT;

-- Every accepted rules text. The last with a revision is the last good rules; an import brings texts without one.
CREATE TABLE rules (
    place    INTEGER PRIMARY KEY,
    digest   TEXT NOT NULL UNIQUE,
    revision INTEGER,
    text     TEXT NOT NULL
) STRICT;

CREATE TABLE pairings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    world      TEXT NOT NULL,
    origin     TEXT NOT NULL,
    at         INTEGER NOT NULL
) STRICT;

CREATE TABLE codes (
    code_hash TEXT PRIMARY KEY,
    expires   INTEGER NOT NULL
) STRICT;
