package tictactoe.feature.tournament;

import java.util.List;
import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.outbox.Notice;

public final class TournamentFeature implements Feature {
    /** Closes the channel's tournament with the points so far, and calls off any that is to come. */
    public static void closeIn(Core core, long channel) {
        new SignUpStore(core.database()).callOffIn(channel);
        Tournaments.on(core).closeIn(channel);
    }

    @Override
    public void install(Core core, Registry registry) {
        Tournaments tournaments = Tournaments.on(core);
        TournamentStore store = tournaments.store();

        Pinboard standings = new Pinboard(core.notices(), StandingsNotice.KIND);
        Pinboard sheets = new Pinboard(core.notices(), SignUpNotice.KIND);
        SignUpStore signUpStore = new SignUpStore(core.database());
        SignUps signUps = new SignUps(signUpStore, tournaments, core.limits(), core.uptime(), core.commandNames());
        registry.commands.add(new TournamentCommand(
                tournaments, standings, new SignUpButtons(signUps, tournaments, sheets), core.boards()));
        registry.entries.add(TournamentCommand.NAME, new Registry.Entry(TournamentAction.TOURNAMENT, true));
        registry.commitParts.add(new TournamentGames());
        registry.boardParts.add(TournamentFoot::addTo);
        registry.sweeps.add(new Sweep.Job(store::due, tournaments::visit));
        registry.sweeps.add(new Sweep.Job(signUpStore::due, signUps::visit));
        registry.notices.add(new StandingsNotice(tournaments, standings, core.themes()));
        registry.notices.add(new PodiumNotice(store, signUpStore, core.themes(), core.commandNames()));
        registry.notices.add(new SignUpNotice(signUpStore, sheets, standings, core.themes()));
        registry.notices.add(new StartNotice(signUpStore, store, core.themes()));
        registry.notices.add(new MissedNotice(signUpStore, core.themes()));
        registry.statLines.add((guild, member, words) -> TournamentView.titles(store.titles(guild, member), words));
        registry.data.addAll(List.of(store, signUpStore));
        registry.chores.add(
                () -> signUpStore.forgetBefore(core.clock().instant().minus(Notice.KEPT)));
        registry.chores.add(() -> store.forgetBefore(core.clock().instant().minus(Notice.KEPT)));
    }
}
