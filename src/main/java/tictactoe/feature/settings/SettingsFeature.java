package tictactoe.feature.settings;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;

public final class SettingsFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        registry.commands.add(new PreferencesCommand(core.members(), core.erasure()));
        registry.commands.add(new SettingsCommand(core, registry.settings));
    }
}
