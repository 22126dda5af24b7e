-- Both are set while a result is owed to a listener that has thrown: since when, and which listeners have had it.
ALTER TABLE games ADD COLUMN result_failing_since BIGINT;
ALTER TABLE games ADD COLUMN result_heard_by TEXT;
