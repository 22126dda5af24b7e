-- Run on a backup in the present format. Whatever was under way in it may have ended since, or been announced.

UPDATE notices SET retracted = 1, version = version + 1, paint_due = 0, failing_since = NULL
WHERE kind IN ('reminder', 'last-call') AND retracted = 0 AND subject_id IN (SELECT id FROM games WHERE live = 1);

UPDATE games SET challenge = 'cancelled' WHERE live = 1 AND challenge IS NOT NULL;
UPDATE games SET cause = 'voided', side = 'x', ended_at = <now>, rematch = 'open' WHERE live = 1 AND challenge IS NULL;
UPDATE games SET live = 0, version = version + 1, paint_due = 0, failing_since = NULL, remind_at = NULL WHERE live = 1;
DELETE FROM rated_pairs WHERE ended_at IS NULL;

-- A tournament ends with no title and no podium. Its standings stay as they show, which is later than the backup knows.
UPDATE notices SET paint_due = NULL, worth_until = 0
WHERE kind = 'standings' AND subject_id IN (SELECT id FROM tournaments WHERE phase != 'over');
UPDATE entrants SET ticket_id = NULL, waiting_since = NULL WHERE ticket_id IS NOT NULL;
DELETE FROM erased_entrants;
UPDATE tournaments SET phase = 'over' WHERE phase != 'over';

-- A sign-up whose start is still to come goes on. Any other may have started, and must not call its members again.
UPDATE notices SET version = version + 1, paint_due = 0, failing_since = NULL
WHERE kind = 'sign-up' AND subject_id IN (SELECT id FROM sign_ups WHERE status = 'open' AND starts_at > <now>);
UPDATE notices SET paint_due = NULL, worth_until = 0
WHERE kind = 'sign-up'
    AND subject_id IN (SELECT id FROM sign_ups WHERE status IN ('open', 'delayed', 'starting') AND starts_at <= <now>);
UPDATE sign_ups SET status = 'called-off'
WHERE status IN ('open', 'delayed', 'starting')
    AND (starts_at <= <now> OR id NOT IN (SELECT subject_id FROM notices WHERE kind = 'sign-up' AND message_id != 0));
DELETE FROM signed_up WHERE sign_up_id IN (SELECT id FROM sign_ups WHERE status = 'called-off');

-- A role may have been pinged just now.
UPDATE player_roles SET quiet_until = <now> + 3600000, notice_id = NULL;

-- What was still to be posted is not, and the next daily post is tomorrow's.
UPDATE notices SET paint_due = NULL, worth_until = 0 WHERE message_id = 0;
UPDATE puzzle_servers SET post_due = (<now> / 86400000 + 1) * 86400000 WHERE post_due IS NOT NULL;
