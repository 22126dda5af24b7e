package tictactoe.feature.reminder;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.clock.Sweep;

public final class ReminderFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        ReminderStore store = new ReminderStore(core.database());

        registry.commitParts.add(store);
        registry.sweeps.add(new Sweep.Job(
                store::due, new Reminders(core.matches(), core.matchClock(), core.members(), store)::visit));
        registry.notices.add(new ReminderNotice(core.matches(), core.themes()));
    }
}
