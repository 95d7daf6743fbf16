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

-- The deviation is as it was at this time, and widens from then on.
ALTER TABLE players ADD COLUMN rated_at INTEGER;
UPDATE players SET rated_at = (SELECT max(finished_at) FROM records WHERE player = players.id AND mode = 'duel')
WHERE deviation < 350;

-- Bit 24 of a rating's score marks it as provisional, which ranks it below every settled one.
UPDATE standings SET score = score | 1 << 24
WHERE chart = 'duels' AND entrant IN (SELECT id FROM players WHERE deviation > 110)
   OR chart = 'ladder' AND entrant IN (SELECT id FROM bots WHERE deviation > 110 AND bouts_due > 0);
