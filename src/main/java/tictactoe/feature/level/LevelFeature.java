package tictactoe.feature.level;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.feature.ladder.ClimbStore;

public final class LevelFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        registry.commands.add(new DifficultyCommand(
                new Difficulty(core.members(), core.settings(), core.matches()), new ClimbStore(core.database())));
    }
}
