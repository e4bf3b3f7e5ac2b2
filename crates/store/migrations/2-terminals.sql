-- When a terminal last showed the game, so that servers leave its clocks running.
ALTER TABLE games ADD COLUMN in_terminal_at BIGINT NOT NULL DEFAULT 0;
