package tictactoe.game;

import java.util.Map;
import java.util.Optional;
import tictactoe.rules.Mark;

/**
 * What a game's end did besides, as far as its board shows it.
 *
 * @param ratings the change to each side's rating, if the game was rated
 */
public record Aftermath(Map<Mark, RatingChange> ratings, Optional<Placing> placing, Optional<Clearing> clearing) {
    static final Aftermath NONE = new Aftermath(Map.of(), Optional.empty(), Optional.empty());
}
