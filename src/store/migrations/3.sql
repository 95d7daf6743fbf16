-- Version 3. Times and days are as in version 1.

-- What deals another like it, as form fields, and whether it is a puzzle, which has no props.
ALTER TABLE deals RENAME COLUMN another TO origin;
ALTER TABLE races RENAME COLUMN another TO origin;
ALTER TABLE deals ADD COLUMN is_puzzle INTEGER NOT NULL DEFAULT 0;
UPDATE deals SET is_puzzle = 1 WHERE origin GLOB 'mode=puzzle*';

-- Names that look alike now share a key. Each flock gets its new one when a name is next looked up.
UPDATE flocks SET name_key = NULL;

-- The host's page. It has one key at most, and a session ends with its key.
CREATE TABLE host_key (hash BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE host_sessions (
    id INTEGER PRIMARY KEY,
    hash BLOB NOT NULL UNIQUE,
    key BLOB NOT NULL REFERENCES host_key ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT;

-- Each is about one player, bot or flock. A visitor who is no player is a null reporter.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    player INTEGER REFERENCES players ON DELETE CASCADE,
    bot INTEGER REFERENCES bots ON DELETE CASCADE,
    flock INTEGER REFERENCES flocks ON DELETE CASCADE,
    reporter INTEGER REFERENCES players ON DELETE CASCADE,
    replay TEXT,
    reported_at INTEGER NOT NULL
) STRICT;

-- The host chose the bot's name.
ALTER TABLE bots ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
