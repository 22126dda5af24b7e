-- The latest days on which the bot was up. Every day before the earliest counts as one too.
CREATE TABLE puzzle_days (
    day INTEGER NOT NULL PRIMARY KEY
);

-- So the days since the last run were down, and those before it count as they did.
INSERT INTO puzzle_days (day) SELECT ended_at / 86400000 FROM uptime ORDER BY ended_at DESC LIMIT 1;

-- The latest day whose result the member has shared.
ALTER TABLE puzzle_progress ADD COLUMN shared_day INTEGER;
