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
 * @param ratings what a finished game did to each side's rating, if it was rated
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
        Map<Mark, RatingChange> ratings,
        Optional<Placing> placing,
        Optional<Long> follows,
        Optional<Clearing> clearing) {
    public static final long UNSHOWN = 0;

    /** A Discord id holds the time of its making, counted from here. */
    private static final Instant DISCORD_EPOCH = Instant.parse("2015-01-01T00:00:00Z");

    private static final Duration NEW_ACCOUNT = Duration.ofDays(7);

    public static Match open(long id, Venue venue, Instant now, Stage stage) {
        return new Match(
                id,
                venue,
                now,
                UNSHOWN,
                0,
                stage,
                Terms.USUAL,
                false,
                Map.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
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

    public boolean seats(long member) {
        return game().flatMap(game -> game.seats().markOf(member)).isPresent();
    }

    public boolean isChallengeFrom(long member) {
        return challenge().filter(challenge -> challenge.sender() == member).isPresent();
    }

    /** The next version of this match, or this one if the stage is the same. */
    public Match with(Stage next) {
        return next.equals(stage)
                ? this
                : new Match(
                        id,
                        venue,
                        openedAt,
                        message,
                        version + 1,
                        next,
                        terms,
                        pairAtLimit,
                        ratings,
                        placing,
                        follows,
                        clearing);
    }

    public Match shownIn(long newMessage) {
        return new Match(
                id,
                venue,
                openedAt,
                newMessage,
                version,
                stage,
                terms,
                pairAtLimit,
                ratings,
                placing,
                follows,
                clearing);
    }

    public Match rated(Map<Mark, RatingChange> changes) {
        return new Match(
                id,
                venue,
                openedAt,
                message,
                version,
                stage,
                terms,
                pairAtLimit,
                Map.copyOf(changes),
                placing,
                follows,
                clearing);
    }

    public Match on(Terms chosen) {
        return new Match(
                id, venue, openedAt, message, version, stage, chosen, pairAtLimit, ratings, placing, follows, clearing);
    }

    public Match withPairAtLimit(boolean atLimit) {
        return new Match(
                id, venue, openedAt, message, version, stage, terms, atLimit, ratings, placing, follows, clearing);
    }

    public Match placed(Placing places) {
        return new Match(
                id,
                venue,
                openedAt,
                message,
                version,
                stage,
                terms,
                pairAtLimit,
                ratings,
                Optional.of(places),
                follows,
                clearing);
    }

    public Match withClearing(Clearing found) {
        return new Match(
                id,
                venue,
                openedAt,
                message,
                version,
                stage,
                terms,
                pairAtLimit,
                ratings,
                placing,
                follows,
                Optional.of(found));
    }

    public Match following(Match earlier) {
        return new Match(
                id,
                venue,
                openedAt,
                message,
                version,
                stage,
                terms,
                pairAtLimit,
                ratings,
                placing,
                Optional.of(earlier.id),
                clearing);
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
        return Optional.of(new Match(
                id, chat, openedAt, message, version, stage, terms, pairAtLimit, ratings, placing, follows, clearing));
    }

    public boolean isBetweenMembers() {
        return game().flatMap(game -> game.seats().bot()).isEmpty();
    }

    /** Its players, or those whom its challenge names. */
    public List<Long> members() {
        return challenge()
                .map(sent -> Stream.concat(Stream.of(sent.sender()), sent.target().stream()))
                .orElseGet(() ->
                        Stream.of(Mark.values()).flatMap(mark -> game().orElseThrow().seats().memberAt(mark).stream()))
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
}
