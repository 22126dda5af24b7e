package tictactoe.discord.reply;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import tictactoe.game.Table;

/** Tables whose edit Discord said to make later. One that finds no room here is repainted on its next click. */
final class Postponed {
    private static final Duration PAUSE = Duration.ofMinutes(1);
    private static final int MAX = 1000;

    private record Entry(Table table, Instant due) {}

    private final Clock clock;
    private final Deque<Entry> entries = new ArrayDeque<>();

    Postponed(Clock clock) {
        this.clock = clock;
    }

    synchronized void add(Table table) {
        if (entries.size() < MAX) {
            entries.add(new Entry(table, clock.instant().plus(PAUSE)));
        }
    }

    synchronized List<Table> takeDue() {
        List<Table> due = new ArrayList<>();
        while (!entries.isEmpty() && !entries.getFirst().due().isAfter(clock.instant())) {
            due.add(entries.removeFirst().table());
        }
        return due;
    }
}
