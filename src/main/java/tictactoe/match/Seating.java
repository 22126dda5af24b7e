package tictactoe.match;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.game.Match;
import tictactoe.policy.Settings;

/** Who can sit down in a channel, given the matches that are live there. */
public record Seating(Matches matches, long channel, int capacity) {
    public record ChannelFull(int limit, Instant nextDeadline) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("limit", limit, "when", nextDeadline);
        }
    }

    public static Seating in(Request request, Matches matches, Settings settings) {
        return new Seating(
                matches, request.channel(), settings.of(request.guild()).gamesPerChannel());
    }

    /** A member plays one game at a time in a channel. */
    public Optional<Refusal> alreadyPlaying(long member) {
        return matches.gameOf(channel, member).map(Occupied::new);
    }

    public Optional<Refusal> alreadyWaiting(long member) {
        return matches.liveIn(channel, match -> match.isChallengeFrom(member)).map(Occupied::new);
    }

    /** The objection to playing this other member now. */
    public Optional<Refusal> rivalPlaying(long rival, Refusal refusal) {
        return alreadyPlaying(rival).map(occupied -> refusal);
    }

    public Optional<Refusal> full() {
        return fullWith(matches.liveIn(channel)).flatMap(cached -> fullWith(matches.freshlyLiveIn(channel)));
    }

    private Optional<Refusal> fullWith(List<Match> all) {
        List<Match> live =
                all.stream().filter(match -> match.terms().isFriendly()).toList();
        if (live.size() < capacity) {
            return Optional.empty();
        }
        Optional<Instant> next =
                live.stream().map(match -> match.stage().deadline()).min(Comparator.naturalOrder());
        return next.map(deadline -> new Seating.ChannelFull(capacity, deadline));
    }
}
