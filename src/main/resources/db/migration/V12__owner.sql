-- A game knows only that something owns it, which today is always a tournament.
ALTER TABLE games RENAME COLUMN tournament_id TO owner_id;
