package tictactoe.api;

import tictactoe.feature.coach.ExhibitionStore;
import tictactoe.feature.puzzle.PuzzleStore;
import tictactoe.feature.records.RecordStore;
import tictactoe.feature.tournament.TournamentStore;
import tictactoe.match.MatchStore;
import tictactoe.match.ShowingStore;
import tictactoe.platform.clock.UptimeStore;
import tictactoe.platform.db.Database;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.platform.outbox.OutboxStore;
import tictactoe.policy.ActivityStore;
import tictactoe.policy.GuildStore;
import tictactoe.policy.MemberStore;

/** Makes every store. */
public final class SqlStores {
    private SqlStores() {}

    public static Stores over(Database database) {
        return over(database, false);
    }

    /** With {@code listening}, each result is also stored as due to a listener. */
    static Stores over(Database database, boolean listening) {
        return new Stores(
                new MatchStore(database, listening),
                new OutboxStore(database),
                new ShowingStore(database),
                new UptimeStore(database),
                new MemberStore(database, listening),
                new GuildStore(database),
                new ActivityStore(database),
                new ExhibitionStore(database),
                new RecordStore(database),
                new NoticeStore(database),
                new TournamentStore(database),
                new PuzzleStore(database));
    }
}
