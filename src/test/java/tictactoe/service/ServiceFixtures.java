package tictactoe.service;

import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Set;
import tictactoe.community.GuildChoices;
import tictactoe.community.GuildSettings;
import tictactoe.community.HostDefaults;
import tictactoe.engine.Level;
import tictactoe.service.admin.Settings;
import tictactoe.service.clock.SuspendDetector;
import tictactoe.service.store.GuildStore;

public final class ServiceFixtures {
    private ServiceFixtures() {}

    public static Request request(long id, long member) {
        return new Request(id, member, VENUE, Set.of(VENUE.channel()), Set.of());
    }

    /** Settings under which no guild has chosen anything. */
    public static Settings settings(Clock clock) {
        GuildStore guilds = mock(GuildStore.class);
        when(guilds.choices(anyLong())).thenReturn(GuildChoices.NONE);
        return new Settings(
                new HostDefaults(Level.HARD, GuildSettings.AUTO, MOVE_TIME, CHALLENGE_TIME, 10, 0), guilds, clock);
    }

    /** The pulse of a process that never stands still. */
    public static SuspendDetector steady(Clock clock) {
        return new SuspendDetector(clock, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
    }
}
