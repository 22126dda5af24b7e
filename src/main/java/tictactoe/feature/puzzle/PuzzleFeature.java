package tictactoe.feature.puzzle;

import java.util.List;
import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.clock.Sweep;

public final class PuzzleFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        PuzzleStore store = new PuzzleStore(core.database());
        DailyPostStore posts = new DailyPostStore(core.database());
        DayStore days = new DayStore(core.database());
        PuzzleCalendar calendar = new PuzzleCalendar();
        Puzzles puzzles = new Puzzles(calendar, store, core.limits(), core.searches(), core.clock());
        Runs runs = new Runs(new RunSupply(core.searches()), calendar, core.clock());
        registry.commands.add(new PuzzleCommand(
                puzzles, new RunButtons(runs, core.limits(), core.themes(), core.random()), core.themes()));
        registry.entries.add(PuzzleCommand.NAME, new Registry.Entry(PuzzleAction.DAILY_PUZZLE, false));
        registry.entries.add(PuzzleCommand.NAME, new Registry.Entry(PuzzleAction.PUZZLE_RUN, false));
        registry.chores.add(puzzles::prepare);
        registry.chores.add(() -> days.mendFuture(puzzles.latestDay()));
        registry.data.addAll(List.of(store, posts));
        registry.statLines.add(puzzles::streakLine);
        registry.tables.add(PuzzleCommand.NAME, new StreakTable(store));
        registry.settings.add(PuzzleCommand.NAME, new DailyPostSetting(posts, core.channels(), core.clock()));
        DailyPostNotice post = new DailyPostNotice(puzzles, posts, core.themes(), core.channels(), core.commandNames());
        registry.sweeps.add(new Sweep.Job(
                query -> {
                    if (!core.commandNames().offers(PuzzleCommand.NAME)) {
                        return List.of();
                    }
                    // Unlike a chore, a sweep runs only while Discord can be reached, and within a second of that.
                    days.noteUp(PuzzleCalendar.dayOf(query.now()));
                    return posts.due(query);
                },
                post::visit));
        registry.notices.add(post);
    }
}
