package tictactoe.service.play;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.game.Refusal;

/** Who can sit down in a channel, given the matches that are live there. */
record Seating(List<Match> live, int capacity) {
    /** A member plays one game at a time in a channel. */
    Optional<Refusal> alreadyPlaying(long member) {
        return live.stream().filter(match -> match.seats(member)).findFirst().map(Refusal.Occupied::new);
    }

    Optional<Refusal> alreadyWaiting(long member) {
        return live.stream()
                .filter(match -> match.isChallengeFrom(member))
                .findFirst()
                .map(Refusal.Occupied::new);
    }

    /** The objection to playing this other member now. */
    Optional<Refusal> rivalPlaying(long rival, Refusal refusal) {
        return alreadyPlaying(rival).map(occupied -> refusal);
    }

    Optional<Refusal> full() {
        if (live.size() < capacity) {
            return Optional.empty();
        }
        Optional<Instant> next =
                live.stream().map(match -> match.stage().deadline()).min(Comparator.naturalOrder());
        return next.map(deadline -> new Refusal.ChannelFull(capacity, deadline));
    }
}
