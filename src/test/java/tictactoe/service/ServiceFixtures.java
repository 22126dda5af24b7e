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
import tictactoe.community.HostDefaults;
import tictactoe.community.ServerChoices;
import tictactoe.community.ServerSettings;
import tictactoe.engine.Level;

final class ServiceFixtures {
    private ServiceFixtures() {}

    static Request request(long id, long member) {
        return new Request(id, member, VENUE, Set.of(VENUE.channel()), Set.of());
    }

    /** Settings under which no server has chosen anything. */
    static Settings settings(Clock clock) {
        ServerStore servers = mock(ServerStore.class);
        when(servers.choices(anyLong())).thenReturn(ServerChoices.NONE);
        return new Settings(
                new HostDefaults(Level.HARD, ServerSettings.AUTO, MOVE_TIME, CHALLENGE_TIME, 10, 0), servers, clock);
    }

    /** The pulse of a process that never stands still. */
    static Pulse steady(Clock clock) {
        return new Pulse(clock, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
    }
}
