package tictactoe.simulation;

import java.util.List;
import java.util.Map;
import tictactoe.game.Match;
import tictactoe.text.Languages;
import tictactoe.text.Words;

/** What must hold once the world has come to rest. */
final class Invariants {
    static final Words ENGLISH = Languages.bundled().english();

    private Invariants() {}

    /** Gives each invariant that is broken, with a case of it. */
    static Map<String, String> brokenIn(World world) {
        List<Match> matches = world.stored.matches();
        List<Stored.State> states = world.stored.states();
        new MatchInvariants(world, states).check(matches);
        new TimeInvariants(world, states).check(matches);
        new TournamentInvariants(world).check(new Results(matches, states));
        new GameNightInvariants(world).check();
        new ReminderInvariants(world, states).check();
        new DailyPostInvariants(world).check();
        new AnswerInvariants(world).check();
        new PrivacyInvariants(world).check();
        new Collector(world).check(states);
        world.verdict.require(new Settling(world).isAtRest(), "nothing is left to paint");
        return world.verdict.broken;
    }
}
