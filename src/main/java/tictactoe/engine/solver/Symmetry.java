package tictactoe.engine.solver;

import tictactoe.rules.Grid;

/** The eight ways to turn and mirror a grid, so that one proof serves all the images of an opening. */
final class Symmetry {
    /** With more marks than this, images meet too seldom to repay the work of finding them. */
    private static final int OPENING_MARKS = 7;

    private static final int BITS_PER_SIDE = 25;

    private final int[][] images;

    Symmetry(Grid grid) {

        this.images = new int[Grid.SYMMETRIES][grid.size()];
        for (int way = 0; way < images.length; way++) {
            for (int cell = 0; cell < grid.size(); cell++) {
                images[way][cell] = Grid.image(cell, way, grid.side());
            }
        }
    }

    /** Fifty bits that two positions share only if one is an image of the other. */
    long key(int attacker, int defender) {
        long least = (long) attacker << BITS_PER_SIDE | defender;
        if (Long.bitCount(least) <= OPENING_MARKS) {
            for (int[] image : images) {
                least = Math.min(least, map(attacker, image) << BITS_PER_SIDE | map(defender, image));
            }
        }
        return least;
    }

    private static long map(int marks, int[] image) {
        long mapped = 0;
        for (int rest = marks; rest != 0; rest &= rest - 1) {
            mapped |= 1L << image[Integer.numberOfTrailingZeros(rest)];
        }
        return mapped;
    }
}
