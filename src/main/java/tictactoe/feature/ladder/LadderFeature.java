package tictactoe.feature.ladder;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;

public final class LadderFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        ClimbStore climbs = new ClimbStore(core.database());
        registry.commitParts.add(climbs);
        registry.data.add(climbs);
        registry.boardParts.add(ClearingLines::addTo);
        registry.tables.add("leaderboard", new LadderTable(climbs));
    }
}
