package tictactoe.terminal;

import java.time.Duration;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tictactoe.engine.Engine;
import tictactoe.engine.EngineName;
import tictactoe.engine.Shortlist;
import tictactoe.engine.TimedMove;
import tictactoe.rules.GridPosition;
import tictactoe.text.GameText;

/** One engine's own view of a position, right or wrong. */
record EngineAnalysis(EngineName engine, GridPosition position, Shortlist shortlist, TimedMove choice) {
    static EngineAnalysis of(EngineName name, GridPosition position, Terminal terminal) {
        Engine engine = terminal.engines().of(name, position.variant());
        long start = System.nanoTime();
        Shortlist shortlist = engine.consider(position);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new EngineAnalysis(name, position, shortlist, new TimedMove(shortlist.draw(terminal.chance()), time));
    }

    String text(GameText gameText) {
        String move =
                gameText.timed(position.turn(), choice, mark -> mark == position.turn() ? engine.id() : mark.name());
        return Chart.of(position, this::label) + "\n" + move;
    }

    String json() {
        String scored = new TreeMap<>(shortlist.scores())
                .entrySet().stream()
                        .map(move -> "{\"cell\": " + (move.getKey() + 1) + ", \"score\": " + move.getValue() + "}")
                        .collect(Collectors.joining(", "));
        return String.format(
                Locale.ROOT,
                "{\"name\": \"%s\", \"cell\": %d, \"positions\": %d, \"millis\": %.2f, \"scores\": [%s]}",
                engine.id(),
                choice.decision().cell() + 1,
                choice.decision().positions(),
                choice.time().toNanos() / 1e6,
                scored);
    }

    /** An engine that keeps no scores still has moves that it likes best. */
    private String label(int cell) {
        Integer score = shortlist.scores().get(cell);
        if (score != null) {
            return score.toString();
        }
        return shortlist.cells().contains(cell) ? "*" : ".";
    }
}
