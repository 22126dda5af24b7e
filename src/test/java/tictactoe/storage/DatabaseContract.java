package tictactoe.storage;

import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.timingAt;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.common.Venue;
import tictactoe.feature.Erasure;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.platform.outbox.OutboxStore;
import tictactoe.platform.outbox.OutboxStore.Backlog;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.platform.outbox.OutboxStore.Receipt;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.policy.GuildStore;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.wiring.WiredGame;

/** Runs each test of a subclass on both kinds of database, with every feature's part in a commit or an erasure. */
@ParameterizedClass(name = "on {0}")
@EnumSource(ScratchDatabase.Kind.class)
public abstract class DatabaseContract {
    protected static final long GUILD = VENUE.guild();
    protected static final LocalDate TODAY = PuzzleCalendar.dayOf(START);
    public static final Venue ELSEWHERE = new Venue(21, 77_777, true, "en-US");

    protected final ManualClock clock = new ManualClock();

    protected String url;
    protected Database database;
    protected MatchStore matches;
    protected Erasure erasure;

    protected NoticeStore notices;
    protected OutboxStore outbox;

    @Parameter
    private ScratchDatabase.Kind kind;

    private @Nullable ScratchDatabase scratch;

    private long lastId = 1000;

    @BeforeEach
    protected void createDatabase(@TempDir Path folder) throws IOException {
        scratch = new ScratchDatabase(kind, folder);
        scratch.skipMigrations();
        url = scratch.url();
        connect();
    }

    /** A test that is skipped for want of a server has opened nothing. */
    @AfterEach
    protected void dropDatabase() {
        if (database != null) {
            database.close();
        }
        if (scratch != null) {
            scratch.close();
        }
    }

    protected void restart() {
        database.close();
        connect();
    }

    private void connect() {
        database = Database.open(url, clock);
        WiredGame game = WiredGame.idle(database, clock);
        matches = game.matchStore();
        erasure = game.core().erasure();
        notices = game.core().notices().store();
        outbox = new OutboxStore(database);
    }

    protected Match store(Stage stage) {
        return store(VENUE, stage);
    }

    protected Match store(Venue venue, Stage stage) {
        return matches.save(List.of(Match.open(++lastId, venue, START, stage))).get(0);
    }

    protected Match advance(Match match, Stage next) {
        return matches.save(List.of(match.with(next))).get(0);
    }

    protected void setAllowed(long member, boolean allowed) {
        GuildStore guilds = new GuildStore(database);
        guilds.save(GUILD, done(guilds.choices(GUILD).withMember(member, allowed)));
    }

    protected static Due.Query dueBy(Instant time) {
        return new Due.Query(time, 1, Set.of(0), Due.FIRST, 99);
    }

    protected void painted(Notice notice, Optional<Backlog> backlog) {
        outbox.save(List.of(
                new Receipt(Book.NOTICES, notice.id(), notice.version(), notice.message(), clock.instant(), backlog)));
    }

    protected List<Notice> noticesDue(String kind) {
        return outbox.due(dueBy(clock.instant().plusSeconds(10)), Urgency.AWAITED, Set.of()).stream()
                .flatMap(due -> notices.find(due.id()).stream())
                .filter(notice -> notice.kind().equals(kind))
                .toList();
    }

    public static Game win(long winner, long loser) {
        return win(winner, loser, Variant.CLASSIC, START);
    }

    /** The winner plays X, and the loser resigns after a move each. */
    public static Game win(long winner, long loser, Variant variant, Instant at) {
        Seats seats = new Seats(new Seat.Member(winner), new Seat.Member(loser));
        return leftBy(loser, played(Game.start(seats, variant, Series.NEW, timingAt(START)), 0, 1), at);
    }

    protected static Game leftBy(long member, Game game, Instant at) {
        return (Game) done(game.leave(member, true, at));
    }
}
