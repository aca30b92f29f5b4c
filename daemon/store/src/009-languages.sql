-- A released migration is never edited: add another.

-- That of the GM's Foundry, or '' for English.
ALTER TABLE worlds ADD COLUMN language TEXT NOT NULL DEFAULT '';
