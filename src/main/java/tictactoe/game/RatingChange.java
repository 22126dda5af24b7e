package tictactoe.game;

/** What one game did to a player's rating. */
public record RatingChange(int before, int after, boolean provisional) {}
