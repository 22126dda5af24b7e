package tictactoe.paths;

import java.time.Clock;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.platform.db.Database;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;

/** One guild with a long history: a member for every two games, and each of them on every table. */
final class Crowd {
    static final long GUILD = id(0);

    /** Ids are as long as Discord's, and years old. */
    private static final String NUMBERS = """
         WITH RECURSIVE counted (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n < :count),
         numbers AS (SELECT n, :base + n * 4194304 AS id, n * 7919 % 100003 AS luck FROM counted)
         """;

    /** The regular has one game in fifty: half against the bot, and half against one rival. */
    private static final String GAMES = """
         INSERT INTO games (id, channel_id, server_id, installed, locale, opened_at, message_id, version, variant, live,
             deadline, side, x_member, o_member, bot_side, bot_mind, moves, turn, series_x, series_draws, series_o,
             cause, ended_at, rematch)
         SELECT id, :base + n % 97, :base, 1, 'en-US', :now - n, id, 6, '3x3', 0, :now - n, 'x',
             :base + 4194304 * CASE WHEN n % 50 = 0 THEN 1 ELSE 3 + n * 7919 % :members END,
             :base + 4194304 * CASE n % 100 WHEN 0 THEN NULL WHEN 50 THEN 2 ELSE 3 + (n * 7919 + 1 + n / :members) % :members END,
             CASE n % 100 WHEN 0 THEN 'o' END, CASE n % 100 WHEN 0 THEN '4' END,
             '0 3 1 4 2', 5, 0, 0, 0, 'line', :now - n, 'open'
         FROM numbers""";

    /** The order of each table has nothing to do with the ids. As many are denied as may be. */
    private static final List<String> TOTALS = List.of(
            """
  INSERT INTO standings SELECT :base, '3x3', id, 20, 0, 20, 1, 3,
      1000 + luck / 100.0, 60 + n % 140, 0.06, :now - n % 90 * 86400000, 1 + n % 40 FROM numbers""",
            "INSERT INTO bot_scores SELECT :base, id, '3x3', 'hard', 0, 1, 2, 3 FROM numbers",
            """
  INSERT INTO month_scores SELECT :base, '3x3', month, id, 1 + n % 19, n % 7, 9, :now - luck
  FROM numbers, (SELECT :month AS month UNION ALL SELECT :before) months""",
            "INSERT INTO climbs SELECT :base, id, '3x3', 1 << CAST(n % 5 AS INTEGER), 1 + n % 5, :now - luck FROM numbers",
            "INSERT INTO titles SELECT :base, id, 1 FROM numbers",
            "INSERT INTO puzzle_progress SELECT id, :today - 1, 0, 1, 1 + luck % 211, :today - 1, NULL, n % 2 FROM numbers",
            """
INSERT INTO puzzle_solvers (server_id, member_id, day, streak, streak_day, first_tries)
SELECT :base, id, :today - 1, 1 + luck % 211, :today - 1, n % 2 FROM numbers""",
            "INSERT INTO denied_members SELECT :base, id FROM numbers WHERE n % 1000 = 999 AND n < 500000");

    private Crowd() {}

    static Member regular(Discord discord) {
        return member(discord, 1).as(Member.Standing.MANAGER);
    }

    static Member rivalOfTheRegular(Discord discord) {
        return member(discord, 2);
    }

    static Member member(Discord discord, int number) {
        return new Member(discord, id(number), "member" + number, "en-US", List.of(), Member.Standing.ORDINARY);
    }

    static void store(int games, String url) {
        Database.open(url, Clock.systemUTC()).close();
        Instant now = Instant.now();
        YearMonth month = YearMonth.now(ZoneOffset.UTC);
        Map<String, ?> values = Map.of(
                "base",
                GUILD,
                "members",
                games / 2,
                "now",
                now.toEpochMilli(),
                "today",
                PuzzleCalendar.dayOf(now).toEpochDay(),
                "month",
                number(month),
                "before",
                number(month.minusMonths(1)));
        boolean isFile = url.startsWith("jdbc:sqlite:");
        Jdbi.create(url).useHandle(handle -> {
            if (isFile) {
                Stream.of("cache_size = -1000000", "journal_mode = OFF", "synchronous = OFF")
                        .forEach(pragma -> handle.execute("PRAGMA " + pragma));
            }
            handle.createUpdate(NUMBERS + GAMES)
                    .bindMap(values)
                    .bind("count", games)
                    .execute();
            TOTALS.forEach(sql -> handle.createUpdate(NUMBERS + sql)
                    .bindMap(values)
                    .bind("count", games / 2)
                    .execute());
            if (!isFile) {
                // As the server does by itself within a minute.
                handle.execute("VACUUM ANALYZE");
                handle.execute("CHECKPOINT");
            }
        });
    }

    private static int number(YearMonth month) {
        return 100 * month.getYear() + month.getMonthValue();
    }

    private static long id(int number) {
        return (1L << 59) + ((long) number << 22);
    }
}
