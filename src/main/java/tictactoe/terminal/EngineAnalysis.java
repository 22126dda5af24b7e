package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.TimedMove;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Lineup;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** One engine's own view of a position, right or wrong. */
record EngineAnalysis(BotChoice engine, Position position, Shortlist shortlist, TimedMove choice) {
    static EngineAnalysis of(BotChoice name, Position position, Terminal terminal) {
        Engine engine = terminal.engines().of(name, position.variant());
        long start = System.nanoTime();
        Shortlist shortlist = engine.consider(position);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new EngineAnalysis(name, position, shortlist, new TimedMove(shortlist.draw(terminal.chance()), time));
    }

    String text(Terminal terminal, Function<Mark, String> names) {
        GameText text = terminal.gameText(position.variant());
        String name = terminal.name(engine, position.variant());
        String move = text.timed(position, choice, mark -> mark == position.turn() ? name : names.apply(mark));
        String chart = text.words().direction().grid(Chart.of(position, names, this::label));
        return heading(text, name) + "\n" + chart + "\n" + move;
    }

    private String heading(GameText text, String name) {
        if (engine instanceof EngineName named) {
            return text.engine(named);
        }
        return Lineup.of(position.variant()).isTop(engine)
                ? name
                : text.words().say("terminal.chances", Map.of("player", name));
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
