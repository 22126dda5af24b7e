-- Set while a host's listener has yet to hear of the game's result.
ALTER TABLE games ADD COLUMN result_due BIGINT;
CREATE INDEX games_by_result_due ON games (result_due) WHERE result_due IS NOT NULL;
