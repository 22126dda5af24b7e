package tictactoe.game;

import tictactoe.rules.Mark;

/**
 * Where a game left its players in its owner's table.
 *
 * @param x a place from 1, or 0 for a player who is off the table
 * @param standings the message with the whole table, or {@link Match#UNSHOWN}
 */
public record Placing(int x, int o, long standings) {
    public int of(Mark mark) {
        return mark == Mark.X ? x : o;
    }
}
