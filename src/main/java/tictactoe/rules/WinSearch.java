package tictactoe.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Looks for any sequence of moves, however foolish, by which one side wins.
 *
 * <p>On Ultimate one early move can spoil millions of continuations. So the search takes moves in a random order and
 * starts over often, keeping only what it has proven hopeless.
 */
public final class WinSearch {
    /** It runs on a lane, so it is bounded. */
    private static final int TRIES = 300;

    private static final int MOVES_A_TRY = 150;

    private final Mark side;
    private final Set<Position> hopeless = new HashSet<>();
    // The same position must always get the same verdict.
    private final Random order = new Random(0);
    private int movesLeft;

    private WinSearch(Mark side) {
        this.side = side;
    }

    /** True only where a win has been found, so nobody loses on a guess. */
    public static boolean canWin(Mark side, Position from) {
        WinSearch search = new WinSearch(side);
        for (int tried = 0; tried < TRIES; tried++) {
            search.movesLeft = MOVES_A_TRY;
            if (search.findsWin(from)) {
                return true;
            }
        }
        return false;
    }

    private boolean findsWin(Position position) {
        if (position.isOver()) {
            return position.isWonBy(side);
        }
        if (!position.hasRoomToWin(side) || hopeless.contains(position)) {
            return false;
        }
        List<Integer> cells = new ArrayList<>(position.moves());
        Collections.shuffle(cells, order);
        for (int cell : cells) {
            movesLeft--;
            if (findsWin(position.play(cell))) {
                return true;
            }
            if (movesLeft <= 0) {
                return false;
            }
        }
        hopeless.add(position);
        return false;
    }
}
