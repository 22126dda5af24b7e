package tictactoe.match;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.common.Named;
import tictactoe.engine.Reason;
import tictactoe.game.Aftermath;
import tictactoe.game.Challenge;
import tictactoe.game.Clearing;
import tictactoe.game.Countdown;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.game.RatingChange;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.game.Terms;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.platform.db.DueRows;
import tictactoe.platform.db.Row;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** A match as a row of {@code games}, both ways. */
public final class MatchRows {
    /** The columns that change while a game goes on. */
    static final List<String> IN_PLAY = List.of(
            "version",
            "paint_due",
            "failing_since",
            "clock_since",
            "deadline",
            "moves",
            "turn",
            "bot_mind",
            "bot_easiest",
            "bot_reason",
            "bot_win_in",
            "assisted");

    /** The columns that change only when a game begins or ends. */
    static final List<String> MILESTONES = List.of(
            "live",
            "challenge",
            "side",
            "x_member",
            "o_member",
            "bot_side",
            "series_x",
            "series_draws",
            "series_o",
            "cause",
            "ended_at",
            "rematch");

    static final List<String> FIXED = List.of(
            "id",
            "channel_id",
            "server_id",
            "installed",
            "locale",
            "opened_at",
            "message_id",
            "variant",
            "pair_at_limit",
            "side_chosen",
            "lacks_pings",
            "is_private",
            "clock",
            "unrated",
            "owner_id",
            "follows");

    public static final DueRows DUE = new DueRows("games", "id");

    private MatchRows() {}

    /** The columns that are not NULL. */
    public static Map<String, Object> write(Match match, Instant paintDue) {
        Map<String, Object> row = new HashMap<>(64);
        row.put("id", match.id());
        row.put("channel_id", match.channel());
        row.put("server_id", match.venue().guild());
        row.put("installed", match.venue().installed() ? 1 : 0);
        row.put("locale", match.venue().locale());
        row.put("opened_at", match.openedAt().toEpochMilli());
        row.put("message_id", match.message());
        row.put("version", match.version());
        row.put("variant", match.stage().variant().id());
        row.put("live", match.isLive() ? 1 : 0);
        row.put("paint_due", paintDue.toEpochMilli());
        row.put("clock_since", match.stage().countdown().since().toEpochMilli());
        row.put("deadline", match.stage().deadline().toEpochMilli());
        match.terms().clock().ifPresent(clock -> row.put("clock", clock.toMillis()));
        if (match.pairAtLimit()) {
            row.put("pair_at_limit", 1);
        }
        if (match.isPrivate()) {
            row.put("is_private", 1);
        }
        row.put("unrated", match.terms().rated() ? 0 : 1);
        match.terms().owner().ifPresent(owner -> row.put("owner_id", owner));
        match.follows().ifPresent(earlier -> row.put("follows", earlier));
        match.challenge().ifPresent(challenge -> write(challenge, row));
        match.game().ifPresent(game -> write(game, row));
        return row;
    }

    public static Match read(Row row) throws SQLException {
        return new Match(
                row.number("id"),
                row.venue(),
                row.time("opened_at"),
                row.number("message_id"),
                row.count("version"),
                stage(row),
                new Terms(
                        row.optionalNumber("clock").map(Duration::ofMillis),
                        !row.flag("unrated"),
                        row.optionalNumber("owner_id"),
                        row.flag("is_private")),
                row.flag("pair_at_limit"),
                row.optionalNumber("follows"),
                new Aftermath(
                        ratings(row),
                        Optional.ofNullable(row.columns().getString("places")).map(MatchRows::placing),
                        row.optionalNamed("clearing", Clearing.class)));
    }

    private static Stage stage(Row row) throws SQLException {
        Optional<Challenge.Status> status = row.optionalNamed("challenge", Challenge.Status.class);
        Stage stage = status.isPresent() ? challenge(row, status.get()) : game(row);
        boolean playable = stage instanceof Game game ? !game.position().isOver() : stage.isLive();
        if (row.flag("live") && !playable) {
            throw new IllegalArgumentException("it is marked as live, but is over");
        }
        return stage;
    }

    public static String written(Placing placing) {
        return placing.x() + " " + placing.o() + " " + placing.standings();
    }

    private static Placing placing(String text) {
        String[] parts = text.split(" ", -1);
        return new Placing(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Long.parseLong(parts[2]));
    }

    public static String written(RatingChange change) {
        return change.before() + " " + change.after() + (change.provisional() ? " ?" : "");
    }

    private static Map<Mark, RatingChange> ratings(Row row) throws SQLException {
        Map<Mark, RatingChange> ratings = new EnumMap<>(Mark.class);
        for (Mark mark : Mark.values()) {
            String text = row.columns().getString(mark.id() + "_rating");
            if (text != null) {
                String[] parts = text.split(" ", -1);
                ratings.put(
                        mark,
                        new RatingChange(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), parts.length > 2));
            }
        }
        return Map.copyOf(ratings);
    }

    private static void write(Challenge challenge, Map<String, Object> row) {
        row.put("side_chosen", challenge.sideChosen() ? 1 : 0);
        row.put("lacks_pings", challenge.lacksPings() ? 1 : 0);
        row.put("challenge", challenge.status().id());
        row.put("side", challenge.senderMark().id());
        row.put(memberColumn(challenge.senderMark()), challenge.sender());
        challenge
                .target()
                .ifPresent(target -> row.put(memberColumn(challenge.senderMark().opponent()), target));
    }

    private static Challenge challenge(Row row, Challenge.Status status) throws SQLException {
        Mark side = row.named("side", Mark.class);
        return new Challenge(
                row.number(memberColumn(side)),
                side,
                row.optionalNumber(memberColumn(side.opponent())),
                row.named("variant", Variant.class),
                status,
                countdown(row),
                row.flag("side_chosen"),
                row.flag("lacks_pings"));
    }

    private static void write(Game game, Map<String, Object> row) {
        for (Mark mark : Mark.values()) {
            write(game.seats().of(mark), mark, row);
        }
        row.put("moves", game.history().cells().stream().map(String::valueOf).collect(Collectors.joining(" ")));
        row.put("turn", game.turn());
        row.put("series_x", game.series().x());
        row.put("series_draws", game.series().draws());
        row.put("series_o", game.series().o());
        game.ending().ifPresent(ending -> {
            row.put("cause", ending.cause().id());
            row.put("side", ending.side().id());
            row.put("ended_at", ending.at().toEpochMilli());
            row.put("rematch", ending.rematch().id());
        });
    }

    private static Game game(Row row) throws SQLException {
        return new Game(
                new Seats(seat(row, Mark.X), seat(row, Mark.O)),
                History.of(row.named("variant", Variant.class), cells(row.text("moves"))),
                row.count("turn"),
                countdown(row),
                new Series(row.count("series_x"), row.count("series_draws"), row.count("series_o")),
                row.flag("live") ? Optional.empty() : Optional.of(ending(row)));
    }

    private static Countdown countdown(Row row) throws SQLException {
        return new Countdown(row.optionalTime("clock_since").orElse(row.time("opened_at")), row.time("deadline"));
    }

    private static Ending ending(Row row) throws SQLException {
        return new Ending(
                row.named("cause", Ending.Cause.class),
                row.named("side", Mark.class),
                row.time("ended_at"),
                row.named("rematch", Ending.Rematch.class));
    }

    private static void write(Seat seat, Mark mark, Map<String, Object> row) {
        if (seat instanceof Seat.Member member) {
            row.put(memberColumn(mark), member.id());
        } else if (seat instanceof Seat.Bot bot) {
            row.put("bot_side", mark.id());
            row.put("bot_mind", bot.botChoice().id());
            row.put("bot_win_in", bot.winIn());
            row.put("assisted", bot.assisted() ? 1 : 0);
            bot.easiest().ifPresent(rung -> row.put("bot_easiest", rung.id()));
            bot.reason().ifPresent(reason -> row.put("bot_reason", reason.id()));
        }
    }

    private static Seat seat(Row row, Mark mark) throws SQLException {
        if (mark.id().equals(row.columns().getString("bot_side"))) {
            Variant board = row.named("variant", Variant.class);
            return new Seat.Bot(
                    botChoice(row.text("bot_mind"), board),
                    Optional.ofNullable(row.columns().getString("bot_easiest")).map(id -> rung(id, board)),
                    row.flag("assisted"),
                    row.optionalNamed("bot_reason", Reason.class),
                    row.count("bot_win_in"));
        }
        return row.optionalNumber(memberColumn(mark))
                .<Seat>map(Seat.Member::new)
                .orElse(new Seat.Erased());
    }

    private static String memberColumn(Mark mark) {
        return mark == Mark.X ? "x_member" : "o_member";
    }

    private static BotChoice botChoice(String id, Variant board) {
        return Named.find(EngineName.class, id).<BotChoice>map(engine -> engine).orElseGet(() -> rung(id, board));
    }

    /** Earlier releases stored a level. */
    private static Rung rung(String id, Variant board) {
        return Named.find(Level.class, id)
                .map(level -> Rung.of(level, board))
                .orElseGet(() -> new Rung(board, Integer.parseInt(id)));
    }

    private static List<Integer> cells(String moves) {
        return Arrays.stream(moves.split(" ", -1))
                .filter(cell -> !cell.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }
}
