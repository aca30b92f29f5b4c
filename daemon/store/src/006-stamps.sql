-- A released migration is never edited: add another.

-- The stamps that each world has been given, in the order of `place`.
CREATE TABLE stamps (
    place INTEGER PRIMARY KEY,
    world TEXT NOT NULL,
    stamp TEXT NOT NULL,
    kept  INTEGER NOT NULL -- whether the world is known to have stored it
) STRICT;

-- The Foundry addresses that are known to lead to each world.
CREATE TABLE addresses (
    world  TEXT NOT NULL,
    origin TEXT NOT NULL,
    PRIMARY KEY (world, origin)
) STRICT, WITHOUT ROWID;

INSERT INTO addresses SELECT DISTINCT world, origin FROM pairings;
