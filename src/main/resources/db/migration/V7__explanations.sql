-- In how many moves a move wins by force; NULL or 0 if it does not, or if that is not known.
ALTER TABLE games ADD COLUMN bot_win_in INTEGER;
ALTER TABLE exhibition_moves ADD COLUMN win_in INTEGER;

-- 1 for a challenge between two members who had played all of the day's rated games.
ALTER TABLE games ADD COLUMN pair_at_limit INTEGER;
