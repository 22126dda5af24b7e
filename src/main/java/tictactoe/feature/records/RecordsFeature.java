package tictactoe.feature.records;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.RecentCounts;
import tictactoe.feature.Registry;

public final class RecordsFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        RecordStore store = new RecordStore(core.database());
        store.catchUp();

        registry.commitParts.add(store);
        registry.data.add(store);
        registry.chores.add(() -> store.forgetMonthsBefore(
                MonthTable.monthOf(core.clock().instant()).minusMonths(1)));
        RatedGames ratedGames = new RatedGames(core.database());
        registry.commitParts.add(ratedGames);
        registry.data.add(ratedGames);
        registry.chores.add(ratedGames::forgetOld);
        registry.boardParts.add(RatingsFoot::addTo);
        registry.tables.add("leaderboard", new RatingTable(store));
        registry.tables.add("leaderboard", new MonthTable(store));
        registry.commands.add(new StatsCommand(store, registry.statLines, core.limits(), core.clock()));
        RecentCounts counts = new RecentCounts(core.clock());
        registry.commands.add(
                new LeaderboardCommand(registry.tables, core.matches(), core.limits(), core.clock(), counts));
        ClearRecords clear = new ClearRecords(core.erasure(), core.searches(), counts);
        registry.settings.add("settings", clear);
        registry.buttons.put(RecordsAction.CLEAR_RECORDS, clear::confirm);
    }
}
