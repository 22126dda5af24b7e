package tictactoe.feature.tournament;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.platform.db.Row;
import tictactoe.rules.Variant;

/** What a tournament's opener asked for. It may start later than that, or be ended early. */
record Plan(Variant variant, Duration clock, Instant startsAt, Duration length) {
    private static final Duration WEEK = Duration.ofDays(7);

    /** The same at the next time that its weekday and hour come round. */
    Plan nextWeek(Instant now) {
        long weeks = 1 + Math.max(0, Duration.between(startsAt, now).dividedBy(WEEK));
        return new Plan(variant, clock, startsAt.plus(WEEK.multipliedBy(weeks)), length);
    }

    /** The same within the longest clock that a guild allows. */
    Plan within(Optional<Duration> longestClock) {
        return new Plan(variant, Collections.min(List.of(clock, longestClock.orElse(clock))), startsAt, length);
    }

    static Plan read(Row row) throws SQLException {
        return new Plan(
                row.named("variant", Variant.class),
                Duration.ofMillis(row.number("clock")),
                row.time("starts_at"),
                Duration.ofMillis(row.number("lasts")));
    }
}
