package tictactoe.feature.agenda;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;

public final class AgendaFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        registry.commands.add(new GamesCommand(Agenda.of(core)));
        registry.entries.add(GamesCommand.NAME, new Registry.Entry(AgendaAction.MY_GAMES, false));
    }
}
