package tictactoe.game;

import java.util.Optional;

/**
 * A change to a match, as it was stored.
 *
 * @param before what the match held, unless it is new; for one that resumes a game, that game
 */
public record Commit(Optional<Stage> before, Match after) {}
