package tictactoe.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tictactoe.engine.Level;
import tictactoe.engine.Reason;
import tictactoe.rules.Notation;
import tictactoe.rules.Outcome;
import tictactoe.rules.Variant;

/** Tells what happens on one board, in one language. */
public record Narrator(Words words, Variant variant) {
    public String level(Level level) {
        return words.say("level." + level.id());
    }

    /** A cell's name, with its place where that helps: "5 (centre)". */
    public String cell(int cell) {
        return Notation.name(variant, cell) + " (" + words.say("place." + (cell + 1)) + ")";
    }

    public String cells(List<Integer> cells) {
        return cells.stream().map(cell -> Notation.name(variant, cell)).collect(Collectors.joining(", "));
    }

    public String move(String player, int cell, Optional<Reason> reason) {
        return reason.map(why -> words.say(
                        "move.played-because", Map.of("player", player, "cell", cell(cell), "reason", reason(why))))
                .orElseGet(() -> words.say("move.played", Map.of("player", player, "cell", cell(cell))));
    }

    public String reason(Reason reason) {
        return words.say("reason." + reason.id());
    }

    public String win(String winner, Outcome.Win win) {
        return words.say("end.line", Map.of("winner", winner, "cells", cells(win.line())));
    }
}
