package tictactoe.platform.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import tictactoe.common.Named;
import tictactoe.common.Venue;

/** Reads columns as the types that the bot thinks in. A value that makes no sense is an illegal argument. */
public record Row(ResultSet columns) {

    public long number(String column) throws SQLException {
        return columns.getLong(column);
    }

    public int count(String column) throws SQLException {
        return columns.getInt(column);
    }

    public double real(String column) throws SQLException {
        return columns.getDouble(column);
    }

    public boolean flag(String column) throws SQLException {
        return columns.getInt(column) != 0;
    }

    public String text(String column) throws SQLException {
        String text = columns.getString(column);
        if (text == null) {
            throw new IllegalArgumentException(column + " is NULL");
        }
        return text;
    }

    public Optional<Instant> optionalTime(String column) throws SQLException {
        return optionalNumber(column).map(Instant::ofEpochMilli);
    }

    public Instant time(String column) throws SQLException {
        return Instant.ofEpochMilli(number(column));
    }

    public Venue venue() throws SQLException {
        return new Venue(number("channel_id"), number("server_id"), flag("installed"), text("locale"));
    }

    public LocalDate day(String column) throws SQLException {
        return LocalDate.ofEpochDay(count(column));
    }

    public Optional<Long> optionalNumber(String column) throws SQLException {
        long value = number(column);
        return columns.wasNull() ? Optional.empty() : Optional.of(value);
    }

    public <T extends Enum<T> & Named> T named(String column, Class<T> type) throws SQLException {
        String id = text(column);
        return Named.find(type, id).orElseThrow(() -> new IllegalArgumentException("unknown " + column + " " + id));
    }

    public <T extends Enum<T> & Named> Optional<T> optionalNamed(String column, Class<T> type) throws SQLException {
        return columns.getString(column) == null ? Optional.empty() : Optional.of(named(column, type));
    }
}
