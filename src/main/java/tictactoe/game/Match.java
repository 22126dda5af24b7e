package tictactoe.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.common.Venue;
import tictactoe.rules.Mark;

/**
 * One message's worth of play: a challenge and the game that follows it.
 *
 * @param id the id of the interaction that opened it, so that a repeated interaction cannot open two
 * @param message the message that shows it, or {@link #UNSHOWN} until Discord has said
 * @param version rises with every change of stage, from 0
 * @param pairAtLimit whether its two members had no rated game left when it was offered, or when it began
 * @param follows the match whose Resume or Rematch opened this one
 */
public record Match(
        long id,
        Venue venue,
        Instant openedAt,
        long message,
        int version,
        Stage stage,
        Terms terms,
        boolean pairAtLimit,
        Optional<Long> follows,
        Aftermath aftermath) {
    public static final long UNSHOWN = 0;

    /** A Discord id holds the time of its making, counted from here. */
    private static final Instant DISCORD_EPOCH = Instant.parse("2015-01-01T00:00:00Z");

    private static final Duration NEW_ACCOUNT = Duration.ofDays(7);

    public static Match open(long id, Venue venue, Instant now, Stage stage) {
        return new Match(id, venue, now, UNSHOWN, 0, stage, Terms.USUAL, false, Optional.empty(), Aftermath.NONE);
    }

    public long channel() {
        return venue.channel();
    }

    public boolean isLive() {
        return stage.isLive();
    }

    /** Whether only its player sees it. Such a message has no link, and nothing of it may go by the channel. */
    public boolean isPrivate() {
        return terms.isPrivate();
    }

    public Optional<Game> game() {
        return stage instanceof Game game ? Optional.of(game) : Optional.empty();
    }

    public Optional<Challenge> challenge() {
        return stage instanceof Challenge challenge ? Optional.of(challenge) : Optional.empty();
    }

    public Map<Mark, RatingChange> ratings() {
        return aftermath.ratings();
    }

    public Optional<Placing> placing() {
        return aftermath.placing();
    }

    public Optional<Clearing> clearing() {
        return aftermath.clearing();
    }

    public boolean seats(long member) {
        return game().flatMap(game -> game.seats().markOf(member)).isPresent();
    }

    public boolean isChallengeFrom(long member) {
        return challenge().filter(challenge -> challenge.sender() == member).isPresent();
    }

    /** The next version of this match, or this one if the stage is the same. */
    public Match with(Stage next) {
        if (next.equals(stage)) {
            return this;
        }
        return new Match(id, venue, openedAt, message, version + 1, next, terms, pairAtLimit, follows, aftermath);
    }

    public Match shownIn(long newMessage) {
        return new Match(id, venue, openedAt, newMessage, version, stage, terms, pairAtLimit, follows, aftermath);
    }

    public Match on(Terms chosen) {
        return new Match(id, venue, openedAt, message, version, stage, chosen, pairAtLimit, follows, aftermath);
    }

    public Match withPairAtLimit(boolean atLimit) {
        return new Match(id, venue, openedAt, message, version, stage, terms, atLimit, follows, aftermath);
    }

    public Match rated(Map<Mark, RatingChange> changes) {
        return with(new Aftermath(Map.copyOf(changes), placing(), clearing()));
    }

    public Match placed(Placing places) {
        return with(new Aftermath(ratings(), Optional.of(places), clearing()));
    }

    public Match withClearing(Clearing found) {
        return with(new Aftermath(ratings(), placing(), Optional.of(found)));
    }

    public Match following(Match earlier) {
        return new Match(
                id, venue, openedAt, message, version, stage, terms, pairAtLimit, Optional.of(earlier.id), aftermath);
    }

    /**
     * This match, if it is the channel's or is private, since a private board can be shown in any channel. One whose
     * chat was erased takes the word of whoever has its buttons.
     */
    public Optional<Match> seenFrom(long channel) {
        if (channel() != Venue.ERASED_CHAT) {
            return channel() == channel || isPrivate() ? Optional.of(this) : Optional.empty();
        }
        Venue chat =
                new Venue(channel, venue.guild(), venue.installed() && channel != Venue.ERASED_CHAT, venue.locale());
        return Optional.of(
                new Match(id, chat, openedAt, message, version, stage, terms, pairAtLimit, follows, aftermath));
    }

    public boolean isBetweenMembers() {
        return game().flatMap(game -> game.seats().bot()).isEmpty();
    }

    /** Its players, or those whom its challenge names. */
    public List<Long> members() {
        if (stage instanceof Challenge sent) {
            return Stream.concat(Stream.of(sent.sender()), sent.target().stream())
                    .toList();
        }
        Seats seats = ((Game) stage).seats();
        return Stream.of(Mark.values())
                .flatMap(mark -> seats.memberAt(mark).stream())
                .toList();
    }

    /** New accounts cost nothing, so a rating could be farmed with them. */
    public boolean hasNewAccount() {
        return members().stream()
                .anyMatch(member -> DISCORD_EPOCH
                        .plusMillis(member >>> 22)
                        .plus(NEW_ACCOUNT)
                        .isAfter(openedAt));
    }

    /** Whether a result would be rated. For a game that is settled as it begins. */
    public boolean isRated() {
        return venue.isJoinedGuild() && terms.rated() && isBetweenMembers() && !hasNewAccount() && !pairAtLimit;
    }

    private Match with(Aftermath next) {
        return new Match(id, venue, openedAt, message, version, stage, terms, pairAtLimit, follows, next);
    }
}
