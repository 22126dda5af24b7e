-- Each leaderboard is read from one index, in the order of its Ranking, which must spell the merit the same way.
-- The columns after the order spare every row a look-up.

DROP INDEX standings_rated;
CREATE INDEX standings_in_order ON standings (
    server_id, variant, (round(rating) + CASE WHEN rated_games < 5 THEN 0 ELSE 1000000 END) DESC, member_id,
    rated_at, rating, rated_games)
WHERE rating IS NOT NULL;

DROP INDEX month_scores_in_order;
CREATE INDEX month_scores_in_order ON month_scores (
    server_id, variant, month, (2 * wins + draws) DESC, reached_at, member_id, wins, draws);

DROP INDEX climbs_in_order;
CREATE INDEX climbs_in_order ON climbs (
    server_id, variant, (10000000000000 * highest - reached_at) DESC, member_id, highest, reached_at);

-- A copy of the member's streak in puzzle_progress, since no index can span two tables.
ALTER TABLE puzzle_solvers ADD COLUMN streak INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_solvers ADD COLUMN streak_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_solvers ADD COLUMN first_tries INTEGER NOT NULL DEFAULT 0;

UPDATE puzzle_solvers SET streak = own.streak, streak_day = own.streak_day, first_tries = own.first_tries
FROM puzzle_progress AS own WHERE own.member_id = puzzle_solvers.member_id;

CREATE INDEX puzzle_solvers_in_order ON puzzle_solvers (
    server_id, (10000000000 * streak + first_tries) DESC, member_id, streak_day, streak, first_tries);

-- To delete a member's rows on a server, SQLite would otherwise walk all of the server's.
DROP INDEX standings_by_member;
CREATE INDEX standings_by_member ON standings (member_id, server_id);
DROP INDEX month_scores_by_member;
CREATE INDEX month_scores_by_member ON month_scores (member_id, server_id);
