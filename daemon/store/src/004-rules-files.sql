-- A released migration is never edited: add another.

-- Each text that came into force, in the order of `id`. A file's last is its last good rules.
CREATE TABLE rules_versions (
    id       INTEGER PRIMARY KEY,
    owner    TEXT,             -- the world whose own file it is, or NULL for the shared file
    digest   TEXT NOT NULL,
    revision INTEGER NOT NULL,
    at       INTEGER,          -- NULL for those from before this table
    note     TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX rules_versions_by_owner ON rules_versions (owner, id);

INSERT INTO rules_versions (digest, revision)
SELECT digest, revision FROM rules WHERE revision IS NOT NULL ORDER BY place;

ALTER TABLE rules DROP COLUMN revision;

-- A world's own rules file, by its name in the data folder. The row stays when the world goes back to the shared file.
CREATE TABLE own_rules (
    world  TEXT PRIMARY KEY,
    name   TEXT NOT NULL UNIQUE,
    in_use INTEGER NOT NULL
) STRICT;

-- The rules that a world's imported campaign was played under, until its GM takes or declines them.
CREATE TABLE offered_rules (
    world  TEXT PRIMARY KEY,
    digest TEXT NOT NULL
) STRICT;
