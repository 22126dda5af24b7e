package tictactoe.simulation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** When the bot wrote which row, and which of those writes a crash or a failure of the database came upon. */
final class Writes {
    /** A step that takes a write and a request is over within this. */
    static final long STEP_MILLIS = 1000;

    private record Row(String table, long id) {}

    private record Write(long row, long at) {}

    private final Timeline time;
    private final Map<Row, Long> lastWritten = new HashMap<>();
    private final Deque<Write> recent = new ArrayDeque<>();
    private final Map<Long, Long> firstMishap = new HashMap<>();

    Writes(Timeline time) {
        this.time = time;
    }

    void note(String table, long row) {
        lastWritten.put(new Row(table, row), time.millis());
        dropOld();
        recent.add(new Write(row, time.millis()));
    }

    void noteMishap() {
        dropOld();
        recent.forEach(write -> firstMishap.putIfAbsent(write.row(), write.at()));
    }

    long timeOf(String table, long row) {
        return lastWritten.getOrDefault(new Row(table, row), 0L);
    }

    /** From then on, the row may say that a request was sent which never was. */
    Optional<Long> firstMishapOf(long row) {
        return Optional.ofNullable(firstMishap.get(row));
    }

    private void dropOld() {
        while (!recent.isEmpty() && recent.getFirst().at() < time.millis() - STEP_MILLIS) {
            recent.removeFirst();
        }
    }
}
