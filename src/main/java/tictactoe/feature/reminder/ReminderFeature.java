package tictactoe.feature.reminder;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.clock.Sweep;
import tictactoe.rules.Mark;

public final class ReminderFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        ReminderStore store = new ReminderStore(core.database());
        Reminders reminders = new Reminders(core.matches(), core.matchClock(), core.uptime(), core.members(), store);
        registry.commitParts.add(store);
        registry.commitParts.add(new News(core.matchClock()));
        registry.sweeps.add(new Sweep.Job(store::due, reminders::visit));
        for (String kind : ReminderNotice.KINDS) {
            registry.notices.add(new ReminderNotice(kind, core.matches(), core.themes()));
        }
        registry.notices.add(new EndNotice(core.matches(), core.themes(), core.members(), core.channels()));
        for (Mark asker : Mark.values()) {
            registry.notices.add(new OfferNotice(asker, core.matches(), core.themes(), core.members()));
        }
    }
}
