package tictactoe.discord.reply;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import tictactoe.game.Match;

/** Matches whose edit Discord said to make later. One that finds no room here is repainted on its next click. */
final class Postponed {
    private static final Duration PAUSE = Duration.ofMinutes(1);
    private static final int MAX = 1000;

    private record Entry(Match match, Instant due) {}

    private final Clock clock;
    private final Deque<Entry> entries = new ArrayDeque<>();

    Postponed(Clock clock) {
        this.clock = clock;
    }

    synchronized void add(Match match) {
        if (entries.size() < MAX) {
            entries.add(new Entry(match, clock.instant().plus(PAUSE)));
        }
    }

    synchronized List<Match> takeDue() {
        List<Match> due = new ArrayList<>();
        while (!entries.isEmpty() && !entries.getFirst().due().isAfter(clock.instant())) {
            due.add(entries.removeFirst().match());
        }
        return due;
    }
}
