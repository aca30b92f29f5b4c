-- A released migration is never edited: add another.

-- One sum for each table, which `checksums.rs` keeps up to date. Every later version must keep this table as it is.
CREATE TABLE checksums (
    name  TEXT PRIMARY KEY,
    total INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

INSERT INTO checksums VALUES ('(upgrading)', 0);
