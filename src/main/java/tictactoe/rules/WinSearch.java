package tictactoe.rules;

import java.util.HashSet;
import java.util.Set;

/** Looks for any sequence of moves, however foolish, by which one side wins. */
public final class WinSearch {
    /** It runs on a lane. A game with more than this left to try is all but sure to have a win in it. */
    private static final int MOST_POSITIONS = 5_000;

    private final Mark side;
    private final Set<Position> seen = new HashSet<>();

    private WinSearch(Mark side) {
        this.side = side;
    }

    /** False only where it is proven. */
    public static boolean canWin(Mark side, Position from) {
        return new WinSearch(side).findsWin(from);
    }

    private boolean findsWin(Position position) {
        if (position.isOver()) {
            return position.win().filter(win -> win.winner() == side).isPresent();
        }
        if (!position.hasRoomToWin(side) || !seen.add(position)) {
            return false;
        }
        if (seen.size() > MOST_POSITIONS) {
            return true;
        }
        for (int cell : position.moves()) {
            if (findsWin(position.play(cell))) {
                return true;
            }
        }
        return false;
    }
}
