package tictactoe.service;

import java.time.Clock;
import java.time.Instant;
import tictactoe.community.ServerSettings;
import tictactoe.game.Timing;

/** The settings in force on each server. */
public final class Settings {
    private final ServerSettings hostDefaults;
    private final Clock clock;

    public Settings(ServerSettings hostDefaults, Clock clock) {
        this.hostDefaults = hostDefaults;
        this.clock = clock;
    }

    public ServerSettings of(long server) {
        return hostDefaults;
    }

    Timing timing(long server) {
        ServerSettings settings = of(server);
        return new Timing(Instant.ofEpochMilli(clock.millis()), settings.moveTimeout(), settings.challengeTimeout());
    }
}
