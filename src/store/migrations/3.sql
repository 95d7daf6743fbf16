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

-- Each day has two dailies. `kind` is the name of the mode: 'daily' or 'daily-puzzle'. A warm-up is dealt for its player.
CREATE TABLE daily_deals (
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    deal INTEGER NOT NULL REFERENCES deals,
    PRIMARY KEY (day, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_deals_by_deal ON daily_deals (deal);
INSERT INTO daily_deals SELECT day, 'daily', deal FROM dailies;
DROP TABLE dailies;

-- A row means that the ranked try is spent. `won` is null until that try has ended.
ALTER TABLE daily_tries RENAME TO old_daily_tries;
DROP INDEX daily_tries_by_flock;
CREATE TABLE daily_tries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    won INTEGER,
    cleared INTEGER NOT NULL DEFAULT 0,
    props INTEGER NOT NULL DEFAULT 0,
    millis INTEGER NOT NULL DEFAULT 0,
    record TEXT,
    -- The flock that it counts for, once it has ended: its player's, unless they are hidden.
    flock INTEGER REFERENCES flocks ON DELETE SET NULL,
    PRIMARY KEY (player, day, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_flock ON daily_tries (flock, day, kind, cleared DESC, props, millis) WHERE flock IS NOT NULL;
INSERT INTO daily_tries
SELECT t.player, t.day, 'daily', t.won, t.cleared, coalesce(r.props, 0), coalesce(r.millis, 0), r.slug,
       (SELECT flock FROM players WHERE id = t.player AND NOT hidden AND t.won IS NOT NULL)
FROM old_daily_tries t LEFT JOIN records r
    ON r.id = (SELECT max(id) FROM records WHERE player = t.player AND +mode = 'daily' AND detail = t.day);
DROP TABLE old_daily_tries;
DELETE FROM standings WHERE chart GLOB 'flocks *';
INSERT INTO standings
SELECT 'flocks ' || day, flock, NULL, 1, ((65535 - sum(won)) << 24) | (16777215 - sum(cleared))
FROM daily_tries WHERE flock IS NOT NULL GROUP BY flock, day;

-- A player's dailies of the week from this Monday, so that a flock's table is read off an index.
CREATE TABLE week_totals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    monday TEXT NOT NULL,
    flock INTEGER REFERENCES flocks ON DELETE SET NULL,
    wins INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    PRIMARY KEY (player, monday)
) STRICT, WITHOUT ROWID;
CREATE INDEX week_totals_by_flock ON week_totals (flock, monday, wins DESC, cleared DESC) WHERE flock IS NOT NULL;
INSERT INTO week_totals SELECT player, date(day, '-6 days', 'weekday 1') AS monday, max(flock), sum(won), sum(cleared)
FROM daily_tries WHERE won IS NOT NULL GROUP BY player, monday;

-- Glicko-2 ratings: a player's at puzzles, which sets their grade, and that of the puzzles with so many choices that can lose.
ALTER TABLE puzzle_progress ADD COLUMN rating REAL NOT NULL DEFAULT 1000;
ALTER TABLE puzzle_progress ADD COLUMN deviation REAL NOT NULL DEFAULT 250;
ALTER TABLE puzzle_progress ADD COLUMN volatility REAL NOT NULL DEFAULT 0.06;
UPDATE puzzle_progress SET rating = 850 + 150 * grade;
CREATE TABLE puzzle_ratings (
    choices INTEGER PRIMARY KEY,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL
) STRICT;

-- The quickest classic win at each difficulty.
CREATE TABLE classic_bests (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    difficulty TEXT NOT NULL,
    millis INTEGER NOT NULL,
    PRIMARY KEY (player, difficulty)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO classic_bests SELECT t.player, r.detail, r.millis FROM tallies t CROSS JOIN records r
ON r.player = t.player AND +r.mode = 'classic' AND +r.result = 'won' AND r.millis = t.best_millis WHERE t.mode = 'classic';

-- The blank editor whose trial made the bot, until the bot is saved. And whether Publish was ticked in a tried edit.
ALTER TABLE bots DROP COLUMN only_tried;
ALTER TABLE bots ADD COLUMN editor TEXT;
ALTER TABLE bots ADD COLUMN tried_published INTEGER;
-- The slug of the record that a game is played against, or that it is a return match for.
ALTER TABLE games ADD COLUMN rival TEXT;
ALTER TABLE games ADD COLUMN return_to TEXT;

-- Whether the player has chosen their name. A generated one ends in two digits.
ALTER TABLE players ADD COLUMN is_named INTEGER NOT NULL DEFAULT 0;
UPDATE players SET is_named = 1 WHERE name_locked OR name NOT GLOB '*[0-9][0-9]';

-- A player's first game against a link, which is a record of its sender's. The outcome is the player's.
CREATE TABLE answers (
    record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    link INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    sender INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    outcome TEXT NOT NULL,
    UNIQUE (player, sender, link)
) STRICT;
CREATE INDEX answers_by_link ON answers (link);
CREATE INDEX answers_by_sender ON answers (sender);

-- News that a player has yet to see: their own link has answers, from the record `earliest` to `latest`.
-- Without `earliest`, the link is another player's return match for them.
CREATE TABLE inbox (
    link INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    earliest INTEGER,
    latest INTEGER NOT NULL,
    PRIMARY KEY (link, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX inbox_by_player ON inbox (player, latest);
-- A race has rounds. Its deal, start and end, and its racers' games and records, are those of the current one.
ALTER TABLE races ADD COLUMN round INTEGER NOT NULL DEFAULT 1;
ALTER TABLE races ADD COLUMN rounds INTEGER NOT NULL DEFAULT 1;
-- Its organiser has made the current round the last.
ALTER TABLE races ADD COLUMN is_cut_short INTEGER NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN is_locked INTEGER NOT NULL DEFAULT 0;
-- The racer who took over while the creator was gone.
ALTER TABLE races ADD COLUMN stand_in INTEGER REFERENCES players ON DELETE SET NULL;
CREATE INDEX races_by_stand_in ON races (stand_in) WHERE stand_in IS NOT NULL;
-- When the server was last known to be running its round.
ALTER TABLE races ADD COLUMN served_at INTEGER NOT NULL DEFAULT 0;

-- A race that is made with Race again keeps the short code, and the newest race with a code is the current one.
ALTER TABLE races ADD COLUMN code TEXT NOT NULL DEFAULT '';
UPDATE races SET code = substr('3479CDFHJKMNPRTWXY', 1 + abs(random() % 18), 1) || substr('3479CDFHJKMNPRTWXY', 1 + abs(random() % 18), 1)
    || substr('3479CDFHJKMNPRTWXY', 1 + abs(random() % 18), 1) || substr('3479CDFHJKMNPRTWXY', 1 + abs(random() % 18), 1)
    || substr('3479CDFHJKMNPRTWXY', 1 + abs(random() % 18), 1) || substr('3479CDFHJKMNPRTWXY', 1 + abs(random() % 18), 1);
WITH RECURSIVE chain (slug, successor, code) AS (
    SELECT slug, successor, code FROM races WHERE slug NOT IN (SELECT successor FROM races WHERE successor IS NOT NULL)
    UNION ALL SELECT r.slug, r.successor, chain.code FROM races r JOIN chain ON r.slug = chain.successor
)
UPDATE races SET code = chain.code FROM chain WHERE chain.slug = races.slug;
ALTER TABLE races DROP COLUMN successor;
CREATE INDEX races_by_code ON races (code);

-- A racer's rounds before the current one.
CREATE TABLE round_results (
    racer INTEGER NOT NULL REFERENCES racers ON DELETE CASCADE,
    round INTEGER NOT NULL,
    points INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (racer, round)
) STRICT, WITHOUT ROWID;

-- Those whom an organiser has removed, and who cannot join again.
CREATE TABLE race_removals (
    race INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (race, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX race_removals_by_player ON race_removals (player);

-- A player asks to go on in a racer's place.
CREATE TABLE race_claims (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    racer INTEGER NOT NULL REFERENCES racers ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    is_refused INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, racer)
) STRICT;
CREATE INDEX race_claims_by_racer ON race_claims (racer);

-- The name under which a record was raced. It outlives the race.
CREATE TABLE race_names (
    record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL
) STRICT;
CREATE INDEX race_names_by_player ON race_names (player);
INSERT INTO race_names SELECT r.id, a.player, a.name
FROM racers a JOIN records r ON r.slug = a.record AND r.deal IS NOT NULL JOIN players p ON p.id = a.player WHERE NOT p.name_locked;

-- The reason for a game's last move, as JSON, if that was a hint.
ALTER TABLE games ADD COLUMN advice TEXT;
