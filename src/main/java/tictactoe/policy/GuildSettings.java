package tictactoe.policy;

import java.time.Duration;
import java.util.Optional;
import tictactoe.common.Refusal;
import tictactoe.game.MoveClock;
import tictactoe.lineup.Level;

/** The settings in force on a guild: its moderators' choices, over the host's. */
public record GuildSettings(HostDefaults host, GuildChoices chosen) {

    public Level difficulty() {
        return chosen.difficulty().orElse(host.difficulty());
    }

    public String language() {
        return chosen.language().orElse(host.language());
    }

    public int gamesPerChannel() {
        return chosen.limit(Limit.GAMES_PER_CHANNEL).orElse(host.gamesPerChannel());
    }

    public Duration cooldown() {
        return Duration.ofSeconds(chosen.limit(Limit.COOLDOWN).orElse(0));
    }

    public Duration moveTimeout() {
        return longestClock().orElse(host.moveTimeout());
    }

    /** Only a moderator's time for a move limits the clocks that members choose. */
    public Optional<Duration> longestClock() {
        return chosen.limit(Limit.MOVE_TIMEOUT).map(Duration::ofSeconds);
    }

    public Optional<Refusal> objectionTo(Optional<Duration> clock) {
        return clock.flatMap(wanted -> longestClock().filter(longest -> wanted.compareTo(longest) > 0))
                .map(PolicyRefusal.ClockTooLong::new);
    }

    public boolean allows(MoveClock clock) {
        return objectionTo(Optional.of(clock.length())).isEmpty();
    }

    boolean denies(long member) {
        return chosen.deniedMembers().contains(member);
    }
}
