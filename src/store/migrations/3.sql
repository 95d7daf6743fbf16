-- Version 3. Times and days are as in version 1.

-- What deals another like it, as form fields, and whether it is a puzzle, which has no props.
ALTER TABLE deals RENAME COLUMN another TO origin;
ALTER TABLE races RENAME COLUMN another TO origin;
ALTER TABLE deals ADD COLUMN is_puzzle INTEGER NOT NULL DEFAULT 0;
UPDATE deals SET is_puzzle = 1 WHERE origin GLOB 'mode=puzzle*';

-- Names that look alike now share a key. Each flock gets its new one when a name is next looked up.
UPDATE flocks SET name_key = NULL;
