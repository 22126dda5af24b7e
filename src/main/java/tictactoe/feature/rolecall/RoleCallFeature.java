package tictactoe.feature.rolecall;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.outbox.Notice;

public final class RoleCallFeature implements Feature {
    /** Within the transaction that adds a tournament's message. The call is dropped if it cannot be made by {@code until}. */
    public static void announce(Handle handle, Notice message, Instant now, Instant until) {
        new RoleCallRows(handle, now).add(TournamentCall.KIND, message.id(), message.venue(), until);
    }

    @Override
    public void install(Core core, Registry registry) {
        RoleStore store = new RoleStore(core.database());
        PlayerRoles roles = new PlayerRoles(store, core.channels(), core.uptime());
        ChallengeCall challenges = new ChallengeCall(core.matches());
        registry.settings.add("settings", new RoleSetting(roles, core.channels()));
        registry.commitParts.add(challenges);
        for (Occasion occasion :
                List.of(challenges, new TournamentCall(core.notices().store()))) {
            registry.notices.add(new RoleCallNotice(occasion, roles, core.channels(), core.themes(), core.clock()));
        }
        registry.data.add(store);
        registry.chores.add(roles::forgetDeleted);
    }
}
