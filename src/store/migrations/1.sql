-- Times are milliseconds since the Unix epoch. Days are ISO dates in the host's time zone.

CREATE TABLE health (id INTEGER PRIMARY KEY, probe BLOB NOT NULL) STRICT;

CREATE TABLE flocks (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE) STRICT;

-- AUTOINCREMENT here, in games and in bots: memory may still hold an id that was deleted.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key_hash BLOB UNIQUE,
    hidden INTEGER NOT NULL DEFAULT 0,
    flock INTEGER REFERENCES flocks,
    created_at INTEGER NOT NULL,
    warmed_up_on TEXT,
    last_daily_win TEXT,
    streak INTEGER NOT NULL DEFAULT 0,
    rating REAL NOT NULL DEFAULT 1500,
    deviation REAL NOT NULL DEFAULT 350,
    volatility REAL NOT NULL DEFAULT 0.06
) STRICT;

CREATE TABLE sessions (
    hash BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_player ON sessions (player);

CREATE TABLE deals (
    id INTEGER PRIMARY KEY,
    slug TEXT NOT NULL UNIQUE,
    -- The form fields that deal another board like this one.
    another TEXT,
    board BLOB NOT NULL
) STRICT;

CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    warm_up INTEGER NOT NULL REFERENCES deals,
    deal INTEGER NOT NULL REFERENCES deals
) STRICT, WITHOUT ROWID;
CREATE INDEX dailies_by_deal ON dailies (deal);
CREATE INDEX dailies_by_warm_up ON dailies (warm_up);

-- A row means that the day's ranked try is spent. `won` is null until that try has ended.
CREATE TABLE daily_tries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    won INTEGER,
    cleared INTEGER NOT NULL DEFAULT 0,
    -- The flock whose total holds this try. The player may have left it since.
    flock INTEGER REFERENCES flocks ON DELETE SET NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_flock ON daily_tries (flock, day) WHERE flock IS NOT NULL;

-- No index holds a column that a move changes, so a move writes one page.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    slug TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    detail TEXT NOT NULL,
    deal INTEGER NOT NULL REFERENCES deals,
    -- Whether the server drew the deal unseen, so that the time means something.
    fresh INTEGER NOT NULL,
    replaced INTEGER NOT NULL DEFAULT 0,
    -- The slug of the record, while the game is over.
    record TEXT,
    started_at INTEGER NOT NULL,
    moved_at INTEGER NOT NULL,
    -- The moves that a retry took over from the game it retries.
    inherited_moves INTEGER NOT NULL,
    move_count INTEGER NOT NULL,
    moves BLOB NOT NULL
) STRICT;
CREATE INDEX games_by_player ON games (player, mode, replaced);
CREATE INDEX games_by_deal ON games (deal);
CREATE INDEX games_by_age ON games (started_at);

CREATE TABLE bots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    published INTEGER NOT NULL,
    rating REAL NOT NULL DEFAULT 1500,
    deviation REAL NOT NULL DEFAULT 350,
    volatility REAL NOT NULL DEFAULT 0.06,
    -- Ladder games that this version of the script has yet to call for.
    bouts_due INTEGER NOT NULL,
    source TEXT NOT NULL
) STRICT;
CREATE INDEX bots_by_player ON bots (player);
CREATE INDEX bots_by_rating ON bots (rating) WHERE published;
CREATE INDEX bots_by_bouts_due ON bots (bouts_due) WHERE published;

CREATE TABLE duels (
    id INTEGER PRIMARY KEY,
    slug TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    phase TEXT NOT NULL,
    a_player INTEGER REFERENCES players ON DELETE SET NULL,
    b_player INTEGER REFERENCES players ON DELETE SET NULL,
    a_bot INTEGER REFERENCES bots ON DELETE SET NULL,
    b_bot INTEGER REFERENCES bots ON DELETE SET NULL,
    b_house TEXT,
    a_choice TEXT,
    b_choice TEXT,
    deadline INTEGER,
    -- The slug of the rematch, or of the duel that the lobby moved this player to.
    successor TEXT,
    version INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    state BLOB NOT NULL,
    notes TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX duels_by_a_player ON duels (a_player, phase);
CREATE INDEX duels_by_b_player ON duels (b_player, phase);
CREATE INDEX duels_by_a_bot ON duels (a_bot) WHERE a_bot IS NOT NULL;
CREATE INDEX duels_by_b_bot ON duels (b_bot) WHERE b_bot IS NOT NULL;
CREATE INDEX duels_by_deadline ON duels (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX duels_unfinished ON duels (kind, seen_at) WHERE phase != 'over';

-- A tile game has one record. A duel has one for each person, all under the duel's slug.
CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    slug TEXT NOT NULL,
    player INTEGER REFERENCES players ON DELETE SET NULL,
    listed INTEGER NOT NULL,
    mode TEXT NOT NULL,
    detail TEXT NOT NULL,
    result TEXT NOT NULL,
    move_count INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    props INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    deal INTEGER REFERENCES deals,
    moves BLOB,
    review TEXT
) STRICT;
CREATE UNIQUE INDEX records_by_slug ON records (slug) WHERE deal IS NOT NULL;
CREATE INDEX records_by_player ON records (player, id, mode, result, deal);
CREATE INDEX records_by_deal ON records (deal, cleared DESC, props, millis);
CREATE INDEX records_listed ON records (id) WHERE listed;
CREATE INDEX records_by_mode ON records (mode, id) WHERE listed;
CREATE INDEX records_by_result ON records (result, id) WHERE listed;
CREATE INDEX records_by_mode_and_result ON records (mode, result, id) WHERE listed;

CREATE TABLE tallies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best_millis INTEGER,
    PRIMARY KEY (player, mode)
) STRICT, WITHOUT ROWID;

CREATE TABLE campaign (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    level INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (player, level)
) STRICT, WITHOUT ROWID;

-- Every ranking. The entrant is a player, a flock or a bot; a lower score is better.
CREATE TABLE standings (
    chart TEXT NOT NULL,
    entrant INTEGER NOT NULL,
    owner INTEGER REFERENCES players ON DELETE CASCADE,
    listed INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (chart, entrant)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_score ON standings (chart, score, entrant) WHERE listed;
CREATE INDEX standings_by_owner ON standings (owner);

-- How many listed scores begin with each run of leading bytes. A place is then a sum over at most
-- 5 × 255 rows, however many entrants there are.
CREATE TABLE standing_counts (
    chart TEXT NOT NULL,
    shift INTEGER NOT NULL,
    prefix INTEGER NOT NULL,
    entrants INTEGER NOT NULL,
    PRIMARY KEY (chart, shift, prefix)
) STRICT, WITHOUT ROWID;

CREATE VIEW score_shifts (shift) AS VALUES (0), (8), (16), (24), (32);

CREATE TRIGGER count_standing AFTER INSERT ON standings WHEN new.listed BEGIN
    INSERT INTO standing_counts SELECT new.chart, shift, new.score >> shift, 1 FROM score_shifts WHERE true
    ON CONFLICT DO UPDATE SET entrants = entrants + 1;
END;

CREATE TRIGGER uncount_standing AFTER DELETE ON standings WHEN old.listed BEGIN
    INSERT INTO standing_counts SELECT old.chart, shift, old.score >> shift, -1 FROM score_shifts WHERE true
    ON CONFLICT DO UPDATE SET entrants = entrants - 1;
END;

CREATE TRIGGER recount_standing AFTER UPDATE ON standings BEGIN
    INSERT INTO standing_counts SELECT old.chart, shift, old.score >> shift, -1 FROM score_shifts WHERE old.listed
    ON CONFLICT DO UPDATE SET entrants = entrants - 1;
    INSERT INTO standing_counts SELECT new.chart, shift, new.score >> shift, 1 FROM score_shifts WHERE new.listed
    ON CONFLICT DO UPDATE SET entrants = entrants + 1;
END;
