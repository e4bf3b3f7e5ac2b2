-- Who a player was in the databases that her files came from, so that they find her again.
CREATE TABLE identities (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    identity TEXT NOT NULL,
    PRIMARY KEY (profile, identity)
);

-- When her file was last saved.
ALTER TABLE profiles ADD COLUMN saved_at BIGINT;

-- Games from PGN files, which were rows of progress.
CREATE TABLE kept_games (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    pgn TEXT NOT NULL,
    kept_at BIGINT NOT NULL,
    PRIMARY KEY (profile, id)
);

-- The start of a game's id is its mark, the same in every database. Progress names games by it.
CREATE INDEX games_by_mark ON games (substr(id, 1, 12));
DELETE FROM progress WHERE kind = 'review' AND (profile, key) NOT IN (
    SELECT profile, MAX(key) FROM progress WHERE kind = 'review' GROUP BY profile, substr(key, 1, 12)
);
UPDATE progress SET key = substr(key, 1, 12) WHERE kind = 'review';

-- A key that a run printed, until it is used. One for the browser's opener works once.
ALTER TABLE device_keys ADD COLUMN run TEXT;
ALTER TABLE device_keys ADD COLUMN run_ends_at BIGINT;
ALTER TABLE device_keys ADD COLUMN works_once BIGINT NOT NULL DEFAULT 0;
CREATE INDEX keys_of_runs ON device_keys (run) WHERE run IS NOT NULL;
