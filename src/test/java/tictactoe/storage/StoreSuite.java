package tictactoe.storage;

import org.junit.jupiter.api.Nested;

/** Every contract, on one kind of database. A subclass says where to find an empty one. */
abstract class StoreSuite {
    abstract String url();

    @Nested
    class Storing extends StoreContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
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

    @Nested
    class Racing extends RaceContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Delivering extends DeliveryContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Puzzles extends PuzzleContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Tournaments extends TournamentContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Notices extends NoticeContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Months extends MonthContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }

    @Nested
    class Moderating extends ModerationContract {
        @Override
        String emptyDatabaseUrl() {
            return url();
        }
    }
}
