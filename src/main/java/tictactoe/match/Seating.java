package tictactoe.match;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Venue;
import tictactoe.game.Challenge;
import tictactoe.game.Match;
import tictactoe.game.Terms;
import tictactoe.game.Timing;
import tictactoe.policy.Settings;

/**
 * Who may sit where. In a channel a member has one game against the bot, and one game and one waiting challenge for each
 * other member. An open challenge is one more. A game that something owns, as a tournament does, takes no seat.
 *
 * @param usual the guild's own clock
 */
public record Seating(Matches matches, Venue venue, int capacity, Timing usual) {
    /** One member's games and challenges on a guild. A challenge counts only for its sender. */
    private static final int MOST_ON_GUILD = 20;

    record TooManyGames(int limit) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("limit", limit);
        }
    }

    public record ChannelFull(int limit, Instant nextDeadline) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("limit", limit, "when", nextDeadline);
        }
    }

    public static Seating in(Request request, Matches matches, Settings settings) {
        return new Seating(
                matches,
                request.venue(),
                settings.of(request.guild()).gamesPerChannel(),
                settings.timing(request.guild()));
    }

    public Optional<Match> botGameOf(long member) {
        return matches.liveIn(venue.channel(), match -> match.seats(member) && !match.isBetweenMembers());
    }

    /** Why the member cannot begin a game against this rival, or with none against the bot. */
    public Optional<Refusal> objectionToGame(long member, Optional<Long> rival) {
        Optional<Match> same = rival.isPresent() ? gameBetween(member, rival.get()) : botGameOf(member);
        return same.<Refusal>map(Occupied::new).or(() -> tooMany(member));
    }

    /** With no target, the challenge is to anyone. */
    public Optional<Refusal> objectionToChallenge(long sender, Optional<Long> target) {
        return target.flatMap(rival -> gameBetween(sender, rival))
                .or(() -> challengeBetween(sender, target))
                .<Refusal>map(Occupied::new)
                .or(() -> tooMany(sender));
    }

    /** Whether a member may have one more game on the guild. */
    public boolean hasRoom(long member) {
        return heldBy(member) < MOST_ON_GUILD;
    }

    /** Whether a member's challenge may become a game, which takes its place in their count. */
    public boolean hasRoomAsSender(long sender) {
        return heldBy(sender) <= MOST_ON_GUILD;
    }

    /** Why the channel has no room for a match on these terms. */
    public Optional<Refusal> fullFor(Terms terms) {
        return takesRoom(terms) ? full() : Optional.empty();
    }

    /** A full channel stands in a member's way, so it is believed only after a fresh read. */
    public Optional<Refusal> full() {
        if (fullWith(matches.liveIn(venue.channel())).isEmpty()) {
            return Optional.empty();
        }
        return fullWith(matches.freshlyLiveIn(venue.channel()));
    }

    private Optional<Match> gameBetween(long member, long rival) {
        return matches.liveIn(
                venue.channel(), match -> match.terms().isFriendly() && match.seats(member) && match.seats(rival));
    }

    private Optional<Match> challengeBetween(long sender, Optional<Long> target) {
        return matches.liveIn(
                venue.channel(),
                match -> match.stage() instanceof Challenge sent
                        && sent.sender() == sender
                        && sent.target().equals(target));
    }

    private Optional<Refusal> tooMany(long member) {
        return hasRoom(member) ? Optional.empty() : Optional.of(new TooManyGames(MOST_ON_GUILD));
    }

    /** A chat stands in for a guild, since nothing else there bounds slow matches. */
    private long heldBy(long member) {
        return venue.isGuild()
                ? matches.heldBy(venue.guild(), member)
                : matches.liveIn(venue.channel()).stream()
                        .filter(match -> match.seats(member) || match.isChallengeFrom(member))
                        .count();
    }

    /** A slow match seldom moves, and would keep its place for days. */
    private boolean takesRoom(Terms terms) {
        return terms.isFriendly() && !usual.under(terms).isSlow();
    }

    private Optional<Refusal> fullWith(List<Match> all) {
        List<Match> live =
                all.stream().filter(match -> takesRoom(match.terms())).toList();
        if (live.size() < capacity) {
            return Optional.empty();
        }
        Optional<Instant> next =
                live.stream().map(match -> match.stage().deadline()).min(Comparator.naturalOrder());
        return next.map(deadline -> new ChannelFull(capacity, deadline));
    }
}
