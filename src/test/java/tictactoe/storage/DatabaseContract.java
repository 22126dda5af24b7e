package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.timingAt;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tictactoe.api.WiredGame;
import tictactoe.common.Venue;
import tictactoe.feature.Erasure;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.PuzzleProgress;
import tictactoe.feature.puzzle.PuzzleStore;
import tictactoe.feature.records.RecordStore;
import tictactoe.feature.records.Stats;
import tictactoe.feature.tournament.Entrant;
import tictactoe.feature.tournament.Tournament;
import tictactoe.feature.tournament.TournamentStore;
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

/** The ground that the contracts about records share. A subclass says where to find an empty database. */
abstract class DatabaseContract {
    static final long GUILD = VENUE.guild();
    static final LocalDate TODAY = PuzzleCalendar.dayOf(START);
    static final Venue ELSEWHERE = new Venue(21, 77_777, true, "en-US");

    final ManualClock clock = new ManualClock();

    String url;
    Database database;
    MatchStore matches;
    Erasure erasure;
    RecordStore records;
    NoticeStore notices;
    OutboxStore outbox;
    TournamentStore tournaments;
    PuzzleStore puzzles;
    private long lastId = 1000;

    abstract String emptyDatabaseUrl();

    @BeforeEach
    void open() {
        url = emptyDatabaseUrl();
        database = Database.open(url, clock);
        WiredGame game = WiredGame.idle(database, clock);
        matches = game.matchStore();
        erasure = game.core().erasure();
        records = new RecordStore(database);
        notices = new NoticeStore(database);
        outbox = new OutboxStore(database);
        tournaments = new TournamentStore(database);
        puzzles = new PuzzleStore(database);
    }

    @AfterEach
    void close() {
        database.close();
    }

    Match store(Stage stage) {
        return store(VENUE, stage);
    }

    Match store(Venue venue, Stage stage) {
        return matches.save(List.of(Match.open(++lastId, venue, START, stage))).get(0);
    }

    Match advance(Match match, Stage next) {
        return matches.save(List.of(match.with(next))).get(0);
    }

    /** Alice's, for the quarter of an hour from {@code START}. It is not stored yet. */
    Tournament tournamentAt(Venue venue) {
        return new Tournament(
                ++lastId,
                venue,
                ALICE,
                Variant.CLASSIC,
                Duration.ofSeconds(30),
                START.plusSeconds(900),
                Tournament.Phase.OPEN);
    }

    Tournament openTournament(Venue venue) {
        Tournament tournament = tournamentAt(venue);
        assertThat(tournaments.open(tournament)).isTrue();
        return tournament;
    }

    void join(Tournament tournament, long... members) {
        for (long member : members) {
            tournaments.join(tournament, new Entrant.Ticket(++lastId, member, START));
        }
    }

    /** A game that has not begun, and is not stored yet. */
    Match pairing(Tournament tournament, long x, long o) {
        Seats seats = new Seats(new Seat.Member(x), new Seat.Member(o));
        return Match.open(
                        ++lastId,
                        tournament.venue(),
                        START,
                        Game.start(seats, Variant.CLASSIC, Series.NEW, timingAt(START)))
                .on(tournament.terms());
    }

    Match startIn(Tournament tournament, long x, long o) {
        join(tournament, x, o);
        return matches.save(List.of(pairing(tournament, x, o))).get(0);
    }

    /** A whole tournament, in which Alice beats Bob and Carol. */
    Tournament wonByAlice(Venue venue) {
        Tournament tournament = openTournament(venue);
        List.of(BOB, CAROL).forEach(loser -> advance(startIn(tournament, ALICE, loser), win(ALICE, loser)));
        Tournament over = tournament.at(tournament.closesAt(), false);
        tournaments.advance(over);
        return over;
    }

    void solve(long member, Venue venue, LocalDate day) {
        puzzles.advance(
                member,
                venue,
                before -> new PuzzleProgress(day, 0, true, before.streak().solvedOn(day)));
    }

    void setAllowed(long member, boolean allowed) {
        GuildStore guilds = new GuildStore(database);
        guilds.save(GUILD, done(guilds.choices(GUILD).withMember(member, allowed)));
    }

    static Due.Query dueBy(Instant time) {
        return new Due.Query(time, 1, Set.of(0), Due.FIRST, 99);
    }

    void painted(Notice notice, Optional<Backlog> backlog) {
        outbox.save(List.of(
                new Receipt(Book.NOTICES, notice.id(), notice.version(), notice.message(), clock.instant(), backlog)));
    }

    List<Notice> noticesDue(String kind) {
        return outbox.due(dueBy(clock.instant().plusSeconds(10)), Urgency.AWAITED, Set.of()).stream()
                .flatMap(due -> notices.find(due.id()).stream())
                .filter(notice -> notice.kind().equals(kind))
                .toList();
    }

    /** A member's results on the usual guild and board, as Bob sees them. */
    Stats statsOf(long member) {
        return records.stats(GUILD, Variant.CLASSIC, member, BOB);
    }

    static Game win(long winner, long loser) {
        return win(winner, loser, Variant.CLASSIC, START);
    }

    /** The winner plays X, and the loser resigns after a move each. */
    static Game win(long winner, long loser, Variant variant, Instant at) {
        Seats seats = new Seats(new Seat.Member(winner), new Seat.Member(loser));
        return leftBy(loser, played(Game.start(seats, variant, Series.NEW, timingAt(START)), 0, 1), at);
    }

    static Game leftBy(long member, Game game, Instant at) {
        return (Game) done(game.leave(member, true, at));
    }
}
