-- 1 for a game against the bot that only its player sees.
ALTER TABLE games ADD COLUMN is_private INTEGER;
-- 1 once such a game's result has been shared.
ALTER TABLE games ADD COLUMN shared INTEGER;
-- 1 for a challenge on a slow clock, in a place where the bot cannot post.
ALTER TABLE games ADD COLUMN lacks_pings INTEGER;
