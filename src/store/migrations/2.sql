-- Version 2. Times and days are as in version 1.

-- What flocks' names are compared by. It is filled in by the program, so flocks from before it may share one.
ALTER TABLE flocks ADD COLUMN name_key TEXT;
CREATE INDEX flocks_by_key ON flocks (name_key);

-- Whether its player has picked a tile in it, and whether it is lost but undo or revive could reopen it.
ALTER TABLE games ADD COLUMN has_pick INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN can_reopen INTEGER NOT NULL DEFAULT 0;
-- The slug of its latest record, which stays when the game is reopened.
ALTER TABLE games ADD COLUMN last_record TEXT;
UPDATE games SET has_pick = move_count > inherited_moves, last_record = record;

-- The game went on after this loss, and ended again. The record is in no list, but its link works.
ALTER TABLE records ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0;

-- The latest time that the server believes has really come. Nothing is pruned by a later one.
CREATE TABLE trusted_time (id INTEGER PRIMARY KEY, millis INTEGER NOT NULL) STRICT;

-- A daily's score counts milliseconds up to 130,000,000, and seconds from there on.
UPDATE standings SET score = (score >> 27 << 27) + 130000000 + min(4217727, (coalesce(
    (SELECT millis FROM records WHERE player = entrant AND mode = 'daily' AND detail = substr(chart, 7)),
    score & 134217727) - 130000000) / 1000)
WHERE chart GLOB 'daily *' AND score & 134217727 >= 130000000;

-- These modes have boards of every size, so their quickest win says nothing.
UPDATE tallies SET best_millis = NULL WHERE mode IN ('campaign', 'custom');

-- Whether a side has yet to show that it is there. No clock runs out meanwhile.
ALTER TABLE duels ADD COLUMN a_away INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN b_away INTEGER NOT NULL DEFAULT 0;

-- What a rated duel did to each side's rating, as JSON.
ALTER TABLE duels ADD COLUMN rating_changes TEXT;

-- An edit of a published bot that has been tried, and not saved.
ALTER TABLE bots ADD COLUMN tried_name TEXT;
ALTER TABLE bots ADD COLUMN tried_source TEXT;
-- The bot was made by a trial from the blank editor, and has not been edited since.
ALTER TABLE bots ADD COLUMN only_tried INTEGER NOT NULL DEFAULT 0;

-- The deviation is as it was at this time, and widens from then on.
ALTER TABLE players ADD COLUMN rated_at INTEGER;
UPDATE players SET rated_at = (SELECT max(finished_at) FROM records WHERE player = players.id AND mode = 'duel')
WHERE deviation < 350;

-- Bit 24 of a rating's score marks it as provisional, which ranks it below every settled one.
UPDATE standings SET score = score | (1 << 24)
WHERE chart = 'duels' AND entrant IN (SELECT id FROM players WHERE deviation > 110)
   OR chart = 'ladder' AND entrant IN (SELECT id FROM bots WHERE deviation > 110 AND bouts_due > 0);

-- A record that was not its player's first sight of the deal: a 'later' try, or one that they 'watched' a game before.
CREATE TABLE unranked_tries (record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE, reason TEXT NOT NULL) STRICT;
INSERT INTO unranked_tries SELECT id, 'later' FROM (
    SELECT id, deal, player, finished_at - millis AS began,
           row_number() OVER (PARTITION BY deal, player ORDER BY id) AS number
    FROM records WHERE deal IS NOT NULL AND player IS NOT NULL
) r WHERE number > 1 OR EXISTS (
    SELECT 1 FROM games g WHERE g.player = r.player AND +g.deal = r.deal AND g.move_count > 0 AND g.started_at < r.began
);

-- The player has opened a replay or review of the deal with this slug. A portable link's deal may not be stored.
CREATE TABLE sightings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deal TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (player, deal)
) STRICT, WITHOUT ROWID;

CREATE INDEX players_by_flock ON players (flock) WHERE flock IS NOT NULL;

CREATE TABLE races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    slug TEXT NOT NULL UNIQUE,
    creator INTEGER REFERENCES players ON DELETE SET NULL,
    -- The sort of board, and the form fields that deal another like it.
    mode TEXT NOT NULL,
    detail TEXT NOT NULL,
    another TEXT NOT NULL,
    deal INTEGER NOT NULL REFERENCES deals,
    -- The slug that its deal would have without faces. A link to the board may have other faces, or none.
    board TEXT NOT NULL,
    time_limit INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    -- When the countdown ends. Null until the race is started.
    starts_at INTEGER,
    ended_at INTEGER,
    -- The slug of the next race with the same people.
    successor TEXT,
    -- Rises with every change to the race or its racers, so that memory can tell when it is behind.
    version INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX races_by_creator ON races (creator, ended_at);
CREATE INDEX races_by_deal ON races (deal);
CREATE INDEX races_by_board ON races (board);
CREATE INDEX races_by_phase ON races (ended_at, starts_at);

CREATE TABLE racers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    -- The slugs of their game, once the race is started, and of its record.
    game TEXT,
    record TEXT,
    UNIQUE (player, race),
    UNIQUE (race, name_key)
) STRICT;

CREATE TRIGGER count_racer_joining AFTER INSERT ON racers BEGIN
    UPDATE races SET version = version + 1 WHERE id = new.race;
END;

CREATE TRIGGER count_racer_changing AFTER UPDATE ON racers BEGIN
    UPDATE races SET version = version + 1 WHERE id = new.race;
END;

CREATE TRIGGER count_racer_leaving AFTER DELETE ON racers BEGIN
    UPDATE races SET version = version + 1 WHERE id = old.race;
END;

-- A player's puzzle grade, and their runs of puzzles solved at the first try.
CREATE TABLE puzzle_progress (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    grade INTEGER NOT NULL,
    run INTEGER NOT NULL,
    best_run INTEGER NOT NULL
) STRICT;

-- The faces that a player gave the deal, separated by spaces. They count towards its slug.
ALTER TABLE deals ADD COLUMN faces TEXT;

-- What the host has decided: a name that its player cannot change, a player who cannot play, a bot that stays private.
ALTER TABLE players ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE bots ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_name ON players (name);

-- Mixed into the cookie of those who gave the invite code, so that the code cannot be guessed through that cookie.
CREATE TABLE invite_salt (id INTEGER PRIMARY KEY, salt BLOB NOT NULL) STRICT;
INSERT INTO invite_salt VALUES (1, randomblob(32));
