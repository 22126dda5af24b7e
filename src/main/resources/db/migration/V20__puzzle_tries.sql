-- The tries that each of the two solves took. NULL where an earlier release did not keep them.
ALTER TABLE puzzle_solvers ADD COLUMN tries INTEGER;
ALTER TABLE puzzle_solvers ADD COLUMN earlier_tries INTEGER;

UPDATE puzzle_solvers SET tries = (
    SELECT failed + 1 FROM puzzle_progress latest
    WHERE latest.member_id = puzzle_solvers.member_id AND latest.day = puzzle_solvers.day AND solved = 1);

-- How many of the streak's puzzles took one try. Of those so far, only the latest is known.
ALTER TABLE puzzle_progress ADD COLUMN first_tries INTEGER NOT NULL DEFAULT 0;
UPDATE puzzle_progress SET first_tries = 1 WHERE solved = 1 AND failed = 0;

-- On vanishing, a later try did not count.
UPDATE puzzle_progress SET streak = CASE WHEN streak_day < day - 2 THEN 1 ELSE streak + 1 END, streak_day = day
WHERE solved = 1 AND streak_day < day;
