package tictactoe.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** Tells the person at the keyboard what they can type in a position. */
record InputHelp(GameText gameText, Position position) {
    /** On a single board, all three examples name the second cell of the second row. */
    String howToMove() {
        return position.layout().isNested()
                ? say("terminal.how-to-move.ultimate")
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
        String example = position.variant().layout().name(position.moves().get(0));
        return Optional.of(
                boards.size() == 1
                        ? gameText.playIn(boards.get(0))
                        : gameText.words().say("terminal.free-move", Map.of("move", example)));
    }

    String unreadable() {
        return say("terminal.unreadable") + " " + howToMove();
    }

    String whyNot(int cell) {
        int board = position.layout().boardOf(cell);
        if (position.boardsInPlay().contains(board)) {
            return say("terminal.taken");
        }
        return say(position.isOpen(board) ? "terminal.other-board" : "terminal.closed-board");
    }

    private String say(String key) {
        return gameText.words().say(key);
    }
}
