package tictactoe.game;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import tictactoe.rules.Mark;

/**
 * One message's worth of play: a challenge and the game that follows it.
 *
 * @param id the id of the interaction that opened it, so that a repeated interaction cannot open two
 * @param message the message that shows it, or {@link #UNSHOWN} until Discord has said
 * @param version rises with every change of stage, from 0
 * @param ratings what a finished game did to each side's rating, if it was rated
 */
public record Match(
        long id,
        Venue venue,
        Instant openedAt,
        long message,
        int version,
        Stage stage,
        Map<Mark, RatingChange> ratings) {
    public static final long UNSHOWN = 0;

    public static Match open(long id, Venue venue, Instant now, Stage stage) {
        return new Match(id, venue, now, UNSHOWN, 0, stage, Map.of());
    }

    public long channel() {
        return venue.channel();
    }

    public boolean isLive() {
        return stage.isLive();
    }

    public Optional<Game> game() {
        return stage instanceof Game game ? Optional.of(game) : Optional.empty();
    }

    public Optional<Challenge> challenge() {
        return stage instanceof Challenge challenge ? Optional.of(challenge) : Optional.empty();
    }

    public boolean seats(long member) {
        return game().flatMap(game -> game.seats().markOf(member)).isPresent();
    }

    public boolean isChallengeFrom(long member) {
        return challenge().filter(challenge -> challenge.sender() == member).isPresent();
    }

    /** The next version of this match, or this one if the stage is the same. */
    public Match with(Stage next) {
        return next.equals(stage) ? this : new Match(id, venue, openedAt, message, version + 1, next, ratings);
    }

    public Match shownIn(long newMessage) {
        return new Match(id, venue, openedAt, newMessage, version, stage, ratings);
    }

    public Match rated(Map<Mark, RatingChange> changes) {
        return new Match(id, venue, openedAt, message, version, stage, Map.copyOf(changes));
    }
}
