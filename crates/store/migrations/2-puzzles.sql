-- Imported puzzles. Those that come with the game are in the program itself.
CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    fen TEXT NOT NULL,
    moves TEXT NOT NULL,
    rating BIGINT NOT NULL,
    theme TEXT NOT NULL
);

CREATE INDEX puzzles_by_difficulty ON puzzles (theme, rating, id);
