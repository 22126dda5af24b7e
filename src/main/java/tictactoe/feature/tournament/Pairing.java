package tictactoe.feature.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.feature.tournament.Entrant.Ticket;
import tictactoe.feature.tournament.Scoreboard.Line;
import tictactoe.game.Seat;
import tictactoe.game.Seats;

/** Two waiting members who are to play each other. */
record Pairing(Ticket x, Ticket o) {
    /** How long two who have just played each other wait for someone else. */
    static final Duration REPEAT_WAIT = Duration.ofSeconds(20);

    /** The pair who are nearest in score, and of those the one that has waited longest. */
    static Optional<Pairing> next(List<Entrant> entrants, Instant now) {
        boolean alone = entrants.stream().filter(Entrant::present).count() <= 2;
        List<Ticket> waiting = entrants.stream()
                .flatMap(entrant -> entrant.waiting().stream())
                .sorted(Comparator.comparing(Ticket::since).thenComparingLong(Ticket::id))
                .toList();
        Map<Long, Line> byMember = entrants.stream().collect(Collectors.toMap(Entrant::member, Entrant::line));
        List<Line> lines =
                waiting.stream().map(Ticket::member).map(byMember::get).toList();
        Optional<Pairing> best = Optional.empty();
        int nearest = Integer.MAX_VALUE;
        for (int first = 0; first < waiting.size(); first++) {
            boolean mayRepeat =
                    alone || !now.isBefore(waiting.get(first).since().plus(REPEAT_WAIT));
            for (int second = first + 1; second < waiting.size(); second++) {
                Line one = lines.get(first);
                Line other = lines.get(second);
                int gap = Math.abs(one.points() - other.points());
                if (gap < nearest && (mayRepeat || !haveJustPlayed(one, other))) {
                    nearest = gap;
                    best = Optional.of(
                            claimToX(other) > claimToX(one)
                                    ? new Pairing(waiting.get(second), waiting.get(first))
                                    : new Pairing(waiting.get(first), waiting.get(second)));
                }
            }
        }
        return best;
    }

    /** The id of one of its tickets: if it can be, that of the click which its board will answer. */
    long gameId(long click) {
        return x.id() == click || o.id() == click ? click : Math.max(x.id(), o.id());
    }

    Seats seats() {
        return new Seats(new Seat.Member(x.member()), new Seat.Member(o.member()));
    }

    private static boolean haveJustPlayed(Line one, Line other) {
        return one.hasPlayed() && one.lastGame() == other.lastGame();
    }

    /** Whoever has had X less often gets it, and between equals whoever did not just have it. */
    private static int claimToX(Line line) {
        return -2 * line.surplusOfX() - (line.lastAsX() ? 1 : 0);
    }
}
