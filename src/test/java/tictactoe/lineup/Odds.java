package tictactoe.lineup;

import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Chances on 3x3, found by following every move on the engines' shortlists. */
final class Odds {
    private final Engines engines = new Engines(Duration.ofMillis(20));
    private final Map<EngineName, Map<Position, Shortlist>> shortlists = new EnumMap<>(EngineName.class);

    Shortlist consider(EngineName engine, Position position) {
        return shortlists
                .computeIfAbsent(engine, name -> new HashMap<>())
                .computeIfAbsent(position, engines.of(engine, Variant.CLASSIC)::consider);
    }

    /** The chance that this side wins, or with no winner given, of a draw. */
    double of(Optional<Mark> winner, EngineName x, EngineName o) {
        return new Walk(winner, Map.of(Mark.X, x, Mark.O, o)).chanceFrom(Variant.CLASSIC.start());
    }

    /** The chance of losing to an opponent who knows the engine, but not how its lots will fall. */
    double ofLosing(EngineName engine, Mark side) {
        return new Walk(Optional.of(side.opponent()), Map.of(side, engine)).chanceFrom(Variant.CLASSIC.start());
    }

    /** A side that has no engine makes the move most likely to bring the result about. */
    private final class Walk {
        private final Optional<Mark> winner;
        private final Map<Mark, EngineName> players;
        private final Map<Position, Double> chances = new HashMap<>();

        Walk(Optional<Mark> winner, Map<Mark, EngineName> players) {
            this.winner = winner;
            this.players = players;
        }

        double chanceFrom(Position position) {
            if (position.isOver()) {
                return position.win().map(Outcome.Win::winner).equals(winner) ? 1 : 0;
            }
            if (!chances.containsKey(position)) {
                EngineName mover = players.get(position.turn());
                List<Integer> cells = mover == null
                        ? position.moves()
                        : consider(mover, position).cells();
                var next = cells.stream().mapToDouble(cell -> chanceFrom(position.play(cell)));
                chances.put(position, (mover == null ? next.max() : next.average()).orElseThrow());
            }
            return chances.get(position);
        }
    }
}
