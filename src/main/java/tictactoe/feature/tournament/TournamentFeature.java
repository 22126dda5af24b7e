package tictactoe.feature.tournament;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.outbox.Notice;

public final class TournamentFeature implements Feature {
    /** Closes the channel's tournament, if it has one, with the points so far. */
    public static void closeIn(Core core, long channel) {
        Tournaments.on(core).closeIn(channel);
    }

    @Override
    public void install(Core core, Registry registry) {
        Tournaments tournaments = Tournaments.on(core);
        TournamentStore store = tournaments.store();

        registry.commands.add(new TournamentCommand(tournaments, core.notices(), core.boards()));
        registry.entries.add("tournament", new Registry.Entry(TournamentAction.TOURNAMENT, true));
        registry.commitParts.add(new TournamentGames());
        registry.boardParts.add(TournamentView::addTo);
        registry.sweeps.add(new Sweep.Job(store::due, tournaments::visit));
        registry.notices.add(new StandingsNotice(tournaments, core.notices().store(), core.themes()));
        registry.notices.add(new PodiumNotice(store, core.themes(), core.commandNames()));
        registry.statLines.add((guild, member, words) -> TournamentView.titles(store.titles(guild, member), words));
        registry.data.add(store);
        registry.chores.add(() -> store.forgetBefore(core.clock().instant().minus(Notice.KEPT)));
    }
}
