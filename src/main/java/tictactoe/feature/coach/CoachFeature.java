package tictactoe.feature.coach;

import tictactoe.feature.Core;
import tictactoe.feature.Feature;
import tictactoe.feature.Registry;

public final class CoachFeature implements Feature {
    @Override
    public void install(Core core, Registry registry) {
        ExhibitionStore store = new ExhibitionStore(core.database());
        Coach coach = new Coach(core.matches(), core.searches(), core.random());
        Reviews reviews = new Reviews(core.matches(), new Judge(core.searches()));

        registry.commands.add(new WatchCommand(new Exhibitions(store, core), core.themes()));
        registry.buttons.putAll(new CoachButtons(coach, core.boards()).clicks());
        registry.buttons.putAll(new ReviewButtons(reviews, core.themes()).clicks());
        registry.boardParts.add(CoachButtons::addTo);
        registry.data.add(store);
        registry.chores.add(store::forgetOld);
    }
}
