-- A class is a household with a name and a teacher.
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    teacher TEXT REFERENCES profiles (id) ON DELETE SET NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE teachers (
    profile TEXT PRIMARY KEY REFERENCES profiles (id) ON DELETE CASCADE
);

-- A card opens one player, by a short code or by the long secret of its QR code.
CREATE TABLE cards (
    profile TEXT PRIMARY KEY REFERENCES profiles (id) ON DELETE CASCADE,
    code_hash TEXT NOT NULL UNIQUE,
    link_hash TEXT NOT NULL UNIQUE
);

-- The keys that cards were exchanged for.
CREATE TABLE card_devices (
    hash TEXT PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    label TEXT NOT NULL,
    seen_at BIGINT NOT NULL
);
CREATE INDEX card_devices_of_profile ON card_devices (profile);

CREATE TABLE presence (
    profile TEXT PRIMARY KEY REFERENCES profiles (id) ON DELETE CASCADE,
    seen_at BIGINT NOT NULL
);

-- A household's tournaments, homework, question and challenges, as JSON that holds no name.
CREATE TABLE club_records (
    id TEXT PRIMARY KEY,
    household TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX club_records_of_household ON club_records (household, kind, created_at);

-- A player's latest answers, for whoever teaches her.
CREATE TABLE tries (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    tried_at BIGINT NOT NULL,
    topic TEXT NOT NULL,
    fen TEXT NOT NULL,
    played TEXT NOT NULL,
    is_right BIGINT NOT NULL
);
CREATE INDEX tries_of_profile ON tries (profile, tried_at);

-- Where a player was before she was moved. Her name may have been typed there too.
CREATE TABLE former_households (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    household TEXT NOT NULL,
    PRIMARY KEY (profile, household)
);
