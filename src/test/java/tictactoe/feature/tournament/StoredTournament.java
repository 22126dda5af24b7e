package tictactoe.feature.tournament;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.Map;
import tictactoe.common.Venue;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.MessageBody;
import tictactoe.text.Words;

/** A tournament as it was found in the database, in plain values for the simulation. */
public final class StoredTournament {
    /** The table at one moment, and the messages that would show it. Those without points, or erased, are not in {@code points}. */
    public record Scores(Map<Long, Integer> points, MessageBody standings, MessageBody podium) {}

    private final TournamentStore store;
    private final Tournament tournament;

    public StoredTournament(Database database, long id) {
        store = new TournamentStore(database);
        tournament = store.find(id).orElseThrow();
    }

    public long id() {
        return tournament.id();
    }

    public Venue venue() {
        return tournament.venue();
    }

    public Instant closesAt() {
        return tournament.closesAt();
    }

    public boolean isOpen() {
        return tournament.phase() == Tournament.Phase.OPEN;
    }

    public boolean isOver() {
        return tournament.phase() == Tournament.Phase.OVER;
    }

    /** Read anew at each call. */
    public Scores scores(Words words) {
        Scoreboard scores = store.scoreboard(tournament);
        TournamentView view = new TournamentView(tournament, words);
        Map<Long, Integer> points = scores.lines().stream()
                .filter(line -> line.points() > 0 && !line.isErased())
                .collect(toMap(Scoreboard.Line::member, Scoreboard.Line::points));
        return new Scores(points, view.standings(scores), view.podium(scores, true, true));
    }

    @Override
    public String toString() {
        return tournament.toString();
    }
}
