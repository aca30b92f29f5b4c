-- A released migration is never edited: add another.

-- Records are deflated. Their checksums stay those of the JSON, so that no damage is hidden by packing it.
-- `migration.rs` moves the rows over, and puts this table in the old one's place.
CREATE TABLE packed_journal (
    position INTEGER PRIMARY KEY,
    request  TEXT NOT NULL UNIQUE,
    undone   INTEGER NOT NULL DEFAULT 0,
    record   BLOB NOT NULL,
    version  INTEGER NOT NULL,
    checksum INTEGER NOT NULL
) STRICT;

-- Sinks and sheets are mentioned too, as `subject.rs` spells them. The mentions are made anew from the records,
-- since those of format 1 can lack the news that the whole table was told.
ALTER TABLE mentions RENAME COLUMN runner TO subject;
DELETE FROM mentions;

INSERT INTO mentions
SELECT coalesce(value ->> 'runner', ''), position FROM journal, json_each(record, '$.entries')
    WHERE value ->> 'runner' IS NOT NULL OR value ->> 'audience' = 'chat'
UNION SELECT value ->> 'sink', position FROM journal, json_each(record, '$.entries') WHERE value ->> 'sink' IS NOT NULL
UNION SELECT '/' || (value ->> 'actor'), position FROM journal, json_each(record, '$.writes')
UNION SELECT '/' || (value ->> 'actor'), position FROM journal, json_each(record, '$.kept')
UNION SELECT '/' || (record ->> 'settles'), position FROM journal WHERE record ->> 'settles' IS NOT NULL;
