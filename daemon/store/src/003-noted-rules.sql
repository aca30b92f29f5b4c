-- A released migration is never edited: add another.

-- The rules that each world's GM last took note of, while the live ones differ.
CREATE TABLE noted_rules (
    world  TEXT PRIMARY KEY,
    digest TEXT NOT NULL
) STRICT;
