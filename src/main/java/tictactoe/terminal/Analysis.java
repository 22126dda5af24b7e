package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tictactoe.engine.Engine;
import tictactoe.engine.EngineName;
import tictactoe.engine.Value;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** What each move leads to with best play, for the side that makes it. */
record Analysis(Position position, SortedMap<Integer, Value.Exact> results) {
    static Analysis of(Position position, Terminal terminal) {
        Engine perfect = terminal.engines().of(EngineName.PERFECT, position.variant());
        SortedMap<Integer, Value.Exact> results = new TreeMap<>();
        Progress progress = new Progress(
                terminal, "terminal.progress.moves", position.moves().size());
        for (int cell : position.moves()) {
            Value reply = perfect.value(position.play(cell)).orElseThrow();
            results.put(cell, (Value.Exact) reply.forOpponent());
            progress.reach(results.size());
        }
        return new Analysis(position, results);
    }

    String text(GameText gameText) {
        List<String> lines = new ArrayList<>();
        lines.add(Chart.of(position, cell -> position.variant().layout().name(cell)));
        if (!position.isOver()) {
            lines.add(gameText.words()
                    .say("terminal.to-move", Map.of("player", position.turn().name())));
        }
        results.forEach((cell, result) ->
                lines.add(gameText.cell(cell) + ": " + gameText.value(position.turn(), result, Mark::name)));
        return String.join("\n", lines);
    }

    ObjectNode json() {
        ObjectNode json = Json.object();
        ArrayNode moves = json.putArray("moves");
        results.forEach(
                (cell, result) -> moves.addObject().put("cell", cell + 1).put("result", result.id()));
        return json;
    }
}
