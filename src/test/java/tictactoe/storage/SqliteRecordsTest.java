package tictactoe.storage;

import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class SqliteRecordsTest {
    @TempDir
    Path folder;

    private String url() {
        return "jdbc:sqlite:" + folder.resolve("bot.db");
    }

    @Nested
    class Ratings extends RatingContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Counting extends StatsContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Leaderboards extends LeaderboardContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Choices extends ChoicesContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Erasing extends ErasureContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Upgrading extends UpgradeContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }
}
