-- The same SQL runs on SQLite and PostgreSQL, so columns are TEXT or BIGINT only.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The time that clocks are read against. It stands still while no server can write.
CREATE TABLE uptime (
    id BIGINT PRIMARY KEY,
    millis BIGINT NOT NULL,
    written_at BIGINT NOT NULL
);
INSERT INTO uptime VALUES (1, 0, 0);

CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    household TEXT NOT NULL,
    name TEXT NOT NULL,
    settings TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX profiles_of_household ON profiles (household);

CREATE TABLE device_keys (
    hash TEXT PRIMARY KEY,
    household TEXT NOT NULL,
    profile TEXT,
    created_at BIGINT NOT NULL
);

CREATE TABLE progress (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    PRIMARY KEY (profile, kind, key)
);

-- Everything here but the dates follows from the events. The last three columns are wake-ups.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    seq BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    summary TEXT NOT NULL,
    flag_at BIGINT,
    needs_page BIGINT NOT NULL,
    computer_turn BIGINT NOT NULL
);
CREATE INDEX games_to_flag ON games (flag_at) WHERE flag_at IS NOT NULL;
CREATE INDEX games_needing_a_page ON games (id) WHERE needs_page = 1;
CREATE INDEX games_for_the_computer ON games (played_at) WHERE computer_turn = 1;

-- Row 0 is the set-up. Each later row holds the events of one command.
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
);

-- Whose lists a game appears in. An owner is a household, or one of its profiles.
CREATE TABLE shelves (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    owner TEXT NOT NULL,
    household TEXT NOT NULL,
    finished BIGINT NOT NULL,
    rank BIGINT NOT NULL,
    PRIMARY KEY (game, owner)
);
CREATE INDEX shelves_in_order ON shelves (owner, finished, rank, game);

-- Every game that names a profile, even one that has left its lists, so that erasing finds it.
CREATE TABLE appearances (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    profile TEXT NOT NULL,
    PRIMARY KEY (game, profile)
);
CREATE INDEX appearances_of_profile ON appearances (profile);

CREATE TABLE invitations (
    hash TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    code_hash TEXT NOT NULL,
    code_expires_at BIGINT NOT NULL
);
CREATE INDEX invitations_by_code ON invitations (code_hash);
CREATE INDEX invitations_to_game ON invitations (game);

-- Imported puzzles. Those that come with the game are in the program itself.
CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating BIGINT NOT NULL,
    theme TEXT NOT NULL
);

CREATE INDEX puzzles_by_difficulty ON puzzles (theme, rating, id);
