package tictactoe.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** Tells the person at the keyboard what they can type in a position. */
record InputHelp(GameText gameText, Position position) {
    /** On a single board, all three examples name the second cell of the second row. */
    String howToMove() {
        return position.layout().isNested()
                ? gameText.words().say("terminal.how-to-move.ultimate")
                : gameText.words()
                        .say(
                                "terminal.how-to-move",
                                Map.of("number", position.layout().side() + 2));
    }

    Optional<String> whereToPlay() {
        if (!position.layout().isNested()) {
            return Optional.empty();
        }
        List<Integer> boards = position.boardsInPlay();
        String example = position.layout().name(position.moves().get(0));
        return Optional.of(
                boards.size() == 1
                        ? gameText.playIn(boards.get(0))
                        : gameText.words().say("terminal.free-move", Map.of("move", example)));
    }

    /** Why a typed move cannot be made, if it cannot. */
    Optional<String> objection(String typed) {
        OptionalInt named = Notation.cell(position, typed);
        Map<String, String> move =
                Map.of("move", typed.strip().replaceAll("\\p{Cntrl}", "?").replaceFirst("(?<=^.{20}).+", "…"));
        if (position.isOver()) {
            return Optional.of(gameText.words().say("terminal.over", move));
        }
        if (named.isEmpty()) {
            return Optional.of(gameText.words().say("terminal.unreadable", move) + " " + howToMove());
        }
        if (position.allows(named.getAsInt())) {
            return Optional.empty();
        }
        int board = position.layout().boardOf(named.getAsInt());
        String elsewhere = position.isOpen(board) ? "terminal.other-board" : "terminal.closed-board";
        return Optional.of(
                gameText.words().say(position.boardsInPlay().contains(board) ? "terminal.taken" : elsewhere, move));
    }
}
