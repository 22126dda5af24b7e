package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.lineup.Level;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** What each move leads to for the side that makes it: with best play, or where that is not known by an estimate. */
record Analysis(Position position, SortedMap<Integer, Value> results) {
    /** A free move on Ultimate has up to 81 answers to estimate. */
    private static final double EFFORT = 0.2;

    static Analysis of(Position position, Terminal terminal) {
        Engine strongest = terminal.engines().of(Level.UNBEATABLE, position.variant(), EFFORT);
        SortedMap<Integer, Value> results = new TreeMap<>();
        Progress progress = new Progress(
                terminal, "terminal.progress.moves", position.moves().size());
        for (int cell : position.moves()) {
            results.put(cell, strongest.value(position.play(cell)).orElseThrow().forOpponent());
            progress.reach(results.size());
        }
        return new Analysis(position, results);
    }

    String text(GameText text, Function<Mark, String> names) {
        List<String> lines = new ArrayList<>();
        lines.add(text.words().direction().grid(Chart.key(position, names)));
        text.nextToGo(position, names).ifPresent(lines::add);
        if (!position.isOver()) {
            lines.add(text.words().say("terminal.to-move", Map.of("player", names.apply(position.turn()))));
        }
        results.forEach(
                (cell, result) -> lines.add(text.cell(cell) + ": " + text.value(position.turn(), result, names)));
        return String.join("\n", lines);
    }

    ObjectNode json() {
        ObjectNode json = Json.object();
        ArrayNode moves = json.putArray("moves");
        results.forEach((cell, result) -> {
            ObjectNode move = moves.addObject().put("cell", cell + 1);
            if (position.layout().isNested()) {
                move.put("name", position.layout().name(cell))
                        .put("estimate", Math.round(1000 * result.share()) / 1000.0);
            }
            if (result instanceof Value.Exact exact) {
                move.put("result", exact.id());
            }
        });
        return json;
    }
}
