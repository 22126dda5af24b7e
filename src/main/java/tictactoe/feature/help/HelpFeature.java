package tictactoe.feature.help;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;

public final class HelpFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        registry.commands.add(new HelpCommand(core.commandNames(), registry));
    }
}
