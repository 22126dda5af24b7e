package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.TreeMap;
import java.util.function.Function;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.TimedMove;
import tictactoe.lineup.EngineName;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** One engine's own view of a position, right or wrong. */
record EngineAnalysis(EngineName engine, Position position, Shortlist shortlist, TimedMove choice) {
    static EngineAnalysis of(EngineName name, Position position, Terminal terminal) {
        Engine engine = terminal.engines().of(name, position.variant());
        long start = System.nanoTime();
        Shortlist shortlist = engine.consider(position);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new EngineAnalysis(name, position, shortlist, new TimedMove(shortlist.draw(terminal.chance()), time));
    }

    String text(GameText text, Function<Mark, String> names) {
        String move = text.timed(position, choice, mark -> mark == position.turn() ? engine.id() : names.apply(mark));
        String chart = text.words().direction().grid(Chart.of(position, names, this::label));
        return text.engine(engine) + "\n" + chart + "\n" + move;
    }

    ObjectNode json() {
        ObjectNode json = Json.object()
                .put("name", engine.id())
                .put("cell", choice.decision().cell() + 1)
                .put("positions", choice.decision().positions())
                .put("millis", BigDecimal.valueOf(choice.time().toNanos(), 6).setScale(2, RoundingMode.HALF_UP));
        ArrayNode scores = json.putArray("scores");
        new TreeMap<>(shortlist.scores())
                .forEach((cell, score) ->
                        scores.addObject().put("cell", cell + 1).put("score", score));
        return json;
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
