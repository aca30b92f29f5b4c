-- Each record and snapshot says which format it is in. `migration.rs` gives the old rows their checksums.

ALTER TABLE journal ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE journal ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;

ALTER TABLE snapshots ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE snapshots ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
