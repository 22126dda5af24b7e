package tictactoe.feature.puzzle;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.clock.Sweep;

public final class PuzzleFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        PuzzleStore store = new PuzzleStore(core.database());
        DayStore days = new DayStore(core.database());
        Puzzles puzzles =
                new Puzzles(new PuzzleCalendar(), store, core.limits(), core.searches(), core.clock(), core.random());

        registry.commands.add(new PuzzleCommand(puzzles, core.themes()));
        registry.entries.add(new Registry.Entry(PuzzleAction.DAILY_PUZZLE, false));
        registry.chores.add(puzzles::prepare);
        registry.chores.add(() -> days.mendFuture(puzzles.latestDay()));
        registry.data.add(store);
        registry.statLines.add(puzzles::streakLine);
        registry.tables.add(new StreakTable(store));
        registry.settings.add(new DailyPostSetting(store, core.channels(), core.clock()));
        registry.sweeps.add(new Sweep.Job(
                query -> {
                    // Unlike a chore, a sweep runs only while Discord can be reached, and within a second of that.
                    days.noteUp(PuzzleCalendar.dayOf(query.now()));
                    return store.due(query);
                },
                puzzles::visit));
        registry.notices.add(new DailyPostNotice(puzzles, store, core.themes(), core.channels()));
    }
}
