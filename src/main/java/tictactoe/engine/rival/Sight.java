package tictactoe.engine.rival;

import java.util.List;
import tictactoe.rules.Position;

/** What a {@link Rival} sees of a board. */
public interface Sight {
    /**
     * One move, as far as it was seen.
     *
     * @param standing above 0 for a proved win, and higher the sooner; below 0 for a proved loss, and lower the sooner
     * @param winIn the moves that a proved win takes, this one included; 0 if none, or not known
     * @param merit how good it looks, which counts for more the lower the temperature is
     * @param lure how many times likelier it is for catching the eye, at any temperature
     */
    record Prospect(int cell, int standing, int winIn, double merit, double lure) {}

    /** Every legal move, and how many positions were searched. */
    record View(List<Prospect> prospects, long positions) {}

    /** One ply sees a win of its own, two see the opponent's, and four see a fork coming. It waits for no other search. */
    View look(Position position, int reach);
}
