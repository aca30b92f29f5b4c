-- A released migration is never edited: add another.

-- The campaigns that no world plays. `number` stands where a world's does in the other tables, and is no world's.
-- A row without a `world` is being filled, or else waits to be swept away.
CREATE TABLE shelves (
    number INTEGER PRIMARY KEY,
    world  TEXT,
    shelf  TEXT
) STRICT;

-- The answer to each request that imported a campaign, took one back or let one go. It outlasts any campaign.
CREATE TABLE import_answers (
    world   TEXT NOT NULL,
    sender  TEXT NOT NULL,
    request TEXT NOT NULL,
    answer  TEXT NOT NULL,
    PRIMARY KEY (world, sender, request)
) STRICT;
