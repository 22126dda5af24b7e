package tictactoe.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.community.Score;
import tictactoe.engine.BotChoice;
import tictactoe.game.Venue;
import tictactoe.rules.Named;
import tictactoe.service.store.OutboxStore.Backlog;

/** Reads columns as the types that the bot thinks in. A value that makes no sense is an illegal argument. */
record Row(ResultSet columns) {
    static String joined(List<? extends Number> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    long number(String column) throws SQLException {
        return columns.getLong(column);
    }

    int count(String column) throws SQLException {
        return columns.getInt(column);
    }

    boolean flag(String column) throws SQLException {
        return columns.getInt(column) != 0;
    }

    String text(String column) throws SQLException {
        String text = columns.getString(column);
        if (text == null) {
            throw new IllegalArgumentException(column + " is NULL");
        }
        return text;
    }

    Optional<Instant> optionalTime(String column) throws SQLException {
        return optionalNumber(column).map(Instant::ofEpochMilli);
    }

    Instant time(String column) throws SQLException {
        return Instant.ofEpochMilli(number(column));
    }

    Venue venue() throws SQLException {
        return new Venue(number("channel_id"), number("server_id"), flag("installed"), text("locale"));
    }

    Backlog backlog() throws SQLException {
        return new Backlog(time("paint_due"), optionalTime("failing_since"));
    }

    LocalDate day(String column) throws SQLException {
        return LocalDate.ofEpochDay(count(column));
    }

    Score score() throws SQLException {
        return new Score(count("wins"), count("draws"), count("losses"));
    }

    BotChoice botChoice(String column) throws SQLException {
        String id = text(column);
        return BotChoice.find(id).orElseThrow(() -> unknown(column, id));
    }

    List<Integer> cells(String column) throws SQLException {
        return Arrays.stream(text(column).split(" ", -1))
                .filter(cell -> !cell.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }

    Optional<Long> optionalNumber(String column) throws SQLException {
        long value = number(column);
        return columns.wasNull() ? Optional.empty() : Optional.of(value);
    }

    <T extends Enum<T> & Named> T named(String column, Class<T> type) throws SQLException {
        String id = text(column);
        return Named.find(type, id).orElseThrow(() -> unknown(column, id));
    }

    <T extends Enum<T> & Named> Optional<T> optionalNamed(String column, Class<T> type) throws SQLException {
        return columns.getString(column) == null ? Optional.empty() : Optional.of(named(column, type));
    }

    private static IllegalArgumentException unknown(String column, String id) {
        return new IllegalArgumentException("unknown " + column + " " + id);
    }
}
