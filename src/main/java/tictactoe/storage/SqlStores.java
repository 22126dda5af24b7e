package tictactoe.storage;

import tictactoe.service.store.Stores;
import tictactoe.storage.db.Database;

/** Makes every store. */
public final class SqlStores {
    private SqlStores() {}

    public static Stores over(Database database) {
        return over(database, false);
    }

    /** With {@code listening}, each result is also stored as due to a listener. */
    public static Stores over(Database database, boolean listening) {
        return new Stores(
                new SqlMatchStore(database, listening),
                new SqlOutboxStore(database),
                new SqlShowingStore(database),
                new SqlUptimeStore(database),
                new SqlMemberStore(database, listening),
                new SqlGuildStore(database),
                new SqlActivityStore(database),
                new SqlExhibitionStore(database),
                new SqlRecordStore(database),
                new SqlNoticeStore(database),
                new SqlTournamentStore(database),
                new SqlPuzzleStore(database));
    }
}
