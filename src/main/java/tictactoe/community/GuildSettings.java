package tictactoe.community;

import java.time.Duration;
import tictactoe.engine.Level;

/** The settings in force on a guild: its moderators' choices, over the host's. */
public record GuildSettings(HostDefaults host, GuildChoices chosen) {
    /** In place of a language's code: follow Discord. */
    public static final String AUTO = "auto";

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
        return chosen.limit(Limit.MOVE_TIMEOUT).map(Duration::ofSeconds).orElse(host.moveTimeout());
    }
}
