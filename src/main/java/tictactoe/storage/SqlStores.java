package tictactoe.storage;

import tictactoe.service.store.Stores;
import tictactoe.storage.db.Database;

/** Makes every store. */
public final class SqlStores {
    private SqlStores() {}

    public static Stores over(Database database) {
        return new Stores(
                new SqlMatchStore(database),
                new SqlPaintStore(database),
                new SqlUptimeStore(database),
                new SqlMemberStore(database),
                new SqlGuildStore(database),
                new SqlActivityStore(database),
                new SqlExhibitionStore(database),
                new SqlRecordStore(database),
                new SqlNoticeStore(database),
                new SqlTournamentStore(database),
                new SqlPuzzleStore(database));
    }
}
