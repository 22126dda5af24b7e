package tictactoe.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.rules.GridPosition;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;
import tictactoe.text.GameText;

/** Tells the person at the keyboard what they can type in a position. */
record InputHelp(GameText gameText, Position position) {
    /** On a grid, all three examples name the second cell of the second row. */
    String howToMove() {
        return position instanceof GridPosition board
                ? gameText.words()
                        .say(
                                "terminal.how-to-move",
                                Map.of("number", board.grid().side() + 2))
                : say("terminal.how-to-move.ultimate");
    }

    Optional<String> whereToPlay() {
        if (!(position instanceof UltimatePosition ultimate)) {
            return Optional.empty();
        }
        List<Integer> boards = ultimate.boardsInPlay();
        String example = Notation.name(position.variant(), position.moves().get(0));
        return Optional.of(
                boards.size() == 1
                        ? gameText.playIn(boards.get(0))
                        : gameText.words().say("terminal.free-move", Map.of("move", example)));
    }

    String unreadable() {
        return say("terminal.unreadable") + " " + howToMove();
    }

    String whyNot(int cell) {
        if (position instanceof UltimatePosition ultimate) {
            int board = UltimatePosition.boardOf(cell);
            if (!ultimate.boardsInPlay().contains(board)) {
                return say(ultimate.boards().get(board).isOpen() ? "terminal.other-board" : "terminal.closed-board");
            }
        }
        return say("terminal.taken");
    }

    private String say(String key) {
        return gameText.words().say(key);
    }
}
