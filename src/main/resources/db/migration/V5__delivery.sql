-- When to try next to bring the message up to date; NULL while it is.
ALTER TABLE games ADD COLUMN paint_due BIGINT;
ALTER TABLE games ADD COLUMN failing_since BIGINT;
-- Set once the reply that should have shown a new match is known to be lost, so that a post makes no twin.
ALTER TABLE games ADD COLUMN post_until BIGINT;

-- The deadline allows for the cuts before this time. NULL stands for opened_at.
ALTER TABLE games ADD COLUMN clock_since BIGINT;
-- The latest turn that is known to have shown, and when it first did.
ALTER TABLE games ADD COLUMN shown_turn INTEGER;
ALTER TABLE games ADD COLUMN shown_at BIGINT;

-- 1 for a row that could not be read, and is left alone.
ALTER TABLE games ADD COLUMN damaged INTEGER;

-- Nothing is known of what the live boards show, so each is painted once.
UPDATE games SET paint_due = 0 WHERE live = 1;

CREATE INDEX games_by_paint_due ON games (paint_due) WHERE paint_due IS NOT NULL;

-- The spans of time in which a shard could be reached. Clocks run only within them.
CREATE TABLE uptime (
    shard_count   INTEGER NOT NULL,
    shard         INTEGER NOT NULL,
    started_at    BIGINT  NOT NULL,
    ended_at      BIGINT  NOT NULL,
    after_restart INTEGER NOT NULL,
    PRIMARY KEY (shard_count, shard, started_at)
);
